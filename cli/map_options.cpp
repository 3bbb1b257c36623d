#include "cli/map_options.hpp"

#include <boost/filesystem/operations.hpp>

namespace annoseed::cli {

std::vector<Option> map_options() {
  using render::MapStyle;
  return {{"world", "WORLD", "draw only one world: old, cape or new (default: all)"},
          {"size", "PX",
           io::concat("a map's width, from ", MapStyle::least_width, " to ", MapStyle::most_width,
                      " (default: ", MapStyle().width, ")")},
          {"minimap", "", "turn the worlds by 45 degrees, as the game's minimap does"}};
}

render::MapStyle read_map_style(const Arguments& arguments, const std::string& drawing) {
  for (const Option& option : map_options()) {
    if (arguments.has(option.name) && !arguments.has(drawing)) {
      throw io::RequestError("--", option.name, " is about drawing a map, so it needs --", drawing);
    }
  }
  render::MapStyle style;
  style.width = static_cast<int>(arguments.number("size", style.least_width, style.most_width).value_or(style.width));
  if (const std::string world = arguments.text("world").value_or("all"); !io::equal_ignoring_case(world, "all")) {
    style.world = data::from_word<data::World>(world);
    if (!style.world) throw io::RequestError("--world must be old, cape, new or all, not '", world, "'");
  }
  if (arguments.has("minimap")) style.orientation = render::Orientation::Minimap;
  return style;
}

std::optional<io::Path> read_output_path(const Arguments& arguments, const std::string& option, Target target) {
  namespace fs = boost::filesystem;
  if (!arguments.has(option)) return std::nullopt;
  io::Path path = arguments.required_text(option);
  if (path.empty()) throw io::RequestError("--", option, " needs a name");
  boost::system::error_code unreadable;  // Writing will say what is wrong then.
  if (target == Target::File && fs::is_directory(path, unreadable)) {
    throw io::FileError(path.string(), ": is a folder, and --", option, " needs a file");
  }
  for (io::Path folder = target == Target::File ? path.parent_path() : path; folder.has_relative_path();
       folder = folder.parent_path()) {
    if (fs::exists(folder, unreadable) && !fs::is_directory(folder, unreadable)) {
      throw io::FileError(folder.string(), ": is a file, and --", option, " needs a folder there");
    }
  }
  return path;
}

void require_png_name(const io::Path& path) {
  if (path.has_extension() && !io::equal_ignoring_case(path.extension().string(), ".png")) {
    throw io::RequestError("pictures are PNG files, so '", path.string(), "' must end in .png");
  }
}

}  // namespace annoseed::cli
