#pragma once

#include "io/bytes.hpp"

namespace annoseed::io {

/// Inflates a zlib stream of exactly `plain_size` bytes. A size above `limit`, or more than deflate can pack into
/// `stored`, is refused before anything is allocated.
Bytes inflate(ByteView stored, std::uint64_t plain_size, std::uint64_t limit);

/// What deflate looks for. In noisy numbers a search for phrases is slow and finds only accidents.
enum class Repeats { Phrases, Runs };

/// A zlib stream at the best compression.
Bytes deflate(ByteView plain, Repeats repeats = Repeats::Phrases);

std::uint32_t crc32(ByteView bytes);

}  // namespace annoseed::io
