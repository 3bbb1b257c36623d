// Moves seeds through groups of stages. The survivors of one wait in a queue until they fill a batch for the next.
#if defined(ANNOSEED_PIPELINE_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_PIPELINE_INL
#undef ANNOSEED_PIPELINE_INL
#else
#define ANNOSEED_PIPELINE_INL
#endif

#include <utility>
#include <vector>

#include "finder/kernel/judge-inl.hpp"
#include "finder/kernel/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

class alignas(64) Pipeline {
 public:
  Pipeline(const Plan& plan, const StageOrder& order) : plan_(plan), stations_(order.size() + 1) {
    data::EnumSet<data::World> drafted;
    for (std::size_t i = 0; i < stations_.size(); ++i) {
      Station& station = stations_[i];
      station.columns.resize(first_shortfall + plan.allowances.size() * data::enum_size<data::World>);
      station.packed = {seed_column};
      if (i == order.size()) break;
      station.packed.push_back(middle_column);
      for (const Sum& sum : sums_for(drafted))
        station.packed.insert(station.packed.end(), sum.columns.begin(), sum.columns.end());
      station.draws = BatchDraws(draws_of(plan, order[i]));
      draw_storage_.resize(HWY_MAX(draw_storage_.size(), station.draws.count()));
      for (const std::size_t index : order[i]) {
        Task& task = station.tasks.emplace_back(Task{&plan.stages[index]});
        drafted.insert(task.stage->world);
        for (std::size_t sum = 0; sum < plan.allowances.size(); ++sum) {
          task.shortfalls.push_back(station.columns[shortfall_column(sum, task.stage->world)].lanes);
        }
      }
      station.sums = sums_for(drafted);
    }
  }

  SeedList sift(SeedSpan seeds) {
    Station& first = stations_[0];
    for (SeedCount start = 0; start < seeds.size(); start += batch_seeds) {
      const SeedSpan batch = seeds.part(start, batch_seeds);
      load_seeds(batch, first.columns[seed_column].words());
      first.size = batch.size();
      run(0);
    }
    for (std::size_t position = 1; position < stations_.size(); ++position) {
      if (stations_[position].size > 0) run(position);
    }
    return std::move(survivors_);
  }

 private:
  // A queue has a column for the seeds, one for word 397 of their states, and one for each world's shortfall against
  // each allowance.
  static constexpr std::size_t seed_column = 0;
  static constexpr std::size_t middle_column = 1;
  static constexpr std::size_t first_shortfall = 2;
  static std::size_t shortfall_column(std::size_t sum, data::World world) {
    return first_shortfall + sum * data::enum_size<data::World> + static_cast<std::size_t>(world);
  }

  struct alignas(64) Column {
    std::int32_t lanes[2 * batch_seeds];  // Less than a batch waits while one more arrives.

    std::uint32_t* words() { return reinterpret_cast<std::uint32_t*>(lanes); }
    HWY_INLINE Ints load(std::size_t vector) const { return hn::Load(signed32, lanes + vector * word_lanes); }
  };

  struct Task {
    const Stage* stage;
    std::vector<std::int32_t*> shortfalls;
  };

  /// What is left of an allowance once the worlds that are not drafted yet have taken their least shortfalls.
  struct Sum {
    std::vector<std::size_t> columns;
    std::int32_t most = 0;
  };

  /// A group of stages and the queue before it. The last has no stages and leads out of the pipeline.
  struct Station {
    std::vector<Column> columns;
    std::vector<std::size_t> packed;  // Earlier groups have filled in these columns of the queue.
    std::size_t size = 0;
    BatchDraws draws{DrawSet{}};
    std::vector<Task> tasks;
    std::vector<Sum> sums;
  };

  std::vector<Sum> sums_for(data::EnumSet<data::World> drafted) const {
    std::vector<Sum> sums(plan_.allowances.size());
    for (std::size_t i = 0; i < sums.size(); ++i) {
      std::int64_t most = plan_.allowances[i].most_shortfall;
      for (const data::World world : data::all<data::World>()) {
        if (drafted.contains(world)) sums[i].columns.push_back(shortfall_column(i, world));
        most -= drafted.contains(world) ? 0 : plan_.allowances[i].undrafted[world];
      }
      sums[i].most = static_cast<std::int32_t>(HWY_MIN(most, std::int64_t{INT32_MAX}));
    }
    return sums;
  }

  /// Takes up to a batch off the front of a queue.
  HWY_NOINLINE void run(std::size_t position) {
    Station& in = stations_[position];
    std::uint32_t* const seeds = in.columns[seed_column].words();
    if (position + 1 == stations_.size()) {
      survivors_.insert(survivors_.end(), seeds, seeds + std::exchange(in.size, 0));
      return;
    }
    in.draws.compute(seeds, in.columns[middle_column].words(), position > 0, draw_storage_.data());
    Row passes;
    fill(passes, 1);
    for (const Task& task : in.tasks) judge_.judge(*task.stage, in.draws, passes, task.shortfalls);
    Station& out = stations_[position + 1];
    pass_on(in, passes, out);
    in.size -= HWY_MIN(in.size, batch_seeds);
    for (std::size_t v = 0; v * word_lanes < in.size; ++v) {
      for (const std::size_t column : in.packed) {
        hn::Store(in.columns[column].load(batch_vectors + v), signed32, in.columns[column].lanes + v * word_lanes);
      }
    }
    if (out.size >= batch_seeds) run(position + 1);
  }

  /// Packs the survivors among the batch at the front of `in` onto `out`.
  static HWY_INLINE void pass_on(const Station& in, const Row& passes, Station& out) {
    hn::Mask<decltype(signed32)> keep[batch_vectors];
#pragma GCC unroll 16
    for (std::size_t v = 0; v < batch_vectors; ++v) keep[v] = word_mask(passes[v / block_vectors], v % block_vectors);
    for (std::size_t v = in.size / word_lanes; v < batch_vectors; ++v) {
      keep[v] = hn::And(keep[v], hn::FirstN(signed32, v == in.size / word_lanes ? in.size % word_lanes : 0));
    }
    for (const Sum& sum : in.sums) {
      const Ints most = hn::Set(signed32, sum.most);
      for (std::size_t v = 0; v < batch_vectors; ++v) {
        Ints shortfall = hn::Zero(signed32);
        for (const std::size_t column : sum.columns) shortfall = hn::Add(shortfall, in.columns[column].load(v));
        keep[v] = hn::AndNot(hn::Gt(shortfall, most), keep[v]);
      }
    }
    std::size_t starts[batch_vectors];
    std::size_t end = out.size;
#pragma GCC unroll 16
    for (std::size_t v = 0; v < batch_vectors; ++v)
      starts[v] = std::exchange(end, end + hn::CountTrue(signed32, keep[v]));
    if (std::exchange(out.size, end) == end) return;
    for (const std::size_t column : out.packed) {
      const Column& from = in.columns[column];
      std::int32_t* const to = out.columns[column].lanes;
#pragma GCC unroll 16
      for (std::size_t v = 0; v < batch_vectors; ++v)
        hn::StoreU(Packer(keep[v])(from.load(v)), signed32, to + starts[v]);
    }
  }

  Judge judge_;
  const Plan& plan_;
  std::vector<Station> stations_;
  std::vector<BatchWords> draw_storage_;
  SeedList survivors_;
};

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
