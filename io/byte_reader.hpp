#pragma once

#include <cstring>
#include <type_traits>

#include "io/bytes.hpp"

namespace annoseed::io {

/// `size` bytes from `offset` on, or a FileError where they do not lie inside `bytes`.
ByteView slice(ByteView bytes, std::uint64_t offset, std::uint64_t size);

/// Reads little-endian values front to back. Reading past the end is a FileError.
class ByteReader {
 public:
  explicit ByteReader(ByteView bytes) : bytes_(bytes) {}

  ByteView take(std::uint64_t size) {
    const ByteView taken = slice(bytes_, position_, size);
    position_ += taken.size();
    return taken;
  }

  template <typename T>
  T read() {
    static_assert(std::is_arithmetic_v<T>);
    T value;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

  /// Seven bits a byte, lowest first; a set top bit means that another byte follows.
  std::uint64_t varint();

  /// A varint that counts items of one byte or more, so it cannot exceed what remains.
  std::size_t count();

  /// A count and as many bytes.
  std::string_view text() { return as_text(take(count())); }

  std::size_t position() const { return position_; }
  std::size_t remaining() const { return bytes_.size() - position_; }

 private:
  ByteView bytes_;
  std::size_t position_ = 0;
};

}  // namespace annoseed::io
