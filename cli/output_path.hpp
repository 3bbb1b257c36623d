// The options that name where a command writes.
#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "io/file.hpp"

namespace annoseed::cli {

enum class Target { File, Folder };

/// The path that an option names. Refuses one that cannot become a `target`, before any work is spent on it.
std::optional<io::Path> read_output_path(const Arguments& arguments, const std::string& option, Target target);

/// Refuses a name that promises another format.
void require_png_name(const io::Path& path);

}  // namespace annoseed::cli
