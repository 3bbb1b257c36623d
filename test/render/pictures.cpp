#include "test/render/pictures.hpp"

#include <png.h>

#include "io/error.hpp"

namespace annoseed::test {
namespace {

template <typename Cell>
render::Grid<Cell> read_png_as(const io::Path& path, std::uint32_t format) {
  const io::LoadedFile file(path);
  png_image png{.version = PNG_IMAGE_VERSION};
  if (png_image_begin_read_from_memory(&png, file.bytes().data(), file.bytes().size()) == 0) {
    throw io::FileError("io.at"_msg(path.string(), png.message));
  }
  png.format = format;
  auto grid = render::Grid<Cell>::filled(static_cast<int>(png.width), static_cast<int>(png.height));
  if (png_image_finish_read(&png, nullptr, grid.cells.data(), 0, nullptr) == 0) {
    throw io::FileError("io.at"_msg(path.string(), png.message));
  }
  return grid;
}

}  // namespace

render::Image read_png(const io::Path& path) { return read_png_as<render::Pixel>(path, PNG_FORMAT_RGBA); }

render::Grid<std::uint16_t> read_grey_png(const io::Path& path) {
  return read_png_as<std::uint16_t>(path, PNG_FORMAT_LINEAR_Y);
}

}  // namespace annoseed::test
