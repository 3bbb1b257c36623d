// mods, and extract with mods.
#include <boost/filesystem/operations.hpp>
#include <cstdlib>
#include <iomanip>
#include <mutex>
#include <nlohmann/json.hpp>

#include "api/extract.hpp"
#include "data/pack/pack.hpp"
#include "test/support/install_fixtures.hpp"
#include "test/support/mod_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_commands_mods)

struct ModdedGame : TempFolder {
  const std::string game = *this / "Jörg's games/Anno 1800";
  const std::string pack = *this / "a.pack";

  ModdedGame() {
    write_install(game);
    add(game + "/mods/Hats", "hats", "<ModOp Type='remove' GUID='4711'/>");
    add(game + "/mods/[Map] Small", "small",
        "<ModOp Type='remove' Path=\"//Asset[Values/RandomIsland/IslandBaseName='old_s_02']\"/>\n<ModOp Type='odd'/>");
  }

  static void add(const std::string& folder, const std::string& id, const std::string& operations) {
    write_files(folder, {{"modinfo.json", mod_info(id)}, {assets_patch_path, mod_ops(operations)}});
  }

  /// The Arctic's are the built-in ones.
  std::size_t islands() const {
    return std::ranges::count_if(data::Pack(pack).game().islands,
                                 [](const data::Island& island) { return island.region != data::Region::Arctic; });
  }
};

BOOST_FIXTURE_TEST_CASE(lists_the_mods_and_which_change_maps, ModdedGame) {
  const auto mods = nlohmann::json::parse(run({"mods", game, "--format", "json"}).out);
  BOOST_TEST_REQUIRE(mods.size() == 2U);
  BOOST_TEST((mods[0]["id"] == "hats" && mods[0]["active"] == true && mods[0]["changes_maps"] == false));
  BOOST_TEST((mods[1]["path"] == game + "/mods/[Map] Small" && mods[1]["changes_maps"] == true));
  BOOST_TEST(contains(run({"mods", game}).out, "One active mod changes maps"));
}

BOOST_FIXTURE_TEST_CASE(a_plain_extract_gives_the_unmodded_game_and_says_what_it_left_out, ModdedGame) {
  const Outcome outcome = run({"extract", game, "-o", pack});
  BOOST_TEST(contains(outcome.err, "left out a mod that changes maps: [Map] Small (small)."));
  BOOST_TEST(islands() == small_game().islands.size());
  BOOST_TEST(data::Pack(pack).mod_record().empty());
}

BOOST_FIXTURE_TEST_CASE(results_name_the_mods_and_repeat_their_warnings_in_the_readers_language, ModdedGame) {
  const Outcome extracted = run({"extract", game, "--mods", "-o", pack});
  BOOST_TEST(contains(extracted.err, "assets.xml, line 3: the Type 'odd'"));
  BOOST_TEST(contains(extracted.out, "Not all of the mods could be applied"));
  BOOST_TEST(contains(run({"pack", "diff", pack, pack}).out, "Not all of the mods could be applied"));
  BOOST_TEST(islands() == small_game().islands.size() - 1);
  const Outcome shown = run({"show", "1", "--pack", pack, "--lang", "de"});
  BOOST_TEST(contains(shown.out + shown.err, "mit der Mod [Map] Small"));
  BOOST_TEST(contains(shown.err, "assets.xml, Zeile 3: der Type 'odd' ist unbekannt"));
}

BOOST_FIXTURE_TEST_CASE(given_folders_take_the_place_of_the_games, ModdedGame) {
  add(*this / "one/A", "a", "<ModOp Type='remove' Path=\"//Asset[.//IslandBaseName='new_l_01']\"/>");
  add(*this / "two/B", "b", "<ModOp Type='remove' Condition='#a' Path=\"//Asset[.//IslandBaseName='new_m_01']\"/>");
  BOOST_TEST(run({"extract", game, "--mods-dir", *this / "one", "--mods-dir", *this / "two", "-o", pack}).status == 0);
  BOOST_TEST(islands() == small_game().islands.size() - 3);
  BOOST_TEST(contains(run({"extract", game, "--mods-dir", *this / "three", "-o", pack}).err, "three' is not a folder"));
}

BOOST_FIXTURE_TEST_CASE(writes_nothing_into_the_games_or_the_mods_folders, ModdedGame) {
  add(*this / "own/A", "a", "");
  boost::filesystem::create_directory_symlink(game, path() / "link");
  for (const std::string& output :
       {game + "/a.pack", game + "/mods/new/a.pack", *this / "own/a.pack", *this / "link/a.pack"}) {
    BOOST_TEST(run({"extract", game + "/maindata", "--mods-dir", *this / "own", "-o", output}).status == 2, output);
    BOOST_TEST(!boost::filesystem::exists(output));
  }
  BOOST_TEST(run({"extract", game, "-o", game + "/maindata/a.pack"}).status == 2);
  const Outcome as_first_released = run({"extract", game, "-o", game + "/a.pack"});
  BOOST_TEST(as_first_released.status == 0);
  BOOST_TEST(contains(as_first_released.err, "lies in the game's folder"));
}

BOOST_FIXTURE_TEST_CASE(a_failure_leaves_a_report_without_personal_paths, ModdedGame) {
  add(game + "/mods/Broken", "broken",
      "<ModOp Type='merge' Path='//MapTemplate'><TemplateSize>Huge</TemplateSize></ModOp>");
  const Outcome outcome = run({"extract", game, "--mods", "-o", pack, "--lang", "de"});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "annoseed-report.txt"));
  const std::string report = read_text(path() / "annoseed-report.txt");
  for (const char* part :
       {"Error: <game>/maindata/data0.rda", "TemplateSize is 'Huge'", "  data0.rda ", "Broken (broken)"}) {
    BOOST_TEST(contains(report, part));
  }
  BOOST_TEST(!contains(report, "Jörg"));
  BOOST_TEST(!contains(report, path().string()));
}

BOOST_FIXTURE_TEST_CASE(river_slots_gives_its_known_pool, TempFolder) {
  if (skip_without_shared()) return;
  if (std::system("/usr/bin/python3 -c 'import numpy, PIL'") != 0) return skip("the stand-in needs numpy and PIL");
  const std::string game = *this / "game";
  const std::string pack = *this / "a.pack";
  const std::string script = shared_path("tools/make_install.py").string();
  BOOST_TEST_REQUIRE(
      std::system(io::concat("/usr/bin/python3 ", std::quoted(script), " --mods ", std::quoted(game)).c_str()) == 0);
  const Outcome outcome = run({"extract", game, "--mods", "-o", pack});
  BOOST_TEST(!contains(outcome.err, "warning: mod "));
  BOOST_TEST(contains(outcome.out, "Riverslots for the OW (Taludas_RiverslotsOW), and one that changes no map"));

  const data::Pack modded(pack);
  std::string pool;
  std::string starters;
  for (const data::Island& island : modded.game().islands) {
    if (island.region != data::Region::Old || island.is_character() || !island.modes.contains(data::Mode::Single) ||
        !island.difficulties.contains(data::Difficulty::Normal)) {
      continue;
    }
    pool += island.name + " ";
    if (island.roles.contains(data::Role::Starter)) starters += island.name + " ";
  }
  BOOST_TEST(
      pool ==
      "CI L1 L2 L3 L4 L5 L6 L7 L8 L9 L10 L11 L12 L13 L14 M1 M2 M3 M4 M5 M6 M7 M8 M9 "
      "S1 S2 S3 S4 S5 S6 S7 S8 S9 S10 S11 S12 CIR L1R L2R L4R L5R L6R L7R L11R L12R L13R M1R M3R M5R M7R M8R M9R ");
  BOOST_TEST(starters == "L1R L4R L5R L6R L11R L12R L13R M3R M5R M7R M8R ");
  const auto shown = nlohmann::json::parse(run({"show", "8463", "--pack", pack, "--format", "json"}).out);
  std::string first_four;
  for (int i = 0; i < 4; ++i) first_four += shown["worlds"]["old"]["islands"][i]["name"].get<std::string>() + " ";
  BOOST_TEST(first_four == "L11R L1R L13R L12R ");

  const auto find = [&](const char* kernel) {
    return run({"find", "--pack", pack, "--to", "3000", "--kernel", kernel, "--format", "csv"});
  };
  const Outcome found = find("auto");
  BOOST_TEST(found.out == find("plain").out);
  BOOST_TEST(contains(found.err, "no seed can avoid the rivers"));
}

BOOST_FIXTURE_TEST_CASE(the_player_may_leave_out_a_mod, ModdedGame) {
  BOOST_TEST(run({"extract", game, "--without-mod", "[map] small", "-o", pack}).status == 0);
  BOOST_TEST(islands() == small_game().islands.size());
  BOOST_TEST(contains(run({"pack", "info", pack}).out, "Hats"));
  const auto mods = nlohmann::json::parse(run({"mods", game, "--without-mod", "small", "--format", "json"}).out);
  BOOST_TEST((mods[1]["state"] == "left-out" && mods[1]["changes_maps"] == true));
  const Outcome mistyped = run({"extract", game, "--without-mod", "smal", "-o", pack});
  BOOST_TEST(mistyped.status == 2);
  BOOST_TEST(contains(mistyped.err, "no mod is called 'smal'"));
}

BOOST_FIXTURE_TEST_CASE(a_disagreement_with_the_games_log_is_told, TempFolder) {
  const std::string game = *this / "drive_c/Anno";
  write_install(game);
  ModdedGame::add(game + "/mods/Hats", "hats", "");
  write("drive_c/users/anna/Documents/Anno 1800/log/mod-loader.log", "[t] [info] Load Caps (1.0, caps) from C:\\Caps");
  for (const Outcome& outcome : {run({"mods", game}), run({"extract", game, "--mods", "-o", *this / "a.pack"})}) {
    BOOST_TEST(contains(outcome.err, "at its last start: Hats (hats). Leave out with --without-mod"));
    BOOST_TEST(contains(outcome.err, "not applied here: caps"));
  }
}

/// Extracts with mods, and calls `interfere` once, when the archives are open and the mods listed.
std::optional<api::ExtractAnswer> extract_while(const ModdedGame& modded, const std::function<void()>& interfere) {
  std::once_flag once;
  api::Context context;
  context.on_progress = [&](const api::Progress& progress) {
    if (progress.total > 1) std::call_once(once, interfere);
  };
  return api::extract({{modded.game}, modded.pack, true}, context);
}

BOOST_FIXTURE_TEST_CASE(a_mod_or_archive_that_arrives_during_the_reading_is_noticed, ModdedGame) {
  BOOST_TEST(extract_while(*this, [] {}).value().stamp == api::game_stamp(game));
  std::string stamp = extract_while(*this, [&] { add(game + "/mods/Late", "late", ""); }).value().stamp;
  BOOST_TEST(stamp != api::game_stamp(game));
  stamp = extract_while(*this, [&] { write_install(game, {}, "data1.rda"); }).value().stamp;
  BOOST_TEST(stamp != api::game_stamp(game));
}

BOOST_FIXTURE_TEST_CASE(an_archive_that_is_truncated_during_the_reading_ends_in_a_message, ModdedGame) {
  const auto truncate = [&] { boost::filesystem::resize_file(game + "/maindata/data0.rda", 0); };
  BOOST_TEST(contains(error_of([&] { extract_while(*this, truncate); }), "data0.rda changed while it was read"));
  BOOST_TEST(!boost::filesystem::exists(pack));
}

BOOST_FIXTURE_TEST_CASE(an_open_pack_outlasts_its_file, ModdedGame) {
  run({"extract", game, "-o", pack});
  const data::Pack open(pack);
  boost::filesystem::resize_file(pack, 0);
  BOOST_TEST(open.terrain(open.terrain_stems().back()).has_value());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
