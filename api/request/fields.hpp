// The one table of fields, in groups. A verb's fields are a sum of these, and of those that it alone has.
#pragma once

#include "api/request/field_spec.hpp"

namespace annoseed::api {

enum class MapCount : std::uint8_t { One, Many };

/// The game's menu, and the pack.
Fields settings_fields(MapCount maps = MapCount::One);
Fields condition_fields();
/// Which deal of fertilities and mines a map shows.
Fields deal_fields();
FieldSpec players_field(io::Message help);
Fields scoring_fields();
/// Which seeds to test, how many to keep, and where.
Fields search_fields();
Fields worker_fields();
/// How to draw a map.
Fields map_style_fields();

FieldSpec pack_operand(std::string name);

}  // namespace annoseed::api
