#include "api/seeds/islands.hpp"

#include <algorithm>
#include <tuple>

#include "api/request/fields.hpp"
#include "api/request/settings.hpp"
#include "finder/conditions/condition.hpp"

namespace annoseed::api {

Fields islands_fields() { return settings_fields() + Fields{switch_field("all", "help.all_islands"_msg())}; }

IslandsRequest read_islands_request(const Values& values, const Context& context) {
  const data::Settings settings = read_settings(values);
  return {open_pack(values, context), settings, values.has("all")};
}

std::vector<NamedPlace> places_in(const finder::Setup& setup, data::World world) {
  std::vector<NamedPlace> places;
  const auto add = [&](const std::string& name, const io::Message& title, data::LandmarkKind kind) {
    if (std::ranges::count(places, name, &NamedPlace::name) == 0) places.push_back({name, title, kind, {world}});
  };
  const finder::Room room(setup, world, *setup.worlds[world].templates.front());
  const auto add_characters = [&](const auto& islands, data::LandmarkKind kind) {
    for (const data::Island* each : islands) {
      const bool has_slot = !room.ways({each->name, {each}}, {}).empty();
      if (has_slot) add(each->name, data::short_name(each->name), kind);
    }
  };
  add_characters(setup.worlds[world].traders, data::LandmarkKind::Trader);
  add_characters(setup.worlds[world].pirates, data::LandmarkKind::Pirate);
  for (const data::Landmark& landmark : landmarks(*setup.game, room.map())) {
    add(landmark.name, landmark.title, landmark.kind);
  }
  return places;
}

IslandsAnswer islands(const IslandsRequest& request) {
  const data::Game& game = request.pack->game();
  const finder::Setup setup = finder::set_up(
      game, request.settings, request.wants_all ? data::EnumSet<data::World>::full() : data::usual_worlds);
  IslandsAnswer answer{request.pack, finder::pool_islands(setup)};
  if (request.wants_all) {
    for (const data::Island& island : game.islands) {
      const bool has_world = std::ranges::count(data::world_facts, island.region, &data::WorldFacts::region) > 0;
      if (!has_world && !island.is_character()) answer.islands.push_back(&island);
    }
    for (const data::World world : setup.present_worlds()) {
      for (const NamedPlace& place : places_in(setup, world)) {
        const auto known = std::ranges::find(answer.places, place.name, &NamedPlace::name);
        if (known == answer.places.end()) {
          answer.places.push_back(place);
        } else {
          known->worlds.push_back(world);
        }
      }
    }
  }
  std::ranges::sort(answer.islands, {}, [](const data::Island* island) {
    return std::tuple(island->region, -static_cast<int>(island->size), island->name.find_last_of("0123456789") + 1,
                      island->name);
  });
  return answer;
}

}  // namespace annoseed::api
