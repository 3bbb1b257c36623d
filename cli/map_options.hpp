// How `show` and `find` draw a map.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "io/file.hpp"
#include "render/world_map.hpp"

namespace annoseed::cli {

std::vector<Option> map_options();

/// The options are a RequestError without the option `drawing`, which asks for a map.
render::MapStyle read_map_style(const Arguments& arguments, const std::string& drawing);

enum class Target { File, Folder };

/// The path that an option names. Refuses one that cannot become a `target`, before any work is spent on it.
std::optional<io::Path> read_output_path(const Arguments& arguments, const std::string& option, Target target);

/// Refuses a name that promises another format.
void require_png_name(const io::Path& path);

}  // namespace annoseed::cli
