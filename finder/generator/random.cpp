#include "finder/generator/random.hpp"

#include <algorithm>
#include <numeric>

#include "data/game.hpp"
#include "finder/generator/long_twist.hpp"

namespace annoseed::finder {

Draws::Draws(data::Seed seed, Memory* lent) : words_(lent == nullptr ? own_ : *lent) {
  if (words_.empty()) words_.resize(twister::state_words);
  std::uint32_t word = words_[0] = seed;
  for (std::uint32_t k = 1; k < twister::state_words; ++k)
    words_[k] = word = (word ^ word >> 30) * twister::seeding_factor + k;
}

void Draws::extend_to(std::size_t end) {
  // below(n) redraws only what is within n of 2^32, and no list is longer than the spots of the largest world.
  constexpr std::uint32_t longest_list = (data::limits::world_side / 16) * (data::limits::world_side / 16);
  if (end <= made_) return;
  const std::size_t rounded = (end / long_twist_block + 1) * long_twist_block;
  if (words_.size() < twister::state_words + rounded) words_.resize(twister::state_words + rounded);
  long_twist(words_.data(), made_, rounded, 0 - longest_list, high_);
  made_ = rounded;
}

std::size_t Draws::next_redraw(std::size_t index, std::size_t item, std::size_t size) {
  const std::size_t end = index + size - item;
  extend_to(end);
  for (auto high = std::ranges::lower_bound(high_, index); high != high_.end() && *high < end; ++high) {
    if (is_redrawn((*this)[*high], static_cast<std::uint32_t>(*high - index + item + 1))) return *high;
  }
  return end;
}

const std::uint32_t* Draws::untempered(std::size_t index, std::size_t count) {
  extend_to(index + count + long_twist_block);
  return &words_[twister::state_words + index];
}

void Random::skip_shuffle(std::size_t size) {
  for (std::size_t item = 1; item < size;) {
    const std::size_t end = draws_.next_redraw(next_, item, size);
    item += end - std::exchange(next_, end);
    if (item < size) throw_away();
  }
}

std::vector<std::uint32_t> Random::start_of_shuffle(std::uint32_t size, std::uint32_t count) {
  std::vector<std::uint32_t> start(std::min(size, std::max(count, fewest_for_late_swaps)));
  std::iota(start.begin(), start.end(), 0);
  shuffle(start);
  // A later item is still in its own place when its turn comes, and matters only if it swaps into the start.
  for (std::size_t item = start.size(); item < size;) {
    const std::size_t end = draws_.next_redraw(next_, item, size);
    swap_in_late_items(draws_.untempered(next_, end - next_), item, item + end - next_, start);
    item += end - std::exchange(next_, end);
    if (item < size) throw_away();
  }
  start.resize(std::min(size, count));
  return start;
}

}  // namespace annoseed::finder
