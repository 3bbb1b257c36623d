// What can be counted on an island, and so be weighted in a score or limited in a sum.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "finder/generator/setup.hpp"

namespace annoseed::finder {

/// Buildable tiles of land and of harbour area, slots for mines, clay pits and oil wells, and the tiles of the largest
/// piece of land.
enum class Measure : std::uint8_t { Land, Harbour, Mines, Clay, Oil, Area };
constexpr auto words(Measure) { return std::array{"land", "harbour", "mines", "clay", "oil", "area"}; }

/// Nothing where the pack does not say.
std::optional<int> amount_of(Measure measure, const data::Island& island);

/// Names the islands of the world's pool whose figure is unknown.
std::vector<std::string> unmeasured_islands(Measure measure, const Setup& setup, data::World world);
/// Says that these islands lack the figure, and how to get it.
io::Message lack_of(Measure measure, const std::vector<std::string>& islands);

}  // namespace annoseed::finder
