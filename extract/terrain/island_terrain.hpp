// What the pack keeps of an island's grids.
#pragma once

#include <string_view>

#include "data/plan.hpp"
#include "extract/terrain/island_grids.hpp"
#include "rda/tree.hpp"

namespace annoseed::extract {

struct TileCounts {
  int harbour = 0;   // buildable water
  int land = 0;      // buildable, dry and no river
  int estimate = 0;  // land without the strip along harbours that the game keeps as coast
};

TileCounts count_tiles(const IslandGrids& grids);

/// Parts the harbours from the building area at the coast lines, or without any as the estimate does.
Grid<data::Ground> plan_ground(const IslandGrids& grids);

/// A FileError where the grids have no heights.
data::Terrain to_terrain(const IslandGrids& grids);

/// Where the grids have no heights, takes them from the pages that `install` has for the island at `a7m_path`.
void add_heights_from_pages(IslandGrids& grids, const rda::Tree& install, std::string_view a7m_path);

}  // namespace annoseed::extract
