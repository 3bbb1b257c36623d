#pragma once

#include "api/json/json.hpp"
#include "data/layout.hpp"

namespace annoseed::api {

/// Adds `least_share`, `share_gap` and `shares`, where the home world is shared out.
void add_shares(const data::Layout& layout, Json& json);

}  // namespace annoseed::api
