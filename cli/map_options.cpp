#include "cli/map_options.hpp"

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

}  // namespace annoseed::cli
