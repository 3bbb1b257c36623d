#include "api/request/settings.hpp"

#include <algorithm>

#include "api/file_kind.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

using data::MapType;

MapType usual_map(data::Mode mode) {
  return mode == data::Mode::Campaign ? MapType::Archipelago : data::Settings().map;
}

data::Settings read_all_but_map(const Values& values) {
  const auto count = [&](const char* name) { return static_cast<int>(values.number(name).value()); };
  const auto mode = values.choice<data::Mode>("mode");
  return {.map = usual_map(mode),
          .map_size = values.choice<data::Size>("map-size"),
          .island_size = values.choice<data::Size>("island-size"),
          .difficulty = values.choice<data::Difficulty>("difficulty"),
          .mode = mode,
          .dlc12 = values.chosen_word("dlc12") == "on",
          .npcs = count("npcs"),
          .pirates = count("pirates"),
          .new_npcs = count("new-npcs"),
          .new_pirates = count("new-pirates"),
          .fertility = values.choice<data::Amount>("fertility"),
          .minerals = values.choice<data::Amount>("minerals"),
          .dlc1 = values.chosen_word("dlc1") == "on",
          .dlc6 = values.chosen_word("dlc6") == "on"};
}

}  // namespace

data::Settings read_settings(const Values& values) {
  data::Settings settings = read_all_but_map(values);
  if (values.has("map")) settings.map = values.choice<MapType>("map");
  return settings;
}

std::vector<data::Settings> read_settings_per_map(const Values& values) {
  data::Settings settings = read_all_but_map(values);
  if (!values.has("map")) return {settings};
  const std::vector<std::string> names = values.list("map");
  data::EnumSet<MapType> maps;
  for (const std::string& name : names.empty() ? values.repetitions("map") : names) {
    if (const auto map = data::from_word<MapType>(name)) {
      maps.insert(*map);
    } else if (io::equal_ignoring_case(name, "all")) {
      for (const MapType fixed : data::fixed_map_types) maps.insert(fixed);
    } else {
      throw io::RequestError("request.not_a_map"_msg(data::choices<MapType>(), name).about("map"));
    }
  }
  std::vector<data::Settings> per_map;
  for (const MapType map : data::all<MapType>()) {
    settings.map = map;
    if (maps.contains(map)) per_map.push_back(settings);
  }
  return per_map;
}

std::vector<io::Field> settings_as_fields(const data::Settings& settings) {
  return {{"map", word(settings.map)},
          {"map-size", word(settings.map_size)},
          {"island-size", word(settings.island_size)},
          {"difficulty", word(settings.difficulty)},
          {"mode", word(settings.mode)},
          {"dlc12", settings.dlc12 ? "on" : "off"},
          {"npcs", std::to_string(settings.npcs)},
          {"pirates", std::to_string(settings.pirates)},
          {"new-npcs", std::to_string(settings.new_npcs)},
          {"new-pirates", std::to_string(settings.new_pirates)},
          {"fertility", word(settings.fertility)},
          {"minerals", word(settings.minerals)},
          {"dlc1", settings.dlc1 ? "on" : "off"},
          {"dlc6", settings.dlc6 ? "on" : "off"}};
}

void write_settings(const data::Settings& settings, Values& values) {
  for (const io::Field& field : settings_as_fields(settings)) values.set(field.name, field.value);
  if (settings.map == usual_map(settings.mode)) values.erase("map");
}

data::ModRecord mods_of(const data::Pack& pack) {
  if (pack.mod_record().empty()) return {};
  return io::within(pack.name(), [&] { return data::decode_mod_record(pack.mod_record()); });
}

SharedPack open_pack(const std::string& name) {
  if (io::equal_ignoring_case(name, "builtin")) return {SharedPack(), &data::builtin_pack()};
  return expecting({FileKind::Pack}, name, [&] { return std::make_shared<const data::Pack>(io::Path(name)); });
}

SharedPack open_pack(const Values& values, const Context& context) {
  SharedPack pack =
      !values.has("pack") && context.pack ? context.pack : open_pack(values.text("pack").value_or("builtin"));
  const data::ModRecord record = mods_of(*pack);
  if (!record.mods.empty()) context.note(describe(record));
  for (const io::Message& warning : record.warnings) context.warn(warning);
  return pack;
}

}  // namespace annoseed::api
