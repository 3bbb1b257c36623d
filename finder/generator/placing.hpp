// Steps 8 to 11 of the plain generator: moves and decorations. docs/contributing/generator.md has the same in words.
#pragma once

#include "data/layout.hpp"
#include "finder/generator/random.hpp"
#include "finder/generator/setup.hpp"

namespace annoseed::finder {

/// An island moves by a multiple of the step along each axis, up to the farthest. Both are in tiles.
constexpr int move_step = 24;
constexpr int farthest_move = 96;
/// They make a square of 9 by 9 without its middle.
constexpr std::size_t move_offsets = 80;

/// Its slot does not matter.
inline bool may_move(const data::Island& island) {
  return !island.is_character() && !island.roles.contains(data::Role::Starter) && !island.stays;
}
inline bool may_move(const data::PlacedIsland& placed) {
  return placed.standing != data::Standing::Fixed && may_move(*placed.island);
}

/// A decoration is tried every so many tiles.
constexpr int spot_spacing = 16;
inline std::size_t decoration_spots(const data::MapTemplate& map) {
  const std::size_t side = map.extent / spot_spacing;
  return side * side;
}

/// Gives how many decorations a template is to get.
int decoration_count(const data::Game& game, const data::MapTemplate& map);

class Placer {
 public:
  /// `layout` is what generate_world made of the same draws. All must outlive it.
  Placer(const Setup& setup, data::WorldLayout& layout, Draws& draws);

  /// Step 8. It gives each island its move, unless a mask is missing.
  void move_islands();

  /// Steps 9 to 11, which go on from there. Where a mask is missing, nothing is placed and no extra draw predicted. At
  /// first only `known_spots` of the shuffled spots are worked out, which changes nothing but the speed.
  void place_decorations(std::uint32_t known_spots = UINT32_MAX);

 private:
  class Spots;

  const Mask& mask_of(const std::string& path) const { return setup_.masks->of(path); }
  bool is_inside(const data::Rect& box) const;
  bool is_inside(const data::Square& square) const;
  void cover_unmoved();
  void lift(const Footprint& lifted);
  data::Square first_square_that_fits(const Mask& mask, const data::Square& start,
                                      const std::vector<data::Point>& offsets) const;
  bool has_room(const data::Shape& shape, data::Point spot, int axis) const;
  void place_decoration(const std::string& path, Spots& spots, int narrowest);

  const Setup& setup_;
  data::WorldLayout& layout_;
  const data::MapTemplate& map_;
  Random random_;
  Sea sea_;
  std::vector<Footprint> footprints_;  // of the layout's islands, then of the fixed ones
};

/// The Old and the New World seldom read more spots than this.
constexpr std::uint32_t usual_spots_read = 256;

/// Runs all of these steps.
void place_world(const Setup& setup, data::WorldLayout& layout, Draws& draws);

}  // namespace annoseed::finder
