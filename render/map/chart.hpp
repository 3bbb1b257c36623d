// One world, of a layout or of a savegame, as the things to draw, in tiles. Pictures and the page both start from this.
#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <span>
#include <string>
#include <vector>

#include "data/layout.hpp"
#include "data/placement.hpp"
#include "io/catalogue.hpp"
#include "render/island/island_art.hpp"

namespace annoseed::render {

enum class Kind { Island, Starter, Trader, Pirate, Landmark, Scenery };
constexpr auto words(Kind) { return std::array{"island", "starter", "trader", "pirate", "landmark", "scenery"}; }

/// An island at its place.
struct Sighting {
  std::string stem;    // its shape_key
  data::Point corner;  // the low one of its own square
  int rotation = 0;
  Kind kind = Kind::Island;
  std::string name;                      // empty for scenery, which has no label
  const data::Island* island = nullptr;  // null for one that no pool has
  std::vector<data::Guid> fertilities;
  std::string landmark;                        // A landmark has its word here, which no language changes.
  const data::PlacedIsland* placed = nullptr;  // where it is one of a layout's islands
};

struct Figure : Sighting {
  const IslandArt* art = nullptr;
  Transform to_world;  // from the island's own square
  Vec heart;           // in the world: the place for a label

  bool has_tiles() const { return island != nullptr && !island->is_character(); }
  Polygon hull() const { return to_world(art->footprint().hull); }
};

/// A world without its islands.
struct Waters {
  std::string world;  // its word in JSON
  io::Message title;
  data::Region climate = data::Region::Old;
  int extent = 0;  // side of the world's square
  data::Rect playable;
  std::vector<data::Point> ship_starts;

  /// The playable area with a margin, and never tiny.
  Box view() const;
};

struct Chart : Waters {
  std::vector<Figure> figures;       // the lowest layer first
  std::vector<std::string> off_map;  // islands that lie outside the world
  int island_count = 0;              // islands to settle on the map, without landmarks
  int river_count = 0;               // this and `tiles` as far as the pack knows the islands
  std::int64_t tiles = 0;
  std::vector<data::Share> shares;
};

/// Leaves out scenery of which there is no picture.
Chart make_chart(const ArtLibrary& library, const Waters& waters, std::span<const Sighting> sightings);
Chart make_chart(const ArtLibrary& library, const data::Layout& layout, data::World world, const io::Voice& voice = {});

/// A trader's or a pirate's kind, else `otherwise`.
Kind kind_of(const data::Island& island, Kind otherwise);

/// With its name and kind where it is a landmark, else as scenery.
Sighting sighting_of(const data::Game& game, const data::FixedIsland& fixed, const io::Voice& voice);

/// "18 islands · 349,000 tiles · no rivers"
std::string summary(const Chart& chart, const io::Voice& voice = {});

/// From an island's own square to the world.
Transform placement(const data::Square& square);

/// Marks where a player's ship starts: a hull and two sails in the square from (-1, -1) to (1, 1), y down.
std::vector<Polygon> ship_sign();

enum class Orientation { Upright, Minimap };

/// How much wider a square world is in the picture.
constexpr float spread(Orientation orientation) {
  return orientation == Orientation::Minimap ? std::numbers::sqrt2_v<float> : 1;
}

/// From a world's tiles to a picture whose origin is the tile `centre`.
Transform projection(Vec centre, float pixels_per_tile, Orientation orientation);

}  // namespace annoseed::render
