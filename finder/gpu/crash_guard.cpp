#include "finder/gpu/crash_guard.hpp"

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <ctime>
#include <vector>

namespace annoseed::finder::gpu {
namespace {

constexpr const char* guard_extension = ".vulkan";

std::vector<io::Path> files_left_by_crashes(const io::Path& folder) {
  boost::system::error_code absent;
  std::vector<io::Path> files(boost::filesystem::directory_iterator(folder, absent), {});
  std::erase_if(
      files, [](const io::Path& file) { return file.extension() != guard_extension || !io::FileLock::is_free(file); });
  return files;
}

}  // namespace

CrashGuard::CrashGuard(const io::Path& folder)
    : file_(folder / boost::filesystem::unique_path(std::string("%%%%%%%%%%%%") + guard_extension)) {
  boost::system::error_code ignored;
  boost::filesystem::create_directories(folder, ignored);
  lock_.emplace(file_);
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
