#include "data/menu.hpp"

#include "data/worlds.hpp"

namespace annoseed::data {
namespace {

io::Message names_of_present(const Roster& roster, const Settings& settings) {
  std::vector<io::Message> names;
  for (const Character& character : roster.present(settings)) names.push_back(full_name(character));
  return "menu.characters"_msg(names);
}

}  // namespace

io::Message title(MapType map) { return "menu.map"_msg(map); }

std::vector<MenuChoice> menu_choices(const Settings& settings) {
  const WorldFacts& old_world = world_facts[World::Old];
  const WorldFacts& new_world = world_facts[World::New];
  return {{"map", "field.map"_msg(), title(settings.map)},
          {"map-size", "field.map-size"_msg(), "menu.map-size"_msg(settings.map_size)},
          {"island-size", "field.island-size"_msg(), "menu.island-size"_msg(settings.island_size)},
          {"difficulty", "field.difficulty"_msg(), "menu.difficulty"_msg(settings.difficulty)},
          {"fertility", "field.fertility"_msg(), "menu.amount"_msg(settings.fertility)},
          {"minerals", "field.minerals"_msg(), "menu.amount"_msg(settings.minerals)},
          {"mode", "field.mode"_msg(), "menu.mode"_msg(settings.mode)},
          {"dlc1", "field.dlc1"_msg(), "menu.dlc"_msg(settings.dlc1)},
          {"dlc6", "field.dlc6"_msg(), "menu.dlc"_msg(settings.dlc6)},
          {"dlc12", "field.dlc12"_msg(), "menu.dlc"_msg(settings.dlc12)},
          {"npcs", "field.npcs"_msg(), names_of_present(old_world.traders, settings)},
          {"pirates", "field.pirates"_msg(), names_of_present(old_world.pirates, settings)},
          {"new-npcs", "field.new-npcs"_msg(), names_of_present(new_world.traders, settings)},
          {"new-pirates", "field.new-pirates"_msg(), names_of_present(new_world.pirates, settings)}};
}

}  // namespace annoseed::data
