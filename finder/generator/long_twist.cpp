#include "finder/generator/long_twist.hpp"

#include <algorithm>
#include <bit>

#include "finder/generator/random.hpp"

// Highway includes this file again for each of these instruction sets.
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_NEON | HWY_WASM | HWY_EMU128 | HWY_SCALAR))
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "finder/generator/long_twist.cpp"
#include <hwy/foreach_target.h>  // Must come first.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint32_t, 16> d;
constexpr hn::RebindToSigned<decltype(d)> signed_d;
using Words = hn::Vec<decltype(d)>;

/// Leaves out tempering's last step, which changes only the low 14 bits.
HWY_INLINE Words nearly_temper(Words y) {
  y = hn::Xor(y, hn::ShiftRight<11>(y));
  y = hn::Xor(y, hn::And(hn::ShiftLeft<7>(y), hn::Set(d, twister::temper_mask_b)));
  return hn::Xor(y, hn::And(hn::ShiftLeft<15>(y), hn::Set(d, twister::temper_mask_c)));
}

/// Gives a bit for each lane, the first one lowest.
HWY_INLINE std::uint64_t bits_of(auto tag, auto mask) {
  std::uint8_t bytes[8]{};
  hn::StoreMaskBits(tag, mask, bytes);
  return bytes[0] | bytes[1] << 8;
}

/// Stops after a block with a high draw, and gives its start. A word needs none that is less than 227 words before it,
/// so a vector's lanes are independent.
HWY_NOINLINE std::size_t twist_until_high(std::uint32_t* words, std::size_t begin, std::size_t end,
                                          std::uint32_t floor) {
  using namespace twister;
  Words highest = hn::Zero(d);
  for (std::size_t block = begin; block < end; block += long_twist_block) {
#pragma GCC unroll 4
    for (std::size_t i = block; i < block + long_twist_block; i += hn::Lanes(d)) {
      const Words next = hn::LoadU(d, words + i + 1);
      const Words mixed = hn::Xor(next, hn::And(hn::Xor(hn::Load(d, words + i), next), hn::Set(d, 0x80000000)));
      const Words even = hn::Xor(hn::LoadU(d, words + i + middle), hn::ShiftRight<1>(mixed));
      const Words y = hn::IfThenElse(hn::TestBit(next, hn::Set(d, 1)), hn::Xor(even, hn::Set(d, twist_mask)), even);
      hn::Store(y, d, words + i + state_words);
      highest = hn::Max(highest, nearly_temper(y));
    }
    if (!hn::AllTrue(d, hn::Lt(highest, hn::Set(d, floor)))) return block;
  }
  return end;
}

void twist_blocks(std::uint32_t* words, std::size_t begin, std::size_t end, std::uint32_t floor,
                  std::vector<std::size_t>& high) {
  for (std::size_t block = begin; (block = twist_until_high(words, block, end, floor)) < end;
       block += long_twist_block) {
    std::uint64_t low = 0;
    for (std::size_t i = 0; i < long_twist_block; i += hn::Lanes(d))
      low |= bits_of(d, hn::Lt(nearly_temper(hn::Load(d, words + twister::state_words + block + i)), hn::Set(d, floor)))
             << i;
    for (std::uint64_t bits = ~low; bits != 0; bits &= bits - 1) high.push_back(block + std::countr_zero(bits));
  }
}

// A float has 24 bits, so a first quotient leaves a rest within 770 of the remainder, and a second one is exact.
void swap_in_blocks(const std::uint32_t* words, std::size_t begin, std::size_t end, std::span<std::uint32_t> start) {
  const hn::Rebind<float, decltype(d)> floats;
  const auto half = hn::Set(floats, 0.5F);
  const auto count = hn::Set(floats, static_cast<float>(start.size()));
  auto n = hn::Iota(signed_d, static_cast<int>(begin) + 1);
  // Runs of this many are sifted before any is swapped, so that the vector loop has no branch to mispredict.
  constexpr std::size_t run = 16 * long_twist_block;
  HWY_ALIGN float partners[run];
  std::uint64_t swaps[run / long_twist_block];
  for (std::size_t first = begin; first < end; first += run, words += run) {
    const std::size_t items = std::min(run, end - first);
    for (std::size_t block = 0; block < items; block += long_twist_block) {
      std::uint64_t bits = 0;
#pragma GCC unroll 4
      for (std::size_t i = 0; i < long_twist_block; i += hn::Lanes(d)) {
        Words draw = nearly_temper(hn::LoadU(d, words + block + i));
        draw = hn::Xor(draw, hn::ShiftRight<18>(draw));
        const auto divisor = hn::ConvertTo(floats, n);
        const auto inverse = hn::Div(hn::Set(floats, 1), divisor);
        const auto halved = hn::ConvertTo(floats, hn::BitCast(signed_d, hn::ShiftRight<1>(draw)));
        const auto quotient = hn::ConvertTo(signed_d, hn::Mul(hn::Add(halved, halved), inverse));
        const auto rest = hn::ConvertTo(floats, hn::Sub(hn::BitCast(signed_d, draw), hn::Mul(quotient, n)));
        const auto partner = hn::NegMulAdd(hn::Floor(hn::Mul(hn::Add(rest, half), inverse)), divisor, rest);
        hn::Store(partner, floats, partners + block + i);
        bits |= bits_of(floats, hn::Lt(partner, count)) << i;
        n = hn::Add(n, hn::Set(signed_d, static_cast<int>(hn::Lanes(d))));
      }
      swaps[block / long_twist_block] =
          items - block < long_twist_block ? bits & ((1ULL << (items - block)) - 1) : bits;
    }
    for (std::size_t block = 0; block < items; block += long_twist_block) {
      for (std::uint64_t bits = swaps[block / long_twist_block]; bits != 0; bits &= bits - 1) {
        const std::size_t i = block + std::countr_zero(bits);
        start[static_cast<int>(partners[i])] = static_cast<std::uint32_t>(first + i);
      }
    }
  }
}

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace annoseed::finder {

HWY_EXPORT(twist_blocks);
HWY_EXPORT(swap_in_blocks);

void long_twist(std::uint32_t* words, std::size_t begin, std::size_t end, std::uint32_t floor,
                std::vector<std::size_t>& high) {
  HWY_DYNAMIC_DISPATCH(twist_blocks)(words, begin, end, floor, high);
}

void swap_in_late_items(const std::uint32_t* words, std::size_t begin, std::size_t end,
                        std::span<std::uint32_t> start) {
  HWY_DYNAMIC_DISPATCH(swap_in_blocks)(words, begin, end, start);
}

}  // namespace annoseed::finder
#endif
