// Either-or, counts, what is within reach, and shares, held against what `show` says of each seed.
#include "test/support/find_command.hpp"
#include "test/support/support.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_commands_wishes)

namespace {

using Json = nlohmann::json;

Json old_islands(const Json& seed, const std::string& extra_draws = "predicted") {
  const Outcome outcome = run({"show", seed.dump(), "--extra-draws", extra_draws, "--format", "json"});
  Json islands = Json::array();
  const Json answer = Json::parse(outcome.out);
  for (const Json& island : answer["worlds"]["old"]["islands"]) {
    if (island["kind"] == "island" || island["kind"] == "starter") islands.push_back(island);
  }
  return islands;
}

double distance(const Json& a, const Json& b, bool counts_moves) {
  const auto middle = [&](const Json& island, const char* axis, int index) {
    const char size = island["name"].get<std::string>()[0];
    const int half = size == 'S' ? 96 : size == 'M' ? 136 : 192;
    return island[axis].get<int>() + half + (counts_moves ? island["move"][index].get<int>() : 0);
  };
  return std::hypot(middle(a, "x", 0) - middle(b, "x", 0), middle(a, "y", 1) - middle(b, "y", 1));
}

std::set<Json> seeds_of(const Json& found) {
  std::set<Json> seeds;
  for (const Json& hit : found["results"]) seeds.insert(hit["seed"]);
  return seeds;
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_fairest_starters_can_leave_a_player_boxed_in) {
  const Json seed = Json::parse(
      run({"show", "963367684", "--map", "arc", "--mode", "multi", "--players", "4", "--format", "json"}).out);
  BOOST_TEST(seed["least_share"] == 45996);
  BOOST_TEST(seed["share_gap"] == 126730 - 45996);
}

BOOST_FIXTURE_TEST_CASE(two_players_take_the_seats_with_the_largest_least_share, FindCommand) {
  const Json found = json("--rank share --players 2 --avoid none --to 19 --top 20");
  BOOST_TEST_REQUIRE(found["results"].size() == 20U);
  double before = INFINITY;
  for (const Json& hit : found["results"]) {
    const Json islands = old_islands(hit["seed"]);
    std::map<int, Json> starters;
    for (const Json& island : islands) {
      if (island["kind"] == "starter") starters[island["slot"]] = island;
    }
    Json best;
    int least = -1;
    for (const auto& [low, first] : starters) {
      for (const auto& [high, second] : starters) {
        std::array<int, 2> shares{};
        for (const Json& island : islands)
          shares[distance(island, second, false) < distance(island, first, false) ? 1 : 0] +=
              island["tiles"].get<int>();
        if (low >= high || std::ranges::min(shares) <= least) continue;
        least = std::ranges::min(shares);
        best = {{{"slot", low}, {"name", first["name"]}, {"value", shares[0]}},
                {{"slot", high}, {"name", second["name"]}, {"value", shares[1]}}};
      }
    }
    BOOST_TEST(hit["shares"] == best);
    BOOST_TEST(hit["least_share"] == least);
    BOOST_TEST(least <= std::exchange(before, least));
  }
}

BOOST_FIXTURE_TEST_CASE(unequal_shares_are_pointed_out, FindCommand) {
  BOOST_TEST(contains(find("--rank share --map arc --avoid none --to 9").err, "--map all may find a fairer one"));
  BOOST_TEST(find("--rank share --map all").err == "");
}

BOOST_FIXTURE_TEST_CASE(what_is_within_reach_is_so_in_every_searched_deal, FindCommand) {
  const std::set<Json> hits = seeds_of(json("--reach starters=520:hops,zinc --avoid none --to 23 --top 24"));
  for (int seed = 0; seed < 24; ++seed) {
    bool is_hit = true;
    for (const char* extra_draws : {"predicted", "0", "1", "2"}) {
      const Json islands = is_hit ? old_islands(seed, extra_draws) : Json::array();
      for (const Json& starter : islands) {
        for (const auto& wish : {std::pair("fertilities", 1010572), {"deposits", 1010503}}) {
          is_hit &= starter["kind"] != "starter" || std::ranges::any_of(islands, [&](const Json& other) {
                      return std::ranges::count(other[wish.first], Json(wish.second)) > 0 &&
                             distance(starter, other, true) <= 520;
                    });
        }
      }
    }
    BOOST_TEST(hits.contains(seed) == is_hit, "seed " << seed);
  }
  BOOST_TEST((!hits.empty() && hits.size() < 24));
}

BOOST_FIXTURE_TEST_CASE(a_choice_is_the_union_of_its_members_and_a_count_counts_them, FindCommand) {
  const auto hits = [&](const std::string& options) { return seeds_of(json(options + " --top all")); };
  for (const auto& [before, after] : {std::pair<std::string, std::string>("--want ", ""),
                                      {"--want-starter ", ""},
                                      {"--want ", "@4"},
                                      {"--near Blake,", "=500"}}) {
    std::set<Json> either = hits(io::concat(before, "L1", after));
    either.merge(hits(io::concat(before, "l4", after)));
    BOOST_TEST(!either.empty());
    BOOST_TEST((hits(io::concat(before, "L1/l4", after)) == either), before);
  }
  BOOST_TEST((hits("--far Blake,L1/L4=600") == hits("--far Blake,L1=600 --far Blake,L4=600")));
  BOOST_TEST((hits("--avoid L1/L4") == hits("--avoid L1,L4")));

  std::set<Json> with_two;
  const Json all = json("--top all");
  for (const Json& hit : all["results"]) {
    const auto is_named = [](const Json& name) { return name == "L1" || name == "L4" || name == "L6"; };
    if (std::ranges::count_if(hit["worlds"]["old"]["islands"], is_named) >= 2) with_two.insert(hit["seed"]);
  }
  BOOST_TEST((hits("--min L1/L4/L6=2") == with_two));
  BOOST_TEST(hits("--max L1/L4/L6=1").size() == all["results"].size() - with_two.size());
}

BOOST_FIXTURE_TEST_CASE(a_name_lets_its_river_through_but_a_size_does_not, FindCommand) {
  const auto most_rivers = [&](const std::string& options) {
    int most = 0;
    const Json found = json(options + " --top 3000");
    for (const Json& hit : found["results"]) most = std::max(most, hit["rivers"].get<int>());
    return most;
  };
  BOOST_TEST(most_rivers("--want L4R/L6") == 1);
  BOOST_TEST(most_rivers("--max L4R/L6R=1") == 1);
  BOOST_TEST(most_rivers("--want large") == 0);
  BOOST_TEST(most_rivers("--near Blake,large=400") == 0);
  BOOST_TEST(most_rivers("--far Blake,L4R/L6=400") == 0);
}

BOOST_FIXTURE_TEST_CASE(a_score_is_set_for_each_member, FindCommand) {
  BOOST_TEST(json("--score any=1,cape:any=0,new:any=0 --top 1")["results"][0]["score"] ==
             json("--top 1")["results"][0]["worlds"]["old"]["islands"].size());
}

BOOST_FIXTURE_TEST_CASE(what_cannot_be_is_refused_with_its_reason, FindCommand) {
  for (const auto& [options, reason] : std::initializer_list<std::pair<const char*, const char*>>{
           {"--want L4/L6 --avoid L4,L6", "none of these islands can appear"},
           {"--grows L4/L6=hops --avoid L4,L6", "none of these islands can appear"},
           {"--want-starter small", "none of these islands can be a starter"},
           {"--min L1/L4=3", "at most 2 of these"},
           {"--max L1/L4=1 --want L1,L4", "at least 2 of these"},
           {"--min L1/L4=2 --max L1/L4/L6=1", "contradicts"},
           {"--want L4/cape:L6", "the world comes once"},
           {"--want L4/L99", "'L99' is no island"},
           {"--reach starter=100:hops", "hops cannot be nearer than"},
           {"--reach starter=hops", "as in starter=600:hops,zinc"},
           {"--reach starter=600:cocoa", "no fertility or deposit of that world"},
           {"--reach new:starter=600:herbs --dlc12 off", "only with --dlc12 on"},
           {"--mines new:L8=oil:40", "sure to have 40 oil"},
           {"--grows L4=hops:2", "only a deposit can have an amount"},
           {"--players 2", "needs --rank share"},
           {"--rank share --players 5", "this map has 4"}}) {
    const Outcome outcome = find(options);
    BOOST_TEST(outcome.status == 2, options);
    BOOST_TEST(contains(outcome.err, reason));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
