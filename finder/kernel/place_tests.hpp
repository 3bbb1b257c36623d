// Pins and spacings as tables over a template's slots.
#pragma once

#include <optional>
#include <vector>

#include "finder/kernel/plan.hpp"

namespace annoseed::finder {

/// Makes a table for each pin and spacing in `world` that depends on the seed. The result is empty where the draft's
/// template fails one of them for every seed.
std::optional<std::vector<PlaceTest>> plan_place_tests(const Conditions& conditions, const Setup& setup,
                                                       data::World world, const Draft& draft);

}  // namespace annoseed::finder
