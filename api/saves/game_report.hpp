// A game's settings and islands as a small text that a player can send us. It has no name, account, path or date.
#pragma once

#include <string>
#include <string_view>

#include "extract/save/savegame.hpp"
#include "io/message.hpp"

namespace annoseed::api {

constexpr std::size_t most_game_report_bytes = 4 << 20;

/// The address of the project's tracker. It is empty unless the build was given one.
std::string_view tracker_address();

io::Message where_reports_go();

/// Of mods it has only the number, and of an island's file only the stem.
std::string write_game_report(const extract::Savegame& save);

/// `file` is its bytes, in any encoding that Notepad saves.
bool is_game_report(std::string_view file);

/// Each mod is called "?".
extract::Savegame read_game_report(std::string_view file);

}  // namespace annoseed::api
