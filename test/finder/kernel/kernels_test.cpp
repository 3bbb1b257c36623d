#include <map>
#include <numeric>

#include "data/pack/pack.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/generator/generator.hpp"
#include "finder/kernel/redraw_seeds.hpp"
#include "finder/kernel/stage_order.hpp"
#include "finder/search.hpp"
#include "test/support/random_queries.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_kernel_kernels)

/// Every kernel, forced on, must list the same hits and rank the same best as the plain generator.
std::size_t check_kernels(const finder::Query& query, finder::SeedSpan seeds, std::size_t top, unsigned threads) {
  const std::vector<finder::Hit> expected = plain_hits(query, seeds);
  finder::SeedsByMap expected_lists;
  for (const finder::Hit& hit : expected) expected_lists[hit.map].push_back(hit.seed);
  for (finder::SeedList& list : expected_lists) std::ranges::sort(list);
  for (const finder::VectorKernel& kernel : finder::kernels()) {
    for (const bool lists_hits : {true, false}) {
      BOOST_TEST_CONTEXT(kernel.name << (lists_hits ? ", listing hits" : ", ranking only")) {
        finder::Findings findings{finder::Ranking(top)};
        if (!lists_hits) findings.hits.reset();
        finder::scan({query, query.setups, seeds}, {&kernel, threads}, findings);
        BOOST_TEST(findings.scanned == seeds.size());
        const bool may_count = finder::Phases(query.conditions, query.setups).late.empty() || expected.size() < top;
        BOOST_TEST((findings.hits == (lists_hits && may_count ? std::optional(expected_lists) : std::nullopt)));
        BOOST_TEST(hits_text(std::move(findings.best).best_first(), top) == hits_text(expected, top));
      }
    }
  }
  return expected.size();
}

BOOST_AUTO_TEST_CASE(each_kernel_is_the_code_of_its_instruction_set) {
  const std::map<std::string_view, std::string> targets{
      {"avx512", "AVX3"}, {"avx2", "AVX2"}, {"sse4", "SSE4"}, {"neon", "NEON"}};
  if (finder::kernels().empty()) return skip("this processor has no vector kernel");
  for (const finder::VectorKernel& kernel : finder::kernels())
    BOOST_TEST(kernel.code.compiled_for() == targets.at(kernel.name));
}

BOOST_AUTO_TEST_CASE(random_queries_on_real_and_altered_packs) {
  int with_hits = 0;
  int dead_ends = 0;
  for (unsigned round = 0; round < 160; ++round) {
    BOOST_TEST_CONTEXT("round " << round) {
      QueryMaker maker(round);
      const data::Game game = round % 2 == 0 ? data::builtin_pack().game() : maker.altered_game();
      const finder::Query query = maker.query(game);
      const data::Seed count = 300 + maker.below(700);
      const data::Seed first = maker.one_in(4) ? data::last_seed - count : maker.below(2'000'000'000);
      const finder::SeedSpan seeds(first, first + count);
      for (const finder::Setup& setup : query.setups) {
        if (!finder::find_dead_end(query.conditions, setup)) continue;
        BOOST_TEST(plain_hits({{setup}, query.conditions}, seeds).empty());
        ++dead_ends;
      }
      if (is_dead_end(query) || finder::broken_kernel_limit(query)) continue;
      with_hits += check_kernels(query, seeds, 1 + maker.below(20), 1 + maker.below(3)) > 20 ? 1 : 0;
    }
  }
  BOOST_TEST(with_hits > 60);
  BOOST_TEST(dead_ends > 5);
}

BOOST_AUTO_TEST_CASE(places_sums_and_resources_on_real_and_modded_packs) {
  int with_hits = 0;
  int with_late_draws = 0;
  int with_long_lists = 0;
  for (unsigned round = 2000; round < 2150; ++round) {
    BOOST_TEST_CONTEXT("round " << round) {
      QueryMaker maker(round);
      const data::Game game = round % 3 == 0 ? data::builtin_pack().game() : maker.modded_game();
      finder::Query query = maker.query(game);
      if (!maker.one_in(3)) query.conditions = {};
      const data::Seed first = maker.below(2'000'000'000);
      const finder::SeedSpan seeds(first, first + 300 + maker.below(300));
      maker.ask_more(query, first + 100);
      std::erase_if(query.setups, [&](const finder::Setup& setup) {
        if (!finder::find_dead_end(query.conditions, setup)) return false;
        BOOST_TEST(plain_hits({{setup}, query.conditions}, seeds).empty());
        return true;
      });
      if (query.setups.empty()) continue;
      BOOST_REQUIRE(!finder::broken_kernel_limit(query));
      with_hits += check_kernels(query, seeds, 1 + maker.below(20), 1 + maker.below(3)) > 10 ? 1 : 0;
      const finder::Draft draft = finder::plan_draft(query.setups[0].worlds[data::home_world], 0);
      with_late_draws += draft.picks.back().draw.index > 227 ? 1 : 0;
      with_long_lists += draft.lists[finder::ListKind::Others].empty_slot() > 128 ? 1 : 0;
    }
  }
  BOOST_TEST(with_hits > 70);
  BOOST_TEST(with_late_draws > 5);
  BOOST_TEST(with_long_lists > 5);
}

/// Every way to cut every order of the required stages into groups, alone and after each other stage.
std::vector<finder::StageOrder> all_orders(const finder::Plan& plan) {
  finder::StageGroup required;
  std::vector<finder::StageOrder> starts(1);
  for (std::size_t i = 0; i < plan.stages.size(); ++i) {
    if (plan.stages[i].required) {
      required.push_back(i);
    } else {
      starts.push_back({{i}});
    }
  }
  std::vector<finder::StageOrder> orders;
  do {
    for (unsigned cuts = 1; cuts < 1U << required.size(); cuts += 2) {
      for (finder::StageOrder order : starts) {
        for (std::size_t i = 0; i < required.size(); ++i) {
          if ((cuts >> i & 1) != 0) order.emplace_back();
          order.back().push_back(required[i]);
        }
        orders.push_back(order);
      }
    }
  } while (std::ranges::next_permutation(required).found);
  return orders;
}

BOOST_AUTO_TEST_CASE(each_order_of_stages_keeps_what_reaches_the_bar_and_drops_most_else) {
  std::size_t passed = 0;
  std::size_t deserved = 0;
  for (unsigned round = 1000; round < 1040; ++round) {
    QueryMaker maker(round);
    const data::Game game = round % 4 == 0 ? maker.modded_game() : data::builtin_pack().game();
    finder::Query query = maker.query(game);
    query.setups.resize(1);
    if (round % 2 == 0) maker.ask_more(query, 0);
    query.conditions = finder::Phases(query.conditions, query.setups).early;
    const finder::SeedSpan seeds(0, 599);
    const std::vector<finder::Hit> hits = is_dead_end(query) ? std::vector<finder::Hit>{} : plain_hits(query, seeds);
    if (hits.size() < 10) continue;
    const finder::Bar bar{hits[9].precedence, hits[9].score};
    finder::SeedList reaching;
    for (const finder::Hit& hit : hits) {
      if (std::tie(hit.precedence, hit.score) >= std::tie(bar.precedence, bar.score)) reaching.push_back(hit.seed);
    }
    std::ranges::sort(reaching);
    const finder::Plan plan = finder::make_plan(query, query.setups, bar);
    for (const finder::VectorKernel& kernel : finder::kernels()) {
      std::vector<finder::StageOrder> orders = all_orders(plan);
      orders.push_back(finder::fastest_order(kernel, plan, seeds));
      std::size_t wrong_orders = 0;
      for (const finder::StageOrder& order : orders) {
        const finder::SeedList left = kernel.code.sift(plan, order, seeds);
        wrong_orders += std::ranges::includes(left, reaching) ? 0 : 1;
        passed += left.size();
        deserved += reaching.size();
      }
      BOOST_TEST(wrong_orders == 0U, kernel.name << " in round " << round);
    }
  }
  BOOST_TEST(passed <= deserved + deserved / 4);
}

BOOST_AUTO_TEST_CASE(seeds_with_a_redraw) {
  const finder::Setup setup = finder::set_up(data::builtin_pack().game(), {});
  const finder::Query query{{setup}, {finder::RiverLimit{9}}};
  const finder::SeedList redraws = finder::redraw_seeds(query.setups);
  BOOST_TEST(check_kernels(query, redraws, 50, 2) > 100U);
  for (const data::Seed seed : redraws) {
    if (finder::generate(setup, seed).worlds[data::World::Old].redraws > 0)
      check_kernels(query, {seed - 1, seed + 1}, 3, 1);
  }
}

BOOST_AUTO_TEST_CASE(picks_with_one_candidate_or_none) {
  using enum data::MapType;
  using enum data::Size;
  for (const data::Settings& settings : {data::Settings{.map = Atoll, .island_size = Medium},
                                         {.map = Snowflake, .island_size = Small},
                                         {.map = Corners, .island_size = Small, .npcs = 0, .pirates = 0},
                                         {.map = Archipelago, .mode = data::Mode::Campaign}}) {
    const finder::Query query{{finder::set_up(data::builtin_pack().game(), settings)}, {finder::RiverLimit{10}}};
    BOOST_TEST(!finder::broken_kernel_limit(query));
    BOOST_TEST(check_kernels(query, {0, 1500}, 20, 1) > 100U);
  }
}

BOOST_AUTO_TEST_CASE(a_range_long_enough_for_the_stages_to_be_reordered) {
  const finder::Query query{{finder::set_up(data::builtin_pack().game(), {})}, {finder::RiverLimit{5}}};
  BOOST_TEST(check_kernels(query, {data::last_seed - 70'000, data::last_seed}, 15, 1) > 100U);
}

BOOST_AUTO_TEST_CASE(data_past_the_limits_is_named) {
  data::Game game = data::builtin_pack().game();
  for (data::MapTemplate& map : game.templates) map.slots.resize(128);
  BOOST_TEST(
      contains(io::concat(finder::broken_kernel_limit({{finder::set_up(game, {})}}).value()), "more than 127 slots"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
