// Checks the picks of a batch against a stage of the plan.
#if defined(ANNOSEED_JUDGE_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_JUDGE_INL
#undef ANNOSEED_JUDGE_INL
#else
#define ANNOSEED_JUDGE_INL
#endif

#include "finder/kernel/dealer-inl.hpp"
#include "finder/kernel/plan.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

/// What a stage found, taking for each seed the best of the variants that it passes.
struct Verdict {
  Bytes passes[batch_blocks];  // all ones or 0
  Ints shortfalls[data::enum_size<Total>][batch_vectors];
};

class Judge {
 public:
  HWY_NOINLINE void judge(const Plan& plan, const Stage& stage, const BatchDraws& draws, Verdict& verdict) {
    for (Bytes& passes : verdict.passes) passes = hn::Zero(d8);
    for (const Variant& variant : stage.variants) {
      const Deal& deal = variant.deal;
      dealer_.deal(deal, stage.depth, draws, picks_);
      Bytes passes[batch_blocks];
      for (std::size_t block = 0; block < batch_blocks; ++block) {
        passes[block] = deal.template_count == 1
                            ? bytes_of(-1)
                            : hn::VecFromMask(d8, hn::Eq(modulo(draws[0][block], deal.template_count),
                                                         bytes_of(deal.template_index)));
      }
      for (const Quota& quota : variant.quotas) apply_quota(deal, quota, passes);
      for (const Total total : data::all<Total>()) {
        if (plan.allowances[total]) keep_lower_shortfall(variant, stage.depth, total, passes, verdict);
      }
      for (std::size_t block = 0; block < batch_blocks; ++block) {
        verdict.passes[block] = hn::Or(verdict.passes[block], passes[block]);
      }
    }
  }

 private:
  HWY_INLINE Bytes entry(const Deal& deal, const PickTables& tables, std::size_t step, std::size_t block) const {
    const ListKind list = deal.list_of(step);
    return look_up(tables[list].data(), deal.lists[list].empty_slot(), picks_[step][block]);
  }

  HWY_INLINE void apply_quota(const Deal& deal, const Quota& quota, Bytes (&passes)[batch_blocks]) const {
    for (std::size_t block = 0; block < batch_blocks; ++block) {
      Bytes marked = hn::Zero(d8);
      for (std::size_t step = 0; step < quota.picks; ++step)
        marked = hn::Add(marked, entry(deal, quota.marks, step, block));
      passes[block] = hn::IfThenZeroElse(hn::Gt(marked, bytes_of(quota.most)), passes[block]);
    }
  }

  HWY_INLINE void sum_losses(const Deal& deal, Depth depth, const Shortfall& shortfall, std::size_t block,
                             Ints (&sums)[block_vectors]) const {
    for (Ints& sum : sums) sum = hn::Zero(signed32);
    for (std::size_t byte = shortfall.loss_bytes.size(); byte-- > 0;) {
      Halves sides[2] = {hn::Zero(d16), hn::Zero(d16)};
      for (std::size_t step = 0; step < deal.pick_count(depth); ++step) {
        const Bytes loss = entry(deal, shortfall.loss_bytes[byte], step, block);
        sides[0] = hn::Add(sides[0], even_bytes(loss));
        sides[1] = hn::Add(sides[1], odd_bytes(loss));
      }
#pragma GCC unroll 4
      for (std::size_t v = 0; v < block_vectors; ++v) {
        const Words pairs = hn::BitCast(d32, sides[v % 2]);
        const Words part = v < 2 ? hn::And(pairs, hn::Set(d32, 0xFFFF)) : hn::ShiftRight<16>(pairs);
        sums[v] = hn::Add(hn::ShiftLeft<8>(sums[v]), hn::BitCast(signed32, part));
      }
    }
    for (Ints& sum : sums) sum = hn::Add(sum, hn::Set(signed32, shortfall.offset));
  }

  HWY_NOINLINE void keep_lower_shortfall(const Variant& variant, Depth depth, Total total,
                                         const Bytes (&passes)[batch_blocks], Verdict& verdict) const {
    const bool may_be_exempt = total == Total::Score && variant.exempt_from_score;
    Bytes is_exempt[batch_blocks];
    for (Bytes& flags : is_exempt) flags = bytes_of(may_be_exempt ? -1 : 0);
    if (may_be_exempt) apply_quota(variant.deal, *variant.exempt_from_score, is_exempt);
    for (std::size_t block = 0; block < batch_blocks; ++block) {
      Ints sums[block_vectors];
      sum_losses(variant.deal, depth, variant.shortfalls[total], block, sums);
#pragma GCC unroll 4
      for (std::size_t v = 0; v < block_vectors; ++v) {
        Ints& kept = verdict.shortfalls[static_cast<std::size_t>(total)][block * block_vectors + v];
        const Ints ours = hn::IfThenElse(word_mask(is_exempt[block], v), hn::Set(signed32, exempt), sums[v]);
        const Ints lower = hn::IfThenElse(word_mask(verdict.passes[block], v), hn::Min(kept, ours), ours);
        kept = hn::IfThenElse(word_mask(passes[block], v), lower, kept);
      }
    }
  }

  Dealer dealer_;
  BatchPicks picks_;
};

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
