#pragma once

#include "api/json/json.hpp"
#include "data/game.hpp"
#include "finder/query/measures.hpp"

namespace annoseed::api {

/// The page's vocabulary: settings, worlds, resources and presets, so that it knows none of them itself.
Json start_json(const data::Game& game, const io::Voice& voice);

/// Those of `find` that the page has a control for, and so keeps in its address.
std::vector<std::string> query_field_names();

io::Message measure_label(finder::Measure measure);

}  // namespace annoseed::api
