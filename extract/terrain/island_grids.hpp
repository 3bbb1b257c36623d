// The grids of an island's gamedata.data, the first file inside its .a7m. See docs/contributing/game-formats.md.
#pragma once

#include <optional>

#include "extract/terrain/height_field.hpp"
#include "io/bytes.hpp"

namespace annoseed::extract {

struct IslandGrids {
  int side = 0;    // in tiles; the three masks have one cell a tile
  Grid<bool> dry;  // the game's `Water` bit, which is set on land and also on some sunken rocks
  Grid<bool> river;
  Grid<bool> buildable;                // harbour water too
  std::optional<HeightField> heights;  // two samples a tile, where the file has them
  Grid<bool> coast;                    // along its coast lines; empty where it has none
};

/// `file` is an .a7m or a gamedata.data.
IslandGrids read_island_grids(io::ByteView file);

}  // namespace annoseed::extract
