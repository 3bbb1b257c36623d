// The part of the search for the game that differs between systems.
#include <boost/nowide/cstdlib.hpp>

#include "extract/install/install_search.hpp"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <shlobj.h>
#include <windows.h>

#include <array>
#endif

namespace annoseed::extract {

#ifdef _WIN32

namespace {

void add_registry_path(std::vector<io::Path>& paths, HKEY root, const wchar_t* key, const wchar_t* value) {
  std::array<wchar_t, 4096> text{};
  DWORD size = sizeof text;
  if (RegGetValueW(root, key, value, RRF_RT_REG_SZ, nullptr, text.data(), &size) == ERROR_SUCCESS && text[0] != 0) {
    paths.emplace_back(text.data());
  }
}

}  // namespace

StorePlaces store_places() {
  StorePlaces places;
  add_registry_path(places.game_folders, HKEY_LOCAL_MACHINE, LR"(SOFTWARE\WOW6432Node\Ubisoft\Anno 1800)",
                    L"InstallDir");
  add_registry_path(places.game_folders, HKEY_LOCAL_MACHINE, LR"(SOFTWARE\WOW6432Node\Ubisoft\Launcher\Installs\4553)",
                    L"InstallDir");
  add_registry_path(places.game_folders, HKEY_LOCAL_MACHINE, LR"(SOFTWARE\Ubisoft\Anno 1800)", L"installdir");
  add_registry_path(places.steam_folders, HKEY_CURRENT_USER, LR"(Software\Valve\Steam)", L"SteamPath");
  add_registry_path(places.steam_folders, HKEY_LOCAL_MACHINE, LR"(SOFTWARE\WOW6432Node\Valve\Steam)", L"InstallPath");
  if (const char* drive = boost::nowide::getenv("SystemDrive")) places.windows_drives = {io::Path(drive) / "\\"};
  if (const char* program_data = boost::nowide::getenv("ProgramData")) {
    places.epic_manifest_folders = {io::Path(program_data) / "Epic/EpicGamesLauncher/Data/Manifests"};
  }
  if (const char* shared = boost::nowide::getenv("PUBLIC")) places.public_folders = {shared};
  if (const char* local = boost::nowide::getenv("LOCALAPPDATA")) places.app_data_folders = {local};
  std::array<wchar_t, MAX_PATH> documents{};
  if (SHGetFolderPathW(nullptr, CSIDL_PERSONAL, nullptr, SHGFP_TYPE_CURRENT, documents.data()) == S_OK) {
    places.document_folders = {documents.data()};
  }
  return places;
}

#else

StorePlaces store_places() {
  const char* home_variable = boost::nowide::getenv("HOME");
  if (home_variable == nullptr) return {};
  const io::Path home(home_variable);
  return {.game_folders = {home / "Games/Heroic/Anno1800"},
          .steam_folders = {home / ".local/share/Steam", home / ".steam/steam",
                            home / ".var/app/com.valvesoftware.Steam/.local/share/Steam",
                            home / "snap/steam/common/.local/share/Steam"},
          .windows_drives = {home / ".wine/drive_c"},
          .prefix_folders = {home / "Games", home / "Games/Heroic/Prefixes", home / "Games/Heroic/Prefixes/default"}};
}

#endif

}  // namespace annoseed::extract
