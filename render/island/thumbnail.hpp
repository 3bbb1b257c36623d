// One island's own square as a picture, upright as the game's own: x to the right, y up.
#pragma once

#include <cstdint>

#include "render/island/island_art.hpp"
#include "render/island/relief.hpp"
#include "render/paint/image.hpp"

namespace annoseed::render {

enum class Sea { Painted, Transparent };

Image draw_thumbnail(const Relief& relief, data::Region region, int side, Sea sea = Sea::Painted);
Image draw_thumbnail(const IslandArt& art, int side, Sea sea = Sea::Painted);

/// A pixel a sample, on the scale of the game's .ctt pages: 0 is 128 tiles below the sea, and 65535 as far above.
Grid<std::uint16_t> height_map(const Relief& relief);

}  // namespace annoseed::render
