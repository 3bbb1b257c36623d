#include "finder/benchmark.hpp"

#include <algorithm>
#include <chrono>

namespace annoseed::finder {
namespace {

template <typename Work>
double rate_of(std::size_t seeds, const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return seeds / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

}  // namespace

Rates measure_rates(const Kernel* kernel, std::span<const Query> queries, double seconds) {
  const std::size_t turn = kernel == nullptr ? 1 << 11 : 1 << 22;  // seeds
  const SeedSpan all_seeds(0, data::last_seed);
  std::vector<double> floor_turns;
  std::vector<std::vector<double>> query_turns(queries.size());
  std::vector<Findings> findings(queries.size(), Findings{Ranking(15)});
  const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds * (queries.size() + 1));
  std::size_t done = 0;
  do {
    if (kernel != nullptr) floor_turns.push_back(rate_of(turn, [&] { kernel->seed_only(all_seeds.part(done, turn)); }));
    done += turn;
    for (std::size_t i = 0; i < queries.size(); ++i) {
      const Query& query = queries[i];
      if (query.conditions.clauses.empty() && !query.conditions.max_rivers)
        findings[i].hits.reset();  // As in a full scan.
      query_turns[i].push_back(rate_of(turn, [&] {
        scan({query, query.setups, all_seeds.part(0, done)}, {kernel}, findings[i]);
      }));
    }
  } while (std::chrono::steady_clock::now() < end && done < all_seeds.size());

  Rates rates;
  if (kernel != nullptr) rates.floor = median(floor_turns);
  for (const std::vector<double>& turns : query_turns) rates.queries.push_back(median(turns));
  return rates;
}

}  // namespace annoseed::finder
