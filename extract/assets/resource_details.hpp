// What .a7tinfo and .a7minfo files add to the rules for fertilities and mines. See docs/contributing/game-formats.md.
#pragma once

#include <optional>

#include "data/game.hpp"
#include "filedb/document.hpp"

namespace annoseed::extract {

/// Its type, label, own fertilities and preset deposits, from its Element.
void read_fixed_details(const filedb::Node& element, data::FixedIsland& island);

/// Empty where the .a7minfo has no grid that fits its square.
data::Grid<bool> read_active_cells(const filedb::Node& a7minfo, int square);

/// All figures are unknown where the file has no lists of slots.
data::Sites read_sites(io::ByteView a7minfo);

}  // namespace annoseed::extract
