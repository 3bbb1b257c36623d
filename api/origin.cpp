#include "api/origin.hpp"

#include <algorithm>
#include <iomanip>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "api/request/settings.hpp"
#include "io/compression.hpp"

namespace annoseed::api {
namespace {

/// Each list is one that the generator draws from. The order counts within a list only.
using DrawnLists = std::map<std::string, std::string>;

std::string spaced(const auto&... parts) { return (io::concat(parts, ' ') + ...); }

void list_islands(const data::Game& game, DrawnLists& lists) {
  std::map<std::string, std::string> first_twins;
  for (const data::Island& island : game.islands) {
    if (island.is_character()) {
      lists[island.name] = word_list(island.roles);
      continue;
    }
    const std::string& twin = first_twins.emplace(word(island.region) + island.family(), island.name).first->second;
    lists[word(island.region)] += spaced(island.name, twin, word(island.size), word_list(island.roles),
                                         word_list(island.difficulties), word_list(island.modes));
  }
}

void list_template(const data::MapTemplate& map, DrawnLists& lists) {
  lists[spaced(word(map.world), word(map.map_size), map.campaign)] +=
      spaced(map.name, map.map_type ? word(*map.map_type) : "", word_list(map.island_sizes), map.enlarges, map.extent);
  for (const data::Slot& slot : map.slots) {
    lists[spaced(map.name, word(slot.role))] += spaced(word(slot.size), slot.position.x, slot.position.y);
  }
  for (const data::FixedIsland& fixed : map.fixed) lists[spaced(map.name, fixed.position.x, fixed.position.y)] = "";
}

void list_sets(const data::ResourceRules& rules, DrawnLists& lists) {
  for (const data::ResourceKind kind : data::all<data::ResourceKind>()) {
    for (const data::ResourceSet& set : rules.sets[kind]) {
      lists[spaced(word(kind), word(set.region), set.guid)] =
          spaced(set.priority, word_list(set.types), word_list(set.amounts), word_list(set.difficulties),
                 word_list(set.modes), word_list(set.sizes), set.label, Json(set.resources).dump());
    }
  }
}

std::string id_of(const data::Game& game) {
  DrawnLists lists;
  list_islands(game, lists);
  for (const data::MapTemplate& map : game.templates) list_template(map, lists);
  if (game.resources) list_sets(*game.resources, lists);
  return digest_of(json_text(lists, -1));
}

}  // namespace

std::string digest_of(std::string_view text) {
  return io::concat(std::hex, std::setfill('0'), std::setw(8), io::crc32(io::as_bytes(text)));
}

Origin origin_of(const data::Pack& pack, DataSource source) {
  constexpr std::size_t few = 3;
  Origin origin{id_of(pack.game()), &pack == &data::builtin_pack() ? DataSource::Builtin : source};
  std::vector<data::RecordedMod> mods = mods_of(pack).mods;
  std::ranges::stable_sort(mods, std::greater(), &data::RecordedMod::changes_maps);
  for (const data::RecordedMod& mod : mods) {
    if (mod.changes_maps || origin.mods.size() < few) origin.mods.push_back(mod.name);
  }
  origin.more_mods = mods.size() - origin.mods.size();
  return origin;
}

io::Message title_of(const Origin& origin) {
  if (origin.source == DataSource::Builtin) return "whose.builtin"_msg();
  const io::Message game = "whose.game"_msg(origin.source == DataSource::File, origin.mods);
  return origin.more_mods == 0 ? game : "whose.more_mods"_msg(game, origin.more_mods);
}

Json to_json(const Origin& origin) {
  Json json{{"id", origin.id}, {"source", data::word(origin.source)}};
  if (!origin.mods.empty()) json.update({{"mods", origin.mods}, {"more_mods", origin.more_mods}});
  return json;
}

Origin origin_from_json(const Json& json) {
  Origin origin{json.at("id").get<std::string>()};
  origin.source = data::from_word<DataSource>(json.at("source").get<std::string>()).value_or(DataSource::File);
  origin.mods = json.value("mods", origin.mods);
  origin.more_mods = json.value("more_mods", origin.more_mods);
  return origin;
}

}  // namespace annoseed::api
