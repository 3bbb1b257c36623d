#include "finder/gpu/gpu_choice.hpp"

#include <utility>

#include "finder/gpu/crash_guard.hpp"
#include "finder/gpu/race.hpp"
#include "finder/gpu/vulkan.hpp"

namespace annoseed::finder {

GpuChoice::GpuChoice(GpuUse use, io::Path folder, Finder find)
    : use_(use), folder_(std::move(folder)), find_(std::move(find)) {}

GpuChoice::~GpuChoice() = default;

const Kernel* GpuChoice::kernel_for(SeedCount seeds, unsigned threads) {
#ifdef __EMSCRIPTEN__
  return nullptr;  // A browser has no Vulkan.
#endif
  // One thread scans so many seeds in the time that a driver takes to start.
  constexpr SeedCount done_before_a_driver_starts = 1 << 24;
  if (kernel_) return kernel_.get();
  const bool is_demanded = use_ == GpuUse::Always;
  if (use_ == GpuUse::Never || (use_ == GpuUse::IfFaster && seeds <= threads * done_before_a_driver_starts))
    return nullptr;

  if (is_demanded) gpu::forget_crashes(folder_);
  if (gpu::has_crashed_lately(folder_)) {
    notes_ = {"gpu.crashed"_msg(gpu::days_to_remember_a_crash)};
    return nullptr;
  }
  auto guard = std::make_unique<gpu::CrashGuard>(folder_);
  const std::optional<gpu::Offer> offer = kernels().empty() ? std::nullopt : find_ ? find_() : gpu::shared_gpu();
  if (!offer && is_demanded) throw io::RequestError("gpu.none"_msg().about("kernel"));
  if (!offer || !(offer->is_real || is_demanded)) return nullptr;
  try {
    choose(*offer, threads);
  } catch (const gpu::DeviceFault& fault) {
    if (is_demanded) throw io::RequestError("gpu.does_not_start"_msg(offer->name, fault.message()).about("kernel"));
    notes_.push_back("gpu.gave_up"_msg(fault.message()));
  }
  if (kernel_) guard_ = std::move(guard);
  return kernel_.get();
}

void GpuChoice::choose(const gpu::Offer& offer, unsigned threads) {
  const VectorKernel& vector_kernel = kernels().front();
  const std::string identity = io::concat(offer.identity, " ", vector_kernel.name);
  std::shared_ptr<gpu::Device> device;
  std::optional<gpu::Race> race = gpu::remembered_race(folder_, identity);
  if (!race) {
    device = offer.open();
    race = gpu::hold_race(device, vector_kernel);
    gpu::remember_race(folder_, identity, *race);
    if (race->gpu == 0 && use_ == GpuUse::IfFaster) notes_.push_back("gpu.gave_up"_msg("gpu.wrong_survivors"_msg()));
  }
  if (use_ == GpuUse::IfFaster && race->gpu <= threads * race->one_thread) return;
  kernel_ = std::make_unique<gpu::GpuKernel>(device ? device : offer.open(), vector_kernel,
                                             gpu::GpuKernel::Tuning{race->gpu});
  device_name_ = offer.name;
}

std::optional<std::string> GpuChoice::device_at_work() const {
  if (!kernel_ || kernel_->has_given_up()) return std::nullopt;
  return device_name_;
}

std::vector<io::Message> GpuChoice::notes() const { return kernel_ ? kernel_->notes() : notes_; }

}  // namespace annoseed::finder
