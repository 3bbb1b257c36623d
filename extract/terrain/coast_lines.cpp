#include "extract/terrain/coast_lines.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <vector>

namespace annoseed::extract {
namespace {

using Place = std::complex<float>;  // x and y in tiles

class CoastBand {
 public:
  explicit CoastBand(int side) : side_(side) {}

  data::Grid<bool> tiles;

  /// The knots are those of cubic Bezier curves: a point, and the handles into and out of it.
  void add(const std::vector<filedb::Node>& knots) {
    constexpr float steps_per_tile = 4;
    for (std::size_t i = 1; i < knots.size(); ++i) {
      const Place from = place_in(knots[i - 1], "p");
      const Place to = place_in(knots[i], "p");
      const Place out = from + place_in(knots[i - 1], "o");
      const Place in = to + place_in(knots[i], "i");
      const int steps = 1 + static_cast<int>(steps_per_tile * (abs(out - from) + abs(in - out) + abs(to - in)));
      steps_left_ -= steps;
      if (steps_left_ < 0) throw knots[i].error("terrain.long_coast"_msg());
      for (int step = 0; step <= steps; ++step) {
        const float t = static_cast<float>(step) / static_cast<float>(steps);
        const float u = 1 - t;
        mark_around(from * (u * u * u) + out * (3 * u * u * t) + in * (3 * u * t * t) + to * (t * t * t));
      }
    }
  }

 private:
  Place place_in(const filedb::Node& knot, std::string_view name) const {
    const auto attribute = knot.find_attribute(name);
    if (!attribute) return {};
    const std::vector<float> xyz = attribute->values<float>(3);  // The game's y is the height.
    const auto is_near = [&](float value) { return std::abs(value) <= static_cast<float>(2 * side_); };
    if (!is_near(xyz[0]) || !is_near(xyz[2])) throw attribute->error("terrain.coast_outside"_msg());
    return {xyz[0], xyz[2]};
  }

  void mark_around(Place place) {
    constexpr float reach = 1.5F;  // Of 1, 1.5, 1.75 and 2 tiles, this fits the known building areas best.
    if (tiles.cells.empty()) tiles = data::Grid<bool>::square(side_);
    const int left = static_cast<int>(place.real()) - 2;
    const int bottom = static_cast<int>(place.imag()) - 2;
    for (int y = std::max(bottom, 0); y < std::min(bottom + 5, side_); ++y) {
      for (int x = std::max(left, 0); x < std::min(left + 5, side_); ++x) {
        const Place middle(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
        if (norm(middle - place) <= reach * reach) tiles.at(x, y) = true;
      }
    }
  }

  int side_;
  int steps_left_ = 400'000;  // A large island takes about 1,000.
};

/// Each area's objects are a document of their own, in groups.
void add_coast_lines(const filedb::Node& area_data, CoastBand& band) {
  const filedb::Document document(area_data.bytes());
  const auto manager = document.root().find_tag("AreaObjectManager");
  if (!manager) return;
  for (const filedb::Node& group : manager->children()) {
    const auto objects = group.find_tag("objects");
    if (!objects) continue;
    for (const filedb::Node& object : objects->children()) {
      const auto path = object.find_tag("CoastLine") ? object.find_tag("BezierPath") : std::nullopt;
      const auto inner = path ? path->find_tag("Path") : std::nullopt;
      if (const auto curve = inner ? inner->find_tag("BezierCurve") : std::nullopt) band.add(curve->children());
    }
  }
}

}  // namespace

data::Grid<bool> read_coast_band(const filedb::Node& session, int side) {
  CoastBand band(side);
  const auto areas = session.find_tag("AreaManagerData");
  if (!areas) return {};
  for (const filedb::Node& area : areas->children()) {
    const auto nested = area.find_attribute("Data");
    if (nested && !nested->bytes().empty()) io::within("AreaManagerData", [&] { add_coast_lines(*nested, band); });
  }
  return band.tiles;
}

}  // namespace annoseed::extract
