#include "render/island/web_art.hpp"

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "io/error.hpp"
#include "render/paint/image_file.hpp"
#include "render/paint/palette.hpp"

namespace annoseed::render {
namespace {

std::string data_url(const std::string& media_type, io::ByteView bytes) {
  using namespace boost::archive::iterators;
  using Base64 = base64_from_binary<transform_width<const std::uint8_t*, 6, 8>>;  // A data: URL needs no padding.
  return "data:" + media_type + ";base64," + std::string(Base64(bytes.data()), Base64(bytes.data() + bytes.size()));
}

Image painted(const IslandArt& art, float pixels_per_tile) {
  const Box tiles = box_of(web_tiles(art));
  const Vec size = tiles.size() * pixels_per_tile;
  Image image = Image::filled(std::max(1, round_int(size.x)), std::max(1, round_int(size.y)));
  const Transform upright = Transform::upright(pixels_per_tile);
  art.paint(image, upright.then(Transform::shift(upright.bounds(tiles).low * -1)));
  return image;
}

}  // namespace

data::Rect web_tiles(const IslandArt& art) { return cells_under(art.extent()); }

std::string web_png(const IslandArt& art, float pixels_per_tile) {
  constexpr float most_side = 2560;
  const Vec tiles = box_of(web_tiles(art)).size();
  const float sharpness = std::min(pixels_per_tile, most_side / std::max({tiles.x, tiles.y, 1.0F}));
  return std::string(io::as_text(encode_png(painted(art, sharpness))));
}

WebArt web_art(const IslandArt& art, float pixels_per_tile) {
  constexpr float opacity_per_tile = 0.3F;  // Only the shallows fade, and they do so gently.
  Image colour = painted(art, pixels_per_tile);
  Image opacity = painted(art, opacity_per_tile);
  for (Pixel& pixel : opacity.cells) pixel = {pixel.opacity, pixel.opacity, pixel.opacity, 255};
  for (Pixel& pixel : colour.cells) {
    // Faint pixels have lost their hue to rounding; the shelf's is close, and compresses well.
    const Colour faded =
        colour_of(pixel) + palette::climates[art.region()].shelf * 0.04F * (1 - colour_of(pixel).opacity);
    pixel = pixel_of(faded * (1 / faded.opacity));
  }
  return {data_url("image/jpeg", encode_jpeg(colour, 78)), data_url("image/jpeg", encode_jpeg(opacity, 55))};
}

std::string svg_url(const std::string& svg) { return data_url("image/svg+xml", io::as_bytes(svg)); }

std::string web_colour(Colour colour) {
  const Pixel pixel = pixel_of(colour);
  return io::concat("rgb(", +pixel.red, ",", +pixel.green, ",", +pixel.blue, ")");
}

std::string web_sign(const std::vector<MarkerLayer>& layers) {
  std::string svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-100 -100 200 200'>";
  for (const MarkerLayer& layer : layers) {
    for (const Polygon& polygon : layer.polygons) {
      svg += "<polygon fill='" + web_colour(layer.colour) + "' points='";
      for (const Vec point : polygon) svg += io::concat(round_int(point.x * 100), ",", round_int(point.y * 100), " ");
      svg += "'/>";
    }
  }
  return svg_url(svg + "</svg>");
}

}  // namespace annoseed::render
