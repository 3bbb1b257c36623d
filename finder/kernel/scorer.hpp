#pragma once

#include <span>
#include <vector>

#include "finder/kernel/kernels.hpp"

namespace annoseed::finder {

/// Scores many seeds as `evaluate` would, but asks no condition. The islands come from a vector kernel.
class Scorer {
 public:
  /// Throws PastKernelLimits. The arguments must outlive it.
  Scorer(const VectorKernel& kernel, const Scoring& scoring, Rank rank, const Setup& setup);

  /// Appends a Hit for each seed. Those of redraw_seeds() may be wrong.
  void score(SeedSpan seeds, std::vector<Hit>& hits) const;

 private:
  struct Share {
    data::Score worth;
    std::uint16_t rivers = 0;
  };

  struct DraftShares {
    data::World world = data::home_world;
    std::uint16_t fixed_rivers = 0;
    data::EnumMap<ListKind, std::vector<Share>> lists;  // by pick; the last is an empty slot's
  };

  void add(const BatchOfPicks& batch, std::span<Hit> hits) const;

  const VectorKernel& kernel_;
  Rank rank_;
  data::MapType map_;
  std::vector<Draft> drafts_;
  std::vector<DraftShares> shares_;  // for each of them
};

}  // namespace annoseed::finder
