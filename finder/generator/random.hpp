#pragma once

#include <algorithm>
#include <boost/align/aligned_allocator.hpp>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "data/settings.hpp"
#include "finder/generator/long_twist.hpp"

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

/// Fresh memory costs as much as the draws, so whoever goes through many seeds lends the same to each one's Draws.
class DrawMemory {
 public:
  static constexpr std::size_t seeds_at_once = 4;

  /// Each step of seeding waits for the last one, so up to seeds_at_once take hardly longer together than one.
  void seed_ahead(std::span<const data::Seed> seeds);

 private:
  friend class Draws;

  /// These are the seeded state, then draw i, untempered, at state_words + i. No aligned store straddles cache lines.
  std::vector<std::uint32_t, boost::alignment::aligned_allocator<std::uint32_t, 64>> words_;
  std::vector<std::uint32_t> seeded_ahead_;  // one state after another
};

/// The raw draws of MT19937 for one seed. All worlds start from the same seed, so they share one of these.
class Draws {
 public:
  explicit Draws(data::Seed seed, DrawMemory* lent = nullptr);
  Draws(const Draws&) = delete;
  Draws& operator=(const Draws&) = delete;

  std::uint32_t operator[](std::size_t index) {
    if (index >= made_) extend_to(index + 1);
    return twister::temper(words_[twister::state_words + index]);
  }

  /// Gives the first draw from `index` on that a shuffle of `size` items throws away, or else where that shuffle ends.
  /// The draw at `index` is for its item number `item`.
  std::size_t next_redraw(std::size_t index, std::size_t item, std::size_t size);

  /// Gives the untempered draws from `index` on. A block of long_twist more can be read after them.
  std::span<const std::uint32_t> untempered(std::size_t index, std::size_t count);

 private:
  void extend_to(std::size_t end);

  DrawMemory own_;
  decltype(DrawMemory::words_)& words_;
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

  /// Is the same shuffle, and several times as fast for dozens of items.
  void long_shuffle(auto& items) {
    for_each_swap(items.size(), items.size(),
                  [&](std::uint32_t item, std::uint32_t partner) { std::swap(items[item], items[partner]); });
  }

  /// Takes the draws of a shuffle, many times as fast.
  void skip_shuffle(std::size_t size);

  /// Shuffles the numbers below `size`, and gives the first `count` of them. For a few that is many times as fast.
  std::vector<std::uint32_t> start_of_shuffle(std::uint32_t size, std::uint32_t count);

  std::size_t drawn() const { return next_; }
  int redraws() const { return redraws_; }

 private:
  /// Takes the draws of a shuffle. Calls `visit` with the first item, the first draw and the length of each stretch
  /// between redraws.
  void for_each_stretch(std::size_t size, auto visit) {
    for (std::size_t item = 1; item < size;) {
      const std::size_t length = draws_.next_redraw(next_, item, size) - next_;
      visit(item, next_, length);
      item += length;
      next_ += length + (item < size ? 1 : 0);
      redraws_ += item < size ? 1 : 0;
    }
  }

  /// Takes the draws of a shuffle. Calls `swap` for each item whose partner is one of the first `places`.
  void for_each_swap(std::size_t size, std::uint32_t places, auto swap) {
    for_each_stretch(size, [&](std::uint32_t item, std::size_t draw, std::size_t length) {
      SwapRun swaps;
      for (std::uint32_t done = 0; done < length; done += Swap::longest_run) {
        const auto words = draws_.untempered(draw + done, std::min<std::size_t>(length - done, Swap::longest_run));
        for (const Swap each : std::span(swaps).first(list_swaps(words, item + done, places, swaps)))
          swap(item + done + each.step(), each.partner());
      }
    });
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
