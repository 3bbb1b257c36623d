#include <tuple>

#include "data/pack/pack.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/statistics.hpp"
#include "finder/store/baseline.hpp"
#include "test/support/plain_filter.hpp"
#include "test/support/random_queries.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_conditions_condition)

using finder::Bound;
using finder::Closeness;
using finder::Demand;

const data::Game& game() { return data::builtin_pack().game(); }

finder::Conditions close_by(const std::string& text) { return parse_spacings(game(), Closeness::Near, text); }
finder::Conditions apart(const std::string& text) { return parse_spacings(game(), Closeness::Far, text); }
finder::Conditions pinned(const std::string& text) { return {parse_pin(game(), Demand::Want, text)}; }

std::string refusal(const finder::Conditions& conditions, const data::Settings& settings = {}) {
  const std::optional<io::Message> why = finder::find_dead_end(conditions, finder::set_up(game(), settings));
  return why ? io::concat(*why) : "possible";
}

BOOST_AUTO_TEST_CASE(evaluate_equals_a_plain_filter_and_nothing_possible_is_refused) {
  int hits = 0;
  int misses = 0;
  for (unsigned round = 0; round < 200; ++round) {
    BOOST_TEST_CONTEXT("round " << round) {
      QueryMaker maker(round);
      const data::Game pack = round % 2 == 0 ? game() : maker.modded_game();
      finder::Query query = maker.query(pack);
      query.conditions = {};
      maker.ask_more(query, round);
      const finder::Setup& setup = query.setups[0];
      const std::optional<io::Message> why = finder::find_dead_end(query.conditions, setup);
      BOOST_TEST(!why, (why ? io::concat(*why) : ""));
      for (data::Seed seed = round; seed < round + 20; ++seed) {
        const bool is_hit = plain_filter(query.conditions, setup, seed);
        BOOST_TEST(finder::evaluate(query, setup, seed).has_value() == is_hit);
        ++(is_hit ? hits : misses);
      }
    }
  }
  BOOST_TEST(hits > 500);
  BOOST_TEST(misses > 500);
}

BOOST_AUTO_TEST_CASE(rivers_rank_before_the_score) {
  const finder::Query query{.setups = {finder::set_up(game(), {.difficulty = data::Difficulty::Hard})},
                            .rank = finder::Rank::Rivers};
  const std::vector<finder::Hit> hits = plain_hits(query, {0, 499});
  BOOST_TEST(hits.front().rivers < hits.back().rivers);
  BOOST_TEST(std::ranges::is_sorted(hits, {},
                                    [](const finder::Hit& hit) { return std::tuple(hit.rivers, -hit.score.units); }));
}

BOOST_AUTO_TEST_CASE(measures_have_weights) {
  const data::Island island{.land_tiles = 1000, .harbour_tiles = 200, .sites = {.counts = {{5, 3, 2}}}};
  finder::Scoring scoring{.measure_weights = {{2, 0.5, 100, 10, 1, 0}}};
  BOOST_TEST(scoring.points(data::World::Old, island) == 2000 + 100 + 500 + 30 + 2);
  scoring.values[data::World::Old][&island] = 7;
  BOOST_TEST(scoring.points(data::World::Old, island) == 14 + 100 + 500 + 30 + 2);
}

BOOST_AUTO_TEST_CASE(words_are_read_as_people_type_them) {
  for (const char* text : {"new:Sarmento,L8*=1500", " NEW:sarmento , new:l8* = 1,500 ", "new:Isabel Sarmento;L8*=1.500",
                           "new:Sarmento,L8*=1 500;"}) {
    BOOST_TEST(close_by(text).at(0).source().value == "new:Sarmento,L8*=1500");
  }
  const finder::Conditions two = apart("Blake,starters=400, prison,Harlow=1,000");
  BOOST_TEST(std::get<finder::Spacing>(two.at(0)).tiles == 400);
  BOOST_TEST(two.at(1).source().value == "Prison,Harlow=1000");
  BOOST_TEST(pinned("cape:l4* @ 7")[0].source().value == "cape:L4*@7");
  BOOST_TEST(parse_limits(game(), Bound::Min, "old:Land=330,000,oil=4").at(0).source().value == "old:land=330000");
}

BOOST_AUTO_TEST_CASE(wrong_words_are_told_what_is_right) {
  for (const char* text :
       {"", "L4=100", "L4,L5", "L4,L5=", "L4,L5=1.5", "L4,L5=-3", "L4,L5=3km", "L4,L5,L6=9", "L4,L5=100001"}) {
    BOOST_TEST(contains(error_of([&] { close_by(text); }), "Blake,starters=400"));
  }
  for (const char* text : {"L4@", "L4@0", "L4@x", "L4@1@2", "starters@3"}) {
    BOOST_TEST(contains(error_of([&] { pinned(text); }), "L4@7"));
  }
  BOOST_TEST(contains(error_of([] { close_by("Sarmento,L4=1"); }), "Ditchwater"));
  BOOST_TEST(contains(error_of([] { close_by("L4,cape:L5=1"); }), "one world"));
  BOOST_TEST(contains(error_of([] { parse_limits(game(), Bound::Max, "gold=1"); }), "harbour"));
}

BOOST_AUTO_TEST_CASE(what_the_template_rules_out_is_refused_with_the_nearest_figure) {
  BOOST_TEST(contains(refusal(close_by("starters,starters=1231")), "on Corners no two starters are closer than 1,232"));
  BOOST_TEST(refusal(close_by("starters,starters=1232")) == "possible");
  BOOST_TEST(contains(refusal(apart("starters,starters=1233")), "at most 1,232"));
  BOOST_TEST(contains(refusal(close_by("Blake,starters=10")), "at least"));
  BOOST_TEST(contains(refusal(apart("Blake,Harlow=5000")), "at most"));
  BOOST_TEST(refusal(apart("L4,Harlow=5000")) == "possible");  // where L4 is absent
  BOOST_TEST(contains(refusal(close_by("L4,L4*=900")), "two things"));
  BOOST_TEST(contains(refusal(close_by("Harlow,L4=900"), {.pirates = 0}), "Harlow has no such place"));
  BOOST_TEST(contains(refusal(close_by("Ditchwater,L4=900")), "only in the campaign"));
  BOOST_TEST(contains(refusal(pinned("L4@99")), "can only be on slot"));
  BOOST_TEST(contains(refusal(parse_limits(game(), Bound::Min, "old:land=900000")), "at most"));
  BOOST_TEST(contains(refusal(parse_limits(game(), Bound::Max, "mines=99")), "mine slots of S1, S2"));
  BOOST_TEST(refusal(parse_limits(game(), Bound::Min, "mines=1")) == "possible");
  const data::Settings campaign{.map = data::MapType::Archipelago, .mode = data::Mode::Campaign};
  BOOST_TEST(refusal(close_by("Ditchwater,L4=900"), campaign) == "possible");
  BOOST_TEST(contains(refusal(pinned("Blake@22"), campaign), "fixed island"));
}

BOOST_AUTO_TEST_CASE(a_baselines_key_tells_further_conditions_apart) {
  const auto key = [](const finder::Conditions& conditions, const data::Settings& settings = {}) {
    const finder::Query query{{finder::set_up(game(), settings)}, conditions};
    return describe_conditions(baseline_key(query, query.setups[0]));
  };
  const std::string asked = key(apart("Blake,L4=500"));
  BOOST_TEST((asked != key({})));
  BOOST_TEST((asked == key(apart("blake,l4=500"))));
  BOOST_TEST((asked != key(apart("Blake,L4=501"))));
  BOOST_TEST((asked != key(apart("Blake,L4=500"), {.npcs = 1})));
}

BOOST_AUTO_TEST_CASE(odds_name_each_condition_and_the_rarest_first) {
  const finder::Setup setup = finder::set_up(game(), {});
  const data::MapTemplate& map = *setup.worlds[data::World::Old].templates[0];
  const int slot =
      1 + static_cast<int>(std::ranges::find(map.slots, data::Role::Npc, &data::Slot::role) - map.slots.begin());
  finder::Conditions conditions = apart("starters,starters=1");
  conditions.push_back(pinned(io::concat("Blake@", slot))[0]);
  const std::vector<finder::Odds> odds = finder::odds_alone({{setup}, conditions}, {});
  BOOST_TEST(odds.at(0).condition.name == "want");
  BOOST_TEST(1.0 * odds[0].hits / odds[0].trials == 0.25, boost::test_tools::tolerance(0.1));  // one of four slots
  BOOST_TEST(odds.at(1).hits == odds[1].trials);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
