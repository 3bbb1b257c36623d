#include "render/paint/image_file.hpp"

#include <png.h>
#include <stb/stb_image_write.h>

#include <algorithm>
#include <csetjmp>
#include <new>

#include "io/error.hpp"

namespace annoseed::render {
namespace {

struct PngLayout {
  int bit_depth;
  int colour_type;
};

void append_png_bytes(png_structp png, png_bytep bytes, std::size_t size) {
  auto& file = *static_cast<io::Bytes*>(png_get_io_ptr(png));
  file.insert(file.end(), bytes, bytes + size);
}

class PngWriter {
 public:
  PngWriter() = default;
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  template <typename Cell>
  io::Bytes write(const Grid<Cell>& grid, PngLayout layout) {
    if (info_ == nullptr) throw std::bad_alloc();
    if (!encode(grid, layout)) throw io::FileError("picture.cannot_encode"_msg());
    return std::move(file_);
  }

 private:
  /// Clang cannot compile setjmp for WebAssembly in a function that handles exceptions.
  template <typename Cell>
  bool encode(const Grid<Cell>& grid, PngLayout layout) {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    png_set_write_fn(png_, &file_, append_png_bytes, [](png_structp) {});
    // With the defaults, encoding would take longer than drawing.
    png_set_filter(png_, 0, PNG_FILTER_UP);
    png_set_compression_level(png_, 2);
    png_set_IHDR(png_, info_, grid.width, grid.height, layout.bit_depth, layout.colour_type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png_, info_);
    if (layout.colour_type == PNG_COLOR_TYPE_RGB) png_set_filler(png_, 0, PNG_FILLER_AFTER);
    png_set_swap(png_);
    for (int y = 0; y < grid.height; ++y) png_write_row(png_, reinterpret_cast<png_const_bytep>(&grid.at(0, y)));
    png_write_end(png_, nullptr);
    return true;
  }

  png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info_ = png_create_info_struct(png_);
  io::Bytes file_;
};

}  // namespace

io::Bytes encode_png(const Image& image) {
  const bool is_opaque = std::ranges::all_of(image.cells, [](Pixel pixel) { return pixel.opacity == 255; });
  if (is_opaque) return PngWriter().write(image, {8, PNG_COLOR_TYPE_RGB});
  Image plain = image;
  for (Pixel& pixel : plain.cells) {
    if (pixel.opacity == 0 || pixel.opacity == 255) continue;
    const std::uint8_t opacity = pixel.opacity;  // A PNG's colours are not multiplied by it.
    pixel = pixel_of(colour_of(pixel) * (255.0F / static_cast<float>(opacity)));
    pixel.opacity = opacity;
  }
  return PngWriter().write(plain, {8, PNG_COLOR_TYPE_RGB_ALPHA});
}

io::Bytes encode_png(const Grid<std::uint16_t>& grey) { return PngWriter().write(grey, {16, PNG_COLOR_TYPE_GRAY}); }

io::Bytes encode_jpeg(const Image& image, int quality) {
  const auto append = [](void* context, void* data, int size) {
    auto& to = *static_cast<io::Bytes*>(context);
    to.insert(to.end(), static_cast<std::uint8_t*>(data), static_cast<std::uint8_t*>(data) + size);
  };
  io::Bytes file;
  stbi_write_jpg_to_func(append, &file, image.width, image.height, sizeof(Pixel), image.cells.data(), quality);
  return file;
}

}  // namespace annoseed::render
