// Conditions judged from a whole layout, as a script would judge the answers of `show`. It shares nothing with `holds`.
#pragma once

#include "finder/conditions/condition.hpp"

namespace annoseed::test {

/// In tiles; infinite where an end is absent.
double plain_distance(const finder::Spacing& spacing, const data::Game& game, const data::WorldLayout& layout);

bool plain_filter(const finder::Conditions& conditions, const finder::Setup& setup, data::Seed seed);

double plain_distance(const data::PlacedIsland& a, const data::PlacedIsland& b);

}  // namespace annoseed::test
