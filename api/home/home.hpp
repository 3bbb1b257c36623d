// The folder where the app keeps what must outlast it: its token, the favourites, the player's own pack.
#pragma once

#include <functional>
#include <mutex>
#include <vector>

#include "api/json/json.hpp"
#include "io/file_lock.hpp"

namespace annoseed::api {

/// Hexadecimal, and not to be guessed.
std::string random_id(int digits = 32);

/// An id that a request gives must be so before it becomes part of a file's name.
bool is_hexadecimal(std::string_view text);

/// In the user's data folder, which no cleaner empties as it may the cache.
io::Path default_home_folder();

/// Several apps may share one folder, so whoever reads or changes a file holds `lock()` meanwhile.
class Home {
 public:
  /// Makes the folder, for the user alone.
  explicit Home(io::Path folder);

  const io::Path& folder() const { return folder_; }
  io::FileLock lock() const { return io::FileLock(folder_ / "lock"); }

  /// Null where the file is missing. One that is not JSON, or that `is_sound` refuses, is set aside and gives null too.
  /// One that cannot be opened just now stays as it is, and a FileError says why.
  Json read(const std::string& name, const std::function<bool(const Json&)>& is_sound);
  void write(const std::string& name, const Json& json) const;
  void remove(const std::string& name) const;

  /// Keeps a copy of a damaged file, so that the next write does not destroy what can be saved of it.
  void copy_aside(const std::string& name);

  /// The player is shown these until the app ends. They need no lock.
  void note(const io::Message& message);
  std::vector<io::Message> notes() const;

 private:
  io::Path folder_;
  mutable std::mutex mutex_;
  std::vector<io::Message> notes_;
};

}  // namespace annoseed::api
