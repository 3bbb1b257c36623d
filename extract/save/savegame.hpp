// What a savegame (.a7s) says of its map. docs/savegames.md describes its bytes.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "data/game.hpp"
#include "io/file.hpp"
#include "rda/storage.hpp"

namespace annoseed::extract {

/// `Other` is a fixed island that cannot be settled; a character or a decoration was placed by the seed.
enum class SavedKind : std::uint8_t { Normal, Starter, Other, Character, Decoration };
constexpr auto words(SavedKind) { return std::array{"normal", "starter", "other", "character", "decoration"}; }

struct SavedIsland {
  std::string path;
  data::Point position;  // low corner of its own square
  int rotation = 0;
  SavedKind kind = SavedKind::Normal;
  std::vector<data::Guid> fertilities;
  std::map<data::Guid, int> deposits;  // an oil field counts once for each of its springs
  bool operator==(const SavedIsland&) const = default;
};

/// As it was made, whatever the player has changed since.
struct SavedWorld {
  data::Guid session = 0;
  std::string template_name;
  int extent = 0;
  data::Rect playable;
  std::vector<SavedIsland> islands;  // in the order of placing
  bool operator==(const SavedWorld&) const = default;
};

/// A scenario and the campaign's prologue are played on maps that no seed or setting shapes.
enum class GameKind : std::uint8_t { Ordinary, Scenario, Prologue };
constexpr auto words(GameKind) { return std::array{"ordinary", "scenario", "prologue"}; }

/// Nothing in it is personal.
struct Savegame {
  std::int64_t saved_at = 0;  // Unix seconds
  data::Seed seed = 0;
  data::Settings settings;
  std::vector<data::Guid> characters;  // the traders and pirates that the menu has switched on
  std::vector<data::Guid> dlcs;
  std::vector<std::string> mods;   // Those of the in-game browser may go by their number.
  std::vector<SavedWorld> worlds;  // those that the player has reached
  GameKind kind = GameKind::Ordinary;
  bool operator==(const Savegame&) const = default;
};

namespace save_limits {
constexpr std::size_t worlds = 64;
constexpr std::size_t islands = 2000;  // of a world
constexpr std::size_t fertilities = 100;
constexpr std::size_t mods = 10'000;
}  // namespace save_limits

/// What a save's worlds say of its kind, which the menu may not tell.
GameKind kind_by_worlds(const Savegame& save);

/// Switches each DLC's world on where the game lists that DLC or has that world, and else off.
void switch_worlds(Savegame& save);

/// Without `Worlds` the large member is not touched, and a campaign cannot be told from a sandbox game.
enum class SaveParts : std::uint8_t { Menu, Worlds };

/// Whether these are an archive with a savegame's members. Never throws for damage.
bool is_savegame(const rda::Storage& file);

Savegame read_savegame(const rda::Storage& file, SaveParts parts = SaveParts::Worlds);

/// Its errors name the file.
Savegame read_savegame(const io::Path& path, SaveParts parts = SaveParts::Worlds);

}  // namespace annoseed::extract
