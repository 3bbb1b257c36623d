// Reads a property's fields in the game's words.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/enums.hpp"
#include "extract/assets/asset_list.hpp"
#include "io/text.hpp"

namespace annoseed::extract {

/// One property of one asset.
struct AssetProperty {
  std::string guid;
  AssetField fields;

  std::string_view field(std::string_view path, std::string_view fallback = "") const {
    return fields.text_at(path, fallback);
  }
};

inline std::vector<AssetProperty> properties_named(const AssetList& list, std::string_view name) {
  std::vector<AssetProperty> properties;
  for (const Asset& asset : list.with_property(name)) {
    if (const AssetField* property = asset.values.find(name)) properties.push_back({asset.guid, *property});
  }
  return properties;
}

/// The game's words for our enums. The misspelling is the game's.
template <typename Enum>
using GameWords = data::EnumMap<Enum, std::string_view>;
inline constexpr GameWords<data::Region> region_words{{"Moderate", "Colony01", "Africa", "Arctic"}};
inline constexpr GameWords<data::Size> size_words{{"Small", "Medium", "Large"}};
inline constexpr GameWords<data::Role> role_words{{"Normal", "Starter", "ThirdParty", "PirateIsland"}};
inline constexpr GameWords<data::Difficulty> difficulty_words{{"Normal", "Hard"}};
inline constexpr GameWords<data::Mode> mode_words{{"SandboxSingleplayer", "SandboxMultilayer", "CampaignMode"}};
inline constexpr GameWords<data::MapType> map_words{{"Corners", "Archipelago", "Atoll", "Arc", "Snowflake", "Random"}};

template <typename Enum>
std::optional<Enum> from_game_word(std::string_view text, const GameWords<Enum>& words) {
  for (const Enum value : data::all<Enum>()) {
    if (io::equal_ignoring_case(text, words[value])) return value;
  }
  return std::nullopt;
}

template <typename Enum>
struct Flags {
  data::EnumSet<Enum> known;
  bool has_others = false;
};

template <typename Enum>
Flags<Enum> read_flags(std::string_view text, const GameWords<Enum>& words) {
  Flags<Enum> flags;
  for (const std::string_view part : io::split(text, "; ")) {
    if (const auto value = from_game_word(part, words)) {
      flags.known.insert(*value);
    } else if (!part.empty()) {
      flags.has_others = true;
    }
  }
  return flags;
}

}  // namespace annoseed::extract
