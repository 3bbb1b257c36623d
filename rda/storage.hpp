// Where an archive's bytes are: in memory, or in a file that is read piece by piece.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "io/bytes.hpp"
#include "io/file.hpp"

namespace annoseed::rda {

struct Contents {
  io::ByteView bytes;
  std::shared_ptr<const void> owner;  // keeps `bytes` alive; empty where they lie in the archive itself
};

Contents owning(io::Bytes bytes);
Contents contents_of(const io::Path& file);

/// Copies share what they read from. Safe to share between threads.
class Storage {
 public:
  Storage() = default;
  explicit Storage(Contents memory) : memory_(std::move(memory)), size_(memory_.bytes.size()) {}

  /// Throws a FileError that names the file.
  static Storage open(const io::Path& path);

  std::uint64_t size() const { return size_; }

  /// Whether another program has changed the file since it was opened.
  bool has_changed() const { return file_ && file_->has_changed(); }

  /// Throws a FileError where the piece does not lie inside.
  Contents read(std::uint64_t offset, std::uint64_t size) const;

  /// The same piece, unread.
  Storage part(std::uint64_t offset, std::uint64_t size) const;

 private:
  Contents memory_;
  std::shared_ptr<const io::InputFile> file_;
  std::uint64_t start_ = 0;
  std::uint64_t size_ = 0;
};

}  // namespace annoseed::rda
