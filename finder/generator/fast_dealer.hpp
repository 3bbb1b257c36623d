// The deals of dealing.hpp, without doing the shuffles of steps 8 to 10: of those only the redraws matter.
#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "finder/generator/decks.hpp"
#include "finder/generator/random.hpp"

namespace annoseed::finder {

/// The same numbers as Draws, made a vector at a time, with a list of the few that are high enough to be redrawn.
class LongDraws {
 public:
  /// Keeps its memory, and for the same seed its work.
  void start(data::Seed seed);

  std::uint32_t operator[](std::size_t index);

  /// Where the stream stands after a shuffle of `size` items that begins at `index`.
  std::size_t after_shuffle(std::size_t index, std::size_t size);

 private:
  void extend_to(std::size_t end);

  // The seeded state, then draw i, untempered, at state_words + i. Aligned, so that no store straddles two cache lines.
  std::vector<std::uint32_t, boost::alignment::aligned_allocator<std::uint32_t, 64>> words_;
  std::size_t made_ = 0;           // draws
  std::vector<std::size_t> high_;  // indexes of draws, ascending
};

/// One world of one seed, taken past step 10. Each thread has one stream, so it uses one dealer at a time.
class FastDealer {
 public:
  /// `setup` and `layout` must outlive it. The game's data must have resources.
  FastDealer(const Setup& setup, const data::WorldLayout& layout, data::Seed seed);

  data::Deal deal(int extra_draws) const;

  /// Stops after step 12.
  DealtSets fertility_sets(int extra_draws) const;

 private:
  const Setup& setup_;
  const data::WorldLayout& layout_;
  data::World world_;
  LongDraws& draws_;
  std::size_t drawn_;  // before step 11
};

}  // namespace annoseed::finder
