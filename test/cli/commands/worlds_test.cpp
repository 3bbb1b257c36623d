// Worlds that are switched off or named, islands that nobody can reach, and pool islands that a template fixes.
#include "data/pack/pack.hpp"
#include "test/support/find_command.hpp"
#include "test/support/support.hpp"

#include <algorithm>
#include <cmath>

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_commands_worlds)

nlohmann::json shown(const std::string& options) {
  std::vector<std::string> words{"show", "--format", "json"};
  for (const std::string_view word : io::split(options, " ")) words.emplace_back(word);
  const Outcome outcome = run(words);
  BOOST_TEST_REQUIRE(outcome.status == 0, outcome.err);
  return nlohmann::json::parse(outcome.out);
}

nlohmann::json island_called(const nlohmann::json& world, const std::string& name) {
  const auto found =
      std::ranges::find_if(world["islands"], [&](const nlohmann::json& each) { return each["name"] == name; });
  BOOST_TEST_REQUIRE((found != world["islands"].end()), name);
  return *found;
}

BOOST_FIXTURE_TEST_CASE(without_sunken_treasures_the_cape_counts_for_nothing, FindCommand) {
  const std::string game = "--map archipelago --mode multi --dlc12 off --dlc1 off";
  const nlohmann::json found = json(game);
  BOOST_TEST(found["source"] == "baseline");
  BOOST_TEST(found["results"][0]["seed"] == 1179622746);
  BOOST_TEST(!found["results"][0]["worlds"].contains("cape"));
  BOOST_TEST(!shown("1179622746 " + game)["worlds"].contains("cape"));
  BOOST_TEST(contains(find(game + " --want cape:L4").err, "Cape Trelawney is not in a game with --dlc1 off"));
  BOOST_TEST(json(game + " --avoid rivers")["results"] == found["results"]);

  const std::string csv = find(game + " --top 1 --format csv").out;
  BOOST_TEST(contains(
      csv, "cape_tiles,cape_rivers,cape_islands,new_tiles,new_rivers,new_islands,fertility,minerals,dlc1,dlc6\n"));
  BOOST_TEST(contains(csv, ",,,,"));
}

BOOST_FIXTURE_TEST_CASE(enbesa_is_searched_only_when_it_is_named, FindCommand) {
  BOOST_TEST(!json("")["results"][0]["worlds"].contains("enbesa"));
  const nlohmann::json found = json("--grows enbesa:L1=spices --near enbesa:L1,Ketema=600");
  BOOST_TEST(found["source"] == "baseline");
  BOOST_TEST(found["results"][0]["worlds"]["enbesa"]["tiles"] == 145956);
  const nlohmann::json island = island_called(shown(found["results"][0]["seed"].dump())["worlds"]["enbesa"], "L1");
  BOOST_TEST(contains(island["grows"], "spices"));
  BOOST_TEST(contains(find("--dlc6 off --want enbesa:L1@2").err, "Enbesa is not in a game with --dlc6 off"));
  BOOST_TEST(!shown("1 --dlc6 off")["worlds"].contains("enbesa"));
}

BOOST_FIXTURE_TEST_CASE(a_distance_counts_the_move, FindCommand) {
  const std::string game = "--map archipelago --mode multi --dlc12 off";
  const nlohmann::json world = shown("8463 " + game)["worlds"]["old"];
  const nlohmann::json moved = island_called(world, "M2");
  const nlohmann::json starter = island_called(world, "L6");
  const auto gap = [&](const char* axis, int index) {
    return moved[axis].get<int>() + 136 + moved["move"][index].get<int>() - starter[axis].get<int>() - 192;
  };
  BOOST_TEST(moved["place"] == (nlohmann::json{{"x", 1536}, {"y", 1120}, {"rotation", 3}}));  // as in the real game
  BOOST_TEST(moved["move"] != nlohmann::json::array({0, 0}));
  const int tiles = static_cast<int>(std::ceil(std::hypot(gap("x", 0), gap("y", 1))));
  const auto hits = [&](const std::string& option, int distance) {
    const Outcome outcome =
        find(io::concat(game, " --avoid none --from 8463 --to 8463 --format json ", option, " M2,L6=", distance));
    return nlohmann::json::parse(outcome.out)["results"].size();
  };
  BOOST_TEST(hits("--near", tiles) == 1U);
  BOOST_TEST(hits("--near", tiles - 1) == 0U);
  BOOST_TEST(hits("--far", tiles - 1) == 1U);
  BOOST_TEST(hits("--far", tiles + 1) == 0U);
}

BOOST_FIXTURE_TEST_CASE(the_island_outside_the_campaigns_world_counts_for_nothing, FindCommand) {
  const nlohmann::json seed = shown("2146160230 --mode campaign");
  BOOST_TEST(island_called(seed["worlds"]["old"], "S11")["kind"] == "unreachable");
  double score = 0;
  for (const auto& [name, weight] : {std::pair("old", 1.0), {"cape", 1}, {"new", 0.2}}) {
    for (const nlohmann::json& island : seed["worlds"][name]["islands"]) {
      if (island["x"] < 3000) score += weight * island["tiles"].get<int>();
    }
  }
  BOOST_TEST(seed["score"].get<double>() == score, boost::test_tools::tolerance(1e-9));
  for (const std::string kernel : {"auto", "plain"}) {
    const std::string options =
        "--mode campaign --from 2146160230 --to 2146160230 --rescan --format json --kernel " + kernel;
    BOOST_TEST(nlohmann::json::parse(find(options + " --want S11").out)["hits"] == 0);
    BOOST_TEST(nlohmann::json::parse(find(options + " --avoid S11").out)["results"][0]["score"] == seed["score"]);
  }
}

BOOST_FIXTURE_TEST_CASE(a_pool_island_that_a_template_fixes_is_an_island_without_a_score, FindCommand) {
  data::Game game = data::builtin_pack().game();
  data::MapTemplate& map = *std::ranges::find(game.templates, "moderate_corners_ll_02", &data::MapTemplate::name);
  for (const data::Island& island : game.islands) {
    if (island.region != data::Region::Old || (island.name != "L4R" && island.name != "CI")) continue;
    map.fixed.push_back({.path = island.path, .position = {800, island.river ? 400 : 1200}});
  }
  const std::string pack = "--pack " + folder.write("fixed.pack", data::write_pack(game, {}));

  const nlohmann::json seed = shown("1707095715 " + pack);
  BOOST_TEST(seed["worlds"]["old"]["rivers"] == 1);
  BOOST_TEST(seed["score"] == 560478.2);
  BOOST_TEST(island_called(seed["worlds"]["old"], "L4R")["place"] ==
             (nlohmann::json{{"x", 800}, {"y", 400}, {"rotation", 0}}));
  BOOST_TEST(contains(find(pack + " --to 999 --avoid CI*").err, "always has CI"));
  BOOST_TEST(contains(find(pack + " --to 999").err, "rivers are allowed here, because this map always has L4R"));
  BOOST_TEST(json(pack + " --to 999 --want CI --avoid none --top 2000")["hits"] == 1000);
  BOOST_TEST(json(pack + " --max-rivers 1")["results"][0]["rivers"] == 1);
}

BOOST_AUTO_TEST_CASE(without_new_world_rising_nothing_grows_herbs_or_orchids) {
  const auto count_in = [](const std::string& options) {
    std::ptrdiff_t count = 0;
    const nlohmann::json world = shown(options)["worlds"]["new"];
    for (const nlohmann::json& island : world["islands"]) {
      for (const int guid : island.value("fertilities", std::vector<int>{}))
        count += guid == 6250 || guid == 6251 ? 1 : 0;
    }
    return count;
  };
  BOOST_TEST(count_in("1") > 0);
  BOOST_TEST(count_in("1 --dlc12 off") == 0);
}

BOOST_AUTO_TEST_CASE(show_has_one_caveat_on_the_default_settings) { BOOST_TEST(shown("1")["notes"].size() == 1U); }

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
