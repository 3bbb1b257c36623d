#include "finder/generator/long_twist.hpp"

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

/// A float's 24 bits leave the rest of a division up to 641 off. So the remainder is exact for an n of 2^11 or more,
/// and for a smaller one where x is below 2^11 n.
constexpr int exact_bits = 11;

HWY_INLINE Words remainder_of(Words x, Words n) {
  const hn::Rebind<float, decltype(d)> floats;
  const auto halved = hn::ConvertTo(floats, hn::BitCast(signed_d, hn::ShiftRight<1>(x)));
  const auto factor = hn::Div(hn::Set(floats, 2), hn::ConvertTo(floats, hn::BitCast(signed_d, n)));
  const auto rounder = hn::Set(floats, 1 << 23);  // Adding it leaves a float's nearest whole number in the low bits.
  const Words quotient = hn::Sub(hn::BitCast(d, hn::MulAdd(halved, factor, rounder)), hn::BitCast(d, rounder));
  const Words rest = hn::Sub(x, hn::Mul(quotient, n));
  return hn::Min(rest, hn::Add(rest, n));
}

std::size_t list_run(std::span<const std::uint32_t> words, std::uint32_t first_item, std::uint32_t places,
                     SwapRun& swaps) {
  std::size_t count = 0;
  Words step = hn::Iota(d, 0);
  for (std::size_t i = 0; i < words.size(); i += hn::Lanes(d)) {
    const Words nearly = nearly_temper(hn::LoadU(d, words.data() + i));
    const Words n = hn::Add(step, hn::Set(d, first_item + 1));
    Words draw = hn::Xor(nearly, hn::ShiftRight<18>(nearly));
    if (first_item + i < 1 << exact_bits) draw = remainder_of(draw, hn::ShiftLeft<exact_bits>(n));
    const Words partner = remainder_of(draw, n);
    const auto is_listed = hn::Lt(partner, hn::Set(d, places));
    // CompressStore is many times as slow on Zen 4.
    hn::StoreU(hn::Compress(hn::Or(hn::ShiftLeft<Swap::step_bits>(partner), step), is_listed), d,
               reinterpret_cast<std::uint32_t*>(&swaps[count]));
    count += hn::CountTrue(d, is_listed);
    step = hn::Add(step, hn::Set(d, static_cast<std::uint32_t>(hn::Lanes(d))));
  }
  while (count > 0 && swaps[count - 1].step() >= words.size()) --count;
  return count;
}

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace annoseed::finder {

HWY_EXPORT(twist_blocks);
HWY_EXPORT(list_run);

void long_twist(std::uint32_t* words, std::size_t begin, std::size_t end, std::uint32_t floor,
                std::vector<std::size_t>& high) {
  HWY_DYNAMIC_DISPATCH(twist_blocks)(words, begin, end, floor, high);
}

std::size_t list_swaps(std::span<const std::uint32_t> words, std::uint32_t first_item, std::uint32_t places,
                       SwapRun& swaps) {
  return HWY_DYNAMIC_DISPATCH(list_run)(words, first_item, places, swaps);
}

}  // namespace annoseed::finder
#endif
