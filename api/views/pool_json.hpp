#pragma once

#include "api/views/chart_json.hpp"

namespace annoseed::api {

/// What a player chooses from: every island of the game, and these settings' worlds with their slots empty.
Json pool_json(const render::ArtLibrary& library, const data::Settings& settings, const io::Voice& voice);

}  // namespace annoseed::api
