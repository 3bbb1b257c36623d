// Vector types and arithmetic. Only the random numbers need 32 bits a seed; everything after them is done on bytes,
// four times as many seeds to an instruction.
#if defined(ANNOSEED_LANES_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_LANES_INL
#undef ANNOSEED_LANES_INL
#else
#define ANNOSEED_LANES_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "finder/kernel/draft.hpp"

// The blocks of a batch are independent, so side by side they hide each other's latencies.
#undef FOR_EACH_BLOCK
#define FOR_EACH_BLOCK _Pragma("GCC unroll 8") for (std::size_t block = 0; block < batch_blocks; ++block)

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
constexpr std::size_t block_seeds = block_vectors * word_lanes;

// A batch has as many independent vectors as fit the registers, to hide the latency of the multiplications.
constexpr std::size_t batch_blocks = HWY_ARCH_X86 && word_lanes < 16 ? 3 : 4;
constexpr std::size_t batch_vectors = batch_blocks * block_vectors;
constexpr std::size_t batch_seeds = batch_vectors * word_lanes;

/// A byte for each seed of a batch.
using Row = Bytes[batch_blocks];

/// A word for each seed of a batch.
struct alignas(64) BatchWords {
  std::uint32_t lanes[batch_seeds];

  HWY_INLINE Words load(std::size_t vector) const { return hn::Load(d32, lanes + vector * word_lanes); }
  HWY_INLINE void store(std::size_t vector, Words words) { hn::Store(words, d32, lanes + vector * word_lanes); }
};

HWY_INLINE Bytes bytes_of(int value) { return hn::Set(d8, static_cast<std::int8_t>(value)); }
HWY_INLINE Halves halves_of(int value) { return hn::Set(d16, static_cast<std::uint16_t>(value)); }

HWY_INLINE void fill(Row& row, int value) { FOR_EACH_BLOCK row[block] = bytes_of(value); }
HWY_INLINE void copy(const Row& from, Row& to) { FOR_EACH_BLOCK to[block] = from[block]; }

HWY_INLINE Halves even_bytes(Bytes bytes) { return hn::And(hn::BitCast(d16, bytes), halves_of(0xFF)); }
HWY_INLINE Halves odd_bytes(Bytes bytes) { return hn::ShiftRight<8>(hn::BitCast(d16, bytes)); }
HWY_INLINE Bytes to_bytes(Halves even, Halves odd) { return hn::BitCast(d8, hn::Or(even, hn::ShiftLeft<8>(odd))); }

/// All ones in the lanes of a block's `vector` whose byte in `flags` is odd.
HWY_INLINE auto word_mask(Bytes flags, std::size_t vector) {
  return hn::TestBit(hn::BitCast(signed32, flags), hn::Set(signed32, 1 << 8 * vector));
}

/// Not every instruction set compares unsigned bytes, so an index is stored with this bias added and is compared as a
/// signed byte.
constexpr int index_bias = -128;

/// `sum + more` where `a >= b`, and else `sum`.
HWY_INLINE Bytes add_from(Bytes a, Bytes b, Bytes sum, Bytes more) {
#if HWY_TARGET == HWY_AVX3
  return {_mm512_mask_add_epi8(sum.raw, _mm512_cmpge_epi8_mask(a.raw, b.raw), sum.raw, more.raw)};
#else
  return hn::Add(sum, hn::IfThenZeroElse(hn::Lt(a, b), more));
#endif
}

/// `sum - less` where `where`, and else `sum`.
HWY_INLINE Bytes subtract_where(ByteMask where, Bytes sum, Bytes less) {
#if HWY_TARGET == HWY_AVX3
  return {_mm512_mask_sub_epi8(sum.raw, where.raw, sum.raw, less.raw)};
#else
  return hn::Sub(sum, hn::IfThenElseZero(where, less));
#endif
}

/// `table[index]` for indices below 16.
HWY_INLINE Bytes shuffle_bytes(Bytes table, Bytes index) {
#if HWY_TARGET == HWY_WASM
  return {wasm_i8x16_swizzle(table.raw, index.raw)};  // Highway 1.0 goes byte by byte there.
#else
  return hn::TableLookupBytes(table, index);
#endif
}

/// Looks up the indices that are `first` or more in `entries`, and leaves the other lanes as they are.
HWY_INLINE void look_up_from(int first, const std::int8_t* entries, const Row& index, const Row& low, Row& found) {
  const Bytes part = hn::LoadDup128(d8, entries + first);
  const Bytes before = bytes_of(index_bias + first - 1);
  FOR_EACH_BLOCK found[block] =
      hn::IfThenElse(hn::Gt(index[block], before), shuffle_bytes(part, low[block]), found[block]);
}

/// `table[index]` for biased indices up to `last`. A byte shuffle looks up 16 entries at a time.
HWY_INLINE void look_up(const std::uint8_t* table, int last, const Row& index, Row& found) {
  const auto* entries = reinterpret_cast<const std::int8_t*>(table);
  Row low;
  Row result;
  FOR_EACH_BLOCK {
    low[block] = hn::And(index[block], bytes_of(15));
    result[block] = shuffle_bytes(hn::LoadDup128(d8, entries), low[block]);
  }
  if (last >= 16) look_up_from(16, entries, index, low, result);
  if (last >= 32) look_up_from(32, entries, index, low, result);
  for (int first = 48; HWY_UNLIKELY(first <= last); first += 16) look_up_from(first, entries, index, low, result);
  copy(result, found);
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
#if HWY_TARGET == HWY_WASM
    const Ints bytes{hn::IndicesFromVec(signed32, sources_).raw};
    return hn::BitCast(signed32, shuffle_bytes(hn::BitCast(d8, lanes), hn::BitCast(d8, bytes)));
#else
    return hn::TableLookupLanes(lanes, hn::IndicesFromVec(signed32, sources_));
#endif
  }

 private:
  /// Row m lists the positions of the set bits of m: row 0b1010 starts with 1, 3.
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

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
