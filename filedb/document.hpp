// FileDB, the game's binary tree format, in three versions. docs/contributing/game-formats.md describes its bytes.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "filedb/dictionaries.hpp"
#include "io/error.hpp"

namespace annoseed::filedb {

namespace limits {
constexpr std::size_t document_bytes = std::size_t{2} << 30;
constexpr std::size_t nodes = 1 << 24;
constexpr std::size_t depth = 200;
}  // namespace limits

class Document;

/// A tag, which has children, or an attribute, which has bytes. Valid as long as its document.
/// Every FileError of a node starts with the node's path.
class Node {
 public:
  /// Empty for the root and for the anonymous items of a list.
  std::string_view name() const;
  bool is_tag() const;
  std::vector<Node> children() const;

  /// The first child of that name and kind.
  std::optional<Node> find_tag(std::string_view name) const { return find(name, true); }
  std::optional<Node> find_attribute(std::string_view name) const { return find(name, false); }
  Node tag(std::string_view name) const;
  Node attribute(std::string_view name) const;

  io::ByteView bytes() const;

  /// An attribute of 1 byte, unsigned, or of 2 or 4 bytes, signed.
  int integer() const;

  /// The game leaves out most attributes whose value is 0.
  int integer_or_zero(std::string_view attribute_name) const;

  /// An attribute of exactly `count` values.
  template <typename T>
  std::vector<T> values(std::size_t count) const {
    const io::ByteView source = bytes_of_size(count * sizeof(T));
    std::vector<T> copy(count);
    if (count > 0) std::memcpy(copy.data(), source.data(), source.size());
    return copy;
  }

  io::ByteView bytes_of_size(std::size_t size) const;

  /// For a reader's own complaints about this node.
  io::FileError error(const io::Message& complaint) const;

 private:
  friend class Document;
  Node(const Document& document, std::uint32_t index) : document_(&document), index_(index) {}

  std::optional<Node> find(std::string_view name, bool tag) const;
  std::string path() const;

  const Document* document_;
  std::uint32_t index_;
};

/// An index over the bytes of a document, which must outlive it. Values are not copied.
class Document {
 public:
  explicit Document(io::ByteView bytes);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  int version() const { return version_; }
  Node root() const { return {*this, 0}; }

 private:
  friend class Node;

  /// In document order, so a tag's descendants follow it directly.
  struct Record {
    std::uint32_t end;  // index of the first record that is not this node or below it
    std::uint32_t offset;
    std::uint32_t size;
    std::uint16_t id;
  };

  void read_nodes(io::ByteView stream);

  io::ByteView bytes_;
  int version_;
  Names names_;
  std::vector<Record> records_;
};

}  // namespace annoseed::filedb
