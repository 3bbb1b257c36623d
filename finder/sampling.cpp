#include "finder/sampling.hpp"

#include <algorithm>

#include "finder/kernel/plan.hpp"

namespace annoseed::finder {

Workers quiet_workers(const Query& query, const Workers& workers) {
  return {broken_kernel_limit(query) ? nullptr : workers.kernel, workers.threads};
}

Sample sample_hits(const Query& query, const Workers& workers, SeedCount most_seeds) {
  constexpr std::size_t enough_hits = 30;
  const Workers quiet = quiet_workers(query, workers);
  if (quiet.kernel == nullptr) most_seeds = std::min(most_seeds, most_late_tests);
  const bool tests_late = !Phases(query.conditions, query.setups).late.empty();
  const SeedCount fewest_seeds = tests_late ? 1 << 8 : 1 << 12;
  // Hits of late conditions are counted only while the ranking has room.
  Findings findings{Ranking(tests_late ? most_listed_hits : 1)};
  while (findings.scanned < most_seeds && count_seeds(findings.hits.value()) < enough_hits) {
    const SeedCount seeds = std::min(std::max(fewest_seeds, 4 * findings.scanned), most_seeds);
    scan({query, query.setups, {0, static_cast<data::Seed>(seeds - 1)}}, quiet, findings);
  }
  return {count_seeds(findings.hits.value()), static_cast<std::size_t>(findings.scanned * query.setups.size())};
}

}  // namespace annoseed::finder
