// The game's data as the tab-separated tables of data/tables. The README there describes the columns.
#pragma once

#include <map>
#include <string>

#include "data/game.hpp"
#include "data/plan.hpp"
#include "io/file.hpp"

namespace annoseed::data {

Game read_tables(const io::Path& folder);

/// Each table's text by its file name.
std::map<std::string, std::string> format_tables(const Game& game);

/// The plans have a table apart, as they are no part of the Game.
constexpr const char* plans_table = "plans.tsv";
/// There, each Ground has one of these letters.
constexpr std::string_view ground_letters = ".LHR";

Plans read_plans(const io::Path& folder);
std::string format_plans(const Plans& plans);

}  // namespace annoseed::data
