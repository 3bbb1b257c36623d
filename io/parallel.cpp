#include "io/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace annoseed::io {

unsigned core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job, [[maybe_unused]] unsigned threads) {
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
#ifndef __EMSCRIPTEN__  // A web page has no threads, so there the caller does all jobs.
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(threads, count)) helpers.emplace_back(work);
#endif
    work();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace annoseed::io
