// Images as the bytes of a file.
#pragma once

#include <cstdint>

#include "io/bytes.hpp"
#include "render/paint/image.hpp"

namespace annoseed::render {

/// 8-bit RGB where the image is opaque, and else RGBA.
io::Bytes encode_png(const Image& image);

/// 16-bit grey.
io::Bytes encode_png(const Grid<std::uint16_t>& grey);

/// Ignores opacity. `quality` runs from 1 to 100.
io::Bytes encode_jpeg(const Image& image, int quality);

}  // namespace annoseed::render
