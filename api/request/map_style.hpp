#pragma once

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "finder/generator/setup.hpp"
#include "render/map/world_map.hpp"

namespace annoseed::api {

/// Reads map_style_fields(), which are refused without the field `drawing`.
render::MapStyle read_map_style(const Values& values, const std::string& drawing, const Context& context);

/// Refuses to draw a world that is absent.
void require_drawn_world(const render::MapStyle& style, const finder::Setup& setup);

}  // namespace annoseed::api
