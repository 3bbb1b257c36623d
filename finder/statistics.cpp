#include "finder/statistics.hpp"

#include <algorithm>

#include "finder/generator/generator.hpp"
#include "finder/kernel/redraw_seeds.hpp"
#include "finder/kernel/scorer.hpp"
#include "finder/sampling.hpp"
#include "io/error.hpp"

namespace annoseed::finder {
namespace {

/// Gives the scores of the first seeds, whether or not they meet the conditions.
std::vector<data::Score> ordinary_scores(const Scoring& scoring, const Setup& setup, data::Seed count) {
  std::vector<data::Score> scores;
  if (kernels().empty() || broken_kernel_limit({{setup}})) {
    for (data::Seed seed = 0; seed < count; ++seed) scores.push_back(scoring.total(generate(setup, seed)));
    return scores;
  }
  std::vector<Hit> hits;
  Scorer(kernels().front(), {.scoring = scoring}, setup).score({0, count - 1}, hits);
  for (const Hit& hit : hits) scores.push_back(hit.score);
  for (const data::Seed seed : redraw_seeds()) {
    if (seed < count) scores[seed] = scoring.total(generate(setup, seed));
  }
  return scores;
}

}  // namespace

data::Score typical_score(const Query& query, const Setup& setup) {
  std::vector<data::Score> scores = ordinary_scores(query.scoring, setup, 501);
  std::ranges::sort(scores);
  return scores[scores.size() / 2];
}

OrdinarySeeds::OrdinarySeeds(const Scoring& scoring, const Setup& setup)
    : scores_(ordinary_scores(scoring, setup, 20'000)) {}

double OrdinarySeeds::percentile(data::Score score) const {
  const auto lower = std::ranges::count_if(scores_, [&](data::Score other) { return other < score; });
  return 100.0 * static_cast<double>(lower) / static_cast<double>(scores_.size());
}

std::vector<Odds> odds_alone(const Query& query, const Workers& workers) {
  std::vector<Odds> odds;
  for (const Condition& condition : query.conditions) {
    const Query alone{query.setups, {condition}};
    const bool is_late = !Phases(alone.conditions, alone.setups).late.empty();
    const Sample sample = sample_hits(alone, workers, is_late ? most_late_tests : 1 << 20);
    odds.push_back({condition.source(), sample.hits, sample.trials});
  }
  std::ranges::stable_sort(odds, {}, [](const Odds& each) { return static_cast<double>(each.hits) / each.trials; });
  return odds;
}

}  // namespace annoseed::finder
