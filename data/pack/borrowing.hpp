// Fills the gaps in one game's data from another's, where both have the same thing.
#pragma once

#include "data/game.hpp"

namespace annoseed::data {

bool may_be_one_island(const Shape& a, const Shape& b);

/// Takes the shapes, masks, sites, largest areas, details of fixed islands and counts of oil that `game` lacks, and the
/// Arctic if it has none. It changes no island on any slot.
void borrow_missing(Game& game, const Game& known);

/// Format 1 has no decorations by template, no Enbesa, and counts the DLCs' mine slots as ordinary ones.
void complete_format_1(Game& game, const Game& known, bool is_modded);

/// Takes each world that `game` lacks altogether, if the usual worlds have the same templates in both.
void borrow_absent_worlds(Game& game, const Game& known);

/// Removes the islands, templates, sets and decorations of a region that only one of two sources has.
void remove_region(Game& game, Region region);

}  // namespace annoseed::data
