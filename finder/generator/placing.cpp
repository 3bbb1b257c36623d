#include "finder/generator/placing.hpp"

#include "data/placement.hpp"

#include <algorithm>
#include <array>

namespace annoseed::finder {
namespace {

using data::Point;
using data::Rect;
using data::Square;

/// These are in cells.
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

/// Gives the cells that must be free for a decoration whose rectangle has its low corner on the spot.
Rect window_at(Point spot, int width, int height) {
  return {cell_of(spot.x) - gap_below_decoration, cell_of(spot.y) - gap_below_decoration,
          cell_of(spot.x + width) + gap_above_decoration, cell_of(spot.y + height) + gap_above_decoration};
}

/// Gives the square whose active rectangle has its low corner on the spot.
Square anchored(const Rect& active, int side, Point spot, int rotation) {
  return {{spot.x - active.x0, spot.y - active.y0}, side, rotation};
}

}  // namespace

/// The shuffled spots, worked out as far as they are read.
class Placer::Spots {
 public:
  Spots(const data::MapTemplate& map, Random& random, std::uint32_t known)
      : size_(static_cast<std::uint32_t>(decoration_spots(map))),
        row_(map.extent / spot_spacing),
        before_(random),
        numbers_(random.start_of_shuffle(size_, known)) {}

  /// Counts only the spots that are open when they are first read. Gives null after the last.
  const Point* at(std::size_t index, const auto& is_open) {
    while (index == open_.size() && read_ < size_) read_more(is_open);
    return index < open_.size() ? &open_[index] : nullptr;
  }

 private:
  void read_more(const auto& is_open) {
    constexpr std::uint32_t growth = 8;
    constexpr std::size_t at_once = 16;  // Their tests need no branch, and so overlap.
    if (read_ == numbers_.size()) numbers_ = Random(before_).start_of_shuffle(size_, growth * read_);
    std::size_t count = open_.size();
    open_.resize(count + at_once);
    for (const std::size_t end = std::min(read_ + at_once, numbers_.size()); read_ < end; ++read_) {
      const auto number = static_cast<int>(numbers_[read_]);
      const Point spot{number % row_ * spot_spacing + spot_spacing / 2,
                       number / row_ * spot_spacing + spot_spacing / 2};
      open_[count] = spot;
      count += is_open(spot) ? 1 : 0;
    }
    open_.resize(count);
  }

  std::uint32_t size_;
  int row_;
  Random before_;
  std::vector<std::uint32_t> numbers_;
  std::uint32_t read_ = 0;
  std::vector<Point> open_;
};

Placer::Placer(const Setup& setup, data::WorldLayout& layout, Draws& draws)
    : setup_(setup), layout_(layout), map_(*layout.map_template), random_(draws, layout.draws), sea_(map_.extent) {}

void Placer::move_islands() {
  const bool has_masks = setup_.worlds[map_.world].has_masks(map_);
  if (has_masks) cover_unmoved();
  static const std::vector<Point> rings = offsets_in_rings();
  std::vector<Point> offsets = rings;
  for (std::size_t i = 0; i < layout_.islands.size(); ++i) {
    data::PlacedIsland& placed = layout_.islands[i];
    if (has_masks) placed.move = data::Move{{}, placed.rotation};
    if (!may_move(placed)) continue;
    random_.long_shuffle(offsets);
    if (!has_masks) continue;
    const Mask& mask = mask_of(placed.island->path);
    const Square start = square_of(*mask.shape, placed.slot, placed.rotation);
    lift(footprints_[i]);
    const Square square = first_square_that_fits(mask, start, offsets);
    placed.move = data::Move{{square.corner.x - start.corner.x, square.corner.y - start.corner.y}, square.rotation};
    sea_.cover(footprints_[i] = {mask.own, square});
  }
}

void Placer::place_decorations(std::uint32_t known_spots) {
  Spots spots(map_, random_, known_spots);
  std::vector<const std::string*> kinds;
  if (const auto& resources = setup_.game->resources) {
    for (const std::string& path : resources->decorations[map_.world].paths) kinds.push_back(&path);
  }
  random_.shuffle(kinds);
  layout_.draws_before_decorations = random_.drawn();

  if (!layout_.is_placed() || !map_.more_decorations) return;
  int narrowest = map_.extent;
  for (const std::string* path : kinds) {
    const data::Shape& shape = *mask_of(*path).shape;
    if (shape.active_cells.cells.empty()) return;
    narrowest = std::min({narrowest, shape.active_or_whole().width(), shape.active_or_whole().height()});
  }
  const int count = decoration_count(*setup_.game, map_);
  layout_.decorations.reserve(count);
  for (int i = 0; i < count; ++i) place_decoration(*kinds[i % kinds.size()], spots, narrowest);
  layout_.predicted_extra_draws = static_cast<int>(random_.drawn() - layout_.draws_before_decorations) - count;
}

inline bool Placer::is_inside(const Rect& box) const {
  const int edge = setup_.placing.edge;
  return box.x0 >= map_.playable.x0 - edge && box.y0 >= map_.playable.y0 - edge && box.x1 <= map_.playable.x1 + edge &&
         box.y1 <= map_.playable.y1 + edge;
}

inline bool Placer::is_inside(const Square& square) const {
  return is_inside(shifted({0, 0, square.side, square.side}, square.corner));
}

void Placer::cover_unmoved() {
  footprints_.reserve(layout_.islands.size() + map_.fixed.size());
  for (const data::PlacedIsland& placed : layout_.islands) {
    const Mask& mask = mask_of(placed.island->path);
    footprints_.emplace_back(mask.own, square_of(*mask.shape, placed.slot, placed.rotation));
  }
  for (const data::FixedIsland& fixed : map_.fixed)
    footprints_.emplace_back(mask_of(fixed.path).own, Square{fixed.position, 0, fixed.rotation});
  for (const Footprint& footprint : footprints_) sea_.cover(footprint);
}

/// Takes one island off the sea. Others may share cells with it, and those stay covered.
void Placer::lift(const Footprint& lifted) {
  sea_.uncover(lifted);
  for (const Footprint& other : footprints_) {
    if (&other != &lifted && other.may_overlap(lifted)) sea_.cover(other);
  }
}

Square Placer::first_square_that_fits(const Mask& mask, const Square& start, const std::vector<Point>& offsets) const {
  std::array<Rect, 4> active;  // by rotation
  for (int rotation = 0; rotation < 4; ++rotation)
    active[rotation] = turned(mask.shape->active_or_whole(), start.side, rotation);
  for (const Point offset : offsets) {
    for (const int turn : setup_.placing.turns) {
      const Square square{
          {start.corner.x + offset.x, start.corner.y + offset.y}, start.side, (start.rotation + turn) % 4};
      if (is_inside(shifted(active[square.rotation], square.corner)) && sea_.is_free(Footprint(mask.with_gap, square)))
        return square;
    }
  }
  return start;
}

/// On axis 1 the game swaps x and y for this test, and does not turn the island.
inline bool Placer::has_room(const data::Shape& shape, Point spot, int axis) const {
  const Rect own = shape.active_or_whole();
  const Rect active = axis == 0 ? own : Rect{own.y0, own.x0, own.y1, own.x1};
  return is_inside(anchored(active, shape.square, spot, 0)) &&
         sea_.is_free(window_at(spot, active.width(), active.height()));
}

/// A spot without room for a square of the `narrowest` side has none for any decoration, and is tested only once.
void Placer::place_decoration(const std::string& path, Spots& spots, int narrowest) {
  const Mask& mask = mask_of(path);
  const data::Shape& shape = *mask.shape;
  const int preferred = static_cast<int>(layout_.decorations.size() % 2);
  const auto may_have_room = [&](Point spot) {
    return is_inside(Square{spot}) && sea_.is_free(window_at(spot, narrowest, narrowest));
  };
  for (std::size_t i = 0; const Point* const spot = spots.at(i, may_have_room); ++i) {
    const bool takes_preferred = has_room(shape, *spot, preferred);
    if (!takes_preferred && !has_room(shape, *spot, 1 - preferred)) continue;
    const int rotation = (takes_preferred ? preferred : 1 - preferred) + 2 * static_cast<int>(random_.below(2));
    const Square square =
        anchored(turned(shape.active_or_whole(), shape.square, rotation), shape.square, *spot, rotation);
    if (!is_inside(square)) continue;  // That was an extra draw.
    layout_.decorations.push_back({path, square.corner, rotation});
    return sea_.cover({mask.own, square});
  }
}

int decoration_count(const data::Game& game, const data::MapTemplate& map) {
  if (!game.resources || !map.has_decorations) return 0;
  const data::Decorations& decorations = game.resources->decorations[map.world];
  return decorations.paths.empty() ? 0 : decorations.placed + map.more_decorations.value_or(0);
}

void place_world(const Setup& setup, data::WorldLayout& layout, Draws& draws) {
  Placer placer(setup, layout, draws);
  placer.move_islands();
  placer.place_decorations();
}

}  // namespace annoseed::finder
