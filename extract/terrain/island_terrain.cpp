#include "extract/terrain/island_terrain.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "extract/terrain/ctt_mosaic.hpp"
#include "io/error.hpp"

namespace annoseed::extract {
namespace {

bool is_harbour(const IslandGrids& grids, int x, int y) { return grids.buildable.at(x, y) && !grids.dry.at(x, y); }

data::Ground ground_at(const IslandGrids& grids, int x, int y) {
  if (grids.river.at(x, y)) return data::Ground::River;
  if (is_harbour(grids, x, y)) return data::Ground::Harbour;
  return grids.buildable.at(x, y) ? data::Ground::Buildable : data::Ground::Unbuildable;
}

/// The nearest step, except that land never rounds down to sea level.
std::int16_t height_in_steps(float tiles) {
  const float steps = std::round(tiles * data::Terrain::height_steps_per_tile);
  return static_cast<std::int16_t>(std::clamp(steps, tiles > 0 ? 1.0F : -32768.0F, 32767.0F));
}

Grid<bool> near_harbour_water(const IslandGrids& grids) {
  constexpr int coast_depth = 3;
  auto coast = Grid<bool>::square(grids.side);
  for (int y = 0; y < grids.side; ++y) {
    for (int x = 0; x < grids.side; ++x) {
      if (!is_harbour(grids, x, y)) continue;
      for (int v = std::max(0, y - coast_depth); v <= std::min(grids.side - 1, y + coast_depth); ++v) {
        for (int u = std::max(0, x - coast_depth); u <= std::min(grids.side - 1, x + coast_depth); ++u) {
          coast.at(u, v) = true;
        }
      }
    }
  }
  return coast;
}

}  // namespace

Grid<data::Ground> plan_ground(const IslandGrids& grids) {
  using enum data::Ground;
  const Grid<bool> coast = grids.coast.cells.empty() ? near_harbour_water(grids) : grids.coast;
  auto ground = Grid<data::Ground>::square(grids.side);
  for (std::size_t i = 0; i < ground.cells.size(); ++i) {
    if (grids.buildable.cells[i]) ground.cells[i] = coast.cells[i] ? Harbour : Buildable;
    if (grids.river.cells[i]) ground.cells[i] = River;
  }
  const data::Pieces pieces = pieces_of(ground, Buildable);
  std::vector<int> dry_tiles(pieces.sizes.size());
  for (std::size_t i = 0; i < ground.cells.size(); ++i) {
    if (ground.cells[i] == Buildable && grids.dry.cells[i]) ++dry_tiles[pieces.numbers.cells[i]];
  }
  for (std::size_t i = 0; i < ground.cells.size(); ++i) {
    if (ground.cells[i] != Buildable) continue;
    // A harbour is dry only along its beach. Where a coast line is too short, the land must not go with it.
    const int piece = pieces.numbers.cells[i];
    if (!grids.dry.cells[i] || 4 * dry_tiles[piece] <= pieces.sizes[piece]) ground.cells[i] = Harbour;
  }
  return ground;
}

TileCounts count_tiles(const IslandGrids& grids) {
  TileCounts counts;
  const Grid<bool> coast = near_harbour_water(grids);
  for (int y = 0; y < grids.side; ++y) {
    for (int x = 0; x < grids.side; ++x) {
      if (is_harbour(grids, x, y)) ++counts.harbour;
      if (ground_at(grids, x, y) != data::Ground::Buildable) continue;
      ++counts.land;
      if (!coast.at(x, y)) ++counts.estimate;
    }
  }
  return counts;
}

data::Terrain to_terrain(const IslandGrids& grids) {
  if (!grids.heights) throw io::FileError("terrain.no_heights"_msg());
  const HeightField& field = *grids.heights;
  const auto centre = [&](int tile) {
    return static_cast<int>((static_cast<float>(tile) + 0.5F) * field.samples_per_tile);
  };
  data::Terrain terrain{grids.side};
  for (int y = 0; y < grids.side; ++y) {
    for (int x = 0; x < grids.side; ++x) {
      terrain.heights.push_back(height_in_steps(field.samples.at(centre(x), centre(y))));
      terrain.ground.push_back(ground_at(grids, x, y));
    }
  }
  return terrain;
}

void add_heights_from_pages(IslandGrids& grids, const rda::Tree& install, std::string_view a7m_path) {
  if (grids.heights) return;
  const CttPyramid pyramid(install, normalmaps_folder(a7m_path), grids.side);
  grids.heights = pyramid.mosaic(pyramid.level_for(2 * grids.side));
}

}  // namespace annoseed::extract
