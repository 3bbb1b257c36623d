#include "finder/forecast.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <map>

#include "finder/sampling.hpp"

namespace annoseed::finder {
namespace {

/// How many of all trials are hits.
struct HitRate {
  double share = 1;
  bool is_upper_bound = false;
};

/// Parts the conditions by world, as worlds hardly depend on each other. Those of one world are halved.
std::vector<Conditions> parts_of(const Conditions& conditions) {
  std::map<std::optional<data::World>, Conditions> by_world;
  for (const Condition& each : conditions) by_world[each.named_world()].push_back(each);
  const auto middle = conditions.begin() + std::ssize(conditions) / 2;
  if (by_world.size() == 1) return {Conditions(conditions.begin(), middle), Conditions(middle, conditions.end())};
  std::vector<Conditions> parts;
  for (const auto& [world, part] : by_world) parts.push_back(part);
  return parts;
}

/// Where the conditions hold too seldom for a sample, this multiplies the rates of their parts.
HitRate rate_of(const Conditions& conditions, const std::vector<Setup>& setups, const Workers& workers) {
  constexpr double most_seeds = 1 << 22;
  constexpr std::size_t telling_hits = 5;
  if (conditions.empty()) return {};
  const Phases phases(conditions, setups);
  const double seeds =
      phases.late.empty() ? most_seeds : most_late_tests / rate_of(phases.early, setups, workers).share;
  const Sample sample = sample_hits({setups, conditions}, workers, static_cast<SeedCount>(std::min(seeds, most_seeds)));
  const auto share_of = [&](std::size_t hits) {
    return static_cast<double>(hits) / static_cast<double>(sample.trials);
  };
  if (sample.hits >= telling_hits || conditions.size() == 1)
    return {share_of(std::max<std::size_t>(sample.hits, 1)), sample.hits == 0};
  HitRate product;
  for (const Conditions& part : parts_of(conditions)) {
    const HitRate rate = rate_of(part, setups, workers);
    product = {product.share * rate.share, product.is_upper_bound || rate.is_upper_bound};
  }
  // Parts that exclude each other show in a sample with far fewer hits than their product promises.
  if (product.share <= share_of(sample.hits + telling_hits)) return product;
  return {share_of(std::max<std::size_t>(sample.hits, 1)), sample.hits == 0};
}

double seconds_of(const auto& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// A scan gets faster as its ranking fills, and other work slows it, so the fastest of several stretches counts.
double seconds_per_seed(const Query& query, Findings findings, const Workers& workers) {
  constexpr double long_enough = 0.1;  // seconds
  double least = std::numeric_limits<double>::max();
  for (SeedCount end = 1 << 12;; end *= 2) {
    const auto stretch = static_cast<double>(end - findings.scanned);
    const double seconds = seconds_of([&] {
      scan({query, query.setups, {0, static_cast<data::Seed>(end - 1)}}, workers, findings);
    });
    least = std::min(least, seconds / stretch);
    if ((seconds >= long_enough && end > 1 << 14) || end > data::last_seed) return least;
  }
}

/// This is the pace while no bar has formed, so that each seed that the kernel passes gets the late tests.
double seconds_per_seed_without_bar(const Query& query, const Workers& workers) {
  constexpr double long_enough = 0.05;  // seconds
  for (data::Seed seeds = 1 << 10;; seeds *= 2) {
    Findings findings{Ranking(most_listed_hits)};
    const double seconds = seconds_of([&] { scan({query, query.setups, {0, seeds - 1}}, workers, findings); });
    // The shortest scans are mostly planning, so they count only where they are very slow.
    const bool is_telling = seconds >= (seeds < 1 << 14 ? 5 : 1) * long_enough;
    if (is_telling || seeds > data::last_seed) return seconds / seeds;
  }
}

double seeds_of(const Request& request) {
  return static_cast<double>(request.list ? request.list->size() : SeedSpan(request.first, request.last).size());
}

/// Its seconds are only those of the late conditions.
Forecast forecast_of_late_tests(const Request& request, const Phases& phases, const Workers& quiet) {
  const Query& query = request.query;
  const double trials = seeds_of(request) * static_cast<double>(query.setups.size());
  const HitRate rate = rate_of(query.conditions, query.setups, quiet);
  Forecast expected{rate.share * trials, rate.is_upper_bound};
  if (phases.late.empty()) return expected;

  // Of h hits in a random order, about top * (1 + ln(h / top)) enter the ranking. Only their likes are tested late.
  const auto top = static_cast<double>(request.top);
  expected.is_longest_time = rate.is_upper_bound && expected.hits > top;
  const bool may_fill_no_list = expected.hits <= top || rate.is_upper_bound;
  const double tested = may_fill_no_list ? 1 : top * (1 + std::log(expected.hits / top)) / expected.hits;
  expected.seconds = tested * seeds_of(request) * seconds_per_seed_without_bar(query, quiet);
  return expected;
}

Forecast with_sifting(Forecast expected, const Request& request, const Phases& phases, const Workers& quiet) {
  Query early = request.query;
  early.conditions = phases.early;
  Findings findings{Ranking(request.top)};
  if (expected.hits > most_listed_hits || !phases.late.empty()) findings.hits.reset();
  expected.seconds += seeds_of(request) * seconds_per_seed(early, findings, quiet);
  return expected;
}

}  // namespace

Forecast forecast(const Request& request, const Workers& workers) {
  const Workers quiet = quiet_workers(request.query, workers);
  const Phases phases(request.query.conditions, request.query.setups);
  return with_sifting(forecast_of_late_tests(request, phases, quiet), request, phases, quiet);
}

std::optional<Forecast> forecast_if_slow(const Request& request, const Workers& workers) {
  constexpr double slow_seconds = 60;
  constexpr double never_slow_seeds = 1 << 20;
  const Phases phases(request.query.conditions, request.query.setups);
  if (phases.late.empty() || seeds_of(request) <= never_slow_seeds) return std::nullopt;
  const Workers quiet = quiet_workers(request.query, workers);
  const Forecast late = forecast_of_late_tests(request, phases, quiet);
  return late.seconds < slow_seconds ? std::nullopt : std::optional(with_sifting(late, request, phases, quiet));
}

}  // namespace annoseed::finder
