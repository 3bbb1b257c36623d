#include "render/relief.hpp"

namespace annoseed::render {

Relief relief_of(const data::Terrain& terrain) {
  Relief relief{.heights = Grid<float>::filled(terrain.side, terrain.side),
                .first_sample = {0.5F, 0.5F},
                .ground = {terrain.side, terrain.side, terrain.ground}};
  std::ranges::transform(terrain.heights, relief.heights.cells.begin(), [](std::int16_t steps) {
    return static_cast<float>(steps) / data::Terrain::height_steps_per_tile;
  });
  return relief;
}

}  // namespace annoseed::render
