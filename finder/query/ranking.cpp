#include "finder/query/ranking.hpp"

#include <algorithm>
#include <cmath>

namespace annoseed::finder {

void Ranking::offer(const Hit& hit) {
  if ((is_full() || has_guessed_) && (heap_.empty() || !ranks_before(hit, heap_.front()))) return;
  if (is_full()) {
    std::ranges::pop_heap(heap_, ranks_before);
    heap_.pop_back();
  }
  heap_.push_back(hit);
  std::ranges::push_heap(heap_, ranks_before);
}

std::optional<Hit> Ranking::last() const {
  if (heap_.empty() || !(is_full() || has_guessed_)) return std::nullopt;
  return heap_.front();
}

void Ranking::guess_bar(double share_offered) {
  // More than this many of them stay in fewer than one scan in 10^11.
  constexpr std::size_t least_kept = 100;
  const double expected = share_offered * static_cast<double>(capacity_);
  const std::size_t kept = least_kept + static_cast<std::size_t>(expected + 7 * std::sqrt(expected));
  if (capacity_ <= least_kept || heap_.empty()) return;
  has_guessed_ = true;
  for (; heap_.size() > kept; heap_.pop_back()) std::ranges::pop_heap(heap_, ranks_before);
}

SeedList Ranking::seeds_on(data::MapType map) const {
  SeedList seeds;
  for (const Hit& hit : heap_) {
    if (hit.map == map) seeds.push_back(hit.seed);
  }
  sort_and_deduplicate(seeds);
  return seeds;
}

std::vector<Hit> Ranking::top(std::size_t count) const {
  std::vector<Hit> best(std::min(count, heap_.size()));
  std::partial_sort_copy(heap_.begin(), heap_.end(), best.begin(), best.end(), ranks_before);
  return best;
}

std::vector<Hit> Ranking::best_first() && {
  std::ranges::sort(heap_, ranks_before);
  return std::move(heap_);
}

}  // namespace annoseed::finder
