// Moves seeds through the stages. The survivors of one wait in a queue until they fill a batch for the next.
#if defined(ANNOSEED_PIPELINE_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_PIPELINE_INL
#undef ANNOSEED_PIPELINE_INL
#else
#define ANNOSEED_PIPELINE_INL
#endif

#include <vector>

#include "finder/kernel/judge-inl.hpp"
#include "finder/kernel/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

class alignas(64) Pipeline {
 public:
  Pipeline(const Plan& plan, const StageOrder& order) : plan_(plan), order_(order), queues_(order.size() + 1) {
    for (std::size_t i = 0; i < order.size(); ++i) {
      queues_[i + 1].dealt = queues_[i].dealt;
      queues_[i + 1].dealt.insert(plan.stages[order[i]].world);
    }
  }

  SeedList sift(SeedSpan seeds) {
    Queue& first = queues_[0];
    for (std::size_t start = 0; start < seeds.size(); start += batch_seeds) {
      const SeedSpan batch = seeds.part(start, batch_seeds);
      load_seeds(batch, first.seeds);
      seed_to_middle(first.seeds, first.middles);
      first.size = batch.size();
      run_stage(0);
    }
    for (std::size_t position = 1; position <= order_.size(); ++position) {
      if (queues_[position].size > 0) run_stage(position);
    }
    return std::move(survivors_);
  }

 private:
  struct alignas(64) Queue {
    static constexpr std::size_t capacity = 2 * batch_seeds;  // Less than a batch waits while one more arrives.

    std::uint32_t seeds[capacity];
    std::uint32_t middles[capacity];
    std::int32_t shortfalls[data::enum_size<Total>][data::enum_size<data::World>][capacity];
    std::size_t size;
    data::EnumSet<data::World> dealt;  // only these worlds' shortfalls are filled in
  };

  /// Takes up to a batch off the end of a queue. The last queue leads out of the pipeline.
  HWY_NOINLINE void run_stage(std::size_t position) {
    Queue& in = queues_[position];
    const std::size_t count = HWY_MIN(in.size, batch_seeds);
    in.size -= count;
    if (position == order_.size()) {
      survivors_.insert(survivors_.end(), in.seeds + in.size, in.seeds + in.size + count);
      return;
    }
    const Stage& stage = plan_.stages[order_[position]];
    compute_draws(stage.draws, in.seeds + in.size, in.middles + in.size, draws_);
    judge_.judge(plan_, stage, draws_, verdict_);
    if (plan_.allowances[Total::Score] || plan_.allowances[Total::Rivers]) {
      pass_on<true>(stage.world, in, count, queues_[position + 1]);
    } else {
      pass_on<false>(stage.world, in, count, queues_[position + 1]);
    }
    if (queues_[position + 1].size >= batch_seeds) run_stage(position + 1);
  }

  HWY_INLINE Ints shortfall(Total total, data::World world, data::World judged, const Queue& in, std::size_t v) const {
    const auto t = static_cast<std::size_t>(total);
    if (world == judged) return verdict_.shortfalls[t][v];
    if (!in.dealt.contains(world)) return hn::Set(signed32, plan_.allowances[total]->undealt[world]);
    return hn::LoadU(signed32, in.shortfalls[t][static_cast<std::size_t>(world)] + in.size + v * word_lanes);
  }

  /// Packs the survivors of the batch at the end of `in` onto `out`.
  template <bool has_totals>
  HWY_INLINE void pass_on(data::World judged, const Queue& in, std::size_t count, Queue& out) {
    std::size_t end = out.size;
    const std::size_t start = in.size;
    for (std::size_t v = 0; v * word_lanes < count; ++v) {
      auto keep = word_mask(verdict_.passes[v / block_vectors], v % block_vectors);
      if (count < batch_seeds) keep = hn::And(keep, hn::FirstN(signed32, HWY_MIN(count - v * word_lanes, word_lanes)));
      if constexpr (has_totals) {
        for (const Total total : data::all<Total>()) {
          if (!plan_.allowances[total]) continue;
          Ints sum = hn::Zero(signed32);
          for (const data::World world : data::all<data::World>())
            sum = hn::Add(sum, shortfall(total, world, judged, in, v));
          keep = hn::AndNot(hn::Gt(sum, hn::Set(signed32, plan_.allowances[total]->most_shortfall)), keep);
        }
        for (const Total total : data::all<Total>()) {
          for (const data::World world : data::all<data::World>()) {
            if (!plan_.allowances[total] || !out.dealt.contains(world)) continue;
            std::int32_t* const field =
                out.shortfalls[static_cast<std::size_t>(total)][static_cast<std::size_t>(world)];
            hn::StoreU(hn::Compress(shortfall(total, world, judged, in, v), keep), signed32, field + end);
          }
        }
      }
      const auto keep_words = hn::RebindMask(d32, keep);
      const Words seeds = hn::Compress(hn::LoadU(d32, in.seeds + start + v * word_lanes), keep_words);
      const Words middles = hn::Compress(hn::LoadU(d32, in.middles + start + v * word_lanes), keep_words);
      const std::size_t kept = hn::CountTrue(signed32, keep);
      hn::StoreU(seeds, d32, out.seeds + end);
      hn::StoreU(middles, d32, out.middles + end);
      end += kept;
    }
    out.size = end;
  }

  BatchDraws draws_;
  Judge judge_;
  Verdict verdict_;
  const Plan& plan_;
  const StageOrder& order_;
  std::vector<Queue> queues_;
  SeedList survivors_;
};

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
