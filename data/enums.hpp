#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/message.hpp"
#include "io/text.hpp"

namespace annoseed::data {

// Packs and baselines store these numbers: append, never reorder.
enum class World : std::uint8_t { Old, Cape, New, Enbesa };
enum class Region : std::uint8_t { Old, New, Enbesa, Arctic };
enum class Size : std::uint8_t { Small, Medium, Large };
enum class Role : std::uint8_t { Normal, Starter, Npc, Pirate };
enum class Difficulty : std::uint8_t { Normal, Hard };
enum class Mode : std::uint8_t { Single, Multi, Campaign };
enum class MapType : std::uint8_t { Corners, Archipelago, Atoll, Arc, Snowflake, Random };
enum class TileSource : std::uint8_t { None, Game, Estimate };
enum class OutlineKind : std::uint8_t { Coast, River };
enum class Amount : std::uint8_t { Sparse, Medium, Plenty };
enum class ResourceKind : std::uint8_t { Fertility, Deposit };
/// What an island counts as when resources are dealt. The numbers are the game's.
enum class IslandType : std::uint8_t { Normal, Starter, Decoration, Npc, Pirate, Cliff };
/// A place on an island where the game may put a deposit. It calls these slots too.
enum class Site : std::uint8_t { Mine, Clay, Oil };

/// The map types that have templates of their own; Random picks among them.
inline constexpr std::array fixed_map_types{MapType::Corners, MapType::Archipelago, MapType::Atoll, MapType::Arc,
                                            MapType::Snowflake};

/// An enum's words in tables, options and JSON, in its order. Found by argument-dependent lookup.
constexpr auto words(World) { return std::array{"old", "cape", "new", "enbesa"}; }
constexpr auto words(Region) { return std::array{"old", "new", "enbesa", "arctic"}; }
constexpr auto words(Size) { return std::array{"small", "medium", "large"}; }
constexpr auto words(Role) { return std::array{"normal", "starter", "npc", "pirate"}; }
constexpr auto words(Difficulty) { return std::array{"normal", "hard"}; }
constexpr auto words(Mode) { return std::array{"single", "multi", "campaign"}; }
constexpr auto words(MapType) { return std::array{"corners", "archipelago", "atoll", "arc", "snowflake", "random"}; }
constexpr auto words(TileSource) { return std::array{"-", "game", "estimate"}; }
constexpr auto words(OutlineKind) { return std::array{"coast", "river"}; }
constexpr auto words(Amount) { return std::array{"sparse", "medium", "plenty"}; }
constexpr auto words(ResourceKind) { return std::array{"fertility", "deposit"}; }
constexpr auto words(IslandType) { return std::array{"normal", "starter", "decoration", "npc", "pirate", "cliff"}; }
constexpr auto words(Site) { return std::array{"mine", "clay", "oil"}; }

template <typename Enum>
constexpr std::size_t enum_size = words(Enum{}).size();

template <typename Enum>
constexpr std::array<Enum, enum_size<Enum>> all() {
  std::array<Enum, enum_size<Enum>> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
  return values;
}

template <typename Enum>
std::string word(Enum value) {
  return words(value)[static_cast<std::size_t>(value)];
}

/// Ignores letter case.
template <typename Enum>
std::optional<Enum> from_word(std::string_view text) {
  for (const Enum value : all<Enum>()) {
    if (io::equal_ignoring_case(text, word(value))) return value;
  }
  return std::nullopt;
}

template <typename Enum>
std::vector<std::string> choices() {
  constexpr auto list = words(Enum{});
  return {list.begin(), list.end()};
}

template <typename Enum>
struct EnumSet {
  std::uint8_t bits = 0;

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) insert(value);
  }
  static constexpr EnumSet full() {
    EnumSet set;
    for (const Enum value : all<Enum>()) set.insert(value);
    return set;
  }
  constexpr void insert(Enum value) { bits |= 1U << static_cast<unsigned>(value); }
  constexpr bool contains(Enum value) const { return (bits >> static_cast<unsigned>(value) & 1) != 0; }
  constexpr bool empty() const { return bits == 0; }
  bool operator==(const EnumSet&) const = default;
};

/// "normal,starter"
template <typename Enum>
std::string word_list(EnumSet<Enum> set) {
  std::vector<std::string> list;
  for (const Enum value : all<Enum>()) {
    if (set.contains(value)) list.push_back(word(value));
  }
  return io::join(list, ",");
}

/// One T for each value of an enum.
template <typename Enum, typename T>
struct EnumMap {
  std::array<T, enum_size<Enum>> items{};

  constexpr EnumMap() = default;
  /// Does not compile with an entry too few, so a longer enum cannot leave a table with a silent zero.
  template <std::size_t Count>
  requires(Count == enum_size<Enum>) constexpr EnumMap(T (&&values)[Count]) : items(std::to_array(std::move(values))) {}

  constexpr T& operator[](Enum key) { return items[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](Enum key) const { return items[static_cast<std::size_t>(key)]; }
  auto begin() { return items.begin(); }
  auto end() { return items.end(); }
  auto begin() const { return items.begin(); }
  auto end() const { return items.end(); }
  bool operator==(const EnumMap&) const = default;
};

}  // namespace annoseed::data
