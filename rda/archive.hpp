// One RDA archive, version 2.2. docs/contributing/game-formats.md describes its bytes.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "rda/storage.hpp"

namespace annoseed::rda {

/// The most that one compressed or encrypted file may unpack to, and all of an archive's directories and resident
/// blocks together.
constexpr std::uint64_t most_unpacked_bytes = 256 << 20;

struct Coding {
  bool compressed = false;
  bool encrypted = false;
};

/// A file of an archive. Valid as long as the archive's bytes are.
struct Entry {
  std::string path;
  bool deleted = false;  // The path stops existing, also where an earlier archive holds it.
  Storage container;     // what `offset` counts from: the archive, or a resident block
  std::uint64_t offset = 0;
  std::uint64_t stored_size = 0;
  std::uint64_t plain_size = 0;
  Coding coding;

  /// Damage to a file's data shows only here, so it does not keep other files from being read.
  Contents read(std::uint64_t unpack_limit = most_unpacked_bytes) const;
};

bool is_archive(io::ByteView bytes);

/// Visits the entries in the archive's order, touching nothing but block headers and directories.
void for_each_entry(io::ByteView archive, const std::function<void(Entry&&)>& visit);
void for_each_entry(const Storage& archive, const std::function<void(Entry&&)>& visit);

}  // namespace annoseed::rda
