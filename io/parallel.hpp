#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace annoseed::io {

unsigned core_count();

/// At low priority, jobs get only the processor's time that nothing else wants.
enum class Priority : std::uint8_t { Normal, Low };

/// Calls `job(0)` to `job(count - 1)` on up to `threads` threads, starting them in order. After an exception no more
/// jobs start, and that of the lowest job is rethrown, so a failure reads the same on every run.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job, unsigned threads = core_count(),
                  Priority priority = Priority::Normal);

}  // namespace annoseed::io
