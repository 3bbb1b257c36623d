// Everything about a setting that does not depend on the seed.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <vector>

#include "data/game.hpp"
#include "data/layout.hpp"
#include "data/settings.hpp"
#include "finder/generator/masks.hpp"

namespace annoseed::finder {

struct PoolIsland {
  const data::Island* island = nullptr;
  int family = 0;  // equal for twins
};

/// The sets that a world deals from, sorted by GUID.
using Deck = std::vector<const data::ResourceSet*>;

using IslandSet = std::set<const data::Island*>;

/// An absent world's is empty.
struct WorldSetup {
  std::vector<const data::MapTemplate*> templates;  // the seed picks one
  std::vector<PoolIsland> pool;                     // sorted by path
  /// These are the pool's islands again, by the size of slot that they fit: all that can start, and all for other
  /// slots.
  data::EnumMap<data::Size, std::vector<PoolIsland>> starter_candidates;
  data::EnumMap<data::Size, std::vector<PoolIsland>> normal_candidates;
  std::vector<const data::Island*> pirates;
  std::vector<const data::Island*> traders;
  data::EnumMap<data::ResourceKind, Deck> decks;  // empty where the game's data has no resources
  /// The pool islands that a template fixes by hand, as only mods do. They stay in the pool all the same.
  std::map<const data::MapTemplate*, std::vector<data::PlacedIsland>> fixed_pool_islands;
  std::set<const data::MapTemplate*> lacking_masks;  // of an island that they may have

  bool is_present() const { return !templates.empty(); }
  bool has_masks(const data::MapTemplate& map) const { return !lacking_masks.contains(&map); }
  std::span<const data::PlacedIsland> fixed_on(const data::MapTemplate& map) const;
  int fixed_rivers(const data::MapTemplate& map) const;
  /// These say whether that template, or any, fixes one of the islands.
  bool fixes(const IslandSet& islands, const data::MapTemplate& map) const;
  bool fixes(const IslandSet& islands) const;
};

/// The rules of placing that no real game has confirmed yet. A savegame that differs is held against others.
struct PlacingRules {
  int edge = 16;                         // how many tiles a box may reach beyond the playable area
  std::array<int, 4> turns{0, 1, 2, 3};  // that a moving island tries, in this order
};

struct Setup {
  data::Settings settings;
  data::EnumMap<data::World, WorldSetup> worlds;
  const data::Game* game = nullptr;
  std::shared_ptr<const MaskLibrary> masks;
  PlacingRules placing;

  std::vector<data::World> present_worlds() const;
  /// Leaves out the absent worlds at the end, so that stored descriptions stay the same when a world is added.
  std::span<const WorldSetup> described_worlds() const;
};

/// Sets up those of `worlds` that the settings and the data have. Throws a RequestError where the game has no map for
/// the settings. `game` must outlive the result.
Setup set_up(const data::Game& game, const data::Settings& settings,
             data::EnumSet<data::World> worlds = data::usual_worlds);

/// Says why a world that was asked for is absent.
io::Message why_absent(data::World world, const data::Settings& settings);

/// Each island once: the Cape draws from the Old World's pool.
std::vector<const data::Island*> pool_islands(const Setup& setup);

/// The menu's Fertility or Mineral Deposits.
constexpr data::Amount amount_of(data::ResourceKind kind, const data::Settings& settings) {
  return kind == data::ResourceKind::Fertility ? settings.fertility : settings.minerals;
}

/// The role that an island needs to fill a slot.
constexpr data::Role needed_role(data::Role slot_role) {
  return slot_role == data::Role::Starter ? data::Role::Starter : data::Role::Normal;
}

/// Blake moves to the front of the shuffled traders.
inline bool is_seated_first(const data::Island* trader) { return trader->name == "Blake"; }

}  // namespace annoseed::finder
