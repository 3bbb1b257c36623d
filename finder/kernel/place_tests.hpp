// Pins and spacings as tables over a template's slots.
#pragma once

#include <optional>
#include <vector>

#include "finder/kernel/plan.hpp"

namespace annoseed::finder {

/// For the conditions on `world` that depend on the seed. Nothing where the draft's template fails one whatever the
/// seed.
std::optional<std::vector<PlaceTest>> plan_place_tests(const Conditions& conditions, const Setup& setup,
                                                       data::World world, const Draft& draft);

}  // namespace annoseed::finder
