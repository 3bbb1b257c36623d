#pragma once

#include "api/json/json.hpp"
#include "api/origin.hpp"
#include "data/game.hpp"
#include "finder/query/measures.hpp"

namespace annoseed::api {

/// The page's vocabulary: settings, worlds and resources, so that it knows none of them itself.
Json start_json(const data::Game& game, const io::Voice& voice);

/// Says whose game the page shows. `key` changes with anything of that data.
Json state_json(const Origin& origin, const std::string& key, const io::Voice& voice);

io::Message measure_label(finder::Measure measure);

/// Says whether a setting is the switch of a DLC.
bool is_dlc_field(std::string_view name);

}  // namespace annoseed::api
