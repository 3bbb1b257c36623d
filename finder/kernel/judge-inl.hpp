// Checks the picks of a batch against a stage of the plan.
#if defined(ANNOSEED_JUDGE_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_JUDGE_INL
#undef ANNOSEED_JUDGE_INL
#else
#define ANNOSEED_JUDGE_INL
#endif

#include "finder/kernel/drafter-inl.hpp"
#include "finder/kernel/plan.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

/// Writes 1 for the seeds that draw this draft's template, and 0 for the others.
HWY_INLINE void draws_template(const Draft& draft, const BatchDraws& draws, Row& flags) {
  fill(flags, 1);
  if (draft.template_count == 1) return;
  Row drawn;
  modulo(draws[0], draft.template_count, drawn);
  FOR_EACH_BLOCK flags[block] = hn::IfThenElseZero(hn::Eq(drawn[block], bytes_of(draft.template_index)), flags[block]);
}

class Judge {
 public:
  /// Clears the lowest bit of `passes` for the seeds that fail. For the others, `shortfalls[i]` gets a batch of the
  /// stage's shortfalls against allowance i.
  HWY_NOINLINE void judge(const Stage& stage, const BatchDraws& draws, Row& passes,
                          std::span<std::int32_t* const> shortfalls) {
    Row passed_any;
    fill(passed_any, 0);
    for (const Variant& variant : stage.variants) {
      const Draft& draft = variant.draft;
      drafter_.draft(draft, stage.depth, draws);
      Row passed;
      draws_template(draft, draws, passed);
      for (const Quota& quota : variant.quotas) apply_quota(draft, quota, passed);
      if (!variant.places.empty()) apply_place_tests(draft, variant.places, passed);
      if (variant.shares) apply_share_test(draft, stage.depth, *variant.shares, passed);
      for (std::size_t i = 0; i < shortfalls.size(); ++i) {
        if (&variant == stage.variants.data()) {
          find_shortfall(draft, stage.depth, variant.shortfalls[i], shortfalls[i]);
        } else {
          alignas(64) std::int32_t ours[batch_seeds];
          find_shortfall(draft, stage.depth, variant.shortfalls[i], ours);
          keep_lower(ours, passed, shortfalls[i], passed_any);
        }
      }
      FOR_EACH_BLOCK passed_any[block] = hn::Or(passed_any[block], passed[block]);
    }
    FOR_EACH_BLOCK passes[block] = hn::And(passes[block], passed_any[block]);
  }

 private:
  HWY_INLINE void entry(const Draft& draft, const PickTables& tables, std::size_t step, Row& found) const {
    const ListKind list = draft.list_of(step);
    look_up(tables[list].data(), draft.lists[list].empty_slot(), drafter_.picks[step], found);
  }

  HWY_INLINE void apply_quota(const Draft& draft, const Quota& quota, Row& passes) const {
    Row marked;
    fill(marked, 0);
    for (std::size_t step = 0; step < quota.picks; ++step) {
      Row mark;
      entry(draft, quota.marks, step, mark);
      FOR_EACH_BLOCK marked[block] = hn::Add(marked[block], mark[block]);
    }
    FOR_EACH_BLOCK passes[block] = hn::IfThenZeroElse(hn::Gt(marked[block], bytes_of(quota.most)), passes[block]);
  }

  HWY_NOINLINE void locate(const Draft& draft, const Locator& locator, Row& slot) const {
    if (locator.character) return copy(drafter_.slots.of_characters[*locator.character], slot);
    fill(slot, draft.no_slot());
    for (std::size_t step = 0; step < draft.picks.size(); ++step) {
      Row mark;
      entry(draft, locator.marks, step, mark);
      FOR_EACH_BLOCK slot[block] =
          hn::IfThenElse(hn::Eq(mark[block], hn::Zero(d8)), slot[block], drafter_.slots.of_picks[step][block]);
    }
  }

  HWY_NOINLINE void apply_place_test(const Draft& draft, const PlaceTest& test, Row& passes) const {
    Row first;
    Row second;
    locate(draft, test.first, first);
    FOR_EACH_BLOCK first[block] = hn::Add(first[block], bytes_of(index_bias));
    fill(second, 0);
    if (test.second) locate(draft, *test.second, second);
    for (std::size_t row = 0; row < test.holds.size(); ++row) {
      Row holds;
      look_up(test.holds[row].data(), draft.no_slot(), first, holds);
      const Bytes slot = bytes_of(static_cast<int>(row));
      FOR_EACH_BLOCK passes[block] =
          hn::IfThenElse(hn::Eq(second[block], slot), hn::And(passes[block], holds[block]), passes[block]);
    }
  }

  HWY_INLINE void apply_place_tests(const Draft& draft, std::span<const PlaceTest> tests, Row& passes) const {
    Row any;
    fill(any, 0);
    for (const PlaceTest& test : tests) {
      Row holds;
      fill(holds, 1);
      apply_place_test(draft, test, holds);
      FOR_EACH_BLOCK any[block] = hn::Or(any[block], holds[block]);
      if (test.or_next) continue;
      FOR_EACH_BLOCK passes[block] = hn::And(passes[block], any[block]);
      fill(any, 0);
    }
  }

  /// Gives each slot the value of its pick, or 0.
  HWY_INLINE void find_slot_values(const Draft& draft, Depth depth, const PickTables& values) {
    using data::Role;
    for (int slot = 0; slot < draft.no_slot(); ++slot) fill(slot_values_[slot], 0);
    for (std::size_t step = 0; step < draft.pick_count(depth); ++step) {
      Row value;
      entry(draft, values, step, value);
      const auto put_on = [&](Role role) HWY_ATTR {
        for (const SlotId slot : draft.slots_by_role[role]) {
          const Bytes id = bytes_of(slot);
          FOR_EACH_BLOCK slot_values_[slot][block] =
              hn::IfThenElse(hn::Eq(drafter_.slots.of_picks[step][block], id), value[block], slot_values_[slot][block]);
        }
      };
      if (step < draft.pick_count(Depth::Normals)) {
        put_on(step < draft.pick_count(Depth::Starters) ? Role::Starter : Role::Normal);
      } else {
        put_on(Role::Npc);
        put_on(Role::Pirate);
      }
    }
  }

  HWY_NOINLINE void apply_share_test(const Draft& draft, Depth depth, const ShareTest& test, Row& passes) {
    find_slot_values(draft, depth, test.values);
    Row any;
    fill(any, 0);
    for (const std::vector<Zone>& zones : test.divisions) {
      Row all;
      fill(all, 1);
      for (const Zone& zone : zones) {
        Halves even[batch_blocks];
        Halves odd[batch_blocks];
        FOR_EACH_BLOCK even[block] = odd[block] = hn::Zero(d16);
        for (const SlotId slot : zone.slots) {
          FOR_EACH_BLOCK {
            even[block] = hn::Add(even[block], even_bytes(slot_values_[slot][block]));
            odd[block] = hn::Add(odd[block], odd_bytes(slot_values_[slot][block]));
          }
        }
        // What a zone lacks saturates at 0, so the byte is 0 just where it has enough.
        const Halves needed = halves_of(zone.needed);
        const Halves one = halves_of(1);
        FOR_EACH_BLOCK {
          const Bytes lacks = to_bytes(hn::Min(hn::SaturatedSub(needed, even[block]), one),
                                       hn::Min(hn::SaturatedSub(needed, odd[block]), one));
          all[block] = hn::AndNot(lacks, all[block]);
        }
      }
      FOR_EACH_BLOCK any[block] = hn::Or(any[block], all[block]);
    }
    FOR_EACH_BLOCK passes[block] = hn::And(passes[block], any[block]);
  }

  /// Adds one byte of the picks' losses, times 2^shift, to `sums`.
  HWY_INLINE void add_losses(const Draft& draft, Depth depth, const PickTables& losses, int shift,
                             std::int32_t* sums) const {
    Halves both[batch_blocks];  // the even bytes' sum plus 256 times the odd bytes'
    Halves odd[batch_blocks];
    FOR_EACH_BLOCK both[block] = odd[block] = hn::Zero(d16);
    for (std::size_t step = 0, picks = draft.pick_count(depth); step < picks; ++step) {
      Row loss;
      entry(draft, losses, step, loss);
      FOR_EACH_BLOCK {
        both[block] = hn::Add(both[block], hn::BitCast(d16, loss[block]));
        odd[block] = hn::Add(odd[block], odd_bytes(loss[block]));
      }
    }
    FOR_EACH_BLOCK {
      const Halves sides[2] = {hn::Sub(both[block], hn::ShiftLeft<8>(odd[block])), odd[block]};
#pragma GCC unroll 4
      for (std::size_t v = 0; v < block_vectors; ++v) {
        const Words pairs = hn::BitCast(d32, sides[v % 2]);
        const Words part = v < 2 ? hn::And(pairs, hn::Set(d32, 0xFFFF)) : hn::ShiftRight<16>(pairs);
        std::int32_t* const at = sums + block * block_seeds + v * word_lanes;
        hn::Store(hn::Add(hn::Load(signed32, at), hn::BitCast(signed32, hn::ShiftLeftSame(part, shift))), signed32, at);
      }
    }
  }

  HWY_NOINLINE void find_shortfall(const Draft& draft, Depth depth, const Shortfall& shortfall,
                                   std::int32_t* sums) const {
    const Ints offset = hn::Set(signed32, shortfall.offset);
#pragma GCC unroll 16
    for (std::size_t v = 0; v < batch_vectors; ++v) hn::Store(offset, signed32, sums + v * word_lanes);
    int shift = shortfall.shift;
    for (const PickTables& losses : shortfall.loss_bytes) {
      add_losses(draft, depth, losses, shift, sums);
      shift += 8;
    }
    if (!shortfall.exemption) return;
    Row is_exempt;
    fill(is_exempt, 1);
    apply_quota(draft, *shortfall.exemption, is_exempt);
    for (std::size_t v = 0; v < batch_vectors; ++v) {
      const auto mask = word_mask(is_exempt[v / block_vectors], v % block_vectors);
      std::int32_t* const at = sums + v * word_lanes;
      hn::Store(hn::IfThenElse(mask, hn::Set(signed32, exempt), hn::Load(signed32, at)), signed32, at);
    }
  }

  /// Keeps the lower of two shortfalls for each seed. A shortfall counts only where the seed passed the variants that
  /// it belongs to.
  static HWY_INLINE void keep_lower(const std::int32_t* ours, const Row& passed, std::int32_t* kept,
                                    const Row& passed_before) {
#pragma GCC unroll 16
    for (std::size_t v = 0; v < batch_vectors; ++v) {
      const Ints now = hn::Load(signed32, ours + v * word_lanes);
      const Ints before = hn::Load(signed32, kept + v * word_lanes);
      const Ints lower =
          hn::IfThenElse(word_mask(passed_before[v / block_vectors], v % block_vectors), hn::Min(before, now), now);
      hn::Store(hn::IfThenElse(word_mask(passed[v / block_vectors], v % block_vectors), lower, before), signed32,
                kept + v * word_lanes);
    }
  }

  Drafter drafter_;
  Row slot_values_[kernel_limits::slots];
};

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
