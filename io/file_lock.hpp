#pragma once

#include <cstdio>

#include "io/file.hpp"

namespace annoseed::io {

/// While one exists, other threads and programs that ask for the same file wait. The system frees it after a crash.
/// Where the file cannot be made it locks nothing, as nothing beside it can be changed then.
///
/// Boost 1.74's file_lock would not do: it takes no Unicode path on Windows, and lets a program's other threads in.
class FileLock {
 public:
  explicit FileLock(const Path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  /// Says whether the file exists and no FileLock, in any program, holds it. It does not wait.
  static bool is_free(const Path& path);

 private:
  std::FILE* file_;
};

}  // namespace annoseed::io
