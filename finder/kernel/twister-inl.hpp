// MT19937 for a batch of seeds. Draw k needs only words k, k + 1 and k + 397 of the seeded state.
#if defined(ANNOSEED_TWISTER_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_TWISTER_INL
#undef ANNOSEED_TWISTER_INL
#else
#define ANNOSEED_TWISTER_INL
#endif

#include <span>

#include "finder/kernel/lanes-inl.hpp"
#include "finder/random.hpp"
#include "finder/seed_span.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

HWY_INLINE Words next_word(Words word, Words index) {
  return hn::Add(hn::Mul(hn::Xor(word, hn::ShiftRight<30>(word)), hn::Set(d32, twister::seeding_factor)), index);
}

/// Writes a batch of seeds. Past the end of `seeds` they are arbitrary.
HWY_INLINE void load_seeds(SeedSpan seeds, std::uint32_t* out) {
  if (seeds.is_range()) {
    Words next = hn::Add(hn::Iota(d32, 0), hn::Set(d32, seeds[0]));
    for (std::size_t v = 0; v < batch_vectors; ++v) {
      hn::StoreU(next, d32, out + v * word_lanes);
      next = hn::Add(next, hn::Set(d32, word_lanes));
    }
  } else {
    for (std::size_t i = 0; i < seeds.size(); ++i) out[i] = seeds[i];
  }
}

/// From each seed of a batch to word 397 of its state. Most of a scan's time goes here.
HWY_NOINLINE void seed_to_middle(const std::uint32_t* seeds, std::uint32_t* middles) {
  Words words[batch_vectors];
#pragma GCC unroll 16
  for (std::size_t v = 0; v < batch_vectors; ++v) words[v] = hn::LoadU(d32, seeds + v * word_lanes);
  for (std::uint32_t i = 1; i <= twister::middle; ++i) {
    const Words index = hn::Set(d32, i);
#pragma GCC unroll 16
    for (Words& word : words) word = next_word(word, index);
  }
#pragma GCC unroll 16
  for (std::size_t v = 0; v < batch_vectors; ++v) hn::StoreU(words[v], d32, middles + v * word_lanes);
}

HWY_INLINE Words twist_and_temper(Words word, Words next, Words middle) {
  const Words top_bit = hn::Set(d32, 0x80000000);
  const Words mixed = hn::Or(hn::And(top_bit, word), hn::AndNot(top_bit, next));
  const Words is_odd = hn::BitCast(d32, hn::ShiftRight<31>(hn::BitCast(signed32, hn::ShiftLeft<31>(next))));
  Words y = hn::Xor(hn::Xor(middle, hn::ShiftRight<1>(mixed)), hn::And(is_odd, hn::Set(d32, twister::twist_mask)));
  y = hn::Xor(y, hn::ShiftRight<11>(y));
  y = hn::Xor(y, hn::And(hn::ShiftLeft<7>(y), hn::Set(d32, twister::temper_mask_b)));
  y = hn::Xor(y, hn::And(hn::ShiftLeft<15>(y), hn::Set(d32, twister::temper_mask_c)));
  return hn::Xor(y, hn::ShiftRight<18>(y));
}

HWY_INLINE Words highest_draw(Words early, Words late) {
  Words highest = hn::Zero(d32);
  for (std::uint32_t i = 1; i <= kernel_limits::draws; ++i) {
    const Words next = next_word(early, hn::Set(d32, i));
    highest = hn::Max(highest, twist_and_temper(early, next, late));
    early = next;
    late = next_word(late, hn::Set(d32, i + twister::middle));
  }
  return highest;
}

using BatchDraws = Draw[kernel_limits::draws][batch_blocks];

/// Computes only the draws with the given indices, which must rise.
HWY_NOINLINE void compute_draws(std::span<const int> indices, const std::uint32_t* seeds, const std::uint32_t* middles,
                                BatchDraws& draws) {
  for (std::size_t block = 0; block < batch_blocks; ++block) {
    Words early[block_vectors];
    Words late[block_vectors];
#pragma GCC unroll 4
    for (std::size_t v = 0; v < block_vectors; ++v) {
      early[v] = hn::LoadU(d32, seeds + (block * block_vectors + v) * word_lanes);
      late[v] = hn::LoadU(d32, middles + (block * block_vectors + v) * word_lanes);
    }
    int at = 0;
    for (const int index : indices) {
      for (; at < index; ++at) {
#pragma GCC unroll 4
        for (std::size_t v = 0; v < block_vectors; ++v) {
          early[v] = next_word(early[v], hn::Set(d32, at + 1));
          late[v] = next_word(late[v], hn::Set(d32, at + 1 + twister::middle));
        }
      }
      ++at;
      Words raw[block_vectors];
#pragma GCC unroll 4
      for (std::size_t v = 0; v < block_vectors; ++v) {
        const Words next = next_word(early[v], hn::Set(d32, at));
        raw[v] = twist_and_temper(early[v], next, late[v]);
        early[v] = next;
        late[v] = next_word(late[v], hn::Set(d32, at + twister::middle));
      }
      Draw& draw = draws[index][block];
#pragma GCC unroll 2
      for (std::size_t side = 0; side < 2; ++side) {
        draw.low[side] = hn::OddEven(hn::BitCast(d16, hn::ShiftLeft<16>(raw[side + 2])), hn::BitCast(d16, raw[side]));
        draw.high[side] = hn::OddEven(hn::BitCast(d16, raw[side + 2]), hn::BitCast(d16, hn::ShiftRight<16>(raw[side])));
      }
    }
  }
}

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
