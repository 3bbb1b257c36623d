// What the generator makes of one seed. Pointers lead into the Game that it was given.
#pragma once

#include "data/game.hpp"
#include "data/score.hpp"
#include "data/settings.hpp"

#include <optional>
#include <string>
#include <vector>

namespace annoseed::data {

enum class Standing : std::uint8_t {
  OnSlot,
  Outside,  // Its slot lies outside the world. It takes its draws, but counts for nothing.
  Fixed,    // The template puts this pool island there by hand. It counts like the others, except in the score.
};

/// What the game does to an island after putting it on its slot.
struct Move {
  Point by;
  int rotation = 0;  // the final one

  bool operator==(const Move&) const = default;
};

struct PlacedIsland {
  const Island* island = nullptr;
  Slot slot;         // A fixed island has a made-up one, centred on it.
  int rotation = 0;  // the drawn one, in quarter turns counter-clockwise
  Standing standing = Standing::OnSlot;
  std::size_t fixed_index = 0;  // of a fixed island, in its template's list
  std::optional<Move> move;     // nothing until the world is placed, and where it cannot be
  int player = 0;               // Counting from 1, this is whose share it is, where the world is shared out.

  bool is_reachable() const { return standing != Standing::Outside; }
  /// A player can settle it.
  bool is_land() const { return is_reachable() && !island->is_character(); }
  bool is_scored() const { return is_land() && standing == Standing::OnSlot; }
};

/// A rock between the islands.
struct Decoration {
  std::string path;
  Point corner;  // the low one of its square
  int rotation = 0;
};

/// How many of one kind an island has. The ends differ where the number cannot be known.
struct DepositRange {
  Guid guid = 0;
  int least = 0;
  int most = 0;

  bool operator==(const DepositRange&) const = default;
};

/// Empty for traders, pirates and islands that no set allows.
struct IslandResources {
  std::vector<Guid> fertilities;  // in the order of their set
  Guid mine_set = 0;
  std::vector<DepositRange> deposits;     // all that it may have, in the order of that set; none for a continent
  std::optional<std::vector<Guid>> ores;  // where it can be known, an entry for each deposit that is not oil

  /// Gives the kinds that it has for certain.
  std::vector<Guid> sure_deposits() const {
    std::vector<Guid> sure;
    for (const DepositRange& deposit : deposits) {
      if (deposit.least > 0) sure.push_back(deposit.guid);
    }
    return sure;
  }

  bool operator==(const IslandResources&) const = default;
};

/// A world's fertilities and mines.
struct Deal {
  int extra_draws = 0;                   // that it assumes
  std::vector<IslandResources> islands;  // one for each of the layout's islands
  std::vector<IslandResources> fixed;    // and for each of the template's fixed islands

  bool operator==(const Deal&) const = default;
};

/// What one of several players has nearest.
struct Share {
  int slot = 0;                     // the player's starter slot, as slot_number counts
  const Island* starter = nullptr;  // null where the pool had run out
  Score value;
};

struct WorldLayout {
  const MapTemplate* map_template = nullptr;  // null where the world is absent
  std::vector<PlacedIsland> islands;  // in the order of placing, traders and pirates too; then the fixed pool islands
  std::vector<Slot> empty_slots;      // where the pool had run out
  int redraws = 0;
  std::size_t draws = 0;  // that filling the slots took, redraws included

  // Placing the world adds these.
  std::vector<Decoration> decorations;
  std::size_t draws_before_decorations = 0;
  int predicted_extra_draws = 0;

  std::optional<Deal> deal;   // nothing until resources are dealt
  std::vector<Share> shares;  // one for each player, where the world is shared out

  bool is_placed() const { return islands.empty() || islands.front().move.has_value(); }
};

struct Layout {
  Seed seed = 0;
  Settings settings;
  EnumMap<World, WorldLayout> worlds;

  std::vector<World> present_worlds() const {
    std::vector<World> present;
    for (const World world : all<World>()) {
      if (worlds[world].map_template != nullptr) present.push_back(world);
    }
    return present;
  }
};

struct ScoredLayout {
  Layout layout;
  Score score;
};

}  // namespace annoseed::data
