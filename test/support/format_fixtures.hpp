// Writers for the game's container formats, so that tests need none of the game's files.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "io/byte_writer.hpp"

namespace annoseed::test {

inline io::Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

template <typename T>
io::Bytes packed(const std::vector<T>& values) {
  io::ByteWriter out;
  for (const T value : values) out.write(value);
  return out.release();
}

/// Overwrites the number at `offset`.
template <typename T>
io::Bytes patched(io::Bytes bytes, std::size_t offset, T value) {
  for (const std::uint8_t byte : packed<T>({value})) bytes.at(offset++) = byte;
  return bytes;
}

io::Bytes utf16(std::string_view utf8);

/// A FileDB node. An empty name makes it anonymous.
struct DbNode {
  std::string name;
  bool is_tag = false;
  io::Bytes value;
  std::vector<DbNode> children;

  /// The descendant at "A/B/C", for a test to damage.
  DbNode& at(std::string_view path);
};

DbNode db_tag(std::string name, std::vector<DbNode> children = {});
DbNode db_bytes(std::string name, io::Bytes value);

template <typename T = std::int32_t, typename... Values>
DbNode db_numbers(std::string name, Values... values) {
  return db_bytes(std::move(name), packed<T>({static_cast<T>(values)...}));
}

/// The children of `root` are the document's top level.
io::Bytes write_filedb(const DbNode& root, int version);

/// A version 1 document of anonymous tags, each inside the last.
io::Bytes nested_filedb(std::size_t depth);

using FileMap = std::map<std::string, io::Bytes>;

struct RdaBlock {
  enum Flag : std::uint32_t { Plain = 0, Compressed = 1, Encrypted = 2, Resident = 4, Deleted = 8 };
  std::uint32_t flags = Plain;
  FileMap files;
};

/// With a `gap`, the offsets are those of an archive that has as many more bytes right after its 792-byte header.
io::Bytes write_rda(const std::vector<RdaBlock>& blocks, std::uint64_t gap = 0);

/// A page's document whose top layer has `top_side` samples at `height(x, y)` tiles, and no detail in its three
/// finer layers. The game's `top_side` is 66.
DbNode ctt_document(int top_side, const std::function<double(int x, int y)>& height);
io::Bytes write_ctt(const DbNode& document, int version = 3);

}  // namespace annoseed::test
