#include "io/compression.hpp"

#include <zlib.h>

#include <algorithm>
#include <limits>
#include <new>

#include "io/error.hpp"

namespace annoseed::io {

Bytes inflate(ByteView stored, std::uint64_t plain_size, std::uint64_t limit) {
  constexpr std::uint64_t best_deflate_ratio = 1032;
  limit = std::min<std::uint64_t>(limit, std::numeric_limits<uLong>::max());
  if (plain_size > limit) throw FileError("claims ", plain_size, " bytes unpacked; the limit is ", limit);
  if (plain_size / best_deflate_ratio > stored.size()) {
    throw FileError("damaged: ", stored.size(), " compressed bytes cannot hold the ", plain_size, " claimed");
  }
  Bytes plain(plain_size);
  auto size = static_cast<uLongf>(plain_size);
  const int status = uncompress(plain.data(), &size, stored.data(), static_cast<uLong>(stored.size()));
  if (status != Z_OK || size != plain_size) {
    throw FileError("damaged: the compressed data does not unpack to the ", plain_size, " bytes claimed");
  }
  return plain;
}

Bytes deflate(ByteView plain) {
  uLongf size = compressBound(static_cast<uLong>(plain.size()));
  Bytes stored(size);
  if (compress2(stored.data(), &size, plain.data(), static_cast<uLong>(plain.size()), Z_BEST_COMPRESSION) != Z_OK) {
    throw std::bad_alloc();
  }
  stored.resize(size);
  return stored;
}

std::uint32_t crc32(ByteView bytes) { return static_cast<std::uint32_t>(crc32_z(0, bytes.data(), bytes.size())); }

}  // namespace annoseed::io
