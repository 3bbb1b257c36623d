#include "render/island/thumbnail.hpp"

#include "render/island/relief_art.hpp"

namespace annoseed::render {
namespace {

Image square_of_sea(int side, data::Region region, Sea sea) {
  return Image::filled(side, side, sea == Sea::Painted ? pixel_of(palette::climates[region].open_sea) : Pixel{});
}

Transform filling(const Image& image, float side_in_tiles) {
  return Transform::upright(box_of(image).size().x / side_in_tiles).then(Transform::shift(vec(0, image.height)));
}

}  // namespace

Image draw_thumbnail(const Relief& relief, data::Region region, int side, Sea sea) {
  Image image = square_of_sea(side, region, sea);
  paint_relief(image, relief, palette::climates[region], filling(image, relief.area().size().x),
               sea == Sea::Painted ? Rim::Cut : Rim::Faded);
  return image;
}

Image draw_thumbnail(const IslandArt& art, int side, Sea sea) {
  if (art.relief()) return draw_thumbnail(*art.relief(), art.region(), side, sea);
  Image image = square_of_sea(side, art.region(), sea);
  art.paint(image, filling(image, static_cast<float>(art.shape().square)));
  return image;
}

Grid<std::uint16_t> height_map(const Relief& relief) {
  const Grid<float>& heights = relief.heights;
  auto grey = Grid<std::uint16_t>::filled(heights.width, heights.height);
  for (int y = 0; y < grey.height; ++y) {
    for (int x = 0; x < grey.width; ++x) {
      const float share = saturate((heights.at(x, grey.height - 1 - y) + 128) / 256);
      grey.at(x, y) = static_cast<std::uint16_t>(round_int(share * 65535));
    }
  }
  return grey;
}

}  // namespace annoseed::render
