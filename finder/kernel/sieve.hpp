#pragma once

#include "finder/kernel/kernels.hpp"

namespace annoseed::finder {

/// A kernel at work on one query, for one thread. It plans again when the bar moves.
class Sieve {
 public:
  Sieve(const Kernel& kernel, const Query& query, std::span<const Setup> setups)
      : kernel_(kernel), query_(query), setups_(setups) {}

  /// The seeds that pass make_plan's plan, and all redraw_seeds() among `seeds`. Both are sorted.
  SeedList sift(SeedSpan seeds, const std::optional<Bar>& bar);

 private:
  const Kernel& kernel_;
  const Query& query_;
  std::span<const Setup> setups_;
  std::optional<Plan> plan_;
  std::optional<Bar> bar_;
  StageOrder order_;
  std::size_t sifted_ = 0;
  std::size_t next_tuning_ = 0;
};

}  // namespace annoseed::finder
