#include "finder/generator/random.hpp"

#include <algorithm>
#include <array>

#include "data/game.hpp"

namespace annoseed::finder {

namespace {

/// The first word of each state is its seed.
template <std::size_t count>
void seed_states(std::uint32_t* states) {
  std::array<std::uint32_t, count> words;
  for (std::size_t i = 0; i < count; ++i) words[i] = states[i * twister::state_words];
  for (std::uint32_t k = 1; k < twister::state_words; ++k) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i)
      states[i * twister::state_words + k] = words[i] = (words[i] ^ words[i] >> 30) * twister::seeding_factor + k;
  }
}

}  // namespace

void DrawMemory::seed_ahead(std::span<const data::Seed> seeds) {
  seeded_ahead_.resize(seeds_at_once * twister::state_words);
  for (std::size_t i = 0; i < seeds.size(); ++i) seeded_ahead_.at(i * twister::state_words) = seeds[i];
  seed_states<seeds_at_once>(seeded_ahead_.data());
}

Draws::Draws(data::Seed seed, DrawMemory* lent) : words_((lent == nullptr ? own_ : *lent).words_) {
  if (words_.empty()) words_.resize(twister::state_words);
  for (std::size_t at = 0; lent != nullptr && at < lent->seeded_ahead_.size(); at += twister::state_words) {
    if (lent->seeded_ahead_[at] != seed) continue;
    std::copy_n(&lent->seeded_ahead_[at], twister::state_words, words_.begin());
    return;
  }
  words_[0] = seed;
  seed_states<1>(words_.data());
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

std::span<const std::uint32_t> Draws::untempered(std::size_t index, std::size_t count) {
  extend_to(index + count + long_twist_block);
  return {&words_[twister::state_words + index], count};
}

void Random::skip_shuffle(std::size_t size) {
  for_each_stretch(size, [](auto...) {});
}

std::vector<std::uint32_t> Random::start_of_shuffle(std::uint32_t size, std::uint32_t count) {
  count = std::min(size, count);
  // An item is still in its own place when its turn comes. Whatever swaps out of the start lands in one more place.
  std::vector<std::uint32_t> start(count + 1);
  for_each_swap(size, count, [&](std::uint32_t item, std::uint32_t partner) {
    start[std::min(item, count)] = start[partner];
    start[partner] = item;
  });
  start.pop_back();
  return start;
}

}  // namespace annoseed::finder
