#include "io/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#elif defined(__linux__)
#include <sched.h>
#endif

namespace annoseed::io {
namespace {

/// There may be no way back without privileges, so this is for a thread that ends with its work.
[[maybe_unused]] void lower_priority_of_thread() {
#ifdef _WIN32
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
#elif defined(__linux__)
  const sched_param none{};
  sched_setscheduler(0, SCHED_IDLE, &none);  // Unlike a nice thread, it gives way at once to any that wakes.
#endif
}

}  // namespace

unsigned core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job, [[maybe_unused]] unsigned threads,
                  [[maybe_unused]] Priority priority) {
  std::atomic<std::size_t> next = 0;
  std::mutex failure_mutex;
  std::size_t failed_job = count;
  std::exception_ptr failure;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        job(index);
      } catch (...) {
        next = count;
        const std::scoped_lock lock(failure_mutex);
        if (index < failed_job) failure = std::current_exception();
        failed_job = std::min(failed_job, index);
      }
    }
  };
  {
#ifdef __EMSCRIPTEN__  // A web page has no threads, so there the caller does all jobs.
    work();
#else
    const bool is_low = priority == Priority::Low;
    std::vector<std::jthread> helpers;  // Last, so that they are joined while all that they read is there.
    while (helpers.size() + (is_low ? 0 : 1) < std::min<std::size_t>(threads, count)) {
      helpers.emplace_back([&] {
        if (is_low) lower_priority_of_thread();
        work();
      });
    }
    if (!is_low) work();
#endif
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace annoseed::io
