// mod-loader.log, in which the game notes the mods that it loaded when it last started.
#pragma once

#include <string_view>
#include <vector>

#include "extract/mods/mod.hpp"

namespace annoseed::extract {

/// Warnings that name the mods on which the log and `list` disagree. None for a log that tells nothing of mods.
std::vector<io::Message> compare_with_log(const ModList& list, std::string_view log);

}  // namespace annoseed::extract
