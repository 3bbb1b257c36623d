#include "data/settings.hpp"

#include <cctype>

namespace annoseed::data {
namespace {

std::string capitalised(std::string text) {
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

std::string first_names(std::vector<std::string> names, int count) {
  names.resize(count);
  return names.empty() ? "none" : io::join(names, ", ");
}

}  // namespace

std::string title(MapType map) { return capitalised(word(map)); }

std::vector<MenuChoice> menu_choices(const Settings& settings) {
  constexpr EnumMap<Mode, const char*> modes{{"Single-player sandbox", "Multiplayer", "Campaign"}};
  return {{"Map type", title(settings.map)},
          {"Map size", capitalised(word(settings.map_size))},
          {"Island size", capitalised(word(settings.island_size))},
          {"Island difficulty", capitalised(word(settings.difficulty))},
          {"Game mode", modes[settings.mode]},
          {"New World Rising (DLC 12)", settings.dlc12 ? "On" : "Off"},
          {"Old World traders", first_names({"Blake", "Kahina", "Bleakworth"}, 1 + settings.npcs)},
          {"Old World pirate", first_names({"Harlow"}, settings.pirates)},
          {"New World trader", first_names({"Sarmento"}, settings.new_npcs)},
          {"New World pirate", first_names({"La Fortune"}, settings.new_pirates)}};
}

}  // namespace annoseed::data
