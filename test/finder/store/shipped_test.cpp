#include "finder/store/shipped.hpp"

#include <map>

#include "data/pack/pack.hpp"
#include "finder/search.hpp"
#include "finder/store/folder_store.hpp"
#include "seeds/shipped.hpp"
#include "test/support/random_queries.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_store_shipped)

struct EmptyCache {
  const data::Game& game = data::builtin_pack().game();
  TempFolder folder;
  finder::FolderStore store{folder.path(), seeds::shipped_baselines(),
                            [](const io::Message& text) { BOOST_ERROR(text); }};
  finder::Workers workers{finder::kernels().empty() ? nullptr : finder::kernels().data(), 2};
};

BOOST_FIXTURE_TEST_CASE(every_river_free_query_on_a_large_map_has_a_baseline, EmptyCache) {
  for (const data::Mode mode : data::all<data::Mode>()) {
    for (const data::MapType map : data::all<data::MapType>()) {
      if (mode == data::Mode::Campaign && map != data::MapType::Archipelago) continue;
      for (const data::Size islands : data::all<data::Size>()) {
        for (const bool on : {true, false}) {
          const data::Settings settings{
              .map = map, .island_size = islands, .mode = mode, .dlc12 = on, .npcs = on ? 0 : 2};
          const finder::Query query{{finder::set_up(game, settings)}, {finder::RiverLimit{0}}};
          const auto is_whole = [](const finder::FoundBaseline& found) { return !found.baseline.key.cut; };
          BOOST_TEST(std::ranges::any_of(store.baselines_for(query, query.setups[0]), is_whole),
                     word(mode) << word(map) << word(islands) << on);
        }
      }
    }
  }
  const finder::Query with_a_river{{finder::set_up(game, {.dlc12 = false})}, {finder::RiverLimit{1}}};
  BOOST_TEST(!finder::search_at_once({.query = with_a_river}, workers, store));
}

BOOST_FIXTURE_TEST_CASE(every_menu_choice_has_its_best_thousand_with_rivers_and_without, EmptyCache) {
  for (const data::MapType map : data::all<data::MapType>()) {
    for (const data::Size map_size : data::all<data::Size>()) {
      for (const data::Size islands : data::all<data::Size>()) {
        const finder::Setup setup = finder::set_up(game, {.map = map, .map_size = map_size, .island_size = islands});
        finder::Request request{.query = {{setup}}, .top = 1000};
        for (const bool is_river_free : {false, true}) {
          if (is_river_free && map_size == data::Size::Large) continue;  // The case above has these.
          if (is_river_free) request.query.conditions = {finder::RiverLimit{0}};
          BOOST_TEST_INFO_SCOPE(word(map) << word(map_size) << word(islands) << is_river_free);
          const finder::Answer answer = finder::search_at_once(request, workers, store).value();
          BOOST_TEST(answer.best.size() == std::min<std::size_t>(answer.hits.value_or(1000), 1000));
          BOOST_TEST(answer.hits.has_value() == is_river_free);
          for (const finder::Hit& hit : {answer.best.front(), answer.best.back()})
            BOOST_TEST((finder::evaluate(request.query, setup, hit.seed) == hit));
        }
      }
    }
  }
}

BOOST_FIXTURE_TEST_CASE(the_fewest_rivers_are_ranked_at_once_where_enough_seeds_have_none, EmptyCache) {
  finder::Request request{.query = {.setups = {finder::set_up(game, {})}, .rank = finder::Rank::Rivers}};
  BOOST_TEST(finder::search_at_once(request, workers, store).has_value());
  request.top = 746;  // The original's list has 745.
  BOOST_TEST(!finder::search_at_once(request, workers, store));
}

BOOST_FIXTURE_TEST_CASE(the_shipped_seeds_give_what_the_plain_generator_gives, EmptyCache) {
  std::size_t hits = 0;
  for (unsigned round = 0; round < 8; ++round) {
    QueryMaker maker(round);
    finder::Request request{.top = 1000, .first = static_cast<data::Seed>(maker.below(2'000'000'000))};
    request.last = request.first + 6'000;
    finder::Query& query = request.query;
    for (const data::MapType map : {data::MapType::Atoll, data::MapType::Snowflake}) {
      query.setups.push_back(finder::set_up(game, {.map = map,
                                                   .island_size = data::Size::Small,
                                                   .dlc12 = round % 4 == 0,
                                                   .npcs = static_cast<int>(round % 3)}));
    }
    // The Old World may have rivers, or else so few seeds would hold no hit.
    for (const data::World world : {data::World::Cape, data::World::New}) {
      finder::Clause no_rivers{finder::Demand::Avoid, world};
      for (const finder::PoolIsland& entry : query.setups[0].worlds[world].pool) {
        if (entry.island->river) no_rivers.islands.insert(entry.island);
      }
      query.conditions.emplace_back(no_rivers);
    }
    if (maker.one_in(2)) query.conditions.emplace_back(maker.clause(query.setups[0]));
    if (maker.one_in(2)) query.scoring = maker.scoring(query.setups[0]);
    if (is_dead_end(query)) continue;

    const finder::Answer answer = finder::search(request, workers, store, [](finder::SeedCount) {
      BOOST_ERROR("a baseline needs no GPU");
      return nullptr;
    });
    const std::vector<finder::Hit> expected = plain_hits(query, {request.first, request.last});
    BOOST_TEST((answer.source == finder::Source::Baseline));
    BOOST_TEST(hits_text(answer.best, 1000) == hits_text(expected, 1000));
    BOOST_TEST(answer.hits.value() == expected.size());
    hits += expected.size();
  }
  BOOST_TEST(hits > 20U);
}

BOOST_FIXTURE_TEST_CASE(the_fewest_rivers_come_from_a_baseline_only_while_it_has_enough, EmptyCache) {
  finder::Request request{.query = {.setups = {finder::set_up(game, {})}, .rank = finder::Rank::Rivers},
                          .top = 1,
                          .first = 1707095715 - 1000,
                          .last = 1707095715 + 1000};
  const std::vector<finder::Hit> expected = plain_hits(request.query, {request.first, request.last});
  workers.kernel = nullptr;
  for (const finder::Source source : {finder::Source::Baseline, finder::Source::Scan}) {
    const finder::Answer answer = finder::search(request, workers, store);
    BOOST_TEST((answer.source == source));
    BOOST_TEST(hits_text(answer.best, request.top) == hits_text(expected, request.top));
    BOOST_TEST(answer.hits.value_or(2001) == 2001U);
    ++request.top;
  }
}

finder::Baseline baseline_in(io::ByteView bytes) {
  io::ByteReader in(bytes);
  return finder::read_baseline(in);
}

BOOST_FIXTURE_TEST_CASE(the_recipe_gives_the_start_of_each_shipped_file, EmptyCache) {
  constexpr data::Seed last = 39'999;
  const auto computed = finder::compute_shipped_baselines(game, workers, last);
  std::size_t shipped_count = 0;
  for (io::ByteReader in(seeds::shipped_baselines()); in.remaining() > 0; ++shipped_count)
    finder::read_baseline(in).sealed.verify();
  BOOST_TEST(computed.value().size() == shipped_count);
  for (const finder::ShippedBaseline& start : *computed) {
    const io::LoadedFile file(source_path("seeds/" + start.file_name));
    const finder::Baseline whole = baseline_in(file.bytes());
    finder::SeedList seeds = whole.seeds();
    seeds.erase(std::ranges::upper_bound(seeds, last), seeds.end());
    BOOST_TEST((whole.key.cut ? std::ranges::includes(baseline_in(start.bytes).seeds(), seeds)
                              : finder::write_baseline(whole.key, seeds) == start.bytes),
               start.file_name);
  }

  // The recipe sifts for all unfiltered lists at once. A scan for one of them does not.
  for (const auto& [name, settings] : std::map<std::string, data::Settings>{
           {"best-corners", {}},
           {"best-random-small", {.map = data::MapType::Random, .island_size = data::Size::Small}},
           {"best-arc-on-small-map", {.map = data::MapType::Arc, .map_size = data::Size::Small}}}) {
    const finder::Query query{{finder::set_up(game, settings)}};
    finder::Findings findings{finder::Ranking(2000)};
    finder::scan({query, query.setups, {0, last}}, workers, findings);
    finder::SeedList best;
    for (const finder::Hit& hit : findings.best.unsorted()) best.push_back(hit.seed);
    std::ranges::sort(best);
    const auto start = std::ranges::find(*computed, name + "-dlc12.baseline", &finder::ShippedBaseline::file_name);
    BOOST_TEST((baseline_in(start->bytes).seeds() == best), name);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
