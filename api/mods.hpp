// The verb `mods`, and what it shares with `extract`.
#pragma once

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "extract/mods/mod.hpp"

namespace annoseed::api {

struct GamePlaces {
  std::optional<io::Path> game_folder;  // nothing for where the stores put it
  std::vector<io::Path> mod_folders;    // none for those that the game loads from
  std::vector<std::string> left_out;    // mods, each by its id, its name or its folder's
  bool is_remembered = false;           // A remembered choice may leave out a mod that has been removed since.
};

struct ModsAnswer {
  std::vector<io::Path> mod_folders;
  extract::ModList list;
  std::vector<io::Message> disagreements;  // with the game's log
};

Fields game_place_fields();
GamePlaces read_game_places(const Values& values);

/// The folder that was given, or else the likeliest install, which a note names.
io::Path find_game_folder(const GamePlaces& places, const Context& context);
std::vector<io::Path> find_mod_folders(const GamePlaces& places, const io::Path& game_folder);

/// The mods of `folders` in load order. Throws a RequestError where `places` leaves out one that is not there.
extract::ModList find_mods(const GamePlaces& places, const std::vector<io::Path>& folders);

/// Where the game's own mod-loader.log disagrees with `list`. Nothing where `places` names other mod folders.
std::vector<io::Message> disagreements_with_log(const GamePlaces& places, const io::Path& game_folder,
                                                const extract::ModList& list);

/// Changes when the game's archives or its mods do. Empty where the folder has gone. It reads no file's contents.
std::string game_stamp(const io::Path& game_folder);

/// Warns of what cannot be applied.
ModsAnswer mods(const GamePlaces& places, const Context& context = {});

}  // namespace annoseed::api
