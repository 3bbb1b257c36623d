#include "api/json/json.hpp"
#include "api/json/shares_json.hpp"
#include "api/origin.hpp"
#include "api/seeds/show.hpp"
#include "api/seeds/worth.hpp"
#include "data/placement.hpp"

namespace annoseed::api {
namespace {

Json island_json(const ShowAnswer& answer, const data::WorldLayout& world, std::size_t index, const io::Voice& voice) {
  const data::PlacedIsland& placed = world.islands[index];
  const data::Square place = square_of(answer.pack->game(), placed);
  Json json{
      {"name", placed.island->name},
      {"role", word(placed.slot.role)},
      {"x", placed.slot.position.x},
      {"y", placed.slot.position.y},
      {"rotation", placed.rotation},
      {"tiles", placed.island->land_tiles},
      {"slot", placed.standing == data::Standing::Fixed ? Json() : Json(slot_number(*world.map_template, placed.slot))},
      {"kind", data::word(kind_of(placed))},
      {"place", {{"x", place.corner.x}, {"y", place.corner.y}, {"rotation", place.rotation}}},
      {"move", placed.move ? Json::array({placed.move->by.x, placed.move->by.y}) : Json()}};
  if (placed.island->is_character()) return json;
  if (placed.player > 0) json["player"] = placed.player;
  add_measures(*placed.island, json);
  if (!world.deal) return json;
  const data::IslandResources& resources = world.deal->islands[index];
  json["fertilities"] = resources.fertilities;
  json["mine_set"] = resources.mine_set;
  json["deposits"] = resources.sure_deposits();
  json["deposit_counts"] = deposits_json(resources.deposits);
  if (resources.ores) json["ores"] = *resources.ores;
  for (const data::ResourceKind kind : data::all<data::ResourceKind>()) {
    json[finder::field_of(kind)] = voice(describe_resources(answer.pack->game(), resources, kind));
  }
  return json;
}

Json world_json(const ShowAnswer& answer, const data::WorldLayout& world, const io::Voice& voice) {
  Json islands = Json::array();
  for (std::size_t i = 0; i < world.islands.size(); ++i) islands.push_back(island_json(answer, world, i, voice));
  Json fixed = Json::array();
  for (const data::FixedIsland& island : world.map_template->fixed) {
    fixed.push_back({{"path", island.path.empty() ? Json() : Json(island.path)},
                     {"x", island.position.x},
                     {"y", island.position.y},
                     {"rotation", island.rotation}});
  }
  for (std::size_t i = 0; world.deal && i < fixed.size(); ++i)
    fixed[i]["fertilities"] = world.deal->fixed[i].fertilities;
  Json decorations = Json::array();
  for (const auto& [path, corner, rotation] : world.decorations) {
    decorations.push_back({{"island", data::stem_of(path)}, {"x", corner.x}, {"y", corner.y}, {"rotation", rotation}});
  }
  const WorldWorth worth = worth_of(world);
  Json json{{"template", world.map_template->name},
            {"tiles", worth.tiles},
            {"rivers", worth.rivers},
            {"islands", islands},
            {"fixed", fixed},
            {"decorations", decorations}};
  if (world.deal) {
    json["deposit_counts"] = deposits_json(deposits_in(world));
    json["extra_draws"] = world.deal->extra_draws;
    json["predicted_extra_draws"] = world.predicted_extra_draws;
  }
  return json;
}

}  // namespace

Json deposits_json(const std::vector<data::DepositRange>& deposits) {
  Json list = Json::array();
  for (const auto& [guid, least, most] : deposits) list.push_back({{"guid", guid}, {"least", least}, {"most", most}});
  return list;
}

Json to_json(const ShowAnswer& answer, const io::Voice& voice) {
  const data::Layout& layout = answer.scored.layout;
  Json json{{"seed", layout.seed},
            {"settings", to_json(layout.settings)},
            {"score", answer.scored.score.points()},
            {"percentile", answer.percentile},
            {"recipe", voice(answer.recipe)},
            {"mods", pack_mods(*answer.pack)},
            {"data", to_json(origin_of(*answer.pack))}};
  add_shares(layout, json);
  for (const data::World world : layout.present_worlds())
    json["worlds"][word(world)] = world_json(answer, layout.worlds[world], voice);
  for (const io::Message& note : answer.notes) json["notes"].push_back(to_json(note, voice));
  return json;
}

Json to_json(const CompareAnswer& answer, const io::Voice& voice) {
  Json json;
  for (const ShowAnswer& seed : answer.seeds) json["seeds"].push_back(to_json(seed, voice));
  json["data"] = Json(json["seeds"][0]["data"]);
  for (const data::World world : answer.seeds[0].scored.layout.present_worlds()) {
    Json& rows = json["aligned"][word(world)] = Json::array();
    for (const ComparedIsland& row : answer.islands(world)) {
      Json names = Json::array();
      for (const data::PlacedIsland* placed : row.by_seed)
        names.push_back(placed == nullptr ? Json() : Json(placed->island->name));
      rows.push_back({{"names", names}, {"differs", row.differs}});
    }
  }
  return json;
}

}  // namespace annoseed::api
