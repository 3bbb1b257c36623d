// Counts the hits among the first seeds, to tell how rare they are.
#pragma once

#include "finder/scan.hpp"

namespace annoseed::finder {

/// So many seeds with late conditions take about a second.
constexpr SeedCount most_late_tests = 1 << 14;

/// A trial is one seed on one map type.
struct Sample {
  std::size_t hits = 0;
  std::size_t trials = 0;
};

/// Gives workers that report to nobody, and have no kernel where the data is past its limits.
Workers quiet_workers(const Query& query, const Workers& workers);

/// Samples more seeds until it has enough hits for two digits or so, or has tried `most_seeds`.
Sample sample_hits(const Query& query, const Workers& workers, SeedCount most_seeds);

}  // namespace annoseed::finder
