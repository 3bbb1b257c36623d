#include "finder/store/shipped.hpp"

#include <algorithm>
#include <limits>

#include "finder/kernel/redraw_seeds.hpp"
#include "finder/store/baseline.hpp"
#include "io/parallel.hpp"

namespace annoseed::finder {
namespace {

/// One query on the way through all seeds.
struct Step {
  std::string stem;                 // empty where the hits only narrow down later steps
  Query query;                      // with one setup
  std::optional<std::size_t> kept;  // With more hits than this, the baseline is cut.
  Ranking best{kept.value_or(1)};
  std::size_t hit_count = 0;
  SeedList hits;  // until they are more than are kept

  bool is_cut() const { return kept && hit_count > *kept; }
};

/// River-free in the worlds that are chosen, whatever the others have.
Query river_free_in(const Setup& setup, const auto& is_chosen) {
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

/// Such as "arc", "arc-small" or "arc-small-on-medium-map".
std::string stem_of(const data::Settings& settings) {
  return word(settings.map) + (settings.island_size == data::Size::Large ? "" : "-" + word(settings.island_size)) +
         (settings.map_size == data::Size::Large ? "" : "-on-" + word(settings.map_size) + "-map");
}

std::vector<data::Settings> menu_choices(data::Size map_size) {
  std::vector<data::Settings> choices;
  for (const data::MapType map : data::all<data::MapType>()) {
    for (const data::Size islands : data::all<data::Size>())
      choices.push_back({.map = map, .map_size = map_size, .island_size = islands});
  }
  return choices;
}

/// From wide to narrow, so that only three of these steps need all seeds.
std::vector<Step> river_free_steps(const data::Game& game) {
  constexpr std::size_t kept_on_smaller_maps = 25'000;
  const auto is_on_every_type = [](const data::WorldFacts& facts) { return !facts.follows_map_type; };
  const auto is_on_every_map = [](const data::WorldFacts& facts) { return !facts.follows_map_size; };
  const auto river_free = [&](const data::Settings& settings) {
    return Query{{set_up(game, settings)}, {RiverLimit{0}}};
  };
  std::vector<Step> steps;
  for (const bool dlc12 : {true, false}) {
    const std::string suffix = dlc12 ? "-dlc12" : "";
    steps.push_back({"", river_free_in(set_up(game, {.dlc12 = dlc12, .dlc1 = false}), is_on_every_type)});
    steps.push_back({"any-large-map" + suffix, river_free_in(set_up(game, {.dlc12 = dlc12}), is_on_every_type)});
    for (data::Settings settings : menu_choices(data::Size::Large)) {
      if (settings.map == data::MapType::Random) continue;
      settings.dlc12 = dlc12;
      steps.push_back({stem_of(settings) + suffix, river_free(settings)});
      settings.dlc1 = false;
      if (settings.island_size == data::Size::Large)
        steps.push_back({stem_of(settings) + "-no-cape" + suffix, river_free(settings)});
    }
  }
  steps.push_back({"", river_free_in(set_up(game, {}), is_on_every_map)});
  for (const bool dlc12 : {true, false}) {
    steps.push_back({dlc12 ? "campaign-dlc12" : "campaign",
                     river_free({.map = data::MapType::Archipelago, .mode = data::Mode::Campaign, .dlc12 = dlc12})});
  }
  for (const data::Size map_size : {data::Size::Medium, data::Size::Small}) {
    steps.push_back({"", river_free_in(set_up(game, {.map_size = map_size}), is_on_every_type)});
    for (const data::Settings& settings : menu_choices(map_size))
      steps.push_back({stem_of(settings) + "-dlc12", river_free(settings), kept_on_smaller_maps});
  }
  return steps;
}

std::vector<Step> unfiltered_steps(const data::Game& game, data::Size map_size) {
  constexpr std::size_t kept = 2000;
  std::vector<Step> steps;
  for (const data::Settings& settings : menu_choices(map_size))
    steps.push_back({"best-" + stem_of(settings) + "-dlc12", {{set_up(game, settings)}}, kept});
  return steps;
}

/// Gives the hits among the candidates, and adds them to the step's.
SeedList scan_candidates(Step& step, SeedSpan candidates, const Workers& workers) {
  Findings findings{std::move(step.best)};
  const Query& query = step.query;
  scan({query, query.setups, candidates, query.conditions.empty(), std::numeric_limits<std::size_t>::max()}, workers,
       findings);
  step.best = std::move(findings.best);
  SeedList hits = std::move(findings.hits.value()[query.setups[0].settings.map]);
  step.hit_count += hits.size();
  if (!step.stem.empty() && !step.is_cut()) step.hits.insert(step.hits.end(), hits.begin(), hits.end());
  return hits;
}

/// Each step scans the hits of the narrowest earlier one that holds all of its own.
void scan_river_free(std::span<Step> steps, SeedSpan block, const Workers& workers) {
  std::vector<SeedList> hits;
  std::vector<BaselineKey> keys;
  for (Step& step : steps) {
    const CoverageJudge judge(step.query, step.query.setups[0]);
    SeedSpan candidates = block;
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (hits[i].size() < candidates.size() && judge.of(keys[i]) != Coverage::None) candidates = hits[i];
    }
    hits.push_back(scan_candidates(step, candidates, workers));
    keys.push_back(baseline_key(step.query, step.query.setups[0]));
  }
}

/// The steps differ only in the home world, so one sieve finds the seeds that beat the bar of any. It seeds each seed
/// once and drafts the other worlds once.
SeedList contenders_of_any(std::span<const Step> steps, SeedSpan block, const Workers& workers) {
  if (workers.kernel == nullptr || std::ranges::any_of(steps, [](const Step& step) { return !step.best.last(); }))
    return block.to_list();
  Query all;
  for (const Step& step : steps) {
    all.setups.push_back(step.query.setups[0]);
    all.head_starts.push_back({-step.best.last().value().score.units});
  }
  const unsigned threads = workers.kernel->pace(workers.threads).threads;
  std::vector<SeedList> passed(threads);
  const SeedCount share = (block.size() + threads - 1) / threads;
  const auto sift_share = [&](std::size_t i) {
    if (i * share < block.size())
      passed[i] = workers.kernel->make_sieve(all, all.setups)->sift(block.part(i * share, share), Bar{});
  };
  io::parallel_for(threads, sift_share, threads, io::Priority::Low);
  SeedList contenders = redraw_seeds(all.setups);
  std::erase_if(contenders, [&](data::Seed seed) { return !block.contains(seed); });
  for (const SeedList& seeds : passed) contenders.insert(contenders.end(), seeds.begin(), seeds.end());
  sort_and_deduplicate(contenders);
  return contenders;
}

ShippedBaseline baseline_of(Step step) {
  const bool is_unfiltered = step.query.conditions.empty();
  BaselineKey key = baseline_key(step.query, step.query.setups[0]);
  if (is_unfiltered || step.is_cut()) {
    key.cut = {describe_ranking(step.query), step.best.last().value(),
               is_unfiltered ? std::nullopt : std::optional(step.hit_count)};
    step.hits = step.best.seeds_on(step.query.setups[0].settings.map);
  }
  return {step.stem + ".baseline", step.hits.size(), write_baseline(key, step.hits)};
}

}  // namespace

std::optional<std::vector<ShippedBaseline>> compute_shipped_baselines(const data::Game& game, const Workers& workers,
                                                                      data::Seed last_seed) {
  // Blocks start small, until there are bars. With larger ones, the widest steps' hits would take too much memory.
  constexpr SeedCount first_block = 1 << 11;
  constexpr SeedCount largest_block = 1 << 25;
  std::vector<Step> river_free = river_free_steps(game);
  std::vector<std::vector<Step>> unfiltered;
  for (const data::Size map_size : data::all<data::Size>()) unfiltered.push_back(unfiltered_steps(game, map_size));
  Workers quiet = workers;
  quiet.on_progress = nullptr;
  const SeedSpan seeds(0, last_seed);
  for (Progress progress{.total = seeds.size()}; progress.scanned < progress.total;) {
    const SeedSpan block = seeds.part(progress.scanned, std::clamp(3 * progress.scanned, first_block, largest_block));
    progress.scanned += block.size();
    scan_river_free(river_free, block, quiet);
    for (std::vector<Step>& steps : unfiltered) {
      if (workers.stopped()) return std::nullopt;
      const SeedList contenders = contenders_of_any(steps, block, quiet);
      for (Step& step : steps) {
        scan_candidates(step, contenders, quiet);
        step.best.guess_bar(static_cast<double>(progress.scanned) / static_cast<double>(progress.total));
      }
    }
    if (workers.stopped()) return std::nullopt;
    if (workers.on_progress) workers.on_progress(progress);
  }
  std::vector<ShippedBaseline> shipped;
  for (Step& step : river_free) {
    if (!step.stem.empty()) shipped.push_back(baseline_of(std::move(step)));
  }
  for (std::vector<Step>& steps : unfiltered) {
    for (Step& step : steps) shipped.push_back(baseline_of(std::move(step)));
  }
  return shipped;
}

}  // namespace annoseed::finder
