#include "io/file_lock.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/file.h>

#include <cerrno>
#endif

#include <boost/nowide/cstdio.hpp>

namespace annoseed::io {
namespace {

void set_locked(std::FILE* file, bool is_locked) {
#ifdef _WIN32
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
  OVERLAPPED first_byte{};
  is_locked ? LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &first_byte)
            : UnlockFileEx(handle, 0, 1, 0, &first_byte);
#else
  while (flock(fileno(file), is_locked ? LOCK_EX : LOCK_UN) != 0 && errno == EINTR) continue;
#endif
}

}  // namespace

FileLock::FileLock(const Path& path) : file_(boost::nowide::fopen(path.string().c_str(), "ab")) {
  if (file_ != nullptr) set_locked(file_, true);
}

FileLock::~FileLock() {
  if (file_ == nullptr) return;
  set_locked(file_, false);  // Closing alone would leave the lock with a child process that has inherited the file.
  static_cast<void>(std::fclose(file_));
}

}  // namespace annoseed::io
