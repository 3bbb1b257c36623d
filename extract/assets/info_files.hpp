// The summaries beside a map template (.a7tinfo) and an island (.a7minfo). See docs/contributing/game-formats.md.
#pragma once

#include "data/game.hpp"
#include "io/bytes.hpp"

namespace annoseed::extract {

/// Fills in the extent, the playable area, the slots, the fixed islands and the spawns. Returns the number of elements
/// that were left out because their kind is unknown.
int read_template_info(io::ByteView a7tinfo, data::MapTemplate& map);

/// The square, the active rectangle and the active cells.
data::Shape read_island_info(io::ByteView a7minfo);

}  // namespace annoseed::extract
