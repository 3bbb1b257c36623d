#include "io/file.hpp"

#include <boost/filesystem/operations.hpp>
#include <boost/iostreams/device/mapped_file.hpp>
#include <boost/nowide/cstdio.hpp>
#include <cerrno>
#include <system_error>

#include "io/error.hpp"

namespace annoseed::io {
namespace {

namespace fs = boost::filesystem;

std::string errno_text() { return std::generic_category().message(errno); }

Path temporary_file_in(const Path& folder) { return folder / fs::unique_path("annoseed-%%%%%%%%%%%%.tmp"); }

/// Returns the cause of a failure, or nothing.
std::string write_directly(const Path& path, ByteView bytes) {
  std::FILE* file = boost::nowide::fopen(path.string().c_str(), "wb");
  if (file == nullptr) return errno_text();
  const bool written = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && written ? "" : errno_text();
}

std::string write_and_rename(const Path& path, ByteView bytes) {
  boost::system::error_code error;
  if (path.has_parent_path() && !fs::is_directory(path.parent_path(), error)) {
    fs::create_directories(path.parent_path(), error);
    if (error) return error.message();
  }
  const Path temporary = temporary_file_in(path.parent_path());
  std::string cause = write_directly(temporary, bytes);
  if (cause.empty()) {
    fs::rename(temporary, path, error);
    if (error) cause = error.message();
  }
  if (!cause.empty()) fs::remove(temporary, error);
  return cause;
}

}  // namespace

MappedFile::MappedFile(const Path& path) {
  boost::system::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_not_found) throw FileError("io.no_such_file"_msg(path.string()));
  if (fs::is_directory(status)) throw FileError("io.is_a_folder"_msg(path.string()));
  const auto size = fs::file_size(path, error);
  if (error) throw FileError("io.unreadable"_msg(path.string(), error.message()));
  if (size == 0) return;  // An empty file cannot be mapped.
  try {
    const auto mapping = std::make_shared<boost::iostreams::mapped_file_source>(path);
    bytes_ = as_bytes({mapping->data(), mapping->size()});
    mapping_ = mapping;
  } catch (const std::ios_base::failure& failure) {
    throw FileError("io.unreadable"_msg(path.string(), failure.what()));
  }
}

Path link_target(Path path) {
  constexpr int most_links = 40;  // A longer chain is a loop, as Linux has it.
  const Path given = path;
  boost::system::error_code error;
  for (int links = 0; fs::is_symlink(path, error); ++links) {
    const Path next = fs::read_symlink(path, error);
    if (links == most_links) error = make_error_code(boost::system::errc::too_many_symbolic_link_levels);
    if (error) throw FileError("io.unwritable"_msg(given.string(), error.message()));
    path = next.is_absolute() ? next : path.parent_path() / next;
  }
  return path;
}

bool is_same_file(const Path& a, const Path& b) {
  boost::system::error_code error;
  if (fs::exists(a, error) && fs::exists(b, error)) return fs::equivalent(a, b, error);
  const Path resolved = fs::weakly_canonical(fs::absolute(link_target(a)), error);
  return !error && resolved == fs::weakly_canonical(fs::absolute(link_target(b)), error);
}

void write_file(const Path& path, ByteView bytes) {
  boost::system::error_code ignored;
  // A rename would replace a device or a pipe, such as /dev/stdout, with a file.
  const bool is_device = fs::is_other(fs::status(path, ignored));
  const std::string cause = is_device ? write_directly(path, bytes) : write_and_rename(link_target(path), bytes);
  if (!cause.empty()) throw FileError("io.unwritable"_msg(path.string(), cause));
}

void require_writable(const Path& folder, const Path& target) {
  const Path trial = temporary_file_in(folder);
  const std::string cause = write_directly(trial, {});
  boost::system::error_code ignored;
  fs::remove(trial, ignored);
  if (!cause.empty()) throw FileError("io.unwritable"_msg(target.string(), cause));
}

}  // namespace annoseed::io
