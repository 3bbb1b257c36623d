// The game as it would run with its mods.
#pragma once

#include <functional>

#include "data/mod_record.hpp"
#include "extract/mods/mod.hpp"

namespace annoseed::extract {

/// Called before the patches are applied, and before each mod is judged.
using ModProgress = std::function<void(std::size_t done, std::size_t total)>;

/// Sets each mod's `changes_maps`, and each active one's `warnings`. The install stays unmodded, but its assets.xml is
/// cut to what annoseed reads, so that nobody has to go through all of it again.
void judge_mods(rda::Tree& install, ModList& list, const ModProgress& progress = {});

/// Without the game: sets `changes_maps` for every mod that has or speaks of islands or maps, in any world.
void guess_at_mods(ModList& list);

/// Judges the mods and lays the active ones over `install`.
void apply_mods(rda::Tree& install, ModList& list, const ModProgress& progress = {});

/// Of mods that have been judged.
data::ModRecord record_of(const ModList& list);

}  // namespace annoseed::extract
