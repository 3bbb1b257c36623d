#include "extract/assets/generator_assets.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "extract/assets/asset_property.hpp"
#include "extract/assets/resource_assets.hpp"
#include "io/error.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

using data::EnumSet;

template <typename Enum>
Enum read_choice(const AssetProperty& asset, std::string_view field, const GameWords<Enum>& words, Enum fallback) {
  if (asset.field(field).empty()) return fallback;
  if (const auto value = from_game_word(asset.field(field), words)) return *value;
  throw io::FileError(
      "assets.unknown_word"_msg(field, asset.field(field), std::vector<std::string>(words.begin(), words.end())));
}

constexpr std::string_view usual_cape_guid = "110933";

bool is_on(std::string_view text) { return text == "1" || io::equal_ignoring_case(text, "true"); }

std::string required_field(const AssetProperty& asset, std::string_view field) {
  if (asset.field(field).empty()) throw io::FileError("assets.no_field"_msg(field));
  return std::string(asset.field(field));
}

EnumSet<data::Mode> read_modes(const AssetProperty& asset) {
  using enum data::Mode;
  if (asset.fields.find("AllowedGameType") != nullptr)
    return read_flags(asset.field("AllowedGameType"), mode_words).known;
  if (is_on(asset.field("AllowInCampaignMode", "1"))) return {Single, Multi, Campaign};
  return {Single, Multi};
}

/// The game's own pool islands leave these at their defaults, so what they do is unknown.
std::vector<std::string> unmodelled_fields(const AssetProperty& asset) {
  std::vector<std::string> fields;
  if (!asset.field("ForcedRotation").empty() && asset.field("ForcedRotation") != "DontCare")
    fields.emplace_back("ForcedRotation");
  if (!asset.field("AllowedIslandTemplateLabel").empty()) fields.emplace_back("AllowedIslandTemplateLabel");
  const std::string_view parts = asset.field("IslandSubRegion");
  if (!parts.empty() && parts.find(';') == std::string_view::npos) fields.emplace_back("IslandSubRegion");
  return fields;
}

void add_island(const AssetProperty& asset, std::vector<IslandAsset>& islands) {
  const Flags<data::Role> roles = read_flags(asset.field("IslandType"), role_words);
  if (roles.known.empty() || roles.has_others) return;  // The others are decoration and cliffs.
  for (const data::Region region : data::all<data::Region>()) {
    if (!read_flags(asset.field("IslandRegion"), region_words).known.contains(region)) continue;
    const bool is_usual = data::is_usual(region);
    // Ketema's island has the roles of a pool island, but only its template places it.
    if (!is_usual && !asset.field("ThirdPartyParticipant").empty()) continue;
    const std::string path = required_field(asset, "FilePath");
    islands.push_back({{.region = region,
                        .roles = roles.known,
                        .difficulties = read_flags(asset.field("IslandDifficulty"), difficulty_words).known,
                        .modes = read_modes(asset),
                        .base_name = std::string(asset.field("IslandBaseName")),
                        .river = is_usual && io::to_lower(data::stem_of(path)).find("_river") != std::string::npos,
                        .path = path,
                        .stays = is_on(asset.field("AvoidIslandMoving")),
                        .label = std::string(asset.field("AllowedIslandTemplateLabel"))},
                       std::string(asset.field("ThirdPartyParticipant")),
                       is_usual ? unmodelled_fields(asset) : std::vector<std::string>{}});
  }
}

/// By world and mode, the GUID of the template that the world names. It is empty where the settings choose.
using NamedTemplates = data::EnumMap<data::World, data::EnumMap<data::Mode, std::string>>;

bool is_for_the_cape(const AssetProperty& map) { return map.field("TemplateSubRegion") == "SecondaryRegion"; }

NamedTemplates read_named_templates(const AssetList& list, const std::vector<AssetProperty>& maps) {
  NamedTemplates named;
  auto cape = std::ranges::find(maps, usual_cape_guid, &AssetProperty::guid);
  if (cape == maps.end()) cape = std::ranges::find_if(maps, is_for_the_cape);
  if (cape != maps.end()) named[data::World::Cape].items.fill(cape->guid);
  for (const data::World world : data::all<data::World>()) {
    const std::optional<Asset> session = list.find(std::to_string(data::world_facts[world].guid));
    if (!session) continue;
    const auto guid_at = [&](std::string_view path, const std::string& otherwise) {
      const std::string_view guid = session->values.text_at(path);
      return guid.empty() || guid == "0" ? otherwise : std::string(guid);
    };
    named[world].items.fill(guid_at("Session/MapTemplate", named[world][data::Mode::Single]));
    named[world][data::Mode::Multi] = guid_at("Session/MapTemplateForMultiplayer", named[world][data::Mode::Single]);
  }
  return named;
}

bool is_candidate_for(data::World world, const AssetProperty& asset) {
  return data::world_facts[world].follows_map_size && is_on(asset.field("IsUsedByMapGenerator")) &&
         from_game_word(asset.field("TemplateRegion"), region_words) == region_of(world) && !is_for_the_cape(asset);
}

/// A template goes by its file's stem, with a number where two assets share a stem.
std::string claim_template_name(const std::string& path, std::set<std::string>& taken) {
  const std::string stem = data::stem_of(path);
  std::string name = stem;
  for (std::size_t number = taken.size() + 1; !taken.insert(name).second; ++number)
    name = io::concat(stem, '#', number);
  return name;
}

void add_templates(const AssetProperty& asset, data::World world, const NamedTemplates& named,
                   std::vector<data::MapTemplate>& templates, std::set<std::string>& names) {
  EnumSet<data::Mode> named_for;
  for (const data::Mode mode : data::all<data::Mode>()) {
    if (named[world][mode] == asset.guid) named_for.insert(mode);
  }
  if (named_for.empty() && !is_candidate_for(world, asset)) return;
  data::MapTemplate map{.world = world,
                        .map_size = read_choice(asset, "TemplateSize", size_words, data::Size::Small),
                        .island_sizes = read_flags(asset.field("IslandSize"), size_words).known,
                        .campaign = is_on(asset.field("Campaign")),
                        .path = required_field(asset, "TemplateFilename"),
                        .is_candidate = is_candidate_for(world, asset),
                        .named_for = named_for,
                        .has_decorations = is_on(asset.field("AddDecorationIslands", "1")),
                        .more_decorations = number_at(asset.fields, "AdditionalDecoIslands")};
  if (data::world_facts[world].follows_map_type)
    map.map_type = read_choice(asset, "TemplateMapType", map_words, data::MapType::Random);
  map.name = claim_template_name(map.path, names);
  templates.push_back(map);

  map.path = asset.field("EnlargedTemplateFilename");
  if (map.path.empty()) return;
  map.enlarges = map.name;
  map.more_decorations =
      number_at(asset.fields, "AdditionalDecoIslands") + number_at(asset.fields, "EnlargedAdditionalDecoIslands");
  map.name = claim_template_name(map.path, names);
  templates.push_back(map);
}

SizeLimits read_size_limits(const AssetProperty& asset) {
  const auto limit = [&](data::Size size, std::string_view side) {
    const std::string field = io::concat("IslandSizes/", size_words[size], '/', side);
    if (const auto number = io::parse_number<int>(required_field(asset, field))) return *number;
    throw io::FileError("assets.not_a_number"_msg(field, asset.field(field)));
  };
  SizeLimits limits;
  for (const data::Size size : data::all<data::Size>()) {
    limits.largest[size] = {limit(size, "MaxWidth"), limit(size, "MaxHeight")};
  }
  return limits;
}

}  // namespace

std::optional<data::Size> SizeLimits::size_of(const data::Rect& active) const {
  for (const data::Size size : data::all<data::Size>()) {
    if (active.width() <= largest[size].x && active.height() <= largest[size].y) return size;
  }
  return std::nullopt;
}

std::vector<std::string> further_generator_guids() {
  std::vector guids{std::string(oil_slot_guid), std::to_string(arctic_session)};
  for (const data::WorldFacts& facts : data::world_facts) guids.push_back(std::to_string(facts.guid));
  return guids;
}

GeneratorAssets read_generator_assets(const AssetList& list) {
  std::vector<AssetProperty> generators = properties_named(list, "MapGenerator");
  // The game uses one, and a scenario or test map may derive others from it.
  std::ranges::stable_partition(generators, [](const AssetProperty& asset) { return asset.guid == "2002538"; });
  generators.resize(std::min<std::size_t>(generators.size(), 1));
  const std::vector<AssetProperty> maps = properties_named(list, "MapTemplate");
  const NamedTemplates named = read_named_templates(list, maps);

  GeneratorAssets assets;
  const auto read_each = [&](const std::vector<AssetProperty>& properties, const auto& read) {
    for (const AssetProperty& asset : properties) {
      io::within("assets.in_property"_msg(asset.guid, asset.fields.name), [&] { read(asset); });
      if (assets.islands.size() > data::limits::islands || assets.templates.size() > data::limits::templates) {
        throw io::FileError("assets.too_many_for_worlds"_msg(data::limits::islands, data::limits::templates));
      }
    }
  };
  std::set<std::string> template_names;
  read_each(generators, [&](const AssetProperty& asset) { assets.size_limits = read_size_limits(asset); });
  read_each(maps, [&](const AssetProperty& asset) {
    for (const data::World world : data::all<data::World>())
      add_templates(asset, world, named, assets.templates, template_names);
  });
  read_each(properties_named(list, "RandomIsland"),
            [&](const AssetProperty& asset) { add_island(asset, assets.islands); });
  if (!list.find(std::to_string(arctic_session)))
    std::erase_if(assets.islands, [](const IslandAsset& asset) { return asset.island.region == data::Region::Arctic; });
  if (!generators.empty()) assets.resources = read_resource_rules(list, generators.front().fields);
  return assets;
}

}  // namespace annoseed::extract
