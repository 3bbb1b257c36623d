// gpu_host_time [FIELD=VALUE...]: the processor's time for a search of all seeds on a card that takes no time at all.
//
// The vector kernel plays the card, and its time is taken off. The scan's checks need a Vulkan device, such as Mesa's
// software one. The cache is empty and no shipped baseline is used, so the search leaves a baseline as a first one
// does.
#include <algorithm>
#include <atomic>
#include <boost/filesystem/operations.hpp>
#include <ctime>
#include <iostream>
#include <random>

#include "api/seeds/find.hpp"
#include "finder/gpu/gpu_kernel.hpp"
#include "finder/gpu/vulkan.hpp"
#include "finder/store/folder_store.hpp"

namespace {

using namespace annoseed;
using finder::SeedList;
using finder::SeedSpan;

double seconds_of_thread() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

/// The process's time would include the threads of the software device.
std::atomic<double> seconds_of_scan_threads = 0;

struct ScanThread {
  ~ScanThread() { seconds_of_scan_threads += seconds_of_thread(); }
};

/// Gives what the card would, for the sieve and the bar that this thread is working on.
thread_local std::function<SeedList(SeedSpan)> true_survivors;

class InstantCard final : public finder::gpu::Device {
 public:
  finder::gpu::Batch sift(const finder::gpu::Program& program, SeedSpan seeds) override {
    constexpr finder::SeedCount largest_check = 2048;
    const double start = seconds_of_thread();
    finder::gpu::Batch batch{seeds.size() <= largest_check ? real_->sift(program, seeds).survivors
                                                           : true_survivors(seeds)};
    std::ranges::shuffle(batch.survivors, std::minstd_rand(seeds[0]));
    seconds += seconds_of_thread() - start;
    return batch;
  }
  finder::gpu::Batch seed_only(SeedSpan seeds) override { return real_->seed_only(seeds); }
  bool has_failed() const override { return real_->has_failed(); }

  std::atomic<double> seconds = 0;

 private:
  std::shared_ptr<Device> real_ = finder::gpu::shared_gpu().value().open();
};

class WatchedKernel final : public finder::Kernel {
 public:
  explicit WatchedKernel(const Kernel& gpu) : Kernel(gpu.name), gpu_(gpu) {}

  std::unique_ptr<finder::Sieve> make_sieve(const finder::Query& query,
                                            std::span<const finder::Setup> setups) const override {
    thread_local const ScanThread counted;
    return std::make_unique<WatchedSieve>(gpu_.make_sieve(query, setups),
                                          finder::kernels()[0].make_sieve(query, setups));
  }
  finder::Pace pace(unsigned threads) const override { return gpu_.pace(threads); }
  std::uint32_t seed_only(SeedSpan seeds) const override { return gpu_.seed_only(seeds); }

 private:
  class WatchedSieve final : public finder::Sieve {
   public:
    WatchedSieve(std::unique_ptr<Sieve> on_gpu, std::unique_ptr<Sieve> on_cpu)
        : on_gpu_(std::move(on_gpu)), on_cpu_(std::move(on_cpu)) {}

    SeedList sift(SeedSpan seeds, const std::optional<finder::Bar>& bar) override {
      true_survivors = [this, bar](SeedSpan part) { return on_cpu_->sift(part, bar); };
      return on_gpu_->sift(seeds, bar);
    }

   private:
    std::unique_ptr<Sieve> on_gpu_;
    std::unique_ptr<Sieve> on_cpu_;
  };

  const Kernel& gpu_;
};

}  // namespace

int main(int argc, char** argv) try {
  constexpr double seeds_per_second = 5e9;  // It only decides the size of the chunks.
  api::Values values("find", api::find_fields());
  for (const std::string_view word : std::span(argv, argc).subspan(1))
    values.add(word.substr(0, word.find('=')), std::string(word.substr(word.find('=') + 1)));
  const api::FindRequest request = api::read_find_request(values);
  const io::Path cache = boost::filesystem::temp_directory_path() / boost::filesystem::unique_path();
  const finder::FolderStore store(cache, {}, [](const io::Message&) {});
  const auto card = std::make_shared<InstantCard>();
  const finder::gpu::GpuKernel gpu(card, finder::kernels()[0], {seeds_per_second});
  const WatchedKernel kernel(gpu);
  finder::Request search = request.search;
  search.limits.between_checkpoints = std::chrono::hours(1);  // A real card is done before the first.

  const double start = seconds_of_thread();
  const finder::Answer answer = finder::search(search, {&kernel, request.workers.threads}, store);
  const double host = seconds_of_thread() - start + seconds_of_scan_threads - card->seconds;
  boost::filesystem::remove_all(cache);
  std::cout << "host " << host << " s, best seed " << answer.best.at(0).seed << ", hits " << answer.hits.value_or(0)
            << '\n';
  return gpu.has_given_up() ? 1 : 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
