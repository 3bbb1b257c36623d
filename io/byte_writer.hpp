#pragma once

#include <type_traits>
#include <utility>

#include "io/bytes.hpp"

namespace annoseed::io {

/// Writes what ByteReader reads.
class ByteWriter {
 public:
  void append(ByteView bytes);
  void varint(std::uint64_t value);
  void text(std::string_view value);

  template <typename T>
  void write(T value) {
    static_assert(std::is_arithmetic_v<T>);
    append({reinterpret_cast<const std::uint8_t*>(&value), sizeof value});
  }

  const Bytes& bytes() const { return bytes_; }
  Bytes release() { return std::move(bytes_); }

 private:
  Bytes bytes_;
};

}  // namespace annoseed::io
