// What the generator makes of one seed. Pointers lead into the Game that it was given.
#pragma once

#include <vector>

#include "data/game.hpp"
#include "data/score.hpp"
#include "data/settings.hpp"

namespace annoseed::data {

struct PlacedIsland {
  const Island* island = nullptr;
  Slot slot;
  int rotation = 0;  // quarter turns counter-clockwise
};

struct WorldLayout {
  const MapTemplate* map_template = nullptr;
  std::vector<PlacedIsland> islands;  // in the order of placement, traders and pirates too
  std::vector<Slot> empty_slots;      // where the pool had run out
  int redraws = 0;
};

struct Layout {
  Seed seed = 0;
  Settings settings;
  EnumMap<World, WorldLayout> worlds;
};

struct ScoredLayout {
  Layout layout;
  Score score;
};

}  // namespace annoseed::data
