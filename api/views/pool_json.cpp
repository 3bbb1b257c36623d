#include "api/views/pool_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>

#include "api/seeds/islands.hpp"
#include "api/views/start_json.hpp"
#include "data/placement.hpp"
#include "data/shape_key.hpp"
#include "finder/generator/setup.hpp"
#include "finder/query/measures.hpp"

namespace annoseed::api {
namespace {

/// Large to small, then by the number in the name: L2, L2R, L10.
std::vector<const data::Island*> atlas_order(const data::Game& game) {
  std::vector<const data::Island*> islands;
  for (const data::Island& island : game.islands) {
    if (!island.is_character()) islands.push_back(&island);
  }
  std::ranges::sort(islands, {}, [](const data::Island* island) {
    return std::tuple(-static_cast<int>(island->size), island->name.find_last_of("0123456789") + 1, island->name);
  });
  return islands;
}

Json atlas_entry(const render::ArtLibrary& library, const data::Island& island) {
  Json json{{"art", art_json(library.of(data::shape_key(library.pack().game(), island.path)))},
            {"name", island.name},
            {"region", word(island.region)},
            {"size", word(island.size)},
            {"tiles", island.land_tiles},
            {"starter", island.roles.contains(data::Role::Starter)},
            {"measures", Json::object()}};
  if (is_usual(island.region)) json["river"] = island.river;
  for (const finder::Measure measure : data::all<finder::Measure>()) {
    if (const std::optional<int> amount = amount_of(measure, island)) json["measures"][data::word(measure)] = *amount;
  }
  const std::string family = island.family();
  for (const data::Island& other : library.pack().game().islands) {
    if (&other != &island && other.region == island.region && other.family() == family) json["twin"] = other.name;
  }
  return json;
}

Json slot_figure(const finder::WorldSetup& world, const data::MapTemplate& map, const data::Slot& slot) {
  const int side = slot_side(slot.size);
  const int low = side / 8;  // Slots overlap; their islands fill less than all of them.
  const int high = side - low;
  const Json middle{centre(slot).x, centre(slot).y};
  Json takes = Json::array();
  for (const finder::PoolIsland& each : world.pool) {
    if (each.island->size == slot.size && each.island->roles.contains(finder::needed_role(slot.role))) {
      takes.push_back(each.island->name);
    }
  }
  const Json hull{{low, low}, {high, low}, {high, high}, {low, high}};
  return {{"art", {{"stem", ""}, {"box", {0, 0, side, side}}, {"hull", hull}}},
          {"kind", "slot"},
          {"name", std::to_string(slot_number(map, slot))},
          {"at", {slot.position.x, slot.position.y}},
          {"turn", 0},
          {"heart", middle},
          {"centre", middle},
          {"slot", slot_number(map, slot)},
          {"role", word(slot.role)},
          {"size", word(slot.size)},
          {"takes", std::move(takes)}};
}

Json places_json(const finder::Setup& setup, data::World world, const io::Voice& voice) {
  Json places = Json::array();
  places.push_back({{"value", "starters"}, {"label", voice("control.starters"_msg())}});
  for (const NamedPlace& place : places_in(setup, world))
    places.push_back({{"value", place.name}, {"label", voice(place.title)}});
  return places;
}

}  // namespace

Json pool_json(const render::ArtLibrary& library, const data::Settings& settings, const io::Voice& voice) {
  const data::Game& game = library.pack().game();
  const finder::Setup setup = finder::set_up(game, settings, data::EnumSet<data::World>::full());
  const std::vector<const data::Island*> available = finder::pool_islands(setup);
  Json json{{"islands", Json::array()}, {"measures", Json::array()}};
  for (const finder::Measure measure : data::all<finder::Measure>()) {
    json["measures"].push_back({{"value", data::word(measure)}, {"label", voice(measure_label(measure))}});
  }
  for (const data::Island* island : atlas_order(game)) {
    Json entry = atlas_entry(library, *island);
    entry["available"] = std::ranges::count(available, island) != 0;
    json["islands"].push_back(std::move(entry));
  }
  data::Layout empty{.settings = settings};
  for (const data::World world : setup.present_worlds()) {
    const data::MapTemplate& map = *setup.worlds[world].templates.front();
    empty.worlds[world].map_template = &map;
    Json chart = world_json(library, empty, world, voice);
    for (const data::Slot& slot : map.slots) {
      if (!lies_outside(map, slot)) chart["figures"].push_back(slot_figure(setup.worlds[world], map, slot));
    }
    json["templates"].push_back(std::move(chart));
    json["places"][word(world)] = places_json(setup, world, voice);
  }
  return json;
}

}  // namespace annoseed::api
