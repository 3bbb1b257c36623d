// What the generator and the pictures need to know of the game. Lengths are in tiles, x right and y up.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/enums.hpp"
#include "data/grid.hpp"
#include "data/resources.hpp"
#include "data/worlds.hpp"

namespace annoseed::data {

struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

/// The upper ends are exclusive.
struct Rect {
  int x0 = 0;
  int y0 = 0;
  int x1 = 0;
  int y1 = 0;
  int width() const { return x1 - x0; }
  int height() const { return y1 - y0; }
  bool operator==(const Rect&) const = default;
};

/// An island's places for deposits. A figure that is not known is missing.
struct Sites {
  EnumMap<Site, std::optional<int>> counts;
  std::optional<int> listed;  // in the list that the game shuffles, which also has the mines of the DLCs

  bool operator==(const Sites&) const = default;
};

/// An island that the generator can place: one of a pool, or a trader's or pirate's.
struct Island {
  Region region = Region::Old;
  std::string name;  // L1, L1R, CI, Blake; unique in its region, whatever the letter case
  Size size = Size::Small;
  EnumSet<Role> roles;
  EnumSet<Difficulty> difficulties;
  EnumSet<Mode> modes;
  std::string base_name;  // shared by twins; may be empty
  bool river = false;
  int land_tiles = 0;  // buildable
  TileSource tile_source = TileSource::None;
  std::optional<int> harbour_tiles;  // with the beaches
  std::string path;                  // of the .a7m
  Sites sites;
  bool stays = false;               // The game never moves it.
  std::string label;                // by which a set of resources may ask for it; often empty
  std::optional<int> largest_area;  // the tiles of the largest piece of its building area

  /// A trader's or a pirate's.
  bool is_character() const { return roles.contains(Role::Npc) || roles.contains(Role::Pirate); }

  /// Placing an island takes every island of its family out of the pool.
  std::string family() const;

  bool operator==(const Island&) const = default;
};

struct Slot {
  Role role = Role::Normal;
  Size size = Size::Small;
  Point position;  // low corner of a square of side slot_side(size)
  bool operator==(const Slot&) const = default;
};

constexpr int slot_side(Size size) { return EnumMap<Size, int>{{192, 272, 384}}[size]; }

/// What a template puts on one of a fixed island's sites, whatever the seed.
struct Preset {
  int site = 0;      // in the island's list
  Guid deposit = 0;  // 0 keeps it empty
  bool operator==(const Preset&) const = default;
};

struct FixedIsland {
  std::string path;                                  // empty where the island is unknown
  Point position;                                    // low corner of its own square
  int rotation = 0;                                  // quarter turns counter-clockwise
  std::optional<IslandType> type;                    // where known
  std::string label;                                 // "continental_island"; often empty
  std::optional<std::vector<Guid>> own_fertilities;  // with these it is dealt none
  std::optional<int> sites;                          // as Sites::listed
  std::optional<int> preset_sites;                   // how many of those the template fills itself
  Size size = Size::Large;                           // for the number of its deposits; a continent counts as large
  std::vector<Preset> presets;                       // as far as they are known, by site
  bool operator==(const FixedIsland&) const = default;
};

struct MapTemplate {
  std::string name;
  World world = World::Old;
  std::optional<MapType> map_type;  // Old World only
  Size map_size = Size::Large;
  EnumSet<Size> island_sizes;
  bool campaign = false;
  std::string enlarges;  // the template that this one replaces with DLC 12, or empty
  int extent = 0;        // side of the world's square
  Rect playable;
  std::string path;  // of the .a7t
  std::vector<Slot> slots;
  std::vector<FixedIsland> fixed;
  std::vector<Point> spawns;  // where ships start
  bool is_candidate = true;   // The generator may pick it by the settings.
  EnumSet<Mode> named_for;    // In these modes its world names it, and takes it whatever the settings.
  bool has_decorations = true;
  std::optional<int> more_decorations = 0;  // than its world's usual number; a pack of format 1 may not know
  bool operator==(const MapTemplate&) const = default;
};

struct Outline {
  OutlineKind kind = OutlineKind::Coast;
  std::vector<Point> points;  // a closed polygon, from the centre of the active rectangle
  bool operator==(const Outline&) const = default;
};

struct Shape {
  int square = 0;  // side of the island's own square
  std::optional<Rect> active;
  std::vector<Outline> outlines;
  Grid<bool> active_cells;       // what the island and its shallows cover, from y = 0; empty where unknown
  std::optional<Region> region;  // only for an island that is in no pool, template or list of decorations

  static constexpr int cell_side = 8;

  /// An island whose active rectangle is unknown counts as centred.
  Rect active_or_whole() const { return active.value_or(Rect{0, 0, square, square}); }

  bool operator==(const Shape&) const = default;
};

struct Game {
  std::vector<Island> islands;             // sorted by path
  std::vector<MapTemplate> templates;      // in the order of assets.xml; an enlarged one follows its original
  std::map<std::string, Shape> shapes;     // by stem_of(path); of islands of every kind, as far as known
  std::optional<ResourceRules> resources;  // Packs of annoseed 0.1 have none.
  bool operator==(const Game&) const = default;
};

/// "a/b/moderate_l_01.a7m" gives "moderate_l_01".
std::string stem_of(std::string_view path);

namespace limits {
constexpr std::size_t islands = 2000;
constexpr std::size_t templates = 2000;
constexpr std::size_t elements_per_template = 1000;  // each of slots, fixed islands and spawns
constexpr std::size_t shapes = 4000;
constexpr std::size_t outline_points = 2'000'000;  // of all shapes together
constexpr std::size_t resource_sets = 2000;        // of each kind
constexpr std::size_t resources_per_set = 100;
constexpr std::size_t resource_names = 2000;
constexpr std::size_t decorations = 1000;  // of a world
constexpr std::size_t text_bytes = 1000;
constexpr int sites = 10000;  // of an island
constexpr int island_side = 2048;
constexpr int world_side = 16384;
}  // namespace limits

/// Throws a FileError for data that breaks a limit or a rule stated above.
void validate(const Game& game);

}  // namespace annoseed::data
