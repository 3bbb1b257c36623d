#include "cli/workers.hpp"

#include <cmath>
#include <csignal>
#include <iomanip>
#include <utility>

#include "io/parallel.hpp"

namespace annoseed::cli {
namespace {

std::atomic<bool> stop_requested = false;

extern "C" void request_stop(int signal) {
  stop_requested = true;
  std::signal(signal, request_stop);  // Windows takes the handler off, and the signal often comes twice.
}

std::string clock_text(double seconds) {
  const std::int64_t whole = std::llround(seconds);
  return io::concat(whole / 60, ':', std::setfill('0'), std::setw(2), whole % 60);
}

}  // namespace

std::vector<Option> worker_options() {
  return {{"threads", "N", "default: all cores"},
          {"kernel", "NAME", "auto (default: the widest), avx512, avx2, sse4, neon or plain"}};
}

const finder::Kernel* read_kernel(const Arguments& arguments) {
  const std::string name = io::to_lower(arguments.text("kernel").value_or("auto"));
  std::vector<std::string> names{"auto"};
  for (const finder::Kernel& kernel : finder::kernels()) {
    if (name == "auto" || name == kernel.name) return &kernel;
    names.emplace_back(kernel.name);
  }
  if (name == "auto" || name == "plain") return nullptr;
  names.emplace_back("plain");
  throw io::RequestError("--kernel must be ", io::join_as_prose(names, "or"), " on this processor, not '", name, "'");
}

std::string kernel_name(const finder::Kernel* kernel) {
  return kernel == nullptr ? "plain" : std::string(kernel->name);
}

WatchedWorkers::WatchedWorkers(const Arguments& arguments, const Console& console)
    : workers{read_kernel(arguments),
              static_cast<unsigned>(arguments.number("threads", 1, 1024).value_or(io::core_count())), &stop_requested},
      bar(console) {
  if (console.err_is_terminal) workers.on_progress = [this](const finder::Progress& progress) { show(progress); };
  stop_requested = false;
  previous_handler_ = std::signal(SIGINT, request_stop);
}

WatchedWorkers::~WatchedWorkers() { std::signal(SIGINT, previous_handler_); }

void WatchedWorkers::show(const finder::Progress& progress) {
  // A scan speeds up as its bar rises, so the rate is that of the last few seconds.
  const Mark now{std::chrono::steady_clock::now(), progress};
  const auto seconds_since = [&](const Mark& mark) {
    return std::chrono::duration<double>(now.time - mark.time).count();
  };
  const bool is_new_scan = progress.total != newer_.progress.total || progress.scanned < newer_.progress.scanned;
  if (is_new_scan) newer_ = now;
  if (is_new_scan || seconds_since(newer_) > 2) older_ = std::exchange(newer_, now);
  const double seconds = seconds_since(older_);
  if (seconds < 0.2) return;  // Too early to tell a rate, and a quick answer needs no bar.
  const double rate = static_cast<double>(progress.scanned - older_.progress.scanned) / seconds;
  bar.update(static_cast<double>(progress.scanned) / progress.total,
             io::concat(io::with_decimals(rate / 1e6, 1), " M seeds/s, ",
                        progress.hits ? io::with_commas(*progress.hits) : "millions of", " hits, ",
                        clock_text((progress.total - progress.scanned) / std::max(rate, 1.0)), " left"));
}

}  // namespace annoseed::cli
