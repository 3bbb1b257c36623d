#pragma once

#include <boost/filesystem/path.hpp>
#include <memory>

#include "io/bytes.hpp"

namespace annoseed::io {

/// Narrow strings are UTF-8 on every system, also to and from a Path.
using Path = boost::filesystem::path;

/// A whole file as read-only memory. Copies share the mapping.
class MappedFile {
 public:
  /// Throws a FileError that names the file.
  explicit MappedFile(const Path& path);

  ByteView bytes() const { return bytes_; }

 private:
  std::shared_ptr<const void> mapping_;
  ByteView bytes_;
};

/// Where a symbolic link leads, also if nothing is there yet. Any other path stays as it is.
Path link_target(Path path);

/// Whether both name one file, by whatever links and spellings, or would once it is written.
bool is_same_file(const Path& a, const Path& b);

/// Writes a temporary file beside `path` and renames it, so `path` is either as it was or complete.
/// Makes missing folders, and writes through a symbolic link. Throws a FileError that names the file.
void write_file(const Path& path, ByteView bytes);

/// Tries a file in `folder`, which exists, and removes it again. Throws a FileError that names `target`.
void require_writable(const Path& folder, const Path& target);

}  // namespace annoseed::io
