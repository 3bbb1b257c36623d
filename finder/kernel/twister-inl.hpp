// MT19937 for a batch of seeds. Draw k needs only words k, k + 1 and k + 397 of the seeded state.
#if defined(ANNOSEED_TWISTER_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_TWISTER_INL
#undef ANNOSEED_TWISTER_INL
#else
#define ANNOSEED_TWISTER_INL
#endif

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <vector>

#include "finder/generator/random.hpp"
#include "finder/kernel/lanes-inl.hpp"
#include "finder/seed_span.hpp"

#undef HOLDS_A_BATCH_IN_REGISTERS
#if HWY_COMPILER_GCC_ACTUAL
// GCC would otherwise hold each word twice, run out of registers and lose a quarter of the speed.
#define HOLDS_A_BATCH_IN_REGISTERS __attribute__((optimize("no-tree-coalesce-vars"))) HWY_NOINLINE
#else
#define HOLDS_A_BATCH_IN_REGISTERS HWY_NOINLINE
#endif

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

HWY_INLINE Words scramble(Words word) {
  return hn::Mul(hn::Xor(word, hn::ShiftRight<30>(word)), hn::Set(d32, twister::seeding_factor));
}

// A broadcast from memory takes no vector unit, but one from a register takes two.
constexpr auto word_indices = [] {
  std::array<std::uint32_t, twister::state_words + 1> indices{};
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}();

HWY_INLINE Words index_of(std::size_t word) { return hn::Set(d32, word_indices[word]); }

/// Writes a batch of seeds. Past the end of `seeds` they are arbitrary.
HWY_INLINE void load_seeds(SeedSpan seeds, std::uint32_t* out) {
  if (seeds.is_range()) {
    Words next = hn::Add(hn::Iota(d32, 0), hn::Set(d32, seeds[0]));
    for (std::size_t v = 0; v < batch_vectors; ++v) {
      hn::StoreU(next, d32, out + v * word_lanes);
      next = hn::Add(next, hn::Set(d32, word_lanes));
    }
  } else {
    std::copy_n(seeds.list(), seeds.size(), out);
  }
}

/// Advances the seeding of a batch from word `from` of its states to word `to`. Most of a scan's time goes here.
HOLDS_A_BATCH_IN_REGISTERS void advance(const std::uint32_t* in, std::size_t from, std::size_t to, std::uint32_t* out) {
  Words products[batch_vectors];  // Each word before its index is added: the loop compiles to fewer moves that way.
#pragma GCC unroll 16
  for (std::size_t v = 0; v < batch_vectors; ++v)
    products[v] = hn::Sub(hn::LoadU(d32, in + v * word_lanes), index_of(from));
  for (std::size_t i = from; i < to; ++i) {
    const Words index = index_of(i);
#pragma GCC unroll 16
    for (Words& product : products) product = scramble(hn::Add(product, index));
  }
#pragma GCC unroll 16
  for (std::size_t v = 0; v < batch_vectors; ++v)
    hn::StoreU(hn::Add(products[v], index_of(to)), d32, out + v * word_lanes);
}

/// a ^ (b & c)
HWY_INLINE Words xor_and(Words a, Words b, Words c) {
#if HWY_TARGET == HWY_AVX3
  return {_mm512_ternarylogic_epi32(a.raw, b.raw, c.raw, 0x78)};
#else
  return hn::Xor(a, hn::And(b, c));
#endif
}

/// Gives what words k and k + 1 contribute to draw k: the top bit of the first and the other bits of the second.
HWY_INLINE Words mix(Words word, Words next) {
#if HWY_TARGET == HWY_AVX3
  return hn::IfVecThenElse(hn::Set(d32, 0x80000000), word, next);
#else
  return xor_and(next, hn::Xor(word, next), hn::Set(d32, 0x80000000));
#endif
}

HWY_INLINE Words twist(Words mixed, Words middle) {
  // The lowest bit chooses between 0 and the mask. A permutation that reads only the lowest two does that in one step.
  [[maybe_unused]] const Words choices = hn::OddEven(hn::Set(d32, twister::twist_mask), hn::Zero(d32));
#if HWY_TARGET == HWY_AVX3
  const Words mask{
      _mm512_castps_si512(_mm512_maskz_permutevar_ps(0xFFFF, _mm512_castsi512_ps(choices.raw), mixed.raw))};
  return {_mm512_ternarylogic_epi32(hn::ShiftRight<1>(mixed).raw, middle.raw, mask.raw, 0x96)};
#elif HWY_TARGET == HWY_AVX2
  const Words mask{_mm256_castps_si256(_mm256_permutevar_ps(_mm256_castsi256_ps(choices.raw), mixed.raw))};
  return hn::Xor(hn::Xor(hn::ShiftRight<1>(mixed), middle), mask);
#else
  const Words is_odd = hn::BitCast(d32, hn::ShiftRight<31>(hn::BitCast(signed32, hn::ShiftLeft<31>(mixed))));
  return xor_and(hn::Xor(hn::ShiftRight<1>(mixed), middle), is_odd, hn::Set(d32, twister::twist_mask));
#endif
}

HWY_INLINE Words temper(Words y) {
  y = hn::Xor(y, hn::ShiftRight<11>(y));
  y = xor_and(y, hn::ShiftLeft<7>(y), hn::Set(d32, twister::temper_mask_b));
  y = xor_and(y, hn::ShiftLeft<15>(y), hn::Set(d32, twister::temper_mask_c));
  return hn::Xor(y, hn::ShiftRight<18>(y));
}

/// Seeds from word 0 to the word after the last of `indices`, which it leaves in `last`. On the way it mixes the two
/// early words of each wanted draw.
HOLDS_A_BATCH_IN_REGISTERS void mix_draws(const std::uint32_t* seeds, std::span<const int> indices, BatchWords* draws,
                                          BatchWords& last) {
  Words words[batch_vectors];
#pragma GCC unroll 16
  for (std::size_t v = 0; v < batch_vectors; ++v) words[v] = hn::LoadU(d32, seeds + v * word_lanes);
  std::size_t at = 0;
  for (const std::size_t wanted : indices) {
    while (at < wanted) {
      const Words index = index_of(++at);
#pragma GCC unroll 16
      for (Words& word : words) word = hn::Add(scramble(word), index);
    }
    const Words index = index_of(++at);
#pragma GCC unroll 16
    for (std::size_t v = 0; v < batch_vectors; ++v) {
      const Words next = hn::Add(scramble(words[v]), index);
      draws->store(v, mix(words[v], next));
      words[v] = next;
    }
    ++draws;
  }
#pragma GCC unroll 16
  for (std::size_t v = 0; v < batch_vectors; ++v) last.store(v, words[v]);
}

/// Seeds on from word 397, which belongs to draw `first`, and adds each wanted draw's third word to its mixed ones.
HOLDS_A_BATCH_IN_REGISTERS void finish_draws(const std::uint32_t* middles, int first, std::span<const int> indices,
                                             BatchWords* draws) {
  Words words[batch_vectors];
#pragma GCC unroll 16
  for (std::size_t v = 0; v < batch_vectors; ++v) words[v] = hn::LoadU(d32, middles + v * word_lanes);
  std::size_t at = twister::middle;
  for (const int wanted : indices) {
    while (at < twister::middle + wanted - first) {
      const Words index = index_of(++at);
#pragma GCC unroll 16
      for (Words& word : words) word = hn::Add(scramble(word), index);
    }
#pragma GCC unroll 16
    for (std::size_t v = 0; v < batch_vectors; ++v) draws->store(v, temper(twist(draws->load(v), words[v])));
    ++draws;
  }
}

/// The draws of a batch that a group of stages reads. No others are computed, and these are stored without gaps.
class BatchDraws {
 public:
  /// Draw k from here on needs draw k - 227, untempered, in place of a seeded word.
  static constexpr int second_round = twister::state_words - twister::middle;
  static_assert(kernel_limits::draws <= 2 * second_round);

  explicit BatchDraws(DrawSet wanted) {
    wanted |= wanted >> second_round;
    for (int i = 0; i < kernel_limits::draws; ++i) {
      places_[i] = static_cast<std::uint16_t>(indices_.size());
      if (wanted[i]) indices_.push_back(i);
    }
  }

  std::size_t count() const { return indices_.size(); }

  /// `storage` has room for count() draws. `middles` are word 397 of each state; they are computed if not `known`.
  HWY_INLINE void compute(const std::uint32_t* seeds, std::uint32_t* middles, bool known, BatchWords* storage) {
    storage_ = storage;
    BatchWords last;
    mix_draws(seeds, indices_, storage, last);
    if (const std::size_t reached = indices_.empty() ? 0 : indices_.back() + 1; !known) {
      const bool is_past = reached > twister::middle;
      advance(is_past ? seeds : last.lanes, is_past ? 0 : reached, twister::middle, middles);
    }
    const std::size_t first_round = places_[second_round];
    if (first_round < count()) finish_second_round(middles, first_round);
    finish_draws(middles, 0, std::span(indices_).first(first_round), storage);
  }

  HWY_INLINE const BatchWords& operator[](int index) const { return storage_[places_[index]]; }

 private:
  /// Twisting is linear, so the two draws' mixed words can be joined before it.
  HWY_NOINLINE void finish_second_round(const std::uint32_t* middles, std::size_t first) {
    for (std::size_t i = first; i < count(); ++i) {
      const BatchWords& earlier = (*this)[indices_[i] - second_round];
      for (std::size_t v = 0; v < batch_vectors; ++v)
        storage_[i].store(v, hn::Xor(storage_[i].load(v), earlier.load(v)));
    }
    finish_draws(middles, second_round, std::span(indices_).subspan(first), storage_ + first);
  }

  std::vector<int> indices_;
  std::array<std::uint16_t, kernel_limits::draws> places_{};
  BatchWords* storage_ = nullptr;
};

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
