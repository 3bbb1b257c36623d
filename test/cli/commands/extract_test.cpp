// extract, pack diff and pack export.
#include <boost/filesystem/operations.hpp>
#include <cstdlib>
#include <iomanip>
#include <nlohmann/json.hpp>

#include "data/pack/borrowing.hpp"
#include "data/tables/tables.hpp"
#include "test/support/install_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_commands_extract)

namespace fs = boost::filesystem;

struct Player : TempFolder {
  const std::string game = *this / "Anno 1800 (größe)";

  /// Returns the pack's path.
  std::string extract(const std::string& source, const std::string& name) const {
    const Outcome outcome = run({"extract", source, "-o", *this / name});
    BOOST_TEST_REQUIRE(outcome.status == 0, outcome.err);
    return *this / name;
  }
};

nlohmann::json json_of(std::vector<std::string> words) {
  words.insert(words.end(), {"--format", "json"});
  return nlohmann::json::parse(run(words).out);
}

BOOST_FIXTURE_TEST_CASE(every_form_of_an_install_gives_the_same_bytes, Player) {
  write_install(game);
  run({"rda", "extract", game, "-o", *this / "unpacked"});
  const std::string pack = read_text(extract(game, "a.pack"));
  for (const std::string& source : {game, game + "\"", game + "/maindata", *this / "unpacked"}) {
    BOOST_TEST((read_text(extract(source, "b.pack")) == pack), source);
  }
  BOOST_TEST(json_of({"show", "1", "--pack", *this / "a.pack"})["worlds"]["old"]["islands"].size() == 5U);
}

BOOST_FIXTURE_TEST_CASE(a_truncated_archive_leaves_the_old_pack_untouched, Player) {
  write_install(game);
  const std::string pack = write("anno.pack", "the old pack");
  fs::resize_file(game + "/maindata/data0.rda", 5000);
  const Outcome outcome = run({"extract", game, "-o", pack});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "data0.rda: block at offset"));
  BOOST_TEST(read_text(pack) == "the old pack");
}

BOOST_FIXTURE_TEST_CASE(does_not_write_over_an_archive, Player) {
  write_install(game);
  BOOST_TEST(run({"extract", game, "-o", game + "/maindata/data0.rda"}).status == 2);
}

BOOST_FIXTURE_TEST_CASE(diff_says_whether_seeds_give_other_maps, Player) {
  write_install(game);
  const std::string before = extract(game, "before.pack");
  BOOST_TEST(run({"pack", "diff", before, before}).out == "Nothing changed: seeds give the same maps and scores.\n");

  data::Game patched = small_game();
  patched.islands.back().land_tiles = 99;
  write_install(game, install_files(patched), "data1.rda");
  BOOST_TEST(json_of({"pack", "diff", before, extract(game, "after.pack")}).dump() == nlohmann::json::parse(R"({
    "maps_differ": false, "scores_differ": true, "resources_differ": false,
    "verdict": "Seeds give the same maps, but other scores. Search again.",
    "changes": [{"kind": "island", "name": "old:S2", "affects": "scores", "change": "land tiles: 99 instead of 276"},
                {"kind": "island", "name": "old:S2", "affects": "pictures", "change": "its terrain changed"}]})")
                                                                                          .dump());

  patched.islands.pop_back();
  write_install(game, install_files(patched), "data2.rda");
  BOOST_TEST(contains(run({"pack", "diff", before, extract(game, "after.pack")}).out, "Seeds now give other maps"));
}

BOOST_FIXTURE_TEST_CASE(exported_tables_hold_the_game_and_its_coasts, Player) {
  write_install(game);
  BOOST_TEST(run({"pack", "export", extract(game, "a.pack"), "-o", *this / "tables"}).status == 0);
  data::Game exported = data::read_tables(*this / "tables");
  remove_region(exported, data::Region::Arctic);  // It is the built-in one.
  BOOST_TEST((exported.islands == small_game().islands && exported.templates == small_game().templates));
  const std::vector<data::Outline> plateau{{data::OutlineKind::Coast, {{12, -12}, {12, 12}, {-12, 12}, {-12, -12}}}};
  BOOST_TEST((exported.shapes.at("old_s_01").outlines == plateau));
}

BOOST_FIXTURE_TEST_CASE(exporting_the_builtin_pack_gives_its_tables, TempFolder) {
  BOOST_TEST(run({"pack", "export", "builtin", "-o", path().string()}).status == 0);
  for (const std::string name :
       {"islands.tsv", "templates.tsv", "slots.tsv", "extents.tsv", "outlines.tsv", "plans.tsv"}) {
    BOOST_TEST((read_text(path() / name) == read_text(source_path("data/tables/" + name))), name);
  }
}

BOOST_FIXTURE_TEST_CASE(the_stand_in_install_gives_the_builtin_maps_until_it_is_patched, Player) {
  if (skip_without_shared()) return;
  if (std::system("/usr/bin/python3 -c 'import numpy, PIL'") != 0) return skip("the stand-in needs numpy and PIL");
  const std::string script = shared_path("tools/make_install.py").string();
  BOOST_TEST_REQUIRE(
      std::system(io::concat("/usr/bin/python3 ", std::quoted(script), " --patched ", std::quoted(game)).c_str()) == 0);
  const std::string patched = extract(game, "patched.pack");
  fs::remove(game + "/maindata/data34.rda");
  const std::string plain = extract(game, "plain.pack");

  // The stand-in makes up the masks and some rectangles, so islands move to other places than in the game.
  for (const nlohmann::json& change : nlohmann::json(json_of({"pack", "diff", "builtin", plain})["changes"]))
    BOOST_TEST(change["change"].get<std::string>().starts_with("active rectangle"), change.dump());
  for (const char* map : {"corners", "atoll", "random"}) {
    const auto picks = [&](const std::string& pack) {
      const nlohmann::json seed = json_of({"show", "8463", "--map", map, "--pack", pack});
      std::string text = io::concat(seed["score"], seed["data"]["id"]);
      for (const nlohmann::json& world : seed["worlds"]) {
        for (const nlohmann::json& island : world["islands"])
          text += io::concat(island["name"], island["x"], ' ', island["y"], ' ', island["rotation"]);
      }
      return text;
    };
    BOOST_TEST(picks(plain) == picks("builtin"));
  }

  const nlohmann::json diff = json_of({"pack", "diff", plain, patched});
  std::vector<std::string> changes;
  for (const nlohmann::json& change : diff["changes"]) {
    changes.push_back(change["name"].get<std::string>() + " " + change["change"].get<std::string>());
  }
  BOOST_TEST(io::join(changes, "\n") ==
             "old:L1R difficulties: hard instead of normal,hard\n"
             "old:S13 added: moderate_s_13, small, 3,370 tiles\n"
             "moderate_corners_ll_02 moved: medium normal slot at (608, 1448) is now at (616, 1448)");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
