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

enum class Locking { Wait, Try, Release };

bool change_lock(std::FILE* file, Locking how) {
#ifdef _WIN32
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
  OVERLAPPED first_byte{};
  if (how == Locking::Release) return UnlockFileEx(handle, 0, 1, 0, &first_byte);
  const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (how == Locking::Try ? LOCKFILE_FAIL_IMMEDIATELY : 0);
  return LockFileEx(handle, flags, 0, 1, 0, &first_byte);
#else
  const int operation = how == Locking::Release ? LOCK_UN : LOCK_EX | (how == Locking::Try ? LOCK_NB : 0);
  while (flock(fileno(file), operation) != 0) {
    if (errno != EINTR) return false;
  }
  return true;
#endif
}

}  // namespace

FileLock::FileLock(const Path& path) : file_(boost::nowide::fopen(path.string().c_str(), "ab")) {
  if (file_ != nullptr) change_lock(file_, Locking::Wait);
}

FileLock::~FileLock() {
  if (file_ == nullptr) return;
  // Closing alone would leave the lock with a child process that has inherited the file.
  change_lock(file_, Locking::Release);
  static_cast<void>(std::fclose(file_));
}

bool FileLock::is_free(const Path& path) {
  std::FILE* const file = boost::nowide::fopen(path.string().c_str(), "rb");
  if (file == nullptr) return false;
  const bool was_free = change_lock(file, Locking::Try) && change_lock(file, Locking::Release);
  static_cast<void>(std::fclose(file));
  return was_free;
}

}  // namespace annoseed::io
