#include "api/seeds/workers.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <utility>

#include "io/error.hpp"
#include "io/parallel.hpp"

namespace annoseed::api {
namespace {

std::string kernel_word(const Values& values) { return io::to_lower(values.text("kernel").value_or("auto")); }

std::string clock_text(double seconds) {
  const std::int64_t whole = std::llround(seconds);
  return io::concat(whole / 60, ':', std::setfill('0'), std::setw(2), whole % 60);
}

/// A scan speeds up as its bar rises, so the rate is that of the last few seconds.
class RateMeter {
 public:
  explicit RateMeter(const Context& context) : context_(&context) {}

  void operator()(const finder::Progress& progress) {
    const Mark now{std::chrono::steady_clock::now(), progress.scanned, progress.total};
    const auto seconds_since = [&](const Mark& mark) {
      return std::chrono::duration<double>(now.time - mark.time).count();
    };
    const bool is_new_scan = now.total != newer_.total || now.scanned < newer_.scanned;
    if (is_new_scan) newer_ = now;
    if (is_new_scan || seconds_since(newer_) > 2) older_ = std::exchange(newer_, now);
    const double seconds = seconds_since(older_);
    if (seconds < 0.2) return;  // Too early to tell a rate, and a quick answer needs none.

    const double rate = static_cast<double>(now.scanned - older_.scanned) / seconds;
    const double left = static_cast<double>(now.total - now.scanned) / std::max(rate, 1.0);
    context_->report({now.scanned, now.total,
                      "progress.scan"_msg(io::Decimal{rate / 1e6, 1}, progress.hits.has_value(),
                                          progress.hits.value_or(0), clock_text(left)),
                      left});
  }

 private:
  struct Mark {
    std::chrono::steady_clock::time_point time;
    std::uint64_t scanned = 0;
    std::uint64_t total = 0;
  };

  const Context* context_;
  Mark older_;
  Mark newer_;
};

}  // namespace

finder::GpuUse read_gpu_use(const Values& values) {
  const std::string name = kernel_word(values);
  return name == "gpu" ? finder::GpuUse::Always : name == "auto" ? finder::GpuUse::IfFaster : finder::GpuUse::Never;
}

const finder::Kernel* read_kernel(const Values& values) {
  const std::string name = kernel_word(values);
  const bool takes_any = read_gpu_use(values) != finder::GpuUse::Never;
  std::vector<std::string> names{"auto", "gpu"};
  for (const finder::Kernel& kernel : finder::kernels()) {
    if (takes_any || name == kernel.name) return &kernel;
    names.emplace_back(kernel.name);
  }
  if (takes_any || name == "plain") return nullptr;
  names.emplace_back("plain");
  throw io::RequestError("request.no_such_kernel"_msg(names, name).about("kernel"));
}

std::string kernel_name(const finder::Kernel* kernel) {
  return kernel == nullptr ? "plain" : std::string(kernel->name);
}

finder::Workers read_workers(const Values& values) {
  return {read_kernel(values), static_cast<unsigned>(values.number("threads").value_or(io::core_count()))};
}

finder::Workers watched(finder::Workers workers, const Context& context) {
  workers.stop = context.stop;
  workers.scan_elsewhere = context.scan_elsewhere;
  if (context.on_progress) workers.on_progress = RateMeter(context);
  return workers;
}

}  // namespace annoseed::api
