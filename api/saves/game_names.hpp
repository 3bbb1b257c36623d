// What the GUIDs in a savegame stand for.
#pragma once

#include <optional>
#include <string>

#include "data/game.hpp"
#include "extract/assets/generator_assets.hpp"
#include "extract/save/savegame.hpp"

namespace annoseed::api {

using extract::arctic_session;

/// Nothing for a world in which we search no seeds.
std::optional<data::World> searched_world(data::Guid session);

/// "old", "enbesa", or for a mod's world its number.
std::string session_word(data::Guid session);
std::optional<data::Guid> session_from_word(std::string_view word);
io::Message session_title(data::Guid session);
/// The same, but the world of a scenario or of the prologue is called so.
io::Message session_title(const extract::Savegame& save, data::Guid session);

/// The map type, or "Scenario".
io::Message map_title(const extract::Savegame& save);

/// Cosmetic DLCs go by their number.
io::Message dlc_title(data::Guid dlc);

}  // namespace annoseed::api
