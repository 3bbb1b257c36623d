#pragma once

#include <span>
#include <vector>

#include "finder/kernel/kernels.hpp"

namespace annoseed::finder {

/// Scores many seeds as `evaluate` would, but asks no condition. The islands come from a vector kernel.
class Scorer {
 public:
  /// Throws PastKernelLimits. The arguments must outlive it.
  Scorer(const VectorKernel& kernel, const Query& query, const Setup& setup);

  /// Appends a Hit for each seed. Those of redraw_seeds() may be wrong.
  void score(SeedSpan seeds, std::vector<Hit>& hits) const;

 private:
  struct Part {
    data::Score worth;
    std::uint16_t rivers = 0;
  };

  struct DraftParts {
    data::World world = data::home_world;
    std::uint16_t fixed_rivers = 0;
    data::EnumMap<ListKind, std::vector<Part>> lists;  // by pick; the last is an empty slot's
    std::vector<Division> divisions;                   // only where the ranking is by this world's shares
    std::vector<std::size_t> template_slots;           // by SlotId
  };

  static void find_least_shares(const Draft& draft, const DraftParts& parts, const BatchOfPicks& batch,
                                std::span<Hit> hits);
  void add(const BatchOfPicks& batch, std::span<Hit> hits) const;

  const VectorKernel& kernel_;
  Rank rank_;
  data::MapType map_;
  std::vector<Draft> drafts_;
  std::vector<DraftParts> parts_;  // for each of them
};

}  // namespace annoseed::finder
