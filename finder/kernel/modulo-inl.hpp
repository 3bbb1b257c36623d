// The remainder of a 32-bit draw by a number up to kernel_limits::choices, as a byte, with no division.
#if defined(ANNOSEED_MODULO_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_MODULO_INL
#undef ANNOSEED_MODULO_INL
#else
#define ANNOSEED_MODULO_INL
#endif

#include "finder/kernel/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

/// 2^32 / n for each n, with room for a load that starts at the last.
struct Inverses {
  std::uint32_t whole[kernel_limits::choices + 32]{};
  std::uint32_t fraction[kernel_limits::choices + 32]{};  // its first 16 binary places, in the upper half
};

constexpr Inverses inverses = [] {
  Inverses table;
  for (std::uint64_t n = 1; n <= kernel_limits::choices; ++n) {
    table.whole[n] = static_cast<std::uint32_t>((1ULL << 32) / n);
    table.fraction[n] = static_cast<std::uint32_t>((1ULL << 48) / n << 16);
  }
  return table;
}();

/// Gives the first 16 binary places of x / n in the upper half of each word, at most 4 too low in the last place. The
/// quotient's whole part overflows out of the word, and is not needed.
HWY_INLINE Halves places_of_quotient(Words x, Words whole, Words fraction) {
  const Halves more = hn::MulHigh(hn::BitCast(d16, x), hn::BitCast(d16, fraction));
  return hn::Add(hn::BitCast(d16, hn::Mul(x, whole)), more);
}

/// The fraction of a quotient times n is the remainder: 23 / 5 is 4.6, and 0.6 * 5 is 3. Two remainders are 65536 / n
/// apart in the fraction, which is over 500, so rounding the fraction up a little does no harm. `even_n` has each n in
/// a low byte and `odd_n` in a high one.
HWY_INLINE Bytes remainder_from(const Halves (&places)[block_vectors], Halves even_n, Halves odd_n) {
  const Halves nudge = halves_of(4);
  const Halves even = hn::OddEven(places[2], hn::BitCast(d16, hn::ShiftRight<16>(hn::BitCast(d32, places[0]))));
  const Halves odd = hn::OddEven(places[3], hn::BitCast(d16, hn::ShiftRight<16>(hn::BitCast(d32, places[1]))));
  return hn::BitCast(d8, hn::OrAnd(hn::MulHigh(hn::Add(even, nudge), even_n), hn::MulHigh(hn::Add(odd, nudge), odd_n),
                                   halves_of(0xFF00)));
}

HWY_INLINE void modulo(const BatchWords& draws, int n, Row& remainders) {
  const Words whole = hn::Set(d32, inverses.whole[n]);
  const Words fraction = hn::Set(d32, inverses.fraction[n]);
  const Halves even_n = halves_of(n);
  const Halves odd_n = hn::ShiftLeft<8>(even_n);
  FOR_EACH_BLOCK {
    Halves places[block_vectors];
#pragma GCC unroll 4
    for (std::size_t v = 0; v < block_vectors; ++v)
      places[v] = places_of_quotient(draws.load(block * block_vectors + v), whole, fraction);
    remainders[block] = remainder_from(places, even_n, odd_n);
  }
}

// `entries[index]`, of which only the lowest bits count, where one instruction does that.
#if HWY_TARGET == HWY_AVX3
constexpr int word_table_size = 32;
HWY_INLINE Words look_up_words(const std::uint32_t* entries, Words index) {
  return {_mm512_permutex2var_epi32(hn::LoadU(d32, entries).raw, index.raw, hn::LoadU(d32, entries + 16).raw)};
}
#elif HWY_TARGET == HWY_AVX2
constexpr int word_table_size = 8;
HWY_INLINE Words look_up_words(const std::uint32_t* entries, Words index) {
  return {_mm256_permutevar8x32_epi32(hn::LoadU(d32, entries).raw, index.raw)};
}
#else
constexpr int word_table_size = 1;
HWY_INLINE Words look_up_words(const std::uint32_t* entries, Words /*index*/) { return hn::Set(d32, entries[0]); }
#endif

HWY_INLINE void modulo_by_words(const BatchWords& draws, const Row& n, int fewest, Row& remainders) {
  FOR_EACH_BLOCK {
    const Words bytes = hn::BitCast(d32, hn::Sub(n[block], bytes_of(fewest)));
    const Words indices[block_vectors] = {bytes, hn::ShiftRight<8>(bytes), hn::ShiftRight<16>(bytes),
                                          hn::ShiftRight<24>(bytes)};
    Halves places[block_vectors];
#pragma GCC unroll 4
    for (std::size_t v = 0; v < block_vectors; ++v) {
      places[v] =
          places_of_quotient(draws.load(block * block_vectors + v), look_up_words(inverses.whole + fewest, indices[v]),
                             look_up_words(inverses.fraction + fewest, indices[v]));
    }
    remainders[block] =
        remainder_from(places, even_bytes(n[block]), hn::And(hn::BitCast(d16, n[block]), halves_of(0xFF00)));
  }
}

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

/// Gives the remainder of 65536 * high + low, or n more. For example 65536 = 3449 * 19 + 5, so by 19 that number has
/// the same remainder as 5 * high + low.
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

/// Gives the remainders, or n more, for the two vectors of a block whose seeds have its even bytes, or its odd ones.
HWY_INLINE Halves nearly_modulo(Words first, Words second, Halves n, Halves reciprocal) {
  return nearly_modulo(hn::OddEven(hn::BitCast(d16, second), hn::BitCast(d16, hn::ShiftRight<16>(first))),
                       hn::OddEven(hn::BitCast(d16, hn::ShiftLeft<16>(second)), hn::BitCast(d16, first)), n,
                       reciprocal);
}

/// Takes the remainders 16 bits at a time. That is slower than going by the fraction, but it looks up only bytes, which
/// every instruction set can.
HWY_INLINE void modulo_by_halves(const BatchWords& draws, const Row& n, int fewest, int most, Row& remainders) {
  Row index;
  Row low;
  Row high;
  FOR_EACH_BLOCK index[block] = hn::Add(n[block], bytes_of(index_bias - fewest));
  look_up(reciprocals.low + fewest, most - fewest, index, low);
  look_up(reciprocals.high + fewest, most - fewest, index, high);
  FOR_EACH_BLOCK {
    const std::size_t v = block * block_vectors;
    const Halves even = hn::Or(even_bytes(low[block]), hn::ShiftLeft<8>(hn::BitCast(d16, high[block])));
    const Halves odd = hn::OrAnd(odd_bytes(low[block]), hn::BitCast(d16, high[block]), halves_of(0xFF00));
    remainders[block] =
        reduce_once(to_bytes(nearly_modulo(draws.load(v), draws.load(v + 2), even_bytes(n[block]), even),
                             nearly_modulo(draws.load(v + 1), draws.load(v + 3), odd_bytes(n[block]), odd)),
                    n[block]);
  }
}

/// Takes each seed's draw modulo that seed's own n, which lies between `fewest` and `most` and must not be 0.
HWY_INLINE void modulo(const BatchWords& draws, const Row& n, int fewest, int most, Row& remainders) {
  if (fewest == most) {
    modulo(draws, most, remainders);
  } else if (most - fewest < word_table_size) {
    modulo_by_words(draws, n, fewest, remainders);
  } else {
    modulo_by_halves(draws, n, fewest, most, remainders);
  }
}

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
