#include "render/map/marker.hpp"

#include <numbers>

#include "render/paint/palette.hpp"

namespace annoseed::render {
namespace {

Polygon star() {
  Polygon points;
  for (int i = 0; i < 10; ++i) {
    const float angle = static_cast<float>(i) * std::numbers::pi_v<float> / 5;
    points.push_back(Vec{std::sin(angle), -std::cos(angle)} * (i % 2 == 0 ? 0.72F : 0.31F));
  }
  return points;
}

std::vector<Polygon> sailing_ship() {
  return {{{-0.6F, 0.27F}, {0.6F, 0.27F}, {0.38F, 0.55F}, {-0.38F, 0.55F}},
          {{0, -0.7F}, {0.34F, -0.32F}, {0.52F, 0.15F}, {0, 0.15F}},
          {{-0.12F, -0.5F}, {-0.12F, 0.15F}, {-0.55F, 0.15F}}};
}

std::vector<Polygon> skull() { return {circle({0, -0.12F}, 0.52F), rounded_box({{-0.3F, 0.1F}, {0.3F, 0.62F}}, 0.1F)}; }

std::vector<Polygon> skull_holes() {
  return {circle({-0.21F, -0.06F}, 0.15F), circle({0.21F, -0.06F}, 0.15F), line({-0.1F, 0.38F}, {-0.1F, 0.64F}, 0.07F),
          line({0.1F, 0.38F}, {0.1F, 0.64F}, 0.07F)};
}

}  // namespace

std::vector<MarkerLayer> marker_layers(Kind kind) {
  using namespace palette;
  const std::vector<Polygon> rim{circle({}, 1)};
  const std::vector<Polygon> face{circle({}, 0.88F)};
  if (kind == Kind::Trader) return {{cream, rim}, {trader, face}, {cream, sailing_ship()}};
  if (kind == Kind::Pirate) return {{cream, rim}, {pirate, face}, {cream, skull()}, {pirate, skull_holes()}};
  return {{ink, rim}, {gold, face}, {ink, {star()}}};
}

Colour player_colour(int player) { return palette::players[(player - 1) % palette::players.size()]; }

std::vector<MarkerLayer> player_layers(int player) {
  // A circle, a triangle, a diamond and a cross, and then polygons with ever more corners.
  const auto shape = [&](float radius) -> std::vector<Polygon> {
    if (player == 1) return {circle({}, 0.85F * radius)};
    if (player == 4) {
      const float arm = radius - 0.55F;
      return {line({-radius, 0}, {radius, 0}, 2 * arm), line({0, -radius}, {0, radius}, 2 * arm)};
    }
    const int corners = player < 4 ? player + 1 : player;
    Polygon points;
    for (int i = 0; i < corners; ++i) {
      const float angle = static_cast<float>(2 * i) * std::numbers::pi_v<float> / static_cast<float>(corners);
      points.push_back(Vec{std::sin(angle), -std::cos(angle)} * radius);
    }
    return {points};
  };
  return {{palette::ink, shape(1)}, {player_colour(player), shape(0.8F)}};
}

io::Message marker_meaning(Kind kind) {
  return kind == Kind::Trader   ? "picture.trader"_msg()
         : kind == Kind::Pirate ? "picture.pirate"_msg()
                                : "picture.starter"_msg();
}

void paint_layers(const Pen& pen, const std::vector<MarkerLayer>& layers, Vec centre, float radius) {
  const Transform to_pixels =
      Transform::zoom(radius).then(Transform::shift(centre)).then(Transform::zoom(pen.pixels_per_unit));
  for (const MarkerLayer& layer : layers) {
    paint(pen.image, rasterise(to_pixels(layer.polygons), to_pixels.bounds({{-1, -1}, {1, 1}})), layer.colour);
  }
}

}  // namespace annoseed::render
