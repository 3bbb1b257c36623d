#include "io/file.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <boost/nowide/cstdio.hpp>
#include <boost/nowide/fstream.hpp>
#include <cerrno>
#include <ctime>
#include <mutex>
#include <system_error>

#include "io/error.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace annoseed::io {
namespace {

namespace fs = boost::filesystem;

std::string errno_text() { return std::generic_category().message(errno); }

Path temporary_file_in(const Path& folder) { return folder / fs::unique_path("annoseed-%%%%%%%%%%%%.tmp"); }

/// Not every file system can do it, so a failure is no fault.
void flush_to_disk(std::FILE* file) {
#ifdef _WIN32
  _commit(_fileno(file));
#else
  fsync(fileno(file));
#endif
}

/// Returns the cause of a failure, or nothing.
std::string write_directly(const Path& path, ByteView bytes, Flush flush = Flush::Later) {
  std::FILE* file = boost::nowide::fopen(path.string().c_str(), "wb");
  if (file == nullptr) return errno_text();
  const bool written =
      (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size()) && std::fflush(file) == 0;
  if (written && flush == Flush::Now) flush_to_disk(file);
  return std::fclose(file) == 0 && written ? "" : errno_text();
}

std::string write_and_rename(const Path& path, ByteView bytes, Flush flush) {
  boost::system::error_code error;
  if (path.has_parent_path() && !fs::is_directory(path.parent_path(), error)) {
    fs::create_directories(path.parent_path(), error);
    if (error) return error.message();
  }
  const Path temporary = temporary_file_in(path.parent_path());
  std::string cause = write_directly(temporary, bytes, flush);
  if (cause.empty()) {
    fs::rename(temporary, path, error);
    if (error) cause = error.message();
  }
  if (!cause.empty()) fs::remove(temporary, error);
  return cause;
}

}  // namespace

struct InputFile::State {
  Path path;
  std::uint64_t size = 0;
  std::time_t time = 0;
  std::mutex mutex;
  boost::nowide::ifstream stream;
  std::uint64_t window_start = 0;
  Bytes window;  // the surroundings of the last small piece

  Bytes read(std::uint64_t offset, std::uint64_t count) {
    Bytes bytes(count);
    stream.clear();
    stream.seekg(static_cast<std::streamoff>(offset));
    stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(count));
    if (!stream) throw FileError("io.read_failed"_msg(offset));
    return bytes;
  }
};

InputFile::InputFile(const Path& path) : state_(std::make_unique<State>()) {
  boost::system::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_not_found) throw FileError("io.no_such_file"_msg(path.string()));
  if (fs::is_directory(status)) throw FileError("io.is_a_folder"_msg(path.string()));
  state_->path = path;
  state_->size = fs::file_size(path, error);
  if (error) throw FileError("io.unreadable"_msg(path.string(), error.message()));
  state_->time = fs::last_write_time(path, error);
  state_->stream.open(path.string(), std::ios::binary);
  if (!state_->stream) throw FileError("io.unreadable"_msg(path.string(), errno_text()));
}

InputFile::~InputFile() = default;

std::uint64_t InputFile::size() const { return state_->size; }

Bytes InputFile::read(std::uint64_t offset, std::uint64_t size) const {
  constexpr std::uint64_t most_bytes = std::uint64_t{2} << 30;
  // The game's archives have 607,000 small blocks in a row, and each is read from its end backwards.
  constexpr std::uint64_t small_piece = 4 << 10;
  constexpr std::uint64_t window_bytes = 8 * small_piece;
  State& file = *state_;
  if (offset > file.size || size > file.size - offset) throw FileError("io.cut_off"_msg(size, offset, file.size));
  if (size > most_bytes) throw FileError("io.past_limit"_msg(size, most_bytes));
  const std::lock_guard lock(file.mutex);
  if (size > small_piece) return file.read(offset, size);
  if (offset < file.window_start || offset + size > file.window_start + file.window.size()) {
    const std::uint64_t start = offset - std::min(offset, small_piece);
    file.window = file.read(start, std::min(window_bytes, file.size - start));
    file.window_start = start;
  }
  const ByteView piece = ByteView(file.window).subspan(offset - file.window_start, size);
  return {piece.begin(), piece.end()};
}

bool InputFile::has_changed() const {
  boost::system::error_code gone;
  return fs::file_size(state_->path, gone) != state_->size || fs::last_write_time(state_->path, gone) != state_->time;
}

LoadedFile::LoadedFile(const Path& path) {
  constexpr std::uint64_t most_bytes = 512 << 20;
  const InputFile file(path);
  bytes_ = within(path.string(), [&] {
    if (file.size() > most_bytes) throw FileError("io.past_limit"_msg(file.size(), most_bytes));
    return std::make_shared<const Bytes>(file.read(0, file.size()));
  });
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

void write_file(const Path& path, ByteView bytes, Flush flush) {
  boost::system::error_code ignored;
  // A rename would replace a device or a pipe, such as /dev/stdout, with a file.
  const bool is_device = fs::is_other(fs::status(path, ignored));
  const std::string cause = is_device ? write_directly(path, bytes) : write_and_rename(link_target(path), bytes, flush);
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
