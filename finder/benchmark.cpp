#include "finder/benchmark.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

#include "finder/search.hpp"

namespace annoseed::finder {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

Query query_of(Trial trial, const data::Game& game) {
  Query query;
  for (const data::MapType map : data::fixed_map_types) {
    if (trial == Trial::AllMaps || map == data::Settings{}.map) query.setups.push_back(set_up(game, {.map = map}));
  }
  if (trial == Trial::RiverFree || trial == Trial::AllMaps) query.conditions = {RiverLimit{0}};
  return query;
}

struct Turns {
  std::vector<double> rates;
  std::vector<double> floors;
  std::vector<double> shares;
};

/// Runs one real scan, and times the floor for a moment each time that the scan reports its progress.
Turns take_turns(const Kernel* kernel, const Query& query, std::size_t ranked, double seconds) {
  constexpr double shortest_turn = 0.01;  // seconds
  const SeedSpan all_seeds(0, data::last_seed);
  Turns turns;
  std::atomic<bool> stop = false;
  SeedCount done = 0;
  double spent = 0;
  Clock::time_point start = Clock::now();
  const auto end_turn = [&](const Progress& progress) {
    const double took = seconds_since(start);
    if (stop || (took < shortest_turn && progress.scanned < progress.total)) return;
    turns.rates.push_back(static_cast<double>(progress.scanned - done) / took);
    if (kernel != nullptr) {
      const SeedSpan seeds = all_seeds.part(0, 2 * kernel->pace(1).largest_chunk);
      start = Clock::now();
      kernel->seed_only(seeds);
      turns.floors.push_back(static_cast<double>(seeds.size()) / seconds_since(start));
      turns.shares.push_back(turns.rates.back() / turns.floors.back());
    }
    done = progress.scanned;
    stop = (spent += took) >= seconds;
    start = Clock::now();
  };
  Findings findings{Ranking(ranked)};
  scan({query, query.setups, all_seeds, query.conditions.empty()}, {kernel, 1, &stop, end_turn}, findings);
  return turns;
}

}  // namespace

Rates measure_rates(const Kernel* kernel, const data::Game& game, double seconds) {
  Rates rates;
  std::vector<double> floors;
  for (const Trial trial : data::all<Trial>()) {
    const std::size_t ranked = trial == Trial::UnfilteredKept ? SearchLimits{}.cut_hits : Request{}.top;
    const Turns turns = take_turns(kernel, query_of(trial, game), ranked, seconds);
    rates.trials[trial] = median(turns.rates);
    if (kernel != nullptr) rates.shares[trial] = median(turns.shares);
    floors.insert(floors.end(), turns.floors.begin(), turns.floors.end());
  }
  if (kernel != nullptr) rates.floor = median(floors);
  return rates;
}

}  // namespace annoseed::finder
