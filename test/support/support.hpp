#pragma once

#include <boost/test/unit_test.hpp>
#include <functional>
#include <string>
#include <vector>

#include "io/error.hpp"
#include "io/file.hpp"
#include "io/languages.hpp"

namespace annoseed::test {

/// A path in the repository.
io::Path source_path(const std::string& relative);

/// A path in ../shared, the reference material that is not part of the repository.
io::Path shared_path(const std::string& relative);

/// Start a case that reads ../shared with `if (skip_without_shared()) return;`.
bool skip_without_shared();

/// Says why a case does not run, and makes CTest show its suite as skipped.
void skip(const std::string& reason);
bool skipped_something();

inline io::Language language_called(std::string_view code) { return io::language_of(code).value(); }

/// A new folder, removed with all that is in it.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const io::Path& path() const { return path_; }
  std::string operator/(const std::string& name) const { return (path_ / name).string(); }

  /// Returns the file's path.
  std::string write(const std::string& name, io::ByteView bytes) const;
  std::string write(const std::string& name, std::string_view text) const { return write(name, io::as_bytes(text)); }

 private:
  io::Path path_;
};

std::string read_text(const io::Path& path);

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the program in this process.
Outcome run(const std::vector<std::string>& words, const std::string& input = "");

/// The message of the exception that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// For BOOST_TEST: prints both texts on a failure.
boost::test_tools::assertion_result contains(const std::string& text, const std::string& part);

}  // namespace annoseed::test
