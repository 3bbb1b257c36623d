// A real map held against the predicted one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/game.hpp"
#include "extract/save/savegame.hpp"
#include "io/message.hpp"

namespace annoseed::api {

struct Tally {
  int right = 0;
  int of = 0;

  bool is_whole() const { return right == of; }
  void count(bool is_right) {
    right += static_cast<int>(is_right);
    ++of;
  }
};

/// The likeliest reason why a world is not as a new game would be predicted.
enum class Cause : std::uint8_t {
  OlderGame,
  OtherTrader,
  Mods,
  UnknownContent,
  OtherTemplate,
  Doubt,
  RoughMasks,
  Unconfirmed,
  Unexplained
};
constexpr auto words(Cause) {
  return std::array{"older-game", "other-trader", "mods",        "unknown-content", "other-template",
                    "doubt",      "rough-masks",  "unconfirmed", "unexplained"};
}

/// A rule of placing that no real game has confirmed.
enum class Doubt : std::uint8_t { Edge, TurnOrder, DecorationCount, PlainExtent };
constexpr auto words(Doubt) { return std::array{"edge", "turn-order", "decoration-count", "plain-extent"}; }

/// Another reading of such a rule, with which a whole world comes out right.
struct Remedy {
  Doubt doubt = Doubt::Edge;
  std::vector<int> figures;  // the edge in tiles, the turns in their order, the number, or the extent

  bool operator==(const Remedy&) const = default;
};

struct WorldCheck {
  Tally islands;                        // of the pool, traders and pirates: the right one, from the right slot
  std::vector<std::size_t> unexpected;  // of the saved world's islands
  std::vector<std::string> missing;     // names of predicted islands that are not at their slots
  int moved = 0;                        // of the right ones, by the game
  int turned = 0;

  // These are exact. They are missing where the islands are others, or where the game's data cannot give them.
  std::optional<Tally> places;
  std::optional<Tally> rotations;
  std::optional<Tally> decorations;
  std::optional<Tally> fertilities;  // by island

  int predicted_extra_draws = 0;
  std::optional<int> extra_draws;  // that give the real fertilities: the predicted number, or else the nearest
  std::optional<Cause> cause;
  std::vector<Remedy> remedies;

  bool is_whole() const;

  /// Says whether a new game would have the same islands on the same slots.
  bool has_todays_islands() const { return islands.is_whole() && cause != Cause::OlderGame; }

  /// Says whether it differs in a way that may be our mistake.
  bool is_worth_reporting() const { return !is_whole() && cause != Cause::Mods && cause != Cause::OtherTrader; }
};

/// The pack's island of that file, if it has one.
const data::Island* known_island(const data::Game& game, const extract::SavedIsland& saved);

/// By the template of its New World. The list of DLCs is that of today, as players add DLCs to a running game.
bool was_made_with_dlc12(const data::Game& game, const extract::Savegame& save);

/// Throws a RequestError where `game` has no map for the save's settings.
WorldCheck check_world(const data::Game& game, const extract::Savegame& save, const extract::SavedWorld& saved,
                       data::World world);

/// One sentence on what was foreseen, and then why the rest was not.
std::vector<io::Message> verdict(const WorldCheck& check);

}  // namespace annoseed::api
