// Polygons from terrain, so that tables without terrain can still draw an island.
#pragma once

#include <functional>
#include <vector>

#include "data/pack/pack.hpp"

namespace annoseed::data {

using Ring = std::vector<Point>;
using TileTest = std::function<bool(int x, int y)>;

/// The borders of all areas of tiles that are `inside`, each walked along the tiles' edges with the area on the left.
std::vector<Ring> borders(int side, const TileTest& inside);

/// Coasts, then rivers, counter-clockwise and within a tile of the terrain's. Points count from `centre`.
/// Specks are left out, and lakes are filled.
std::vector<Outline> trace_outlines(const Terrain& terrain, Point centre);

/// The pack's game, with traced outlines for each island that has terrain.
Game with_traced_outlines(const Pack& pack);

}  // namespace annoseed::data
