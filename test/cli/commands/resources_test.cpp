#include "data/pack/pack.hpp"
#include "test/support/find_command.hpp"

namespace annoseed::test {

BOOST_FIXTURE_TEST_SUITE(cli_commands_resources, FindCommand)

nlohmann::json shown(const std::string& options) {
  const std::string line = "show " + options + " --format json";
  const std::vector<std::string_view> words = io::split(line, " ");
  return nlohmann::json::parse(run({words.begin(), words.end()}).out);
}

nlohmann::json island_named(const nlohmann::json& world, const char* name) {
  for (const auto& island : world["islands"]) {
    if (island["name"] == name) return island;
  }
  return {};
}

// In the real game of seed 8463, L6 has these three; its Old World took one extra draw.
constexpr const char* real_game = "8463 --map archipelago --mode multi";
constexpr const char* real_l6 = "[1010569,1010571,1010570]";

BOOST_AUTO_TEST_CASE(show_deals_for_the_extra_draws_of_each_world) {
  const auto worlds = shown(io::concat(real_game, " --extra-draws old=1,cape=0"))["worlds"];
  BOOST_TEST(island_named(worlds["old"], "L6")["fertilities"].dump() == real_l6);
  BOOST_TEST(worlds["cape"]["extra_draws"].get<int>() == 0);
  BOOST_TEST(!island_named(worlds["old"], "Blake").contains("fertilities"));
}

BOOST_AUTO_TEST_CASE(what_a_player_sees_chooses_the_deal) {
  BOOST_TEST(island_named(shown(real_game)["worlds"]["old"], "L6")["fertilities"].dump() == real_l6);
  const auto other = shown(io::concat(real_game, " --extra-draws 0"))["worlds"]["old"];
  const std::string seen = island_named(other, "L6")["fertilities"].dump();
  BOOST_TEST_REQUIRE(seen != real_l6);
  BOOST_TEST(shown(io::concat(real_game, " --grows L6=", io::trim(seen, "[]")))["worlds"]["old"] == other);
  BOOST_TEST(contains(run({"show", "8463", "--grows", "starter=hops"}).err, "no deal of seed 8463"));
}

BOOST_AUTO_TEST_CASE(a_hit_has_its_fertility_in_each_deal_that_was_asked) {
  const auto safe = json("--want-starter L4 --grows L4=peppers --map all --top 3")["results"];
  BOOST_TEST_REQUIRE(safe.size() == 3U);
  for (const auto& hit : safe) {
    for (const int extra_draws : {0, 1, 2}) {
      const auto worlds = shown(
          io::concat(hit["seed"], " --map ", hit["map"].get<std::string>(), " --extra-draws ", extra_draws))["worlds"];
      BOOST_TEST(contains(island_named(worlds["old"], "L4")["grows"].get<std::string>(), "peppers"));
    }
  }
  const Outcome gamble = find("--want-starter L4 --grows L4=peppers --extra-draws 1");
  BOOST_TEST(contains(gamble.err, "need not have these fertilities"));
  BOOST_TEST(gamble.out.ends_with(" --extra-draws old=1\n"));
}

BOOST_AUTO_TEST_CASE(what_the_sets_rule_out_is_refused) {
  const Outcome outcome = find("--grows starter=hops");
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(contains(outcome.err, "no starter has hops"));
}

BOOST_AUTO_TEST_CASE(a_released_pack_works_and_says_how_to_get_resources) {
  const std::string pack = source_path("test/data/stored/format-1.pack").string();
  BOOST_TEST(contains(run({"show", "1", "--pack", pack}).out, "run `annoseed extract` again"));
  BOOST_TEST(contains(find("--grows L4=hops", {"--pack", pack}).err, "run `annoseed extract` again"));
}

BOOST_AUTO_TEST_CASE(a_column_that_the_pack_cannot_fill_is_left_out) {
  data::Game game = data::builtin_pack().game();
  for (data::Island& island : game.islands) island.harbour_tiles.reset();
  const std::string pack = folder.write("bare.pack", data::write_pack(game, {}));
  BOOST_TEST(contains(run({"islands"}).out, "Harbour"));
  const std::string table = run({"islands", "--pack", pack}).out;
  BOOST_TEST(table.find("Harbour") == std::string::npos);
  BOOST_TEST(contains(table, "`annoseed extract` reads them"));
  BOOST_TEST(find("--weight harbour=1", {"--pack", pack}).status == 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace annoseed::test
