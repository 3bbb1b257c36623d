#include "finder/gpu/crash_guard.hpp"

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <boost/interprocess/sync/file_lock.hpp>
#include <ctime>
#include <vector>

namespace annoseed::finder::gpu {
namespace {

constexpr const char* guard_extension = ".vulkan";

/// A process can always take its own locks again, so it knows its own files by how their names begin.
const std::string& own_guard_prefix() {
  static const std::string prefix = boost::filesystem::unique_path("%%%%%%%%-").string();
  return prefix;
}

bool is_abandoned(const io::Path& file) try {
  return boost::interprocess::file_lock(file.string().c_str()).try_lock();
} catch (const boost::interprocess::interprocess_exception&) {
  return false;  // Its owner has just removed it.
}

std::vector<io::Path> files_left_by_crashes(const io::Path& folder) {
  boost::system::error_code absent;
  std::vector<io::Path> files(boost::filesystem::directory_iterator(folder, absent), {});
  std::erase_if(files, [](const io::Path& file) {
    return file.extension() != guard_extension || file.filename().string().starts_with(own_guard_prefix()) ||
           !is_abandoned(file);
  });
  return files;
}

}  // namespace

CrashGuard::CrashGuard(const io::Path& folder)
    : file_(folder / boost::filesystem::unique_path(own_guard_prefix() + "%%%%%%%%" + guard_extension)) {
  try {
    io::write_file(file_, {});
    lock_ = std::make_unique<boost::interprocess::file_lock>(file_.string().c_str());
    lock_->lock();
  } catch (const std::exception&) {
    return;  // The search goes on unguarded, and the store warns of this folder when it has something to lose.
  }
}

CrashGuard::~CrashGuard() {
  lock_.reset();
  boost::system::error_code ignored;
  boost::filesystem::remove(file_, ignored);
}

bool has_crashed_lately(const io::Path& folder) {
  constexpr std::time_t seconds_a_day = 86'400;
  boost::system::error_code ignored;
  for (const io::Path& file : files_left_by_crashes(folder)) {
    const std::time_t age = std::time(nullptr) - boost::filesystem::last_write_time(file, ignored);
    if (age < days_to_remember_a_crash * seconds_a_day) return true;
    boost::filesystem::remove(file, ignored);
  }
  return false;
}

void forget_crashes(const io::Path& folder) {
  boost::system::error_code ignored;
  for (const io::Path& file : files_left_by_crashes(folder)) boost::filesystem::remove(file, ignored);
}

}  // namespace annoseed::finder::gpu
