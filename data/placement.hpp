// Where things lie in a world, in tiles.
#pragma once

#include <cstdint>
#include <string>

#include "data/game.hpp"
#include "data/layout.hpp"

namespace annoseed::data {

/// Counts from 1 in the order of the template's slots. 0 for a slot that the template does not have.
int slot_number(const MapTemplate& map, const Slot& slot);

constexpr Point centre(const Slot& slot) {
  return {slot.position.x + slot_side(slot.size) / 2, slot.position.y + slot_side(slot.size) / 2};
}

/// Gives its slot's centre, shifted by its move. Distances run between these.
constexpr Point centre(const PlacedIsland& placed) {
  const Point by = placed.move ? placed.move->by : Point{};
  return {centre(placed.slot).x + by.x, centre(placed.slot).y + by.y};
}

/// The campaign has such a slot. It takes an island from the pool, which nobody can ever reach.
bool lies_outside(const MapTemplate& map, const Slot& slot);

constexpr std::int64_t squared_distance(Point a, Point b) {
  const std::int64_t x = a.x - b.x;
  const std::int64_t y = a.y - b.y;
  return x * x + y * y;
}

/// An island's own square in the world. A savegame gives an island's place in this form.
struct Square {
  Point corner;  // the low one
  int side = 0;
  int rotation = 0;  // quarter turns counter-clockwise, each of which takes (u, v) to (side - v, u)

  constexpr Point centre() const { return {corner.x + side / 2, corner.y + side / 2}; }
  bool operator==(const Square&) const = default;
};

/// Gives the rectangle as it lies in a square that is turned.
Rect turned(Rect rect, int side, int rotation);

/// Gives the square before any move. The active rectangle's centre, rounded to a cell, goes on the slot's centre.
Square square_of(const Shape& shape, const Slot& slot, int rotation);
/// Gives the square after the island's move, if it has one.
Square square_of(const Game& game, const PlacedIsland& placed);
Square square_of(const Game& game, const FixedIsland& fixed);

/// An island that the game's data lacks has the empty square of a rock.
const Shape& shape_of(const Game& game, std::string_view path);

}  // namespace annoseed::data
