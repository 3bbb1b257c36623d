#include "render/island/rock_sketch.hpp"

#include "render/paint/geometry.hpp"

#include <cmath>
#include <numbers>

namespace annoseed::render {

data::Outline sketch_rock(const data::Shape& shape) {
  constexpr int corners = 11;
  constexpr float share_of_mask = 0.34F;
  constexpr float jaggedness = 0.09F;
  const data::Grid<bool>& cells = shape.active_cells;
  const Vec middle = box_of(shape.active_or_whole()).centre();
  const auto is_covered = [&](Vec at) {
    const int x = floor_int(at.x / data::Shape::cell_side);
    const int y = floor_int(at.y / data::Shape::cell_side);
    return x >= 0 && y >= 0 && x < cells.width && y < cells.height && cells.at(x, y);
  };
  data::Outline coast;
  for (int i = 0; i < corners; ++i) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / corners;
    const Vec direction{std::cos(angle), std::sin(angle)};
    float reach = 2 * data::Shape::cell_side;
    while (is_covered(middle + direction * reach)) reach += 2;
    const Vec corner = direction * (reach * (share_of_mask + jaggedness * std::sin(reach + 5 * angle)));
    coast.points.push_back({round_int(corner.x), round_int(corner.y)});
  }
  return coast;
}

}  // namespace annoseed::render
