#include "data/placement.hpp"

#include <algorithm>
#include <string_view>

#include "data/shape_key.hpp"

namespace annoseed::data {
int slot_number(const MapTemplate& map, const Slot& slot) {
  const auto found = std::ranges::find(map.slots, slot);
  return found == map.slots.end() ? 0 : static_cast<int>(found - map.slots.begin()) + 1;
}

bool lies_outside(const MapTemplate& map, const Slot& slot) {
  const auto misses = [&](int low) { return low >= map.extent || low + slot_side(slot.size) <= 0; };
  return misses(slot.position.x) || misses(slot.position.y);
}

Rect turned(Rect rect, int side, int rotation) {
  for (int turn = 0; turn < rotation; ++turn) rect = {side - rect.y1, rect.x0, side - rect.y0, rect.x1};
  return rect;
}

Square square_of(const Shape& shape, const Slot& slot, int rotation) {
  const auto rounded_inwards = [&](int low, int high) {
    const int half = shape.square / 2;
    return half + ((low + high) / 2 - half) / Shape::cell_side * Shape::cell_side;
  };
  const Rect active = turned(shape.active_or_whole(), shape.square, rotation);
  return {
      {centre(slot).x - rounded_inwards(active.x0, active.x1), centre(slot).y - rounded_inwards(active.y0, active.y1)},
      shape.square,
      rotation};
}

Square square_of(const Game& game, const PlacedIsland& placed) {
  const Square start = square_of(shape_of(game, placed.island->path), placed.slot, placed.rotation);
  if (!placed.move) return start;
  return {{start.corner.x + placed.move->by.x, start.corner.y + placed.move->by.y}, start.side, placed.move->rotation};
}

Square square_of(const Game& game, const FixedIsland& fixed) {
  return {fixed.position, shape_of(game, fixed.path).square, fixed.rotation};
}

const Shape& shape_of(const Game& game, std::string_view path) {
  static const Shape rock{.square = 128};
  const auto shape = game.shapes.find(shape_key(game, path));
  return shape == game.shapes.end() ? rock : shape->second;
}

}  // namespace annoseed::data
