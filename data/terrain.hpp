#pragma once

#include <cstdint>
#include <vector>

#include "io/bytes.hpp"

namespace annoseed::data {

/// What a player can do with a tile. Packs store these numbers.
enum class Ground : std::uint8_t {
  Unbuildable,  // open sea, rock and slopes; the height tells which
  Buildable,
  Harbour,
  River,
};

/// An island's own square at one sample a tile, taken at the tile's centre. Row-major; row 0 is y = 0, which is the
/// bottom of a picture.
struct Terrain {
  static constexpr int height_steps_per_tile = 8;

  int side = 0;
  std::vector<std::int16_t> heights;  // in steps; above 0 is land, the open sea floor is -64
  std::vector<Ground> ground;

  bool operator==(const Terrain&) const = default;
};

io::Bytes encode_terrain(const Terrain& terrain);
Terrain decode_terrain(io::ByteView bytes);

}  // namespace annoseed::data
