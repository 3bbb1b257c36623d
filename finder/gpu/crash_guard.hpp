// Remembers that a program died while it used Vulkan. A driver's crash cannot be caught, so the next start must know.
#pragma once

#include <optional>

#include "io/file_lock.hpp"

namespace annoseed::finder::gpu {

/// After so long the card gets another chance, as its driver may have been updated.
constexpr int days_to_remember_a_crash = 7;

/// Keeps a locked file in `folder` while it lives. Such a file without a lock is what a crash has left.
/// Where the folder cannot be written, the search goes on unguarded.
class CrashGuard {
 public:
  explicit CrashGuard(const io::Path& folder);
  CrashGuard(const CrashGuard&) = delete;
  CrashGuard& operator=(const CrashGuard&) = delete;
  ~CrashGuard();

 private:
  io::Path file_;
  std::optional<io::FileLock> lock_;
};

bool has_crashed_lately(const io::Path& folder);
void forget_crashes(const io::Path& folder);

}  // namespace annoseed::finder::gpu
