// Decides whether a scan runs on the GPU. Vulkan is not touched before a scan that could gain from it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "finder/sieve.hpp"
#include "io/file.hpp"

namespace annoseed::finder {

namespace gpu {
class CrashGuard;
class GpuKernel;
struct Offer;
}  // namespace gpu

enum class GpuUse : std::uint8_t {
  Never,
  IfFaster,  // a real one that gives the right survivors and beats the processor
  IfReal,    // however slow, for a benchmark
  Always,    // any that Vulkan has
};

class GpuChoice {
 public:
  using Finder = std::function<std::optional<gpu::Offer>()>;

  /// A device's race and a crash are remembered in `folder`. Tests bring their own devices.
  GpuChoice(GpuUse use, io::Path folder, Finder find = {});
  GpuChoice(const GpuChoice&) = delete;
  GpuChoice& operator=(const GpuChoice&) = delete;
  ~GpuChoice();

  /// The kernel for so many seeds, or nothing where the processor's should run. It lives as long as this does. Throws
  /// a RequestError where a GPU is demanded and none opens.
  const Kernel* kernel_for(SeedCount seeds, unsigned threads);

  /// The driver's name for the GPU, from when it is chosen until it fails.
  std::optional<std::string> device_at_work() const;

  std::vector<io::Message> notes() const;

 private:
  void choose(const gpu::Offer& offer, unsigned threads);

  GpuUse use_;
  io::Path folder_;
  Finder find_;
  std::unique_ptr<gpu::CrashGuard> guard_;  // It outlives the kernel.
  std::unique_ptr<gpu::GpuKernel> kernel_;
  std::string device_name_;
  std::vector<io::Message> notes_;
};

}  // namespace annoseed::finder
