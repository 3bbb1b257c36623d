// The kernel that runs plans on a GPU. Whatever goes wrong there, a vector kernel takes over and a note says so.
#pragma once

#include <atomic>
#include <mutex>

#include "finder/gpu/device.hpp"
#include "finder/kernel/kernels.hpp"

namespace annoseed::finder::gpu {

/// How many seeds to send at once: as many as take about 25 ms and half fill a survivor buffer.
class BatchSizer {
 public:
  /// The device's rate on the river-free search, or 0 where it is not known.
  explicit BatchSizer(double seeds_per_second);

  SeedCount size() const { return size_; }
  void learn(SeedCount seeds, const Batch& batch);

 private:
  /// Batches never shrink below this. If so few seeds take long, they have waited behind another program, and fewer
  /// would not help.
  SeedCount always_quick_;
  SeedCount size_;
};

class GpuKernel final : public Kernel {
 public:
  struct Tuning {
    double seeds_per_second = 0;  // as far as is known
    /// The processor sifts a shorter list in less time than it takes to send it to the GPU.
    SeedCount shortest_list = 1 << 15;
  };

  /// `helper` orders the stages, checks the GPU's survivors and stands in for it.
  GpuKernel(std::shared_ptr<Device> device, const VectorKernel& helper, Tuning tuning)
      : Kernel("gpu"),
        device_(std::move(device)),
        helper_(helper),
        tuning_(tuning),
        floor_sizer_(tuning.seeds_per_second) {}

  std::unique_ptr<Sieve> make_sieve(const Query& query, std::span<const Setup> setups) const override;
  Pace pace(unsigned threads) const override;
  std::uint32_t seed_only(SeedSpan seeds) const override;
  std::vector<io::Message> notes() const override;

  /// Says whether the processor has taken over for the rest of the scan.
  bool has_given_up() const { return has_given_up_; }
  bool has_failed_a_check() const { return has_failed_a_check_; }

  /// Gives the most seeds a second that the device has reached on a batch.
  double best_rate() const;

 private:
  class GpuSieve;

  void note(const io::Message& message) const;
  void give_up(const io::Message& cause) const;

  std::shared_ptr<Device> device_;
  const VectorKernel& helper_;
  Tuning tuning_;
  mutable std::atomic<bool> has_given_up_ = false;
  mutable std::atomic<bool> has_failed_a_check_ = false;
  mutable std::mutex mutex_;  // for those below
  mutable std::vector<io::Message> notes_;
  mutable double best_rate_ = 0;
  mutable BatchSizer floor_sizer_;
};

}  // namespace annoseed::finder::gpu
