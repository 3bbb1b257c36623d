// The one table of the worlds that a seed is searched in. Nothing else counts them or names one in a loop.
#pragma once

#include <span>

#include "data/settings.hpp"

namespace annoseed::data {

/// A trader or a pirate.
struct Character {
  std::string_view name;  // as packs and options have it
  int guid = 0;           // of the Profile asset
};

/// Who may be seated in a world, in the game's order, which is in none of its data files.
struct Roster {
  std::span<const Character> characters;
  int always = 0;                     // how many of the first have no switch
  int Settings::*switched = nullptr;  // how many more the menu has switched on

  constexpr int most_switched() const { return static_cast<int>(characters.size()) - always; }
  constexpr std::span<const Character> present(const Settings& settings) const {
    return characters.first(always + (switched == nullptr ? 0 : settings.*switched));
  }
};

inline constexpr std::array<Character, 6> cast{
    {{"Blake", 45}, {"Kahina", 78}, {"Bleakworth", 46}, {"Harlow", 73}, {"Sarmento", 29}, {"LaFortune", 76}}};

/// The DLC that brings a world.
struct Dlc {
  std::string_view field;
  bool Settings::*is_on = nullptr;
  int guid = 0;
};

struct WorldFacts {
  Region region = Region::Old;    // whose islands it draws from
  bool follows_map_type = false;  // and the island size
  bool follows_map_size = false;  // and whether it is the campaign
  bool is_usual = true;           // A search leaves out any other world unless it is named, and counts no rivers there.
  double weight = 1;              // in a score, by default
  int guid = 0;                   // of its session, as savegames have it
  std::optional<Dlc> dlc;
  Roster traders;
  Roster pirates;
};

inline constexpr EnumMap<World, WorldFacts> world_facts{{
    {.region = Region::Old,
     .follows_map_type = true,
     .follows_map_size = true,
     .guid = 180023,
     .traders = {std::span(cast).subspan(0, 3), 1, &Settings::npcs},
     .pirates = {std::span(cast).subspan(3, 1), 0, &Settings::pirates}},
    {.region = Region::Old,
     .guid = 110934,
     .dlc = Dlc{"dlc1", &Settings::dlc1, 410040},
     .traders = {std::span(cast).subspan(1, 2), 0, &Settings::npcs},
     .pirates = {std::span(cast).subspan(3, 1), 0, &Settings::pirates}},
    {.region = Region::New,
     .follows_map_size = true,
     .weight = 0.2,
     .guid = 180025,
     .traders = {std::span(cast).subspan(4, 1), 0, &Settings::new_npcs},
     .pirates = {std::span(cast).subspan(5, 1), 0, &Settings::new_pirates}},
    {.region = Region::Enbesa,
     .is_usual = false,
     .weight = 0,
     .guid = 112132,
     .dlc = Dlc{"dlc6", &Settings::dlc6, 410071}},
}};

/// Where players start. A name without a world's prefix is from here.
constexpr World home_world = World::Old;

constexpr Region region_of(World world) { return world_facts[world].region; }

constexpr EnumSet<World> usual_worlds = [] {
  EnumSet<World> worlds;
  for (const World world : all<World>()) {
    if (world_facts[world].is_usual) worlds.insert(world);
  }
  return worlds;
}();

/// Says whether a usual world draws from the region. The data may lack any other, and there no island counts as a river
/// island, since none has a twin without a river.
bool is_usual(Region region);

/// Says whether a game with these settings has the world.
constexpr bool is_played(World world, const Settings& settings) {
  const std::optional<Dlc>& dlc = world_facts[world].dlc;
  return !dlc || settings.*dlc->is_on;
}

/// The world's name in the game's words.
io::Message title(World world);

/// As the game's menu has it: "Jean La Fortune".
io::Message full_name(const Character& character);

/// As a map has it: "La Fortune" for LaFortune. A name that is no character's stays as it is.
io::Message short_name(std::string_view name);

struct QualifiedName {
  std::optional<World> world;
  std::string_view name;  // a view of the parsed text
};

/// Takes "cape:L4" apart. Throws a RequestError for an unknown world.
QualifiedName parse_qualified_name(std::string_view text);

/// "L4" in the Old World, "cape:L4" on the Cape.
std::string qualified_name(World world, std::string_view name);

}  // namespace annoseed::data
