// The curves along an island's beaches, at which its harbours begin.
#pragma once

#include "data/grid.hpp"
#include "filedb/document.hpp"

namespace annoseed::extract {

/// Marks the tiles on these curves, in a band that no step along a tile's edge crosses. The grid is empty where the
/// island has none. `session` is the GameSessionManager.
data::Grid<bool> read_coast_band(const filedb::Node& session, int side);

}  // namespace annoseed::extract
