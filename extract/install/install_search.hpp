// Where Steam, Ubisoft Connect and Epic put the game, on Windows and under Proton or Wine.
#pragma once

#include <optional>
#include <vector>

#include "io/file.hpp"

namespace annoseed::extract {

/// Where a search starts. None of these need exist.
struct StorePlaces {
  std::vector<io::Path> game_folders;    // that are said to be the game's own
  std::vector<io::Path> steam_folders;   // Steam's own, which know its other libraries
  std::vector<io::Path> windows_drives;  // "C:\", or the drive_c of a Wine prefix
  std::vector<io::Path> epic_manifest_folders;
  std::vector<io::Path> prefix_folders;    // whose subfolders may be Wine prefixes, as Lutris and Heroic keep them
  std::vector<io::Path> document_folders;  // Windows' own, wherever OneDrive has moved it
  std::vector<io::Path> public_folders;    // "C:\Users\Public"
  std::vector<io::Path> app_data_folders;  // %LOCALAPPDATA%
};

/// From the registry on Windows, and from the home folder elsewhere.
StorePlaces store_places();

/// The game's folders, likeliest first.
std::vector<io::Path> find_installs(const StorePlaces& places);

/// Each "Documents/Anno 1800" that exists. The game keeps its saves and some of its mods there.
std::vector<io::Path> find_user_folders(const StorePlaces& places);

/// The existing folders that the game in `game_folder` loads mods from. Under Wine only its own prefix counts.
std::vector<io::Path> find_mod_folders(const StorePlaces& places, const io::Path& game_folder);

/// The log that this game's mod loader wrote last.
std::optional<io::Path> find_loader_log(const StorePlaces& places, const io::Path& game_folder);

}  // namespace annoseed::extract
