#pragma once

#include <boost/filesystem/path.hpp>
#include <cstdint>
#include <memory>

#include "io/bytes.hpp"

namespace annoseed::io {

/// Narrow strings are UTF-8 on every system, also to and from a Path.
using Path = boost::filesystem::path;

/// A file that is read piece by piece. It is never mapped into memory, as a mapping ends the program when another one
/// truncates the file. Safe to share between threads.
class InputFile {
 public:
  /// Throws a FileError that names the file.
  explicit InputFile(const Path& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// When it was opened.
  std::uint64_t size() const;

  /// Throws a FileError, which does not name the file, for more than 2 GiB and where the piece is no longer there.
  Bytes read(std::uint64_t offset, std::uint64_t size) const;

  /// Whether its path now has another size or time than when it was opened.
  bool has_changed() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A whole file of at most 512 MiB in memory. Copies share the bytes.
class LoadedFile {
 public:
  /// Throws a FileError that names the file.
  explicit LoadedFile(const Path& path);

  ByteView bytes() const { return *bytes_; }

 private:
  std::shared_ptr<const Bytes> bytes_;
};

/// Where a symbolic link leads, also if nothing is there yet. Any other path stays as it is.
Path link_target(Path path);

/// Whether both name one file, by whatever links and spellings, or would once it is written.
bool is_same_file(const Path& a, const Path& b);

/// `Now` waits for the disk, so that the file outlasts a power cut. That is too slow for thousands of files.
enum class Flush : std::uint8_t { Now, Later };

/// Writes a temporary file beside `path` and renames it, so `path` is either as it was or complete.
/// Makes missing folders, and writes through a symbolic link. Throws a FileError that names the file.
void write_file(const Path& path, ByteView bytes, Flush flush = Flush::Now);

/// Tries a file in `folder`, which exists, and removes it again. Throws a FileError that names `target`.
void require_writable(const Path& folder, const Path& target);

}  // namespace annoseed::io
