// What assets.xml says about the generator's islands and templates. See docs/contributing/game-formats.md.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "data/game.hpp"
#include "extract/assets/asset_list.hpp"

namespace annoseed::extract {

constexpr std::array<std::string_view, 6> generator_properties{
    "RandomIsland", "MapTemplate", "MapGenerator", "FertilitySet", "MineSlotResourceSet", "ResourceSetCondition"};

/// The one world that we know but do not predict.
constexpr data::Guid arctic_session = 180045;

struct IslandAsset {
  data::Island island;                         // without name, size and tiles
  std::string participant;                     // "Third_party_02_Blake"
  std::vector<std::string> unmodelled_fields;  // that it sets, and that may steer the game's generator

  bool operator==(const IslandAsset&) const = default;
};

/// The largest active rectangle of each size class.
struct SizeLimits {
  data::EnumMap<data::Size, data::Point> largest;

  std::optional<data::Size> size_of(const data::Rect& active) const;

  bool operator==(const SizeLimits&) const = default;
};

/// What the seeded worlds use, and the Arctic's islands; nothing of the scenarios. In the file's order.
struct GeneratorAssets {
  std::vector<IslandAsset> islands;
  std::vector<data::MapTemplate> templates;  // without what their .a7tinfo files say
  std::optional<SizeLimits> size_limits;
  std::optional<data::ResourceRules> resources;  // without names

  bool operator==(const GeneratorAssets&) const = default;
};

/// Gives the assets that are read though they have no generator property: the worlds, which may name their templates,
/// and the oil slot.
std::vector<std::string> further_generator_guids();

GeneratorAssets read_generator_assets(const AssetList& list);

}  // namespace annoseed::extract
