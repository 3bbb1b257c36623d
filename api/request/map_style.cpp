#include "api/request/map_style.hpp"

#include "api/request/fields.hpp"
#include "io/error.hpp"

namespace annoseed::api {

render::MapStyle read_map_style(const Values& values, const std::string& drawing, const Context& context) {
  for (const FieldSpec& field : map_style_fields()) {
    if (values.has(field.name) && !values.has(drawing)) {
      throw io::RequestError("request.nothing_to_draw"_msg(io::Field{drawing}).about(field.name));
    }
  }
  render::MapStyle style;
  style.width = static_cast<int>(values.number("size").value());
  style.world = data::from_word<data::World>(values.chosen_word("world"));
  if (values.has("minimap")) style.orientation = render::Orientation::Minimap;
  style.voice = context.voice;
  return style;
}

void require_drawn_world(const render::MapStyle& style, const finder::Setup& setup) {
  if (!style.world || setup.worlds[*style.world].is_present()) return;
  throw io::RequestError(
      io::at(io::Field{"world", word(*style.world)}, finder::why_absent(*style.world, setup.settings)).about("world"));
}

}  // namespace annoseed::api
