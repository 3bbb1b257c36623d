#include "extract/install/install_search.hpp"

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <iomanip>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>

#include "io/error.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

namespace fs = boost::filesystem;

using Paths = std::vector<io::Path>;

// A store's files are only hints, so whatever cannot be read counts as empty.

Paths folder_items(const io::Path& folder) try {
  Paths items(fs::directory_iterator(folder), {});
  std::ranges::sort(items, std::less<>());
  return items;
} catch (const fs::filesystem_error&) {
  return {};
}

std::string store_file_text(const io::Path& path) try {
  return io::decode_text(io::as_text(io::LoadedFile(path).bytes()));
} catch (const io::FileError&) {
  return "";
}

/// libraryfolders.vdf is a list of quoted words, in which each library has the pair "path" "D:\\SteamLibrary".
Paths steam_libraries(const io::Path& steam) {
  Paths libraries{steam};
  std::istringstream words(store_file_text(steam / "steamapps/libraryfolders.vdf"));
  for (std::string word; words >> std::quoted(word);) {
    if (word == "path" && words >> std::quoted(word)) libraries.emplace_back(word);
  }
  return libraries;
}

Paths epic_installs(const io::Path& manifest_folder) {
  Paths folders;
  for (const io::Path& item : folder_items(manifest_folder)) {
    auto manifest = nlohmann::json::parse(store_file_text(item), nullptr, false);
    if (!manifest.is_object() || !manifest["DisplayName"].is_string() || !manifest["InstallLocation"].is_string())
      continue;
    if (io::to_lower(manifest["DisplayName"].get<std::string>()).starts_with("anno 1800")) {
      folders.emplace_back(manifest["InstallLocation"].get<std::string>());
    }
  }
  return folders;
}

constexpr std::string_view steam_app = "916440";

Paths all_steam_libraries(const StorePlaces& places) {
  Paths libraries;
  for (const io::Path& steam : places.steam_folders)
    std::ranges::copy(steam_libraries(steam), std::back_inserter(libraries));
  return libraries;
}

/// The folder's name is in the game's manifest, as the pair "installdir" "Anno 1800".
io::Path steam_install(const io::Path& library) {
  std::istringstream words(store_file_text(library / "steamapps" / io::concat("appmanifest_", steam_app, ".acf")));
  for (std::string word; words >> std::quoted(word);) {
    if (word == "installdir" && words >> std::quoted(word)) return library / "steamapps/common" / word;
  }
  return library / "steamapps/common/Anno 1800";
}

Paths all_drives(const StorePlaces& places) {
  Paths drives = places.windows_drives;
  Paths parents = places.prefix_folders;
  for (const io::Path& library : all_steam_libraries(places)) parents.push_back(library / "steamapps/compatdata");
  for (const io::Path& parent : parents) {
    for (const io::Path& prefix : folder_items(parent)) {
      drives.push_back(prefix / "drive_c");
      drives.push_back(prefix / "pfx/drive_c");
    }
  }
  return drives;
}

Paths candidate_folders(const StorePlaces& places) {
  Paths folders = places.game_folders;
  for (const io::Path& library : all_steam_libraries(places)) folders.push_back(steam_install(library));
  for (const io::Path& manifests : places.epic_manifest_folders) {
    std::ranges::copy(epic_installs(manifests), std::back_inserter(folders));
  }
  for (const io::Path& drive : all_drives(places)) {
    folders.push_back(drive / "Program Files (x86)/Ubisoft/Ubisoft Game Launcher/games/Anno 1800");
    folders.push_back(drive / "Program Files (x86)/Steam/steamapps/common/Anno 1800");
    folders.push_back(drive / "Program Files/Epic Games/Anno1800");
  }
  return folders;
}

/// Those that have `inside`, each once however it is reached.
Paths existing_once(Paths folders, const io::Path& inside = {}) {
  Paths found;
  boost::system::error_code absent;
  for (io::Path& folder : folders) {
    const auto is_same = [&](const io::Path& other) { return fs::equivalent(folder, other, absent); };
    if (fs::exists(folder / inside, absent) && std::ranges::none_of(found, is_same)) {
      found.push_back(folder.make_preferred());
    }
  }
  return found;
}

/// Wine's drives spell "users" in lower case. Windows' own is left to the shell: it has other people's folders too.
Paths user_folders_on(const StorePlaces& places, const Paths& drives) {
  Paths folders;
  for (const io::Path& documents : places.document_folders) folders.push_back(documents / "Anno 1800");
  if (!places.document_folders.empty()) return folders;
  for (const io::Path& drive : drives) {
    for (const io::Path& user : folder_items(drive / "users")) {
      folders.push_back(user / "Documents/Anno 1800");
      folders.push_back(user / "My Documents/Anno 1800");
    }
  }
  return folders;
}

/// The drive that holds the game; or Proton's for a Steam game; or else those of prefixes that have run the game.
Paths drives_of_game(const StorePlaces& places, const io::Path& game_folder) {
  boost::system::error_code absent;
  const io::Path game = fs::weakly_canonical(fs::absolute(game_folder), absent);
  for (io::Path above = game; above.has_relative_path(); above = above.parent_path()) {
    if (above.filename() == "drive_c") return {above};
  }
  const auto is_game = [&](const io::Path& folder) { return fs::equivalent(folder, game, absent); };
  if (game.parent_path().parent_path().filename() == "steamapps") {
    Paths libraries = all_steam_libraries(places);
    libraries.push_back(game.parent_path().parent_path().parent_path());
    for (io::Path& library : libraries) library /= io::concat("steamapps/compatdata/", steam_app, "/pfx/drive_c");
    return libraries;
  }
  if (std::ranges::none_of(places.game_folders, is_game)) return {};
  Paths drives = all_drives({.windows_drives = places.windows_drives, .prefix_folders = places.prefix_folders});
  std::erase_if(drives, [](const io::Path& drive) { return existing_once(user_folders_on({}, {drive})).empty(); });
  return drives;
}

/// As Windows finds it, whatever its letter case and its slashes.
io::Path item_in(io::Path folder, std::string_view path) {
  for (const std::string_view name : io::split(path, "/\\")) {
    const Paths items = folder_items(folder);
    const auto found = std::ranges::find_if(
        items, [&](const io::Path& item) { return io::equal_ignoring_case(item.filename().string(), name); });
    folder = found != items.end() ? *found : folder / std::string(name);
  }
  return folder;
}

/// Where the player has moved mod.io's folder, as a path of Windows. Empty where its settings name none.
std::string moved_mod_io(const io::Path& app_data) {
  auto settings = nlohmann::json::parse(store_file_text(app_data / "mod.io/globalsettings.json"), nullptr, false);
  const bool names_one = settings.is_object() && settings["RootLocalStoragePath"].is_string();
  return names_one ? settings["RootLocalStoragePath"].get<std::string>() : "";
}

/// A Wine prefix has a link for each drive letter in its folder dosdevices.
io::Path mod_io_of_prefix(const io::Path& drive_c) {
  for (const io::Path& user : folder_items(drive_c / "users")) {
    const std::string moved = moved_mod_io(user / "AppData/Local");
    if (moved.find(':') != 1) continue;
    const std::string letter = io::to_lower(moved.substr(0, 2));
    return item_in(letter == "c:" ? drive_c : drive_c.parent_path() / "dosdevices" / letter, moved.substr(2));
  }
  return drive_c / "users/Public/mod.io";
}

Paths mod_io_folders(const StorePlaces& places, const Paths& drives) {
  Paths folders;
  for (const io::Path& app_data : places.app_data_folders) {
    if (const std::string moved = moved_mod_io(app_data); !moved.empty()) return {moved};
  }
  for (const io::Path& shared : places.public_folders) folders.push_back(shared / "mod.io");
  if (folders.empty()) std::ranges::transform(drives, std::back_inserter(folders), mod_io_of_prefix);
  return folders;
}

}  // namespace

std::vector<io::Path> find_installs(const StorePlaces& places) {
  return existing_once(candidate_folders(places), "maindata/data0.rda");
}

std::vector<io::Path> find_user_folders(const StorePlaces& places) {
  return existing_once(user_folders_on(places, all_drives(places)));
}

std::vector<io::Path> find_mod_folders(const StorePlaces& places, const io::Path& game_folder) {
  const Paths drives = drives_of_game(places, game_folder);
  Paths folders{item_in(game_folder, "mods")};
  for (const io::Path& user : user_folders_on(places, drives)) folders.push_back(item_in(user, "mods"));
  for (const io::Path& mod_io : mod_io_folders(places, drives)) folders.push_back(mod_io / "4169/mods");
  return existing_once(folders);
}

std::optional<io::Path> find_loader_log(const StorePlaces& places, const io::Path& game_folder) {
  Paths logs = user_folders_on(places, drives_of_game(places, game_folder));
  for (io::Path& log : logs) log = item_in(log, "log/mod-loader.log");
  logs = existing_once(logs);
  if (logs.empty()) return std::nullopt;
  boost::system::error_code gone;
  return std::ranges::max(logs, {}, [&](const io::Path& log) { return fs::last_write_time(log, gone); });
}

}  // namespace annoseed::extract
