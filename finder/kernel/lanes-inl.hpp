// Vector types and arithmetic. Only seeding needs 32 bits a seed; everything after the draws is done on bytes, four
// times as many seeds to an instruction.
#if defined(ANNOSEED_LANES_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_LANES_INL
#undef ANNOSEED_LANES_INL
#else
#define ANNOSEED_LANES_INL
#endif

#include <hwy/highway.h>

#include "finder/kernel/deal.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::int8_t> d8;
constexpr hn::ScalableTag<std::uint16_t> d16;
constexpr hn::ScalableTag<std::uint32_t> d32;
constexpr hn::ScalableTag<std::int32_t> signed32;
using Bytes = hn::Vec<decltype(d8)>;
using ByteMask = hn::Mask<decltype(d8)>;
using Halves = hn::Vec<decltype(d16)>;
using Words = hn::Vec<decltype(d32)>;
using Ints = hn::Vec<decltype(signed32)>;

// A block is four vectors of words, or one of bytes. Byte 4 * i + k belongs to lane i of vector k, so that shifts and
// masks convert between the widths and nothing crosses lanes.
constexpr std::size_t word_lanes = hn::MaxLanes(d32);
constexpr std::size_t block_vectors = 4;

// A batch has as many independent vectors as fit the registers, to hide the latency of the multiplications.
constexpr std::size_t batch_blocks = HWY_ARCH_X86 && word_lanes < 16 ? 3 : 4;
constexpr std::size_t batch_vectors = batch_blocks * block_vectors;
constexpr std::size_t batch_seeds = batch_vectors * word_lanes;

HWY_INLINE Bytes bytes_of(int value) { return hn::Set(d8, static_cast<std::int8_t>(value)); }
HWY_INLINE Halves halves_of(int value) { return hn::Set(d16, static_cast<std::uint16_t>(value)); }

HWY_INLINE Halves even_bytes(Bytes bytes) { return hn::And(hn::BitCast(d16, bytes), halves_of(0xFF)); }
HWY_INLINE Halves odd_bytes(Bytes bytes) { return hn::ShiftRight<8>(hn::BitCast(d16, bytes)); }
HWY_INLINE Bytes to_bytes(Halves even, Halves odd) { return hn::BitCast(d8, hn::Or(even, hn::ShiftLeft<8>(odd))); }

/// All ones in the lanes of a block's `vector` whose byte in `flags` is odd.
HWY_INLINE auto word_mask(Bytes flags, std::size_t vector) {
  return hn::TestBit(hn::BitCast(signed32, flags), hn::Set(signed32, 1 << 8 * vector));
}

/// `table[index]` for indices from 0 to `last`. A byte shuffle looks up 16 entries at a time.
HWY_INLINE Bytes look_up(const std::uint8_t* table, int last, Bytes index) {
  const auto* entries = reinterpret_cast<const std::int8_t*>(table);
  const Bytes low = hn::And(index, bytes_of(15));
  Bytes result = hn::TableLookupBytes(hn::LoadDup128(d8, entries), low);
  Bytes beyond = index;
  for (int first = 16; first <= last; first += 16) {
    beyond = hn::Sub(beyond, bytes_of(16));
    result = hn::IfNegativeThenElse(beyond, result, hn::TableLookupBytes(hn::LoadDup128(d8, entries + first), low));
  }
  return result;
}

/// Moves the lanes that a mask keeps to the front of a vector.
#if HWY_TARGET == HWY_AVX3
class Packer {
 public:
  HWY_INLINE explicit Packer(hn::Mask<decltype(signed32)> keep) : keep_(keep) {}
  HWY_INLINE Ints operator()(Ints lanes) const { return hn::Compress(lanes, keep_); }

 private:
  hn::Mask<decltype(signed32)> keep_;
};
#else
// Without an instruction for it, Highway 1.0's Compress has GCC copy its whole table to the stack on every call.
class Packer {
 public:
  HWY_INLINE explicit Packer(hn::Mask<decltype(signed32)> keep) {
    std::uint8_t bits[8];
    hn::StoreMaskBits(signed32, keep, bits);
    const hn::Rebind<std::uint8_t, decltype(signed32)> narrow;
    sources_ = hn::PromoteTo(signed32, hn::LoadU(narrow, set_bits[bits[0]].data()));
  }
  HWY_INLINE Ints operator()(Ints lanes) const {
    return hn::TableLookupLanes(lanes, hn::IndicesFromVec(signed32, sources_));
  }

 private:
  /// Row 0b1010 starts with 1, 3.
  static constexpr auto set_bits = [] {
    std::array<std::array<std::uint8_t, 8>, 1 << word_lanes> rows{};
    for (std::size_t mask = 0; mask < rows.size(); ++mask) {
      for (std::uint8_t lane = 0, found = 0; lane < word_lanes; ++lane) {
        if ((mask >> lane & 1) != 0) rows[mask][found++] = lane;
      }
    }
    return rows;
  }();

  Ints sources_;
};
#endif

/// One random number for each seed of a block: the halves for its even bytes, and those for its odd bytes.
struct Draw {
  Halves low[2];
  Halves high[2];
};

/// 65535 / n for each n, in two bytes, with room for a look-up that starts at the last.
struct Reciprocals {
  std::uint8_t low[kernel_limits::choices + 16]{};
  std::uint8_t high[kernel_limits::choices + 16]{};
};

constexpr Reciprocals reciprocals = [] {
  Reciprocals table;
  for (int n = 1; n <= kernel_limits::choices; ++n) {
    table.low[n] = 65535 / n & 0xFF;
    table.high[n] = 65535 / n >> 8;
  }
  return table;
}();

/// x mod n, or n more: the quotient from the rounded reciprocal is exact or one too small.
HWY_INLINE Halves nearly_modulo(Halves x, Halves n, Halves reciprocal) {
  return hn::Sub(x, hn::Mul(hn::MulHigh(x, reciprocal), n));
}

/// The same for 65536 * high + low. With n = 19: 65536 = 3449 * 19 + 5, so it has the remainder of 5 * high + low.
HWY_INLINE Halves nearly_modulo(Halves high, Halves low, Halves n, Halves reciprocal) {
  const Halves minus_carry = hn::Mul(reciprocal, n);  // -5, modulo 65536
  const Halves folded =
      hn::Sub(nearly_modulo(low, n, reciprocal), hn::Mul(nearly_modulo(high, n, reciprocal), minus_carry));
  return nearly_modulo(folded, n, reciprocal);
}

/// Takes n from the bytes that are n or more. In the others the difference wraps around and is the larger.
HWY_INLINE Bytes reduce_once(Bytes x, Bytes n) {
  const hn::RebindToUnsigned<decltype(d8)> unsigned8;
  return hn::BitCast(d8, hn::Min(hn::BitCast(unsigned8, x), hn::BitCast(unsigned8, hn::Sub(x, n))));
}

HWY_INLINE Bytes modulo(const Draw& draw, int n) {
  const Halves divisor = halves_of(n);
  const Halves reciprocal = halves_of(reciprocals.high[n] << 8 | reciprocals.low[n]);
  return reduce_once(to_bytes(nearly_modulo(draw.high[0], draw.low[0], divisor, reciprocal),
                              nearly_modulo(draw.high[1], draw.low[1], divisor, reciprocal)),
                     bytes_of(n));
}

/// Each seed has its own n, from `fewest` to `most`. None may be 0.
HWY_INLINE Bytes modulo(const Draw& draw, Bytes n, int fewest, int most) {
  const Bytes index = hn::Sub(n, bytes_of(fewest));
  const Bytes low = look_up(reciprocals.low + fewest, most - fewest, index);
  const Bytes high = look_up(reciprocals.high + fewest, most - fewest, index);
  const Halves even = hn::Or(even_bytes(low), hn::ShiftLeft<8>(hn::BitCast(d16, high)));
  const Halves odd = hn::Or(odd_bytes(low), hn::And(hn::BitCast(d16, high), halves_of(0xFF00)));
  return reduce_once(to_bytes(nearly_modulo(draw.high[0], draw.low[0], even_bytes(n), even),
                              nearly_modulo(draw.high[1], draw.low[1], odd_bytes(n), odd)),
                     n);
}

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
