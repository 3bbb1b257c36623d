#include "finder/kernel/kernels.hpp"

#include <memory>

// Only the instruction sets that kernels() lists: they have byte shuffles and vectors of a fixed size.
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_NEON | HWY_WASM | HWY_STATIC_FALLBACKS))
#define HWY_STATIC_FALLBACKS (HWY_EMU128 | HWY_SCALAR)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "finder/kernel/kernels.cpp"
#include <hwy/foreach_target.h>  // Includes this file again for each of them.

#include <hwy/highway.h>

#if HWY_TARGET & ~HWY_STATIC_FALLBACKS
#include "finder/kernel/pipeline-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

const char* compiled_for() { return hwy::TargetName(HWY_TARGET); }

SeedList sift(const Plan& plan, const StageOrder& order, SeedSpan seeds) {
  return order.empty() ? seeds.to_list() : std::make_unique<Pipeline>(plan, order)->sift(seeds);
}

/// A batch of seeds with some of their draws.
class alignas(64) DrawnBatch {
 public:
  explicit DrawnBatch(const DrawSet& wanted) : draws(wanted), storage_(draws.count()) {}

  HWY_INLINE void draw(SeedSpan batch) {
    load_seeds(batch, seeds_.lanes);
    draws.compute(seeds_.lanes, middles_.lanes, false, storage_.data());
  }

  BatchDraws draws;

 private:
  std::vector<BatchWords> storage_;
  BatchWords seeds_{};
  BatchWords middles_{};
};

/// Stores a row in the order of its seeds, which is not the order of a block's bytes.
HWY_NOINLINE void store_by_seed(const Row& row, int bias, std::uint8_t* out) {
  const hn::Rebind<std::uint8_t, decltype(signed32)> narrow;
  FOR_EACH_BLOCK {
    Words bytes = hn::BitCast(d32, hn::Sub(row[block], bytes_of(bias)));
    for (std::size_t v = 0; v < block_vectors; ++v, bytes = hn::ShiftRight<8>(bytes)) {
      const Ints lowest = hn::BitCast(signed32, hn::And(bytes, hn::Set(d32, 0xFF)));
      hn::StoreU(hn::DemoteTo(narrow, lowest), narrow, out + block * block_seeds + v * word_lanes);
    }
  }
}

void list_picks(std::span<const Draft> drafts, SeedSpan seeds, const PickListener& listener) {
  DrawSet wanted;
  for (const Draft& draft : drafts) wanted |= draft.draws_read(Depth::Whole);
  DrawnBatch batch(wanted);
  const auto drafter = std::make_unique_for_overwrite<Drafter>();
  std::vector<std::uint8_t> picks(kernel_limits::slots * batch_seeds);
  std::vector<std::uint8_t> slots(picks.size());
  std::uint8_t is_drawn[batch_seeds];
  for (SeedCount start = 0; start < seeds.size(); start += batch_seeds) {
    const SeedSpan part = seeds.part(start, batch_seeds);
    batch.draw(part);
    for (std::size_t i = 0; i < drafts.size(); ++i) {
      drafter->draft(drafts[i], Depth::Whole, batch.draws);
      Row flags;
      draws_template(drafts[i], batch.draws, flags);
      store_by_seed(flags, 0, is_drawn);
      for (std::size_t step = 0; step < drafts[i].picks.size(); ++step) {
        store_by_seed(drafter->picks[step], index_bias, &picks[step * batch_seeds]);
        if (drafts[i].keeps_slots) store_by_seed(drafter->slots.of_picks[step], 0, &slots[step * batch_seeds]);
      }
      listener({i, start, {is_drawn, static_cast<std::size_t>(part.size())}, picks.data(), batch_seeds, slots.data()});
    }
  }
}

SeedList find_high_draws(SeedSpan seeds, std::uint32_t lowest) {
  SeedList found;
  DrawnBatch batch(DrawSet().set());
  for (SeedCount start = 0; start < seeds.size(); start += batch_seeds) {
    const SeedSpan part = seeds.part(start, batch_seeds);
    batch.draw(part);
    BatchWords highest{};
    for (int i = 0; i < kernel_limits::draws; ++i) {
      const BatchWords& draw = batch.draws[i];
#pragma GCC unroll 16
      for (std::size_t v = 0; v < batch_vectors; ++v) highest.store(v, hn::Max(highest.load(v), draw.load(v)));
    }
    for (std::size_t i = 0; i < part.size(); ++i) {
      if (highest.lanes[i] >= lowest) found.push_back(part[i]);
    }
  }
  return found;
}

std::uint32_t seed_only(SeedSpan seeds) {
  BatchWords words{};
  std::uint32_t sum = 0;
  for (SeedCount start = 0; start < seeds.size(); start += batch_seeds) {
    load_seeds(seeds.part(start, batch_seeds), words.lanes);
    advance(words.lanes, 0, twister::middle, words.lanes);
    sum += words.lanes[0];
  }
  return sum;
}

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace annoseed::finder {

const std::vector<VectorKernel>& kernels() {
  static const std::vector<VectorKernel> supported = [] {
    std::vector<VectorKernel> list;
#define ANNOSEED_ADD_KERNEL(name, TARGET)                                                                             \
  if ((hwy::SupportedTargets() & HWY_##TARGET) != 0) {                                                                \
    list.push_back({name,                                                                                             \
                    {N_##TARGET::compiled_for, N_##TARGET::sift, N_##TARGET::list_picks, N_##TARGET::find_high_draws, \
                     N_##TARGET::seed_only}});                                                                        \
  }
#if HWY_TARGETS & HWY_AVX3
    ANNOSEED_ADD_KERNEL("avx512", AVX3)
#endif
#if HWY_TARGETS & HWY_AVX2
    ANNOSEED_ADD_KERNEL("avx2", AVX2)
#endif
#if HWY_TARGETS & HWY_SSE4
    ANNOSEED_ADD_KERNEL("sse4", SSE4)
#endif
#if HWY_TARGETS & HWY_NEON
    ANNOSEED_ADD_KERNEL("neon", NEON)
#endif
#if HWY_TARGETS & HWY_WASM
    ANNOSEED_ADD_KERNEL("wasm", WASM)
#endif
    return list;
  }();
  return supported;
}

}  // namespace annoseed::finder
#endif
