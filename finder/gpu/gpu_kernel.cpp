#include "finder/gpu/gpu_kernel.hpp"

#include <algorithm>
#include <boost/sort/spreadsort/integer_sort.hpp>

#include "finder/kernel/redraw_seeds.hpp"
#include "finder/kernel/stage_order.hpp"

namespace annoseed::finder::gpu {
namespace {

constexpr double seconds_a_batch = 0.025;
constexpr SeedCount sample_size = 2048;

std::vector<std::size_t> one_after_another(const StageOrder& order) {
  std::vector<std::size_t> stages;
  for (const StageGroup& group : order) stages.insert(stages.end(), group.begin(), group.end());
  return stages;
}

}  // namespace

/// The first batch is what the river-free search does in 4 ms, which leaves room for a query that is ten times as slow.
BatchSizer::BatchSizer(double seeds_per_second)
    : always_quick_(std::clamp<SeedCount>(static_cast<SeedCount>(seeds_per_second * 0.004), 1 << 13, most_in_a_range)),
      size_(std::min(always_quick_, most_in_a_list / 4)) {}

void BatchSizer::learn(SeedCount seeds, const Batch& batch) {
  constexpr double most_growth = 8;
  const auto count = static_cast<double>(seeds);
  const double by_time =
      std::max(count / std::max(batch.seconds / seconds_a_batch, 1 / most_growth), static_cast<double>(always_quick_));
  const double fitting = std::min(by_time, count / std::max(2 * batch.fill, 1 / most_growth));
  if (seeds < size_ && fitting >= count) return;  // A chunk's last few seeds are too few to time.
  size_ = std::clamp<SeedCount>(static_cast<SeedCount>(fitting), 1, most_in_a_range);
}

class GpuKernel::GpuSieve final : public Sieve {
 public:
  GpuSieve(const GpuKernel& kernel, const Query& query, std::span<const Setup> setups)
      : kernel_(kernel),
        query_(query),
        setups_(setups),
        stand_in_(kernel.helper_.make_sieve(query, setups)),
        sizer_(kernel.tuning_.seeds_per_second) {}

  SeedList sift(SeedSpan seeds, const std::optional<Bar>& bar) override {
    if (!kernel_.has_given_up() && (seeds.is_range() || seeds.size() >= kernel_.tuning_.shortest_list)) {
      try {
        prepare(seeds, bar);
        return plan_->is_hopeless() ? SeedList{} : run(program_, seeds, sizer_);
      } catch (const DeviceFault& fault) {
        kernel_.give_up(fault.message());
      } catch (const PastKernelLimits& limit) {
        kernel_.give_up(limit.message());
      }
    }
    return stand_in_->sift(seeds, bar);
  }

 private:
  void prepare(SeedSpan seeds, const std::optional<Bar>& bar) {
    const bool is_new_plan = !plan_ || (bar != bar_ && !(bar && move_bar(*plan_, *bar)));
    if (is_new_plan) {
      plan_ = make_plan(query_, setups_, bar);
      order_ = required_stages(*plan_);
      next_tuning_ = sifted_;
    }
    // The bar rises with the logarithm of the seeds seen, and the fastest order changes with it.
    const bool tunes = sifted_ >= next_tuning_ && seeds.size() >= 16 * sample_size && !plan_->is_hopeless();
    if (tunes) {
      order_ = fastest_order(kernel_.helper_, *plan_, seeds.part(0, sample_size));
      next_tuning_ = 8 * sifted_ + 4096 * sample_size;
    }
    if (is_new_plan || tunes) {
      check(seeds.part(0, sample_size));
      sizer_ = BatchSizer(kernel_.tuning_.seeds_per_second);
    }
    if (is_new_plan || tunes || bar != bar_) program_ = encode(*plan_, one_after_another(order_));
    bar_ = bar;
    sifted_ += seeds.size();
  }

  /// Compares the device's survivors with the vector kernel's. It does so after each group of stages, because a sample
  /// may have no seed that passes them all.
  void check(SeedSpan sample) const {
    const SeedList unjudged = redraw_seeds(setups_);
    StageOrder so_far;
    for (const StageGroup& group : order_) {
      so_far.push_back(group);
      BatchSizer sizer(0);
      SeedList ours = run(encode(*plan_, one_after_another(so_far)), sample, sizer);
      SeedList expected = kernel_.helper_.code.sift(*plan_, so_far, sample);
      for (SeedList* survivors : {&ours, &expected}) {
        std::erase_if(*survivors, [&](data::Seed seed) { return std::ranges::binary_search(unjudged, seed); });
        std::ranges::sort(*survivors);
      }
      if (ours == expected) continue;
      kernel_.has_failed_a_check_ = true;
      throw DeviceFault("gpu.wrong_survivors"_msg());
    }
  }

  SeedList run(const Program& program, SeedSpan seeds, BatchSizer& sizer) const {
    if (program.stages.empty()) return seeds.to_list();
    SeedList survivors;
    for (SeedCount done = 0; done < seeds.size();) {
      const SeedSpan part = seeds.part(done, seeds.is_range() ? sizer.size() : std::min(sizer.size(), most_in_a_list));
      const Batch batch = kernel_.device_->sift(program, part);
      sizer.learn(part.size(), batch);
      if (batch.fill > 1) {
        if (part.size() == 1) throw DeviceFault("gpu.wrong_survivors"_msg());
        kernel_.note("gpu.buffer_full"_msg());
        continue;
      }
      survivors.insert(survivors.end(), batch.survivors.begin(), batch.survivors.end());
      done += part.size();
      const std::scoped_lock lock(kernel_.mutex_);
      if (&sizer == &sizer_ && batch.seconds > 0)
        kernel_.best_rate_ = std::max(kernel_.best_rate_, static_cast<double>(part.size()) / batch.seconds);
    }
    boost::sort::spreadsort::integer_sort(survivors.begin(), survivors.end());  // The scan would take thrice as long.
    return survivors;
  }

  const GpuKernel& kernel_;
  const Query& query_;
  std::span<const Setup> setups_;
  std::unique_ptr<Sieve> stand_in_;
  std::optional<Plan> plan_;
  std::optional<Bar> bar_;
  StageOrder order_;
  Program program_;
  BatchSizer sizer_;
  SeedCount sifted_ = 0;
  SeedCount next_tuning_ = 0;
};

std::unique_ptr<Sieve> GpuKernel::make_sieve(const Query& query, std::span<const Setup> setups) const {
  return std::make_unique<GpuSieve>(*this, query, setups);
}

/// The scan keeps all its threads: they score survivors while one of them has the device, and they take over if it
/// fails. A chunk is at most one batch, so that they can then still stop within a second.
Pace GpuKernel::pace(unsigned threads) const {
  const auto chunk = static_cast<SeedCount>(tuning_.seeds_per_second * seconds_a_batch);
  return {std::clamp(chunk, helper_.pace(threads).largest_chunk, most_in_a_range), threads};
}

std::uint32_t GpuKernel::seed_only(SeedSpan seeds) const {
  const std::scoped_lock lock(mutex_);
  std::uint32_t checksum = 0;
  for (SeedCount done = 0; done < seeds.size();) {
    const SeedSpan part = seeds.part(done, floor_sizer_.size());
    const Batch batch = device_->seed_only(part);
    floor_sizer_.learn(part.size(), batch);
    checksum += batch.survivors[0];
    done += part.size();
  }
  return checksum;
}

std::vector<io::Message> GpuKernel::notes() const {
  const std::scoped_lock lock(mutex_);
  return notes_;
}

double GpuKernel::best_rate() const {
  const std::scoped_lock lock(mutex_);
  return best_rate_;
}

void GpuKernel::note(const io::Message& message) const {
  const std::scoped_lock lock(mutex_);
  if (std::ranges::count(notes_, message.id, &io::Message::id) == 0) notes_.push_back(message);
}

void GpuKernel::give_up(const io::Message& cause) const {
  note("gpu.gave_up"_msg(cause));
  has_given_up_ = true;
}

}  // namespace annoseed::finder::gpu
