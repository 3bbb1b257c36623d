// A .ctt file: one square of an island's heights, as a Laplacian pyramid. See docs/contributing/game-formats.md.
#pragma once

#include "extract/terrain/height_field.hpp"
#include "io/bytes.hpp"

namespace annoseed::extract {

/// Samples that a page shares with each neighbour, around its own.
constexpr int ctt_border = 8;

/// The side of the game's pages without their border.
constexpr int ctt_page_side = 512;

/// Level 0 is the finest.
constexpr float ctt_samples_per_tile(int level) { return 32.0F / static_cast<float>(1 << level); }

bool is_ctt(io::ByteView file);

/// The FileDB document inside a .ctt file.
io::Bytes unwrap_ctt(io::ByteView file);

/// Heights in tiles, with the border: 528 x 528 in the game's files.
Grid<float> decode_ctt(io::ByteView file);

/// A page by itself, without its border. Only a page's folder tells its level.
HeightField read_ctt_page(io::ByteView file, int level);

}  // namespace annoseed::extract
