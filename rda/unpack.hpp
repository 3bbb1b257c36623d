#pragma once

#include <string_view>

#include "io/file.hpp"
#include "rda/tree.hpp"

namespace annoseed::rda {

/// Writes a file of `tree` to its path below `folder`. A path that would lead elsewhere, on Linux or on Windows, is a
/// FileError.
void unpack_file(const Tree& tree, std::string_view path, const io::Path& folder);

}  // namespace annoseed::rda
