#pragma once

#include <cstddef>
#include <vector>

#include "finder/query/query.hpp"
#include "finder/seed_span.hpp"

namespace annoseed::finder {

/// The best hits so far. The result does not depend on the order in which they are offered.
class Ranking {
 public:
  explicit Ranking(std::size_t capacity) : capacity_(capacity) {}

  void offer(const Hit& hit);

  /// The hit to beat, once the ranking is full or has guessed its bar.
  std::optional<Hit> last() const;
  bool is_full() const { return heap_.size() == capacity_; }

  /// With this share of some random seeds offered, it drops the hits that will almost surely not stay, and takes no
  /// worse ones from now on. It is right all the same, but may end up less than full.
  void guess_bar(double share_offered);

  std::size_t capacity() const { return capacity_; }
  const std::vector<Hit>& unsorted() const { return heap_; }
  std::vector<Hit> best_first() &&;

  /// Gives the seeds of the hits on one map type, in rising order.
  SeedList seeds_on(data::MapType map) const;

  /// A copy of the first `count`, best first.
  std::vector<Hit> top(std::size_t count) const;

 private:
  std::size_t capacity_;
  bool has_guessed_ = false;
  std::vector<Hit> heap_;  // the worst on top
};

}  // namespace annoseed::finder
