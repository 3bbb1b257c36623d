#include <boost/filesystem/operations.hpp>

#include "data/pack/pack.hpp"
#include "finder/search.hpp"
#include "finder/store/folder_store.hpp"
#include "test/support/random_queries.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_search)

/// A small universe of seeds, so that full scans are quick.
struct SmallSearch {
  static constexpr data::Seed last = 1499;

  TempFolder folder;
  std::string warnings;
  finder::Messenger warn = [this](const io::Message& text) { warnings += io::concat(text); };
  finder::FolderStore cache{folder.path(), {}, warn};
  finder::Workers workers{finder::kernels().empty() ? nullptr : finder::kernels().data(), 2};
  finder::SearchLimits limits{.last_seed = last};

  finder::Request request(const finder::Query& query, std::size_t top) const {
    return {.query = query, .top = top, .last = last, .limits = limits};
  }

  /// Checks the answer against the plain generator, and returns its source.
  std::string ask(const finder::Query& query, std::size_t top = 10) {
    const finder::Answer answer = finder::search(request(query, top), workers, cache);
    const std::vector<finder::Hit> expected = plain_hits(query, {0, last});
    BOOST_TEST(hits_text(answer.best, top) == hits_text(expected, top));
    BOOST_TEST(answer.hits.value_or(expected.size()) == expected.size());
    return data::word(answer.source);
  }

  std::vector<io::Path> files() const { return {boost::filesystem::directory_iterator(folder.path()), {}}; }
};

data::EnumSet<data::World> worlds_of(const finder::Setup& setup) {
  return setup.worlds[data::World::Enbesa].is_present() ? data::EnumSet<data::World>::full() : data::usual_worlds;
}

finder::Query few_rivers(const data::Game& game, const data::Settings& settings = {}) {
  return {{finder::set_up(game, settings)}, {finder::RiverLimit{8}}};
}

BOOST_AUTO_TEST_CASE(random_queries_get_the_plain_answer_whatever_is_in_the_cache) {
  const data::Game& game = data::builtin_pack().game();
  int from_baselines = 0;
  int rescans = 0;
  for (unsigned round = 0; round < 24; ++round) {
    QueryMaker maker(round);
    SmallSearch small;
    if (round % 3 == 0) small.limits = {SmallSearch::last, 100, 40};
    finder::Query query = maker.query(game);
    for (int step = 0; step < 5; ++step) {
      if (is_dead_end(query)) break;
      BOOST_TEST_CONTEXT("round " << round << " step " << step) {
        const bool from_baseline = small.ask(query, 1 + maker.below(20)) == "baseline";
        from_baselines += from_baseline ? 1 : 0;
        rescans += !from_baseline && step > 0 ? 1 : 0;
      }
      if (maker.one_in(2)) query.conditions.emplace_back(maker.clause(query.setups[0]));
      if (maker.one_in(4) && !query.conditions.empty()) query.conditions.erase(query.conditions.begin());
      if (maker.one_in(3)) query.scoring = maker.scoring(query.setups[0]);
      const int npcs = maker.one_in(3) ? maker.below(3) : query.setups[0].settings.npcs;
      for (finder::Setup& setup : query.setups) {
        setup.settings.npcs = npcs;
        setup = finder::set_up(game, setup.settings, worlds_of(setup));
      }
    }
  }
  BOOST_TEST(from_baselines > 15);
  BOOST_TEST(rescans > 10);
}

BOOST_AUTO_TEST_CASE(places_sums_and_resources_get_the_plain_answer_from_baselines_with_and_without_them) {
  int repeats = 0;
  for (unsigned round = 0; round < 16; ++round) {
    QueryMaker maker(2000 + round);
    const data::Game game = round % 2 == 0 ? data::builtin_pack().game() : maker.modded_game();
    finder::Query wide = maker.query(game);
    wide.conditions = {};
    finder::Query narrow = wide;
    finder::Query other = wide;
    maker.ask_more(narrow, 100);
    maker.ask_more(other, 200);
    if (is_dead_end(narrow) || is_dead_end(other)) continue;
    BOOST_TEST_CONTEXT("round " << round) {
      SmallSearch small;
      BOOST_TEST(small.ask(narrow) == "scan");
      BOOST_TEST(small.ask(narrow, 5) == "baseline");
      small.ask(narrow, 20);
      small.ask(other);
      small.ask(wide);
      BOOST_TEST(small.ask(other, 30) == "baseline");
      ++repeats;
    }
  }
  BOOST_TEST(repeats > 8);
}

BOOST_FIXTURE_TEST_CASE(a_baseline_serves_other_traders_scores_and_stricter_conditions_only, SmallSearch) {
  const data::Game& game = data::builtin_pack().game();
  BOOST_TEST(ask(few_rivers(game)) == "scan");
  finder::Query query = few_rivers(game, {.npcs = 0, .new_pirates = 0});
  query.rank = finder::Rank::Fair;
  query.conditions = {finder::RiverLimit{7}};
  BOOST_TEST(ask(query) == "baseline");
  query.conditions = {finder::RiverLimit{9}};
  BOOST_TEST(ask(query) == "scan");
}

BOOST_FIXTURE_TEST_CASE(a_baseline_survives_new_tile_counts_but_no_change_of_slots_or_pools, SmallSearch) {
  data::Game game = data::builtin_pack().game();
  ask(few_rivers(game));
  for (data::Island& island : game.islands) island.land_tiles /= 2;
  for (data::MapTemplate& map : game.templates) map.fixed.clear();
  BOOST_TEST(ask(few_rivers(game)) == "baseline");
  game.islands.pop_back();
  BOOST_TEST(ask(few_rivers(game)) == "scan");
  for (data::MapTemplate& map : game.templates) map.slots.pop_back();
  BOOST_TEST(ask(few_rivers(game)) == "scan");
}

BOOST_AUTO_TEST_CASE(a_baseline_that_asks_nothing_of_the_old_world_serves_every_map_type_and_island_size) {
  const data::Game& game = data::builtin_pack().game();
  int asked = 0;
  for (unsigned round = 0; round < 30; ++round) {
    QueryMaker maker(1000 + round);
    finder::Query narrow = maker.query(game);
    data::Settings settings = narrow.setups[0].settings;
    if (is_dead_end(narrow) || settings.mode == data::Mode::Campaign) continue;
    settings.map = data::fixed_map_types[maker.below(data::fixed_map_types.size())];
    settings.island_size = static_cast<data::Size>(maker.below(3));
    finder::Query wide{{finder::set_up(game, settings, worlds_of(narrow.setups[0]))}};
    for (const finder::Clause& clause : finder::of_kind<finder::Clause>(narrow.conditions)) {
      if (clause.world != data::World::Old) wide.conditions.emplace_back(clause);
    }
    BOOST_TEST_CONTEXT("round " << round) {
      SmallSearch small;
      BOOST_TEST(small.ask(wide) == "scan");
      BOOST_TEST(small.ask(narrow) == "baseline");
    }
    ++asked;
  }
  BOOST_TEST(asked > 10);
}

BOOST_FIXTURE_TEST_CASE(a_baseline_serves_no_other_maps_of_a_world_that_it_asked_about, SmallSearch) {
  const data::Game& game = data::builtin_pack().game();
  const auto wanting = [&](data::World world, const data::Settings& settings) {
    const finder::Setup setup = finder::set_up(game, settings);
    const finder::Clause clause{finder::Demand::Want, world, {setup.worlds[world].pool.front().island}};
    return finder::Query{{setup}, {clause}};
  };
  BOOST_TEST(ask(wanting(data::World::New, {})) == "scan");
  BOOST_TEST(ask(wanting(data::World::New, {.map = data::MapType::Atoll})) == "baseline");
  BOOST_TEST(ask(wanting(data::World::New, {.dlc12 = false})) == "scan");
  BOOST_TEST(ask(wanting(data::World::Old, {})) == "scan");
  BOOST_TEST(ask(wanting(data::World::Old, {.dlc12 = false})) == "baseline");
  BOOST_TEST(ask(wanting(data::World::Old, {.map = data::MapType::Atoll})) == "scan");
  BOOST_TEST(ask(few_rivers(game)) == "scan");
  BOOST_TEST(ask(few_rivers(game, {.map = data::MapType::Arc})) == "scan");
}

BOOST_FIXTURE_TEST_CASE(a_limit_on_rivers_serves_a_river_free_query, SmallSearch) {
  finder::Query query = few_rivers(data::builtin_pack().game());
  ask(query);
  query.conditions = {finder::RiverLimit{0}};
  BOOST_TEST(ask(query) == "baseline");
}

BOOST_FIXTURE_TEST_CASE(a_cut_baseline_serves_only_its_ranking_and_its_depth, SmallSearch) {
  limits = {last, 100, 40};
  finder::Query query{{finder::set_up(data::builtin_pack().game(), {})}};
  BOOST_TEST(ask(query) == "scan");
  BOOST_TEST(ask(query, 40) == "baseline");
  BOOST_TEST(ask(query, 41) == "scan");
  query.scoring.world_weights[data::World::New] = 1;
  BOOST_TEST(ask(query) == "scan");
}

BOOST_FIXTURE_TEST_CASE(of_two_cut_baselines_the_deeper_one_serves, SmallSearch) {
  const finder::Query query{{finder::set_up(data::builtin_pack().game(), {})}};
  limits = {last, 100, 20};
  ask(query);
  const std::string shallow = read_text(files().at(0));
  const finder::FolderStore with_shipped(folder.path(), io::as_bytes(shallow), warn);
  for (const finder::Source source : {finder::Source::Scan, finder::Source::Baseline})
    BOOST_TEST((finder::search(request(query, 50), workers, with_shipped).source == source));
}

BOOST_FIXTURE_TEST_CASE(a_damaged_baseline_is_warned_of_and_replaced, SmallSearch) {
  const finder::Query query = few_rivers(data::builtin_pack().game());
  ask(query);
  const io::Path path = files().at(0);
  const std::string whole = read_text(path);
  std::string altered = whole;
  altered.back() ^= 1;
  for (const std::string& damaged : {whole.substr(0, whole.size() - 1), altered, std::string()}) {
    warnings.clear();
    io::write_file(path, io::as_bytes(damaged));
    BOOST_TEST(ask(query) == "scan");
    BOOST_TEST(contains(warnings, path.string()));
    BOOST_TEST(ask(query) == "baseline");
  }
}

BOOST_FIXTURE_TEST_CASE(a_cache_that_cannot_be_written_costs_only_a_warning, SmallSearch) {
  const finder::FolderStore blocked(folder.write("file", "in the way") + "/cache", {}, warn);
  BOOST_TEST(!finder::search(request(few_rivers(data::builtin_pack().game()), 5), workers, blocked).best.empty());
  BOOST_TEST(contains(warnings, "cannot be written"));
}

BOOST_FIXTURE_TEST_CASE(a_partial_scan_or_a_rescan_leaves_no_baseline, SmallSearch) {
  finder::Request partial = request(few_rivers(data::builtin_pack().game()), 5);
  finder::Request rescan = partial;
  partial.first = 1;
  rescan.uses_baselines = false;
  finder::search(partial, workers, cache);
  finder::search(rescan, workers, cache);
  BOOST_TEST(files().empty());
}

BOOST_FIXTURE_TEST_CASE(an_interrupted_scan_goes_on_from_its_checkpoint, SmallSearch) {
  const finder::Query query = few_rivers(data::builtin_pack().game());
  std::atomic<bool> stop = false;
  const finder::Workers stopping{workers.kernel, 1, &stop,
                                 [&](const finder::Progress& now) { stop = stop || now.scanned > 300; }};
  const finder::Answer stopped = finder::search(request(query, 10), stopping, cache);
  BOOST_REQUIRE(stopped.interrupted);
  BOOST_TEST(hits_text(stopped.best, 10) ==
             hits_text(plain_hits(query, {0, static_cast<data::Seed>(stopped.scanned - 1)}), 10));
  BOOST_TEST(files().at(0).extension() == ".checkpoint");

  const finder::Answer resumed = finder::search(request(query, 10), workers, cache);
  BOOST_TEST(resumed.resumed_at == stopped.scanned);
  BOOST_TEST(hits_text(resumed.best, 10) == hits_text(plain_hits(query, {0, last}), 10));
  BOOST_TEST(files().size() == 1U);
  BOOST_TEST(ask(query, 1000) == "baseline");
}

BOOST_FIXTURE_TEST_CASE(a_scan_that_dies_goes_on_from_a_checkpoint_that_it_left_on_its_way, SmallSearch) {
  const finder::Query query = few_rivers(data::builtin_pack().game());
  limits.between_checkpoints = {};
  const finder::Workers dying{workers.kernel, 1, nullptr, [](const finder::Progress& now) {
                                if (now.scanned > 300) throw std::runtime_error("power cut");
                              }};
  BOOST_CHECK_THROW(finder::search(request(query, 10), dying, cache), std::runtime_error);

  const finder::Answer resumed = finder::search(request(query, 10), workers, cache);
  BOOST_TEST(resumed.resumed_at > 300U);
  BOOST_TEST(hits_text(resumed.best, 10) == hits_text(plain_hits(query, {0, last}), 10));
}

BOOST_FIXTURE_TEST_CASE(saving_ranks_more_hits_than_a_cut_keeps, SmallSearch) {
  limits = {last, 1000, 20};
  finder::Request all = request(few_rivers(data::builtin_pack().game()), 5);
  all.ranks_every_hit = true;
  const std::vector<finder::Hit> expected = plain_hits(all.query, {0, last});
  BOOST_REQUIRE(expected.size() > 20U);
  BOOST_TEST((finder::search(all, workers, cache).best == expected));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
