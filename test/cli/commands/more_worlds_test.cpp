// Extracting the stand-in install that has Enbesa, the Arctic and the worlds' own assets.
#include <boost/filesystem/operations.hpp>
#include <cstdlib>
#include <iomanip>
#include <nlohmann/json.hpp>

#include "data/pack/pack.hpp"
#include "data/placement.hpp"
#include "finder/generator/placing.hpp"
#include "test/support/install_fixtures.hpp"
#include "test/support/mod_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_commands_more_worlds)

const data::MapTemplate& template_called(const data::Game& game, const std::string& name) {
  const auto found = std::ranges::find(game.templates, name, &data::MapTemplate::name);
  BOOST_TEST_REQUIRE((found != game.templates.end()), name);
  return *found;
}

struct StandIn : TempFolder {
  const std::string game = *this / "game";
  const std::string pack = *this / "a.pack";
  const data::Game& builtin = data::builtin_pack().game();

  bool is_built() const {
    if (skip_without_shared()) return false;
    if (std::system("/usr/bin/python3 -c 'import numpy, PIL'") != 0) {
      skip("the stand-in needs numpy and PIL");
      return false;
    }
    const std::string script = shared_path("tools/make_install.py").string();
    const std::string command =
        io::concat("/usr/bin/python3 ", std::quoted(script), " --more-worlds ", std::quoted(game));
    BOOST_TEST_REQUIRE(std::system(command.c_str()) == 0);
    return true;
  }

  nlohmann::json shown_worlds(const std::string& mode) const {
    return nlohmann::json::parse(
        run({"show", "8463", "--mode", mode, "--pack", pack, "--format", "json"}).out)["worlds"];
  }
};

BOOST_FIXTURE_TEST_CASE(every_world_comes_from_the_install_with_its_masks_and_decorations, StandIn) {
  if (!is_built()) return;
  const std::string unpacked = *this / "unpacked";
  BOOST_TEST_REQUIRE(run({"rda", "extract", game, "-o", unpacked}).status == 0);
  const std::string crown_falls = template_called(builtin, "moderate_c_01").fixed.at(0).path;
  BOOST_TEST_REQUIRE(boost::filesystem::remove(unpacked + "/" + crown_falls + "info"));
  const Outcome outcome = run({"extract", unpacked, "-o", pack});
  BOOST_TEST_REQUIRE(outcome.status == 0, outcome.err);
  const data::Pack extracted(pack);
  const data::Game& read = extracted.game();

  BOOST_TEST(contains(outcome.err, "moderate_c_01.a7minfo"));
  BOOST_TEST(!shape_of(read, crown_falls).outlines.empty());
  BOOST_TEST((shape_of(read, crown_falls) == shape_of(builtin, crown_falls)));

  // The real game of this seed has these islands in this order.
  const nlohmann::json multi = shown_worlds("multi");
  std::string enbesa;
  for (const nlohmann::json& island : multi["enbesa"]["islands"])
    enbesa += io::concat(island["name"].get<std::string>(), ' ', island["rotation"], ' ');
  BOOST_TEST(enbesa == "L1 2 L5 3 L6 1 L3 1 S2 2 S5 0 M2 3 S1 3 M9 0 M5 2 M4 1 S3 0 ");
  BOOST_TEST(multi["enbesa"]["template"] == "colony02_01_mp");
  BOOST_TEST(shown_worlds("single")["enbesa"]["template"] == "colony02_01");
  BOOST_TEST(std::ranges::count(read.islands, data::Region::Arctic, &data::Island::region) == 9);
  BOOST_TEST(extracted.terrain("colony03_a01_01").has_value());

  for (const auto& [name, count] : std::map<std::string, int>{{"moderate_c_01", 12},
                                                              {"colony01_s_01", 8},
                                                              {"colony01_m_01", 9},
                                                              {"colony01_l_01", 10},
                                                              {"colony01_l_01_dlc12enlarged", 15},
                                                              {"colony02_01", 10}}) {
    BOOST_TEST(finder::decoration_count(read, template_called(read, name)) == count, name);
  }

  // The stand-in fills an invented island's whole rectangle, and no built-in mask does that.
  const auto is_filled = [](const data::Shape& shape) {
    const data::Rect area = shape.active_or_whole();
    return std::ranges::count(shape.active_cells.cells, true) * 64 == area.width() * area.height();
  };
  for (const std::string stem : {"colony01_3rdparty04_01", "colony01_d_01", "colony02_d_01", "colony02_l_01"}) {
    BOOST_TEST((is_filled(read.shapes.at(stem)) && !is_filled(builtin.shapes.at(stem))), stem);
  }
  BOOST_TEST(run({"pack", "diff", "builtin", pack, "--format", "json"}).out.find("picks") == std::string::npos);
}

BOOST_FIXTURE_TEST_CASE(a_mod_may_name_a_template_and_fix_pool_islands_in_one, StandIn) {
  if (!is_built()) return;
  data::MapTemplate map = template_called(builtin, "moderate_corners_ll_02");
  for (const data::Island& island : builtin.islands) {
    if (island.region != data::Region::Old || (island.name != "L4R" && island.name != "CI")) continue;
    map.fixed.push_back({.path = island.path, .position = {800, island.river ? 400 : 1200}});
  }
  write_files(path() / "fixing", {{map.path + "info", write_filedb(template_document(map), 2)}});
  const Outcome outcome = run({"extract", game, "--mods-dir", shared_path("faults/named-template").string(),
                               "--mods-dir", *this / "fixing", "-o", pack});
  BOOST_TEST_REQUIRE(outcome.status == 0, outcome.err);
  BOOST_TEST(!contains(outcome.out, "no map"));

  const nlohmann::json multi = shown_worlds("multi");
  const nlohmann::json single = shown_worlds("single");
  BOOST_TEST(multi["old"]["template"] == "campaign_chapter01_moderate_01");
  BOOST_TEST(multi["new"]["template"] == "colony01_s_01_dlc12enlarged");
  BOOST_TEST(single["new"]["template"] == "colony01_s_01_dlc12enlarged");
  BOOST_TEST(single["old"]["rivers"] >= 1);
  BOOST_TEST(single["old"]["islands"].back()["place"]["x"] == 800);
  BOOST_TEST(contains(run({"find", "--pack", pack, "--to", "999", "--avoid", "CI*"}).err, "always has CI"));
  BOOST_TEST(contains(run({"find", "--pack", pack, "--to", "999"}).err, "this map always has L4R"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
