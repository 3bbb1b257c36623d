#pragma once

#include "extract/mods/mod.hpp"

namespace annoseed::extract {

/// The mods in these folders, as the game's loader finds and orders them. A single mod's own folder
/// counts too. `left_out` names mods that the player does not want applied. A FileError for a folder that cannot be
/// listed.
ModList find_mods(const std::vector<io::Path>& folders, const std::vector<std::string>& left_out = {});

}  // namespace annoseed::extract
