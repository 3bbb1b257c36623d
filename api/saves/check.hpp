// A real map held against the predicted one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/layout.hpp"
#include "extract/save/savegame.hpp"

namespace annoseed::api {

struct Tally {
  int right = 0;
  int of = 0;

  bool is_whole() const { return right == of; }
};

/// The likeliest reason why a world is not as predicted.
enum class Cause : std::uint8_t {
  OlderGame,
  OtherTrader,
  Mods,
  UnknownContent,
  OtherTemplate,
  Unconfirmed,
  Unexplained
};
constexpr auto words(Cause) {
  return std::array{"older-game",     "other-trader", "mods",       "unknown-content",
                    "other-template", "unconfirmed",  "unexplained"};
}

struct DealCheck {
  Tally islands;                 // whose fertilities the best deal gives
  std::vector<int> extra_draws;  // each number of them that gives that deal
};

struct WorldCheck {
  Tally islands;                        // of the pool, traders and pirates: the right one, near the right slot
  std::vector<std::size_t> unexpected;  // of the saved world's islands
  std::vector<std::string> missing;     // names of predicted islands that are not at their places
  int moved = 0;                        // of the right ones; the game does that after what we predict
  int turned = 0;
  std::optional<Cause> cause;
  std::optional<DealCheck> deal;  // only where the islands are explained
};

/// The pack's island of that file, if it has one.
const data::Island* known_island(const data::Game& game, const extract::SavedIsland& saved);

/// By the template of its New World. The list of DLCs is that of today, as players add DLCs to a running game.
bool was_made_with_dlc12(const data::Game& game, const extract::Savegame& save);

/// Throws a RequestError where `game` has no map for the save's settings.
WorldCheck check_world(const data::Game& game, const extract::Savegame& save, const extract::SavedWorld& saved,
                       data::World world);

/// "22 of 22 islands as predicted", and what else there is to say.
std::vector<io::Message> verdict(const WorldCheck& check);

}  // namespace annoseed::api
