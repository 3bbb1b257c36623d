#include "finder/store/shipped.hpp"

#include <limits>

#include "finder/store/baseline.hpp"

namespace annoseed::finder {
namespace {

struct RecipeStep {
  std::string stem;  // empty where the hits only narrow down later steps
  Query query;       // with one setup
  SeedList hits;
};

/// River-free in the worlds that are chosen, whatever the others have.
template <typename IsChosen>
Query river_free_in(const Setup& setup, const IsChosen& is_chosen) {
  Query query{{setup}};
  for (const data::World world : setup.present_worlds()) {
    if (!is_chosen(data::world_facts[world])) continue;
    Clause clause{.demand = Demand::Avoid, .world = world};
    for (const PoolIsland& entry : setup.worlds[world].pool) {
      if (entry.island->river) clause.islands.insert(entry.island);
    }
    query.conditions.emplace_back(clause);
  }
  return query;
}

/// From wide to narrow. Only the steps without a name, which ask for a river-free New World, need all seeds.
std::vector<RecipeStep> shipping_recipe(const data::Game& game) {
  const auto is_on_every_type = [](const data::WorldFacts& facts) { return !facts.follows_map_type; };
  std::vector<RecipeStep> steps;
  for (const bool dlc12 : {true, false}) {
    const std::string suffix = dlc12 ? "-dlc12" : "";
    const auto add_river_free = [&](const std::string& stem, const data::Settings& settings) {
      steps.push_back({stem + suffix, {{set_up(game, settings)}, {RiverLimit{0}}}});
    };
    steps.push_back({"", river_free_in(set_up(game, {.dlc12 = dlc12, .dlc1 = false}), is_on_every_type)});
    steps.push_back({"any-large-map" + suffix, river_free_in(set_up(game, {.dlc12 = dlc12}), is_on_every_type)});
    for (const data::MapType map : data::fixed_map_types) {
      for (const data::Size islands : data::all<data::Size>()) {
        add_river_free(word(map) + (islands == data::Size::Large ? "" : "-" + word(islands)),
                       {.map = map, .island_size = islands, .dlc12 = dlc12});
      }
      add_river_free(word(map) + "-no-cape", {.map = map, .dlc12 = dlc12, .dlc1 = false});
    }
    add_river_free("campaign", {.map = data::MapType::Archipelago, .mode = data::Mode::Campaign, .dlc12 = dlc12});
  }
  return steps;
}

/// The earlier steps whose hits hold all of this one's.
std::vector<std::size_t> wider_steps(std::span<const RecipeStep> steps, std::size_t index) {
  const CoverageJudge judge(steps[index].query, steps[index].query.setups[0]);
  std::vector<std::size_t> wider;
  for (std::size_t i = 0; i < index; ++i) {
    if (judge.of(baseline_key(steps[i].query, steps[i].query.setups[0])) != Coverage::None) wider.push_back(i);
  }
  return wider;
}

/// Adds a block's hits to each step's.
void scan_block(std::span<RecipeStep> steps, SeedSpan block, const Workers& workers) {
  std::vector<SeedList> hits(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    RecipeStep& step = steps[i];
    SeedSpan candidates = block;
    for (const std::size_t wider : wider_steps(steps, i)) {
      if (hits[wider].size() < candidates.size()) candidates = hits[wider];
    }
    Findings findings{Ranking(1)};
    scan({step.query, step.query.setups, candidates, false, std::numeric_limits<std::size_t>::max()}, workers,
         findings);
    hits[i] = std::move(findings.hits.value()[step.query.setups[0].settings.map]);
    if (!step.stem.empty()) step.hits.insert(step.hits.end(), hits[i].begin(), hits[i].end());
  }
}

}  // namespace

std::optional<std::vector<ShippedBaseline>> compute_shipped_baselines(const data::Game& game, const Workers& workers,
                                                                      data::Seed last_seed) {
  constexpr SeedCount block_size = 1 << 25;  // The widest steps' hits among all seeds would take hundreds of megabytes.
  std::vector<RecipeStep> steps = shipping_recipe(game);
  Workers quiet = workers;
  quiet.on_progress = nullptr;
  const SeedSpan seeds(0, last_seed);
  for (Progress progress{.total = seeds.size(), .hits = 0}; progress.scanned < progress.total;) {
    const SeedSpan block = seeds.part(progress.scanned, block_size);
    scan_block(steps, block, quiet);
    if (workers.stopped()) return std::nullopt;
    progress.scanned += block.size();
    progress.hits = 0;
    for (const RecipeStep& step : steps) *progress.hits += step.hits.size();
    if (workers.on_progress) workers.on_progress(progress);
  }
  std::vector<ShippedBaseline> shipped;
  for (const RecipeStep& step : steps) {
    if (step.stem.empty()) continue;
    const BaselineKey key = baseline_key(step.query, step.query.setups[0]);
    shipped.push_back({step.stem + ".baseline", step.hits.size(), write_baseline(key, step.hits)});
  }
  return shipped;
}

}  // namespace annoseed::finder
