// An island tile by tile: where a player can build, and where the game may put deposits.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "data/game.hpp"
#include "data/terrain.hpp"

namespace annoseed::data {

/// Packs store these numbers. The first three are those of Site.
enum class SlotKind : std::uint8_t { Mine, Clay, Oil, Dlc, Gas, River };
constexpr auto words(SlotKind) { return std::array{"mine", "clay", "oil", "dlc", "gas", "river"}; }

struct PlanSlot {
  SlotKind kind = SlotKind::Mine;
  Point tile;  // under its middle
  bool operator==(const PlanSlot&) const = default;
};

/// How good a plan's list of slots is. Packs store these numbers.
enum class SlotSource : std::uint8_t {
  None,
  Used,       // only those that one game filled
  Twin,       // those of the twin with a river
  Unordered,  // all of them, but not in the game's order
  Own,        // the island's own list
};
constexpr auto words(SlotSource) { return std::array{"none", "used", "twin", "unordered", "own"}; }

/// Covers the island's own square, from y = 0. A harbour includes its beach.
struct Plan {
  Grid<Ground> ground;
  SlotSource slot_source = SlotSource::None;
  std::vector<PlanSlot> slots;
  bool operator==(const Plan&) const = default;
};

/// By shape_key.
using Plans = std::map<std::string, Plan>;

io::Bytes encode_plan(const Plan& plan);
Plan decode_plan(io::ByteView bytes);

/// Calls `take(ground, length)` for each run of equal tiles, row after row.
void for_each_run(const Grid<Ground>& ground, auto take) {
  const Ground* const last = ground.cells.data() + ground.cells.size();
  for (const Ground* start = ground.cells.data(); start != last;) {
    const Ground* end = start;
    while (end != last && *end == *start) ++end;
    take(*start, static_cast<std::size_t>(end - start));
    start = end;
  }
}

/// By quarter turns counter-clockwise.
Plan turned(Plan plan, int rotation);

/// Tiles of one kind that join along their edges.
struct Pieces {
  Grid<int> numbers;       // from 1; other tiles have 0
  std::vector<int> sizes;  // by number; the first is 0

  int largest() const { return static_cast<int>(std::ranges::max_element(sizes) - sizes.begin()); }
  int largest_size() const { return std::ranges::max(sizes); }
};

Pieces pieces_of(const Grid<Ground>& ground, Ground kind);

/// Within the building area. Of equal ones, it is the one whose top is lowest.
Rect largest_rectangle(const Grid<Ground>& ground);

/// Holds the slots and every tile that is of use.
Rect bounds_of(const Plan& plan);

}  // namespace annoseed::data
