#pragma once

#include "extract/mods/mod_files.hpp"

namespace annoseed::extract {

using OpenStorage = std::function<rda::Storage()>;

/// Unpacks a file only when it is loaded. A Refusal for a zip that would unpack to a hundred times its size, or that
/// has a path which leads out of it.
ModFiles files_of_zip(const OpenStorage& open);

}  // namespace annoseed::extract
