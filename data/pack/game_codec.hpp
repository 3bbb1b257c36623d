#pragma once

#include "data/game.hpp"
#include "io/bytes.hpp"

namespace annoseed::data {

/// The bytes of a pack's game section, before compression.
io::Bytes encode_game(const Game& game);
Game decode_game(io::ByteView bytes, std::uint32_t format);

/// Format 1 has two more sections, `details` and `resources`, for what its game section lacks.
void decode_format_1_details(io::ByteView bytes, Game& game);
void decode_format_1_resources(io::ByteView bytes, Game& game);

}  // namespace annoseed::data
