#include <algorithm>

#include "api/json/json.hpp"
#include "api/pack_diff.hpp"
#include "api/request/settings.hpp"
#include "api/seeds/islands.hpp"
#include "api/seeds/worth.hpp"
#include "io/argument_value.hpp"

namespace annoseed::api {
namespace {

/// Without the places that io::at has put before it.
const io::Message& cause_of(const io::Message& message) {
  if (message.id != "io.at") return message;
  const auto* inner = std::get_if<io::Message>(&message.arguments.at(1).value().content);
  return inner == nullptr ? message : cause_of(*inner);
}

}  // namespace

std::string json_text(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json to_json(const io::Message& message, const io::Voice& voice) {
  return {{"id", cause_of(message).id},
          {"field", message.field.empty() ? Json() : Json(normal_name(message.field))},
          {"text", voice(message)}};
}

Json texts_json(const std::vector<io::Message>& messages, const io::Voice& voice) {
  Json texts = Json::array();
  for (const io::Message& message : messages) texts.push_back(voice(message));
  return texts;
}

Json to_json(const Remark& remark, const io::Voice& voice) {
  Json json = to_json(remark.message, voice);
  json["severity"] = data::word(remark.severity);
  return json;
}

Json to_json(const data::Settings& settings) {
  Json json;
  for (auto [key, value] : settings_as_fields(settings)) {
    std::ranges::replace(key, '-', '_');
    const std::optional<int> number = io::parse_number<int>(value);
    json[key] = number ? Json(*number) : Json(value);
  }
  return json;
}

void add_measures(const data::Island& island, Json& json) {
  for (const finder::Measure measure : data::all<finder::Measure>()) {
    if (const std::optional<int> amount = amount_of(measure, island)) json[key_of(measure)] = *amount;
  }
}

Json to_json(const IslandsAnswer& answer) {
  Json list = Json::array();
  for (const data::Island* island : answer.islands) {
    list.push_back({{"region", word(island->region)},
                    {"name", island->name},
                    {"size", word(island->size)},
                    {"river", island->river},
                    {"tiles", island->land_tiles},
                    {"path", island->path},
                    {"starter", island->roles.contains(data::Role::Starter)},
                    {"tiles_from", word(island->tile_source)},
                    {"harbour_tiles", island->harbour_tiles ? Json(*island->harbour_tiles) : Json()}});
    add_measures(*island, list.back());
    list.back()["kind"] = "pool";
  }
  for (const NamedPlace& place : answer.places) {
    list.push_back(
        {{"region", word(region_of(place.worlds.front()))}, {"name", place.name}, {"kind", word(place.kind)}});
    for (const data::World world : place.worlds) list.back()["worlds"].push_back(word(world));
  }
  return list;
}

Json pack_mods(const data::Pack& pack) {
  Json list = Json::array();
  for (const data::RecordedMod& mod : mods_of(pack).mods) {
    list.push_back({{"id", mod.id}, {"name", mod.name}, {"version", mod.version}, {"changes_maps", mod.changes_maps}});
  }
  return list;
}

Json pack_facts(const data::Pack& pack) {
  std::size_t slots = 0;
  for (const data::MapTemplate& map : pack.game().templates) slots += map.slots.size();
  return {{"format_version", data::pack_format_version},
          {"bytes", pack.size_in_bytes()},
          {"islands", pack.game().islands.size()},
          {"templates", pack.game().templates.size()},
          {"slots", slots},
          {"shapes", pack.game().shapes.size()},
          {"terrains", pack.terrain_stems().size()}};
}

Json to_json(const PackDiffAnswer& answer, const io::Voice& voice) {
  Json changes = Json::array();
  for (const data::Change& change : answer.changes) {
    changes.push_back({{"kind", word(change.subject)},
                       {"name", change.name},
                       {"affects", word(change.effect)},
                       {"change", voice(change.text)}});
  }
  Json json{{"maps_differ", answer.maps_differ},
            {"scores_differ", answer.scores_differ},
            {"resources_differ", answer.resources_differ},
            {"changes", changes},
            {"verdict", voice(answer.verdict)}};
  if (answer.compared_seeds > 0) json["changed_seeds"] = Json::array();
  for (const ChangedSeed& changed : answer.changed_seeds) {
    Json worlds;
    for (const data::World world : data::all<data::World>()) {
      if (changed.worlds[world]) worlds[word(world)] = word(*changed.worlds[world]);
    }
    json["changed_seeds"].push_back({{"seed", changed.seed}, {"worlds", worlds}});
  }
  return json;
}

}  // namespace annoseed::api
