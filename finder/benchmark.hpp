#pragma once

#include <span>
#include <vector>

#include "finder/scan.hpp"

namespace annoseed::finder {

/// Seeds a second on one thread.
struct Rates {
  std::optional<double> floor;  // the plain generator has none
  std::vector<double> queries;
};

/// Gives the floor and each query's best 15 about `seconds`, in short turns, so that a busy machine slows all alike.
/// Each rate is the median turn's.
Rates measure_rates(const Kernel* kernel, std::span<const Query> queries, double seconds);

}  // namespace annoseed::finder
