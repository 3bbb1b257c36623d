#pragma once

#include <algorithm>
#include <boost/align/aligned_allocator.hpp>
#include <cstdint>
#include <utility>
#include <vector>

#include "data/settings.hpp"

namespace annoseed::finder {

/// MT19937's parameters, for the plain generator and the kernels alike.
namespace twister {
constexpr std::uint32_t state_words = 624;
constexpr std::uint32_t middle = 397;
constexpr std::uint32_t seeding_factor = 1812433253;
constexpr std::uint32_t twist_mask = 0x9908B0DF;
constexpr std::uint32_t temper_mask_b = 0x9D2C5680;
constexpr std::uint32_t temper_mask_c = 0xEFC60000;

constexpr std::uint32_t temper(std::uint32_t y) {
  y ^= y >> 11;
  y ^= y << 7 & temper_mask_b;
  y ^= y << 15 & temper_mask_c;
  return y ^ y >> 18;
}
}  // namespace twister

/// Whether below(n) throws this draw away: it lies in the uneven tail of 2^32 mod n values.
constexpr bool is_redrawn(std::uint32_t draw, std::uint32_t n) { return ~draw < n && ~draw < (0 - n) % n; }

/// The raw draws of MT19937 for one seed. All worlds start from the same seed, so they share one of these.
class Draws {
 public:
  /// It is aligned, so that no store straddles two cache lines.
  using Memory = std::vector<std::uint32_t, boost::alignment::aligned_allocator<std::uint32_t, 64>>;

  /// Fresh memory costs as much as the draws, so whoever goes through many seeds lends the same to each in turn.
  explicit Draws(data::Seed seed, Memory* lent = nullptr);
  Draws(const Draws&) = delete;
  Draws& operator=(const Draws&) = delete;

  std::uint32_t operator[](std::size_t index) {
    if (index >= made_) extend_to(index + 1);
    return twister::temper(words_[twister::state_words + index]);
  }

  /// Gives the first draw from `index` on that a shuffle of `size` items throws away, or else where that shuffle ends.
  /// The draw at `index` is for its item number `item`.
  std::size_t next_redraw(std::size_t index, std::size_t item, std::size_t size);

  /// Gives the untempered draws from `index` on. `count` of them are there, and a block of long_twist more.
  const std::uint32_t* untempered(std::size_t index, std::size_t count);

 private:
  void extend_to(std::size_t end);

  Memory own_;
  Memory& words_;                  // the seeded state, then draw i, untempered, at state_words + i
  std::size_t made_ = 0;           // draws
  std::vector<std::size_t> high_;  // the rising indices of the few draws that are high enough to be redrawn
};

/// The game's random numbers. It was built with an older Microsoft standard library, whose results no
/// std::uniform_int_distribution or std::shuffle of today repeats.
class Random {
 public:
  explicit Random(Draws& draws, std::size_t drawn = 0) : draws_(draws), next_(drawn) {}

  std::uint32_t raw() { return draws_[next_++]; }

  /// 0 to n - 1. Draws nothing where there is no choice.
  std::uint32_t below(std::uint32_t n) {
    if (n <= 1) return 0;
    std::uint32_t draw = raw();
    for (; is_redrawn(draw, n); draw = raw()) ++redraws_;
    return draw % n;
  }

  void shuffle(auto& items) {
    for (std::uint32_t i = 1; i < items.size(); ++i) std::swap(items[i], items[below(i + 1)]);
  }

  /// Takes the draws of a shuffle, many times as fast.
  void skip_shuffle(std::size_t size);

  /// Shuffles the numbers below `size`, and gives the first `count` of them. For a few that is many times as fast.
  std::vector<std::uint32_t> start_of_shuffle(std::uint32_t size, std::uint32_t count);

  std::size_t drawn() const { return next_; }
  int redraws() const { return redraws_; }

 private:
  void throw_away() {
    ++next_;
    ++redraws_;
  }

  Draws& draws_;
  std::size_t next_;
  int redraws_ = 0;
};

/// Moves the chosen items to the front, and keeps the order otherwise. Unlike std::stable_partition it allocates
/// nothing.
void move_to_front(auto& items, const auto& is_chosen) {
  auto front = items.begin();
  for (auto item = items.begin(); item != items.end(); ++item) {
    if (!is_chosen(*item)) continue;
    const auto chosen = *item;
    std::move_backward(front, item, item + 1);
    *front++ = chosen;
  }
}

}  // namespace annoseed::finder
