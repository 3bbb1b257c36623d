#include <algorithm>

#include "api/request/command_line.hpp"
#include "api/saves/game_names.hpp"
#include "api/saves/save.hpp"
#include "api/saves/save_chart.hpp"
#include "api/saves/save_list.hpp"
#include "data/resource_names.hpp"

namespace annoseed::api {
namespace {

Json tally_json(const std::optional<Tally>& tally) {
  return tally ? Json{{"islands", tally->right}, {"of", tally->of}} : Json();
}

Json saved_island_json(const data::Game& game, const WorldAnswer& world, std::size_t index, const io::Voice& voice) {
  const extract::SavedIsland& saved = world.saved.islands[index];
  const data::Island* const known = known_island(game, saved);
  const std::string label = sighting_of(game, world.saved, saved, voice).name;
  Json deposits = Json::object();
  for (const auto& [guid, count] : saved.deposits) deposits[std::to_string(guid)] = count;
  Json json{{"name", known != nullptr ? Json(known->name) : Json()},
            {"label", label.empty() ? Json() : Json(label)},
            {"kind", data::word(saved.kind)},
            {"path", saved.path},
            {"x", saved.position.x},
            {"y", saved.position.y},
            {"rotation", saved.rotation},
            {"fertilities", saved.fertilities},
            {"deposits", deposits}};
  if (known != nullptr && !known->is_character()) json["tiles"] = known->land_tiles;
  if (world.check && std::ranges::count(world.check->unexpected, index) != 0) json["unexpected"] = true;
  return json;
}

Json saved_world_json(const data::Game& game, const WorldAnswer& world, const io::Voice& voice) {
  Json json{{"session", world.saved.session},
            {"title", voice(world.title)},
            {"template", world.saved.template_name},
            {"islands", Json::array()},
            {"predicted", nullptr}};
  for (std::size_t i = 0; i < world.saved.islands.size(); ++i)
    json["islands"].push_back(saved_island_json(game, world, i, voice));
  if (!world.check) return json;
  const WorldCheck& check = *world.check;
  json["predicted"] = tally_json(check.islands);
  json["missing"] = check.missing;
  json["moved"] = check.moved;
  json["turned"] = check.turned;
  json["cause"] = check.cause ? Json(data::word(*check.cause)) : Json();
  json["places_predicted"] = tally_json(check.places);
  json["rotations_predicted"] = tally_json(check.rotations);
  json["decorations_predicted"] = tally_json(check.decorations);
  json["fertilities_predicted"] = tally_json(check.fertilities);
  json["extra_draws"] = check.extra_draws ? Json(*check.extra_draws) : Json();
  json["doubts"] = Json::array();
  for (const Remedy& remedy : check.remedies)
    json["doubts"].push_back({{"doubt", data::word(remedy.doubt)}, {"fits", remedy.figures}});
  for (const io::Message& line : verdict(check)) json["verdict"].push_back(voice(line));
  return json;
}

Json resource_names_json(const SaveAnswer& answer, const io::Voice& voice) {
  Json names = Json::object();
  const auto add = [&](data::Guid guid) {
    const std::string key = std::to_string(guid);
    if (!names.contains(key)) names[key] = voice(resource_name(answer.pack->game(), guid));
  };
  for (const WorldAnswer& world : answer.worlds) {
    for (const extract::SavedIsland& island : world.saved.islands) {
      std::ranges::for_each(island.fertilities, add);
      for (const auto& deposit : island.deposits) add(deposit.first);
    }
  }
  return names;
}

}  // namespace

Json to_json(const SaveAnswer& answer, const io::Voice& voice) {
  const extract::Savegame& save = answer.save;
  Json json{{"seed", save.seed},
            {"kind", data::word(save.kind)},
            {"settings", to_json(save.settings)},
            {"saved_at", save.saved_at > 0 ? Json(save.saved_at) : Json()},
            {"dlcs", save.dlcs},
            {"mods", save.mods},
            {"score", answer.worth ? Json(answer.worth->score.points()) : Json()},
            {"percentile", answer.worth ? Json(answer.worth->percentile) : Json()},
            {"worlds", Json::object()}};
  for (const WorldAnswer& world : answer.worlds)
    json["worlds"][world.word] = saved_world_json(answer.pack->game(), world, voice);
  json["names"] = resource_names_json(answer, voice);
  json["commands"] = {{"show", to_command(answer.show)}, {"find", to_command(answer.find)}};
  if (save.kind == extract::GameKind::Scenario) json["settings"] = json["commands"] = nullptr;
  return json;
}

Json to_json(const SaveList& list, const io::Voice& voice) {
  Json saves = Json::array();
  for (const ListedSave& save : list.saves) {
    const bool is_ordinary = save.menu && save.menu->kind == extract::GameKind::Ordinary;
    saves.push_back({{"path", save.path.string()},
                     {"profile", save.profile},
                     {"name", save.name},
                     {"saved_at", save.saved_at},
                     {"seed", save.menu ? Json(save.menu->seed) : Json()},
                     {"map", is_ordinary ? Json(word(save.menu->settings.map)) : Json()},
                     {"kind", save.menu ? Json(data::word(save.menu->kind)) : Json()},
                     {"error", save.fault ? Json(voice(*save.fault)) : Json()}});
  }
  return saves;
}

}  // namespace annoseed::api
