#include "extract/assets/resource_assets.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "extract/assets/asset_property.hpp"
#include "extract/assets/texts.hpp"

namespace annoseed::extract {
namespace {

using data::ResourceKind;

constexpr GameWords<data::Amount> amount_words{{"Low", "Medium", "High"}};
constexpr GameWords<data::IslandType> type_words{
    {"Normal", "Starter", "Decoration", "ThirdParty", "PirateIsland", "CliffIsland"}};

struct SetFields {
  std::string_view property;
  std::string_view list;
  std::string_view item;
};
constexpr data::EnumMap<ResourceKind, SetFields> set_fields{
    {{"FertilitySet", "Fertilities", "Fertility"}, {"MineSlotResourceSet", "MineSlots", "MineSlot"}}};

int to_number(std::string_view field, std::string_view text) {
  if (const auto number = io::parse_number<int>(text.empty() ? "0" : text)) return *number;
  throw io::FileError("assets.not_a_number"_msg(field, text));
}

void add_set(const Asset& asset, const SetFields& fields, std::vector<data::ResourceSet>& sets) {
  const auto condition = [&](std::string_view field) {
    return asset.values.text_at(io::concat("ResourceSetCondition/", field));
  };
  const auto flags = [&](std::string_view field, const auto& words) {
    return read_flags(condition(field), words).known;
  };
  const auto flags_or_all = [&](std::string_view field, const auto& words) {
    return condition(field).empty() ? decltype(flags(field, words))::full() : flags(field, words);
  };
  const data::EnumSet<data::Region> regions = flags("AllowedRegion", region_words);
  const data::EnumSet<data::Amount> amounts = flags("AllowedResourceAmounts", amount_words);
  if (regions.empty() || amounts.empty()) return;
  data::ResourceSet set{.guid = to_number("GUID", asset.guid),
                        .priority = to_number("Priority", condition("Priority")),
                        .types = flags("AllowedIslandType", type_words),
                        .amounts = amounts,
                        .difficulties = flags_or_all("AllowedIslandDifficulty", difficulty_words),
                        .modes = flags_or_all("AllowedGameTypes", mode_words),
                        .sizes = flags_or_all("AllowedIslandSize", size_words),
                        .label = std::string(condition("AllowedIslandLabel"))};
  for (const AssetField& item : asset.values.items(io::concat(fields.property, '/', fields.list))) {
    set.resources.push_back(number_at(item, fields.item));
  }
  for (const data::Region region : data::all<data::Region>()) {
    set.region = region;
    if (regions.contains(region) && std::ranges::count(data::world_facts, region, &data::WorldFacts::region) > 0)
      sets.push_back(set);
  }
}

bool decorates(const AssetProperty& island, data::World world) {
  constexpr std::string_view primary = "PrimaryRegion";
  const std::string_view stated = island.field("IslandSubRegion");
  const std::string_view sub_regions = stated.empty() ? primary : stated;
  return read_flags(island.field("IslandType"), type_words).known.contains(data::IslandType::Decoration) &&
         read_flags(island.field("IslandRegion"), region_words).known.contains(region_of(world)) &&
         sub_regions.find(world == data::World::Cape ? "SecondaryRegion" : primary) != std::string_view::npos;
}

data::DepositCounts read_deposit_counts(const AssetField& parent, std::string_view table) {
  data::DepositCounts counts;
  for (const data::World world : data::all<data::World>()) {
    if (!data::world_facts[world].is_usual) continue;
    for (const data::Amount amount : data::all<data::Amount>()) {
      for (const data::Size size : data::all<data::Size>()) {
        const std::string path = io::concat(table, '/', amount_words[amount], "/Region/",
                                            region_words[region_of(world)], "/IslandSize/", size_words[size]);
        counts[region_of(world)][amount][size] = {number_at(parent, path + "/Min"), number_at(parent, path + "/Max")};
      }
    }
  }
  return counts;
}

void read_counts(const AssetList& list, const AssetField& generator, data::ResourceRules& rules) {
  for (const data::World world : data::all<data::World>()) {
    rules.decorations[world].placed =
        number_at(generator, io::concat("MaxDecorationIslands/", region_words[region_of(world)], "/Count"));
  }
  rules.deposit_counts = read_deposit_counts(generator, "MineSlotCountPerResourceAmount");
  if (const std::optional<Asset> oil = list.find(std::string(oil_slot_guid))) {
    rules.oil_counts = read_deposit_counts(oil->values, "RandomMapObject/MapGeneratorSlotCountOverride");
  }
}

std::set<std::string> resources_in_use(const data::Game& game) {
  std::set<std::string> guids;
  const auto add = [&](const std::vector<data::Guid>& list) {
    for (const data::Guid guid : list) guids.insert(std::to_string(guid));
  };
  for (const auto& sets : game.resources.value().sets) {
    for (const data::ResourceSet& set : sets) add(set.resources);
  }
  for (const data::MapTemplate& map : game.templates) {
    for (const data::FixedIsland& fixed : map.fixed) add(fixed.own_fertilities.value_or(std::vector<data::Guid>{}));
  }
  return guids;
}

}  // namespace

int number_at(const AssetField& parent, std::string_view path) { return to_number(path, parent.text_at(path)); }

std::optional<data::ResourceRules> read_resource_rules(const AssetList& list, const AssetField& map_generator) {
  data::ResourceRules rules;
  for (const ResourceKind kind : data::all<ResourceKind>()) {
    const SetFields& fields = set_fields[kind];
    for (const Asset& asset : list.with_property(fields.property)) {
      io::within("assets.in_property"_msg(asset.guid, fields.property),
                 [&] { add_set(asset, fields, rules.sets[kind]); });
    }
    std::ranges::stable_sort(rules.sets[kind], {}, &data::ResourceSet::guid);
  }
  if (rules == data::ResourceRules{}) return std::nullopt;

  for (const AssetProperty& island : properties_named(list, "RandomIsland")) {
    for (const data::World world : data::all<data::World>()) {
      if (decorates(island, world)) rules.decorations[world].paths.emplace_back(island.field("FilePath"));
    }
  }
  for (data::Decorations& decorations : rules.decorations) std::ranges::sort(decorations.paths);
  read_counts(list, map_generator, rules);
  return rules;
}

void name_resources(const rda::Tree& install, const data::Game& known, data::Game& game) {
  if (!game.resources) return;

  std::map<data::Guid, data::ResourceName> names;
  if (known.resources) {
    for (const data::ResourceName& name : known.resources->names) names[name.guid] = name;
  }
  const std::set<std::string> guids = resources_in_use(game);
  for (const io::Language language : io::languages()) {
    for (auto& [guid, text] : read_texts(install, language, guids)) {
      if (text.empty()) continue;
      std::ranges::replace_if(
          text, [](unsigned char c) { return c < ' '; }, ' ');
      data::ResourceName& name = names[std::stoi(guid)];
      name.guid = std::stoi(guid);
      name.texts[std::string(io::catalogue_of(language).code)] = text;
    }
  }
  for (const auto& entry : names) game.resources->names.push_back(entry.second);
}

}  // namespace annoseed::extract
