#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "data/enums.hpp"

namespace annoseed::data {

using Seed = std::uint32_t;
constexpr Seed last_seed = 2'147'483'647;

/// What a player chooses in the game's menu.
struct Settings {
  MapType map = MapType::Corners;
  Size map_size = Size::Large;
  Size island_size = Size::Large;
  Difficulty difficulty = Difficulty::Normal;
  Mode mode = Mode::Single;
  bool dlc12 = true;
  int npcs = 2;  // Old World traders besides Blake
  int pirates = 1;
  int new_npcs = 1;
  int new_pirates = 1;
  Amount fertility = Amount::Medium;  // This and `minerals` change no island and no slot.
  Amount minerals = Amount::Medium;
  bool dlc1 = true;  // Sunken Treasures, which brings the Cape
  bool dlc6 = true;  // Land of Lions, which brings Enbesa
  bool operator==(const Settings&) const = default;
};

}  // namespace annoseed::data
