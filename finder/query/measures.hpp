// What can be counted on an island, and so be weighted in a score or limited in a sum.
#pragma once

#include <optional>

#include "finder/generator/setup.hpp"

namespace annoseed::finder {

/// Buildable tiles of land and of harbour area, and slots for mines, clay pits and oil wells.
enum class Measure : std::uint8_t { Land, Harbour, Mines, Clay, Oil };
constexpr auto words(Measure) { return std::array{"land", "harbour", "mines", "clay", "oil"}; }

/// Nothing where the pack does not say.
std::optional<int> amount_of(Measure measure, const data::Island& island);

/// Where the pack lacks this figure for an island of the world's pool, the message says so and how to get it.
std::optional<io::Message> lack_of(Measure measure, const Setup& setup, data::World world);

}  // namespace annoseed::finder
