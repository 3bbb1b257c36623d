#include "extract/install/install_search.hpp"

#include <iomanip>

#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(extract_install_install_search)

struct Computer : TempFolder {
  io::Path install(const std::string& folder) const {
    write(folder + "/maindata/data0.rda", "");
    return path() / folder;
  }
};

BOOST_FIXTURE_TEST_CASE(finds_the_game_in_another_steam_library_and_in_a_proton_prefix, Computer) {
  const std::vector<io::Path> expected{install("Spiele (größe)/steamapps/common/Anno 1800"),
                                       install("Steam/steamapps/compatdata/77/pfx/drive_c/Program Files "
                                               "(x86)/Ubisoft/Ubisoft Game Launcher/games/Anno 1800")};
  write("Steam/steamapps/libraryfolders.vdf",
        io::concat("\"libraryfolders\"\r\n{\r\n\t\"0\"\n\t{\n\t\t\"path\"\t\t", std::quoted(*this / "Steam"),
                   "\n\t\t\"label\"\t\t\"\"\n\t}\n\t\"1\"\n\t{\n\t\t\"path\"\t\t",
                   std::quoted(*this / "Spiele (größe)"), "\n\t}\n}"));
  BOOST_TEST(extract::find_installs({.steam_folders = {path() / "absent", path() / "Steam"}}) == expected);
}

BOOST_FIXTURE_TEST_CASE(finds_the_game_among_epics_manifests, Computer) {
  const auto manifest = [](const std::string& name, const io::Path& folder) {
    return io::concat("{\"DisplayName\": \"", name, "\", \"InstallLocation\": ", std::quoted(folder.string()), "}");
  };
  const std::vector<io::Path> expected{install("Anno1800")};
  write("Manifests/a.item", manifest("Anno 2205", install("Anno2205")));
  write("Manifests/b.item", "{broken");
  write("Manifests/c.item", "{\"DisplayName\": 5}");
  write("Manifests/Pending/d.item", "");
  write("Manifests/e.item", manifest("Anno 1800", expected[0]));
  BOOST_TEST(extract::find_installs({.epic_manifest_folders = {path() / "Manifests"}}) == expected);
}

BOOST_FIXTURE_TEST_CASE(lists_an_install_once_and_an_uninstalled_one_not_at_all, Computer) {
  const std::vector<io::Path> expected{install("C/Program Files/Epic Games/Anno1800")};
  write("left over/maindata/log.txt", "");
  BOOST_TEST(extract::find_installs(
                 {.game_folders = {path() / "left over", expected[0]}, .windows_drives = {path() / "C"}}) == expected);
}

BOOST_FIXTURE_TEST_CASE(a_steam_game_loads_mods_from_its_own_prefix_in_any_library, Computer) {
  const io::Path game = install("Big disk/steamapps/common/Anno");
  write("Big disk/steamapps/appmanifest_916440.acf", "\"AppState\"\n{\n\t\"installdir\"\t\t\"Anno\"\n}");
  const std::string drive = "Steam/steamapps/compatdata/916440/pfx/drive_c/";
  const std::vector<io::Path> expected{game / "Mods", path() / drive / "users/steamuser/Documents/Anno 1800/mods",
                                       path() / drive / "users/Public/mod.io/4169/mods"};
  for (const io::Path& folder : expected) io::write_file(folder / "x", {});
  write("Games/mine/drive_c/users/anna/Documents/Anno 1800/mods/x", "");
  const extract::StorePlaces places{.steam_folders = {path() / "Steam", path() / "Big disk"},
                                    .prefix_folders = {path() / "Games"}};
  BOOST_TEST(extract::find_installs(places) == std::vector{game});
  BOOST_TEST(extract::find_mod_folders(places, game) == expected);
  BOOST_TEST(extract::find_user_folders(places).size() == 2U);
}

BOOST_FIXTURE_TEST_CASE(finds_a_lutris_prefix_of_any_name_and_windows_documents, Computer) {
  const io::Path game = install("Games/mine/drive_c/Program Files (x86)/Ubisoft/Ubisoft Game Launcher/games/Anno 1800");
  const io::Path in_prefix =
      io::Path(write("Games/mine/drive_c/users/anna/Documents/Anno 1800/mods/x", "")).parent_path();
  BOOST_TEST(extract::find_installs({.prefix_folders = {path() / "Games"}}) == std::vector{game});
  BOOST_TEST(extract::find_mod_folders({}, game) == std::vector{in_prefix});

  const io::Path on_windows = io::Path(write("OneDrive/Dokumente/Anno 1800/mods/x", "")).parent_path();
  BOOST_TEST(extract::find_mod_folders({.document_folders = {path() / "OneDrive/Dokumente"}}, install("Anno")) ==
             std::vector{on_windows});
}

BOOST_FIXTURE_TEST_CASE(follows_a_mod_io_folder_that_the_player_has_moved, Computer) {
  const auto settings = [](const std::string& folder) {
    return io::concat("\uFEFF{\"RootLocalStoragePath\": ", std::quoted(folder), "}");
  };
  const auto mods_below = [&](const std::string& folder) {
    return std::vector{io::Path(write(folder + "/4169/mods/x", "")).parent_path()};
  };
  mods_below("Public/mod.io");
  write("Local/mod.io/globalsettings.json", settings(*this / "Spiele/mod.io"));
  const std::vector<io::Path> on_windows = mods_below("Spiele/mod.io");
  BOOST_TEST(extract::find_mod_folders({.public_folders = {path() / "Public"}, .app_data_folders = {path() / "Local"}},
                                       install("Anno")) == on_windows);

  const io::Path game = install("pfx/drive_c/Anno");
  mods_below("pfx/drive_c/users/Public/mod.io");
  const std::string file = "pfx/drive_c/users/anna/AppData/Local/mod.io/globalsettings.json";
  write(file, settings("E:\\spiele\\mod.io"));
  const std::vector<io::Path> on_another_drive = mods_below("pfx/dosdevices/e:/Spiele/mod.io");
  BOOST_TEST(extract::find_mod_folders({}, game) == on_another_drive);
  write(file, settings("C:/Users/Public/mod.io/"));
  BOOST_TEST(extract::find_mod_folders({}, game) == mods_below("pfx/drive_c/users/Public/mod.io"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
