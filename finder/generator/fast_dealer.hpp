// The deals of dealing.hpp, without doing the shuffles of steps 8 to 10: of those only the redraws matter.
#pragma once

#include <cstddef>

#include "finder/generator/deposit_counts.hpp"
#include "finder/generator/random.hpp"

namespace annoseed::finder {

/// One world of one seed, taken past step 10.
class FastDealer {
 public:
  /// The arguments must outlive it. The game's data must have resources.
  FastDealer(const Setup& setup, const data::WorldLayout& layout, Draws& draws);

  data::Deal deal(int extra_draws, const IslandFilter& only = {}) const;

  /// Stops after step 12.
  DealtSets fertility_sets(int extra_draws) const;

 private:
  const Setup& setup_;
  const data::WorldLayout& layout_;
  Draws& draws_;
  std::size_t drawn_;  // before step 11
};

}  // namespace annoseed::finder
