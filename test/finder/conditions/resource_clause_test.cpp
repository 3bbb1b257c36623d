#include "finder/conditions/resource_clause.hpp"

#include <random>
#include <set>

#include "data/pack/pack.hpp"
#include "data/resource_names.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/conditions/resource_words.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"
#include "finder/query/island_words.hpp"
#include "finder/query/query.hpp"
#include "io/catalogue.hpp"
#include "test/support/plain_filter.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_conditions_resource_clause)

using data::World;
using enum data::ResourceKind;

const data::Game& game() { return data::builtin_pack().game(); }
finder::ResourceClause grows(const std::string& text) { return finder::parse_resource_clause(game(), Fertility, text); }
finder::ResourceClause mines(const std::string& text) { return finder::parse_resource_clause(game(), Deposit, text); }

std::string refusal(const std::vector<finder::ResourceClause>& clauses, const data::Settings& settings = {},
                    finder::Conditions others = {}) {
  others.insert(others.end(), clauses.begin(), clauses.end());
  const auto reason = finder::find_dead_end(others, finder::set_up(game(), settings));
  return reason ? io::concat(*reason) : "possible";
}

finder::Conditions starters(const std::vector<std::string>& names) {
  finder::Conditions conditions;
  for (const std::string& name : names) {
    conditions.emplace_back(
        finder::Clause{finder::Demand::WantStarter, World::Old, finder::select_islands(game(), name)[0].islands, name});
  }
  return conditions;
}

BOOST_AUTO_TEST_CASE(a_resource_goes_by_either_name_a_part_or_its_guid) {
  for (const char* text : {"L4=hops,peppers", "l4 = Hopfen; PAPRIKA", "L4=hop+pepper,", "L4=1010572,1010570,hops",
                           "L4=Hopfen-Fruchtbarkeit, Red Pepper Fertility"}) {
    BOOST_TEST(grows(text).resources == (std::vector{1010572, 1010570}), text);
    BOOST_TEST(grows(text).source().value == "L4=hops,peppers");
  }
  for (const char* oil : {"oil", "Öl", "öl", "oel", "Ölquelle"}) {
    BOOST_TEST(mines(io::concat("starter=", oil)).resources == std::vector{102498});
    BOOST_TEST(mines(io::concat("new:Starters=", oil)).resources == std::vector{101062});
  }
  BOOST_TEST(grows("new:L1*=Sugar Cane").source().value == "new:L1*=sugar-cane");
}

BOOST_AUTO_TEST_CASE(a_resource_goes_by_its_french_and_chinese_names) {
  const data::Pack two_languages(source_path("test/data/stored/format-2.pack"));
  for (const char* text : {"L4=houblon,poivrons rouges", "L4=HOUBL,poivron", "L4=啤酒花,红椒", "L4=啤酒,红椒生产力",
                           "L4=Fertilité (houblon),fertilite (poivrons rouges)"}) {
    BOOST_TEST(grows(text).resources == (std::vector{1010572, 1010570}), text);
    BOOST_TEST(finder::parse_resource_clause(two_languages.game(), Fertility, text).resources == grows(text).resources);
  }
  for (const char* grain : {"céréales", "CÉRÉALES", "cereales", "谷物"})
    BOOST_TEST(grows(io::concat("L4=", grain)).resources == std::vector{1010571});
  BOOST_TEST(mines("new:L1=or,Gisement d’or,金").resources == std::vector{1010507});
}

BOOST_AUTO_TEST_CASE(a_whole_name_comes_first_and_then_a_part_of_an_english_or_german_one) {
  BOOST_TEST(mines("L4=fer").resources == std::vector{1010501});  // Iron, although it is in "Kupfer".
  BOOST_TEST(contains(error_of([] { grows("L4=fer"); }), "is a deposit"));
  BOOST_TEST(contains(error_of([] { mines("L4=or"); }), "such as new:starter"));
  BOOST_TEST(grows("L4=pa").resources == std::vector{1010570});        // "Paprika", although potatoes are "patates".
  BOOST_TEST(mines("L4=calc").resources == std::vector{1010505});      // Only "calcaire" has it.
  BOOST_TEST(grows("new:L1=plant").resources == std::vector{120040});  // Plantains, although herbs are "plantes".
  BOOST_TEST(grows("new:L1=plantes").resources == std::vector{6250});
}

BOOST_AUTO_TEST_CASE(wrong_words_are_told_what_would_be_right) {
  const auto error = [](const std::string& text) { return error_of([&] { grows(text); }); };
  BOOST_TEST(contains(error("hops"), "as in L4=hops,peppers"));
  BOOST_TEST(contains(error("L4="), "as in L4=hops,peppers"));
  BOOST_TEST(contains(error("L4=gra"), "could be grapes or grain"));
  BOOST_TEST(contains(error("L4=zinc"), "is a deposit; ask for it with --mines"));
  BOOST_TEST(contains(error("L4=coffee"), "such as new:starter"));
  BOOST_TEST(contains(error("L4=tulips"), "choose from grapes, nitre, potatoes"));
  BOOST_TEST(contains(error("L99=hops"), "'L99' is no island"));
  BOOST_TEST(contains(error("rivers=hops"), "is not one island"));
  const data::Pack old_pack(source_path("test/data/stored/format-1.pack"));
  BOOST_TEST(
      contains(error_of([&] { finder::parse_resource_clause(old_pack.game(), Fertility, "L4=hops"); }), "again"));
}

BOOST_AUTO_TEST_CASE(extra_draws_are_a_list_or_go_by_world) {
  BOOST_TEST((finder::parse_extra_draws("2, Predicted, -1,2") == std::vector<data::DrawCount>{-1, 2, std::nullopt}));
  BOOST_TEST((finder::parse_extra_draws_by_world("2") == data::ExtraDraws{{2, 2, 2, 2}}));
  BOOST_TEST(
      (finder::parse_extra_draws_by_world("New=3, old = 1") == data::ExtraDraws{{1, std::nullopt, 3, std::nullopt}}));
  for (const char* text : {"", "-13", "13", "old=1"}) {
    BOOST_TEST(contains(error_of([&] { finder::parse_extra_draws(text); }), "from -12 to 12"));
  }
  for (const char* text : {"", "0,1", "moon=1", "old=1,old=2", "old=1=2"}) {
    BOOST_TEST(contains(error_of([&] { finder::parse_extra_draws_by_world(text); }), "such as old=1,cape=0"));
  }
}

BOOST_AUTO_TEST_CASE(what_the_sets_rule_out_is_refused_with_the_reason) {
  const data::Settings plenty{.fertility = data::Amount::Plenty};
  BOOST_TEST(contains(refusal({grows("starter=grain,hops")}), "medium no starter has hops"));
  BOOST_TEST(refusal({grows("starter=hops")}, plenty) == "possible");
  BOOST_TEST(refusal({grows("L4=hops")}) == "possible");
  BOOST_TEST(contains(refusal({grows("L4=hops")}, {}, starters({"L4*"})), "L4 can only be a starter"));
  BOOST_TEST(contains(refusal({grows("L4=grapes"), grows("L4*=nitre")}), "has grapes and nitre together"));
  BOOST_TEST(contains(refusal({grows("starters=peppers")}), "different sets"));
  BOOST_TEST(contains(refusal({grows("starters=nitre")}, plenty), "different sets"));
  BOOST_TEST(refusal({grows("starters=grain")}) == "possible");
  BOOST_TEST(contains(refusal({grows("L4=furs"), grows("L6=furs")}, {}, starters({"L4", "L6"})), "different sets"));
  BOOST_TEST(refusal({grows("L4=furs"), grows("L6=grapes")}, {}, starters({"L4", "L6"})) == "possible");
  BOOST_TEST(contains(refusal({grows("new:starter=herbs")}, {.dlc12 = false}), "herbs only with dlc12 on"));
  BOOST_TEST(contains(refusal({mines("M1=oil")}), "no medium island there is sure to have oil"));
  BOOST_TEST(contains(refusal({mines("cape:S5=zinc")}), "cape:S5 has no slot for zinc"));
  BOOST_TEST(contains(refusal({mines("S11=iron")}), "does not give all slots of S11"));
}

BOOST_AUTO_TEST_CASE(what_a_real_starter_had_tells_the_deal) {
  const finder::Setup setup = finder::set_up(game(), {.map = data::MapType::Archipelago, .mode = data::Mode::Multi});
  const std::vector seen{grows("L6=peppers"), grows("L13=furs"), grows("L4R=grapes"), mines("L6=zinc")};
  finder::LazyWorlds worlds(setup, 8463);
  BOOST_TEST(finder::fitting_extra_draws(seen, worlds, World::Old).at(0) == 1);
}

BOOST_AUTO_TEST_CASE(deposits_are_described_in_both_languages) {
  const io::Message text =
      data::describe_deposits(game(), std::vector<data::DepositRange>{{1010501, 3, 3}, {102498, 4, 6}});
  BOOST_TEST(io::concat(text) == "3 iron, 4–6 oil");
  BOOST_TEST(io::Voice{language_called("de")}(text) == "3 × Eisen, 4–6 × Öl");
}

BOOST_AUTO_TEST_CASE(keys_differ_with_all_that_changes_a_verdict) {
  data::Game modded = game();
  modded.resources->decorations[World::Old].placed = 11;
  const finder::ResourceClause asked = grows("starter=grapes");
  finder::ResourceClause safer = asked;
  safer.extra_draws = {0, 1, 2};
  const finder::Setup setup = finder::set_up(game(), {});
  const std::set keys{asked.bytes(setup),
                      safer.bytes(setup),
                      grows("starters=grapes").bytes(setup),
                      grows("cape:starter=grapes").bytes(setup),
                      grows("starter=furs").bytes(setup),
                      asked.bytes(finder::set_up(game(), {.fertility = data::Amount::Plenty})),
                      asked.bytes(finder::set_up(modded, {}))};
  BOOST_TEST(keys.size() == 7U);
}

BOOST_AUTO_TEST_CASE(verdicts_equal_a_plain_filter_and_no_refused_wish_comes_true) {
  std::mt19937 random(1800);
  int hits = 0;
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    const finder::Setup setup = finder::set_up(game(), {.map = static_cast<data::MapType>(random() % 6),
                                                        .map_size = static_cast<data::Size>(random() % 3),
                                                        .island_size = static_cast<data::Size>(random() % 3),
                                                        .fertility = static_cast<data::Amount>(random() % 3),
                                                        .minerals = static_cast<data::Amount>(random() % 3)});
    // Wishes are taken from one deal, so that many hold in it, and are then made bolder.
    data::Layout layout = finder::generate(setup, random() / 2);
    finder::place_and_deal(setup, layout);
    finder::Query query{{setup}};
    finder::Conditions& conditions = query.conditions;
    for (int left = 1 + round % 2; left > 0; --left) {
      finder::ResourceClause clause{static_cast<data::ResourceKind>(random() % 2), static_cast<World>(random() % 3),
                                    static_cast<finder::Holder>(random() % 3)};
      const data::WorldLayout& world = layout.worlds[clause.world];
      const std::size_t i = random() % 6;
      if (clause.holder == finder::Holder::Island) clause.islands = {world.islands[i].island};
      const auto has =
          clause.kind == Fertility ? world.deal->islands[i].fertilities : world.deal->islands[i].sure_deposits();
      if (has.empty()) continue;
      clause.resources = {has.at(random() % has.size())};
      if (round % 3 == 0) clause.extra_draws = finder::safe_extra_draws();
      conditions.emplace_back(clause);
    }
    const bool expected = plain_filter(conditions, setup, layout.seed);
    BOOST_TEST(finder::evaluate(query, setup, layout.seed).has_value() == expected);
    hits += expected ? 1 : 0;
    if (!finder::find_dead_end(conditions, setup)) continue;
    ++refused;
    for (finder::Condition& each : conditions) std::get<finder::ResourceClause>(each).extra_draws = {std::nullopt};
    BOOST_TEST(!finder::evaluate(query, setup, layout.seed));
    for (data::Seed seed = 0; seed < 40; ++seed) BOOST_TEST(!finder::evaluate(query, setup, seed));
  }
  BOOST_TEST(hits > 60);
  BOOST_TEST(refused > 30);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
