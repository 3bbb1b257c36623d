#include "finder/generator/placing.hpp"

#include "data/placement.hpp"

#include <algorithm>
#include <numeric>

namespace annoseed::finder {
namespace {

using data::Point;
using data::Rect;
using data::Square;

/// These are in cells.
constexpr int gap_between_islands = 2;
constexpr int gap_below_decoration = 3;
constexpr int gap_above_decoration = 4;

Rect shifted(const Rect& rect, Point by) { return {rect.x0 + by.x, rect.y0 + by.y, rect.x1 + by.x, rect.y1 + by.y}; }

/// Ring after ring: first its top and bottom, then its sides.
std::vector<Point> offsets_in_rings() {
  std::vector<Point> offsets;
  for (int r = move_step; r <= farthest_move; r += move_step) {
    for (int x = -r; x <= r; x += move_step) offsets.insert(offsets.end(), {{x, r}, {x, -r}});
    for (int y = -r + move_step; y < r; y += move_step) offsets.insert(offsets.end(), {{r, y}, {-r, y}});
  }
  return offsets;
}

class Placer {
 public:
  Placer(const Setup& setup, data::WorldLayout& layout, Random& random)
      : setup_(setup), layout_(layout), map_(*layout.map_template), random_(random) {}

  void move_islands() {
    const bool has_masks = setup_.worlds[map_.world].has_masks(map_);
    for (data::PlacedIsland& placed : layout_.islands) {
      if (has_masks) placed.move = data::Move{{}, placed.rotation};
    }
    std::vector<Point> offsets = offsets_in_rings();
    for (data::PlacedIsland& placed : layout_.islands) {
      if (!may_move(placed)) continue;
      random_.shuffle(offsets);
      if (has_masks) placed.move = first_move_that_fits(placed, offsets);
    }
  }

  void place_decorations() {
    std::vector<int> spots(decoration_spots(map_));
    std::iota(spots.begin(), spots.end(), 0);
    random_.shuffle(spots);
    std::vector<const std::string*> kinds;
    if (const auto& resources = setup_.game->resources) {
      for (const std::string& path : resources->decorations[map_.world].paths) kinds.push_back(&path);
    }
    random_.shuffle(kinds);
    layout_.draws_before_decorations = random_.drawn();

    const auto lacks_mask = [&](const std::string* path) { return mask_of(*path).shape->active_cells.cells.empty(); };
    if (!layout_.is_placed() || !map_.more_decorations || std::ranges::any_of(kinds, lacks_mask)) return;
    Sea sea = sea_without(nullptr);
    const int count = decoration_count(*setup_.game, map_);
    for (int i = 0; i < count; ++i) place_decoration(*kinds[i % kinds.size()], spots, sea);
    layout_.predicted_extra_draws = static_cast<int>(random_.drawn() - layout_.draws_before_decorations) - count;
  }

 private:
  const Mask& mask_of(const std::string& path) const { return setup_.masks->of(path); }

  bool is_inside(const Rect& box) const {
    const int edge = setup_.placing.edge;
    return box.x0 >= map_.playable.x0 - edge && box.y0 >= map_.playable.y0 - edge &&
           box.x1 <= map_.playable.x1 + edge && box.y1 <= map_.playable.y1 + edge;
  }

  bool is_inside(const Square& square) const {
    return is_inside(shifted({0, 0, square.side, square.side}, square.corner));
  }

  Square square_after(const data::PlacedIsland& placed, const data::Move& move) const {
    const Square start = square_of(*mask_of(placed.island->path).shape, placed.slot, placed.rotation);
    return {{start.corner.x + move.by.x, start.corner.y + move.by.y}, start.side, move.rotation};
  }

  /// Covers every island but one where it is now.
  Sea sea_without(const data::PlacedIsland* left_out) const {
    Sea sea(map_.extent);
    for (const data::FixedIsland& fixed : map_.fixed)
      sea.cover(mask_of(fixed.path), {fixed.position, 0, fixed.rotation});
    for (const data::PlacedIsland& placed : layout_.islands) {
      if (&placed != left_out) sea.cover(mask_of(placed.island->path), square_after(placed, placed.move.value()));
    }
    return sea;
  }

  data::Move first_move_that_fits(const data::PlacedIsland& placed, const std::vector<Point>& offsets) const {
    Sea sea = sea_without(&placed);
    for (int i = 0; i < gap_between_islands; ++i) sea.grow();
    const Mask& mask = mask_of(placed.island->path);
    const Square start = square_of(*mask.shape, placed.slot, placed.rotation);
    for (const Point offset : offsets) {
      for (const int turn : setup_.placing.turns) {
        const Square square{
            {start.corner.x + offset.x, start.corner.y + offset.y}, start.side, (start.rotation + turn) % 4};
        const Rect active = shifted(turned(mask.shape->active_or_whole(), square.side, square.rotation), square.corner);
        if (is_inside(active) && sea.is_free(mask, square)) return {offset, square.rotation};
      }
    }
    return {{}, placed.rotation};
  }

  /// Gives the square whose active rectangle has its low corner on the spot.
  static Square anchored(const Rect& active, int side, Point spot, int rotation) {
    return {{spot.x - active.x0, spot.y - active.y0}, side, rotation};
  }

  /// On axis 1 the game swaps x and y for this test, and does not turn the island.
  bool has_room(const data::Shape& shape, Point spot, int axis, const Sea& sea) const {
    const Rect own = shape.active_or_whole();
    const Rect active = axis == 0 ? own : Rect{own.y0, own.x0, own.y1, own.x1};
    return is_inside(anchored(active, shape.square, spot, 0)) &&
           sea.is_free({cell_of(spot.x) - gap_below_decoration, cell_of(spot.y) - gap_below_decoration,
                        cell_of(spot.x + active.width()) + gap_above_decoration,
                        cell_of(spot.y + active.height()) + gap_above_decoration});
  }

  void place_decoration(const std::string& path, const std::vector<int>& spots, Sea& sea) {
    const Mask& mask = mask_of(path);
    const data::Shape& shape = *mask.shape;
    const int row = map_.extent / spot_spacing;
    const int preferred = static_cast<int>(layout_.decorations.size() % 2);
    for (const int number : spots) {
      const Point spot{number % row * spot_spacing + spot_spacing / 2, number / row * spot_spacing + spot_spacing / 2};
      const bool takes_preferred = has_room(shape, spot, preferred, sea);
      if (!takes_preferred && !has_room(shape, spot, 1 - preferred, sea)) continue;
      const int rotation = (takes_preferred ? preferred : 1 - preferred) + 2 * static_cast<int>(random_.below(2));
      const Square square =
          anchored(turned(shape.active_or_whole(), shape.square, rotation), shape.square, spot, rotation);
      if (!is_inside(square)) continue;  // That was an extra draw.
      layout_.decorations.push_back({path, square.corner, rotation});
      return sea.cover(mask, square);
    }
  }

  const Setup& setup_;
  data::WorldLayout& layout_;
  const data::MapTemplate& map_;
  Random& random_;
};

}  // namespace

int decoration_count(const data::Game& game, const data::MapTemplate& map) {
  if (!game.resources || !map.has_decorations) return 0;
  const data::Decorations& decorations = game.resources->decorations[map.world];
  return decorations.paths.empty() ? 0 : decorations.placed + map.more_decorations.value_or(0);
}

void move_islands(const Setup& setup, data::WorldLayout& layout, Random& random) {
  Placer(setup, layout, random).move_islands();
}

void place_decorations(const Setup& setup, data::WorldLayout& layout, Random& random) {
  Placer(setup, layout, random).place_decorations();
}

void place_world(const Setup& setup, data::WorldLayout& layout, Draws& draws) {
  Random random(draws, layout.draws);
  move_islands(setup, layout, random);
  place_decorations(setup, layout, random);
}

}  // namespace annoseed::finder
