// save, and what the other commands make of a savegame or of any file of the wrong kind.
#include <boost/algorithm/string/replace.hpp>
#include <boost/filesystem/operations.hpp>
#include <cstdlib>
#include <iomanip>
#include <nlohmann/json.hpp>

#include "api/request/settings.hpp"
#include "api/saves/game_report.hpp"
#include "api/saves/save_chart.hpp"
#include "test/support/save_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_commands_save)

const std::string reported_game = source_path("test/data/games/8463-archipelago.txt").string();

struct WithSave : TempFolder {
  std::string save = write("Anno 1800/accounts/1/Me/Autosave 1.a7s", SaveDocuments(small_savegame()).write());
};

BOOST_AUTO_TEST_CASE(the_json_of_a_real_game_has_the_designed_keys) {
  const auto json = nlohmann::json::parse(run({"save", reported_game, "--format", "json"}).out);
  BOOST_TEST(json["seed"] == 8463);
  BOOST_TEST(json["settings"]["map"] == "archipelago");
  BOOST_TEST(json["mods"] == nlohmann::json::array());
  BOOST_TEST(json["worlds"]["old"]["predicted"].dump() == R"({"islands":22,"of":22})");
  BOOST_TEST(json["worlds"]["old"]["extra_draws"] == 1);
  const auto& first = json["worlds"]["old"]["islands"][0];
  BOOST_TEST(io::concat(first["name"], first["x"], ' ', first["y"], ' ', first["rotation"], first["fertilities"],
                        first["deposits"]["1010501"]) == R"("L6"1040 608 3[1010569,1010571,1010570]3)");
  BOOST_TEST(json["worlds"]["enbesa"]["islands"][1]["name"] == "L1");
  BOOST_TEST(json["worlds"]["enbesa"]["decorations_predicted"].dump() == R"({"islands":10,"of":10})");
  BOOST_TEST(!contains(json["commands"]["show"], "extra-draws"));
}

BOOST_FIXTURE_TEST_CASE(a_world_is_played_if_the_game_has_its_dlc_or_the_world_itself, TempFolder) {
  std::string report = read_text(reported_game);
  boost::replace_first(report, "410040,", "");
  boost::replace_first(report, "410071,", "");
  const auto answer = [&] {
    return nlohmann::json::parse(run({"save", write("r.txt", report), "--format", "json"}).out);
  };
  BOOST_TEST(answer()["commands"]["find"] == "annoseed find --map archipelago --mode multi --dlc12 off");
  for (const auto& [from, to] : {std::pair("world\tcape", "world\tnew"), {"world\tenbesa", "end\n"}})
    report.erase(report.find(from), report.rfind(to) - report.find(from));
  const nlohmann::json without = answer();
  BOOST_TEST(without["commands"]["find"] ==
             "annoseed find --map archipelago --mode multi --dlc1 off --dlc6 off --dlc12 off");
  double score = 0;
  for (const auto& [world, weight] : {std::pair("old", 1.0), {"new", 0.2}}) {
    for (const nlohmann::json& island : without["worlds"][world]["islands"]) score += weight * island.value("tiles", 0);
  }
  BOOST_TEST(without["score"].get<double>() == score, boost::test_tools::tolerance(1e-9));
}

BOOST_FIXTURE_TEST_CASE(an_arctic_is_named_and_drawn_but_not_predicted, TempFolder) {
  std::string report = read_text(reported_game);
  report.insert(report.rfind("end"),
                "world arctic colony_03_sp 1920 200,200,1720,1720\nstarter colony03_a01_01 800 800 1 - -\n");
  const std::string table = run({"save", write("r.txt", report)}).out;
  BOOST_TEST(contains(table, "makes no prediction for this world"));
  BOOST_TEST(contains(table, "--report FILE writes a report"));
  BOOST_TEST(!contains(run({"save", reported_game}).out, "--report"));

  const api::SaveAnswer answer = api::describe_save(api::read_game_report(report), {.pack = api::open_pack("builtin")});
  const render::ArtLibrary library(*answer.pack);
  const render::Chart chart = chart_of(library, answer.worlds.back(), {});
  BOOST_TEST((chart.climate == data::Region::Arctic));
  BOOST_TEST(chart.figures.at(0).name == "M1");
  BOOST_TEST(chart.figures.at(0).art->is_charted());
}

BOOST_AUTO_TEST_CASE(the_table_speaks_both_languages_and_ends_with_commands_that_work) {
  const std::string table = run({"save", reported_game}).out;
  BOOST_TEST(contains(table, "potatoes, grain, red peppers"));
  BOOST_TEST(contains(table, "Foreseen: 22 of 22 islands, 22 of 22 places"));
  BOOST_TEST(contains(run({"save", reported_game, "--lang", "de"}).out, "Kartoffeln, Getreide, Paprika"));
  const std::vector<std::string_view> lines = io::split(io::trim(table), "\n");
  const std::vector<std::string_view> show = io::split(lines[lines.size() - 2], " ");
  const Outcome shown = run({show.begin() + 1, show.end()});
  BOOST_TEST(shown.status == 0);
  BOOST_TEST(contains(shown.out, "moderate_archipel_ll_01"));
  BOOST_TEST(lines.back() == "annoseed find --map archipelago --mode multi --dlc12 off");
}

BOOST_AUTO_TEST_CASE(the_committed_report_is_that_of_the_sample) {
  if (skip_without_shared()) return;
  const TempFolder folder;
  BOOST_TEST(run({"save", shared_path("samples/a7s/seed-8463.a7s").string(), "--report", folder / "r.txt"}).status ==
             0);
  BOOST_TEST(read_text(folder / "r.txt") == read_text(reported_game));
}

BOOST_FIXTURE_TEST_CASE(a_modded_save_gives_its_own_worlds_a_map_and_a_report_without_secrets, WithSave) {
  const Outcome outcome = run({"save", save, "-o", *this / "map.png", "--size", "1000", "--report", *this / "r.txt"});
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(contains(outcome.out, "Mods: Größere Inseln, <b>&"));
  BOOST_TEST(contains(outcome.out, "World 1500000099"));
  BOOST_TEST(contains(outcome.out, "Likely cause: this game has mods"));
  BOOST_TEST(read_text(*this / "map.png").starts_with("\x89PNG"));
  BOOST_TEST(read_text(*this / "r.txt").find("Secret") == std::string::npos);
  BOOST_TEST(contains(run({"save", save, "-o", *this / "map.png", "--world", "arctic"}).err, "old or 1500000099"));
}

BOOST_FIXTURE_TEST_CASE(nothing_is_written_among_the_saves, WithSave) {
  const io::Path profile = io::Path(save).parent_path();
  const std::string elsewhere = write("copy.a7s", "precious");
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{"save", save, "-o", (profile / "map.png").string()},
                                             {"save", save, "--report", elsewhere},
                                             {"rda", "extract", save, "-o", profile.string()}}) {
    const Outcome outcome = run(words);
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(contains(outcome.err, "writes nothing among or over the game's saves"));
  }
  BOOST_TEST(read_text(elsewhere) == "precious");
  BOOST_TEST(!boost::filesystem::exists(profile / "map.png"));
}

BOOST_FIXTURE_TEST_CASE(the_list_is_by_profile_and_date_and_keeps_what_it_cannot_read, WithSave) {
  extract::Savegame other = small_savegame();
  other.saved_at += 100;
  write("Anno 1800/accounts/1/Me/Later.a7s", SaveDocuments(other).write());
  other.saved_at -= 50;
  write("Anno 1800/accounts/1/Friend/Between.a7s", SaveDocuments(other).write());
  boost::filesystem::last_write_time(write("Anno 1800/accounts/1/Friend/Empty.a7s", ""), 1000);
  std::string order;
  for (const auto& item : nlohmann::json::parse(run({"save", path().string(), "--format", "json"}).out)) {
    order += io::concat(item["profile"], item["name"], item["seed"], ' ');
  }
  BOOST_TEST(order ==
             R"("Me""Later"2022036380 "Me""Autosave 1"2022036380 "Friend""Between"2022036380 "Friend""Empty"null )");
}

BOOST_FIXTURE_TEST_CASE(dump_and_rda_see_through_a_saves_layers, WithSave) {
  const std::string seed = "<GameSeed>9CD38578</GameSeed>";
  BOOST_TEST(contains(run({"filedb", "dump", save}).out, seed));
  BOOST_TEST(contains(run({"filedb", "dump", save}).out, "<MapTemplate>"));
  BOOST_TEST(nlohmann::json::parse(run({"filedb", "dump", save, "--format", "json"}).out)["children"][3]["name"] ==
             "data.a7s");
  BOOST_TEST(contains(run({"filedb", "dump", save, "--member", "gamesetup.a7s"}).out, seed));
  BOOST_TEST(contains(run({"rda", "list", save}).err, "annoseed save "));

  BOOST_TEST(contains(run({"rda", "extract", save, "-o", *this / "raw"}).err, "--inflate"));
  BOOST_TEST(read_text(*this / "raw/gamesetup.a7s").starts_with('\x78'));
  BOOST_TEST(contains(run({"filedb", "dump", *this / "raw/gamesetup.a7s"}).out, seed));
  BOOST_TEST(contains(run({"save", *this / "raw/data.a7s"}).err, "is a part of a savegame, not a savegame"));
  run({"rda", "extract", save, "-o", *this / "plain", "--inflate"});
  BOOST_TEST(contains(read_text(*this / "plain/gamesetup.a7s"), "GameSetupManager"));
}

BOOST_FIXTURE_TEST_CASE(a_file_of_the_wrong_kind_is_told_what_it_is_and_what_reads_it, WithSave) {
  const std::map<std::string, std::string> advice{
      {source_path("test/data/stored/format-1.baseline").string(), "is a baseline"},
      {write("stopped", "ANNOSTOP"), "is a checkpoint"},
      {source_path("docs/images/map.png").string(), "is a picture"},
      {write("mod.zip", "PK\x03\x04"), "is a ZIP archive"},
      {write("list.txt", "# mine\r\n8463\r\n"), "`annoseed find --seeds "},
      {write("query.txt", "; mine\nwant = L4\n"), "`annoseed find --config "}};
  for (const auto& [file, text] : advice) {
    for (const std::vector<std::string>& words :
         std::vector<std::vector<std::string>>{{"save", file},
                                               {"rda", "list", file},
                                               {"filedb", "dump", file},
                                               {"thumbnail", file, "-o", *this / "x.png"}}) {
      const Outcome outcome = run(words);
      BOOST_TEST(outcome.status == 1);
      BOOST_TEST(contains(outcome.err, text));
    }
  }
  BOOST_TEST(
      contains(run({"thumbnail", save, "-o", *this / "x.png"}).err, "is a savegame, not an island. `annoseed save "));
  BOOST_TEST(
      contains(run({"save", source_path("test/data/stored/format-1.pack").string()}).err, "`annoseed pack info "));
  BOOST_TEST(contains(run({"save", write("a.ctt", "_CTT")}).err, "`annoseed thumbnail "));
}

BOOST_AUTO_TEST_CASE(a_map_template_gives_no_thumbnail_under_any_name) {
  if (skip_without_shared()) return;
  const TempFolder folder;
  const io::Path map = shared_path("samples/a7t/game/colony01_s_01_dlc12enlarged.a7t");
  const Outcome outcome = run({"thumbnail", map.string(), "-o", folder / "x.png"});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "is a map template, not an island"));
  BOOST_TEST(contains(run({"thumbnail", folder.write("a.a7m", read_text(map)), "-o", folder / "x.png"}).err,
                      "holds no island"));
  BOOST_TEST(!boost::filesystem::exists(folder / "x.png"));
}

BOOST_FIXTURE_TEST_CASE(a_dlc_that_was_added_later_does_not_enlarge_the_world, TempFolder) {
  std::string report = read_text(reported_game);
  boost::replace_first(report, "dlc12\toff", "dlc12\ton");
  BOOST_TEST(nlohmann::json::parse(run({"save", write("r.txt", report), "--format", "json"}).out)["commands"]["find"] ==
             "annoseed find --map archipelago --mode multi --dlc12 off");

  if (skip_without_shared()) return;
  const std::string sample = shared_path("samples/a7s/seed-8463.a7s").string();
  const std::string edited = *this / "edited.a7s";
  BOOST_TEST_REQUIRE(std::system(io::concat("/usr/bin/python3 ", shared_path("faults/add_dlc.py"), ' ',
                                            std::quoted(sample), ' ', std::quoted(edited))
                                     .c_str()) == 0);
  auto json = nlohmann::json::parse(run({"save", edited, "--format", "json"}).out);
  BOOST_TEST(json["dlcs"][0] == 24963);
  json["dlcs"].erase(0);
  BOOST_TEST(json == nlohmann::json::parse(run({"save", sample, "--format", "json"}).out));
  BOOST_TEST(contains(run({"rda", "list", edited}).out, "gamesetup.a7s"));
}

BOOST_FIXTURE_TEST_CASE(a_scenario_and_the_prologue_are_named_and_not_judged, TempFolder) {
  extract::Savegame game = small_savegame();
  SaveDocuments flagged(game);
  flagged.menu.at("GameSetupManager").children.push_back(db_numbers<std::uint8_t>("EnableScenario", 1));
  game.worlds.resize(1);
  game.worlds[0].session = 24734;
  const SaveDocuments by_world(game);
  for (const SaveDocuments& documents : {flagged, by_world}) {
    const std::string table = run({"save", write("a.a7s", documents.write()), "--report", *this / "r.txt"}).out;
    BOOST_TEST(contains(table, "This is a scenario."));
    BOOST_TEST(!contains(table, "annoseed find"));
    const auto json = nlohmann::json::parse(run({"save", *this / "r.txt", "--format", "json"}).out);
    BOOST_TEST((json["kind"] == "scenario" && json["score"].is_null() && json["commands"].is_null()));
  }
  game.worlds[0].session = 180014;
  const std::string table = run({"save", write("a.a7s", SaveDocuments(game).write())}).out;
  BOOST_TEST(contains(table, "This is the campaign's prologue."));
  BOOST_TEST(contains(table, "--mode campaign"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
