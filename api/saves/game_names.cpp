#include "api/saves/game_names.hpp"

#include <array>
#include <map>

#include "data/menu.hpp"

namespace annoseed::api {

std::optional<data::World> searched_world(data::Guid session) {
  for (const data::World world : data::all<data::World>()) {
    if (data::world_facts[world].guid == session) return world;
  }
  return std::nullopt;
}

std::string session_word(data::Guid session) {
  if (const auto world = searched_world(session)) return word(*world);
  if (session == arctic_session) return word(data::Region::Arctic);
  return std::to_string(session);
}

std::optional<data::Guid> session_from_word(std::string_view word) {
  if (const auto world = data::from_word<data::World>(word)) return data::world_facts[*world].guid;
  if (data::from_word<data::Region>(word) == data::Region::Arctic) return arctic_session;
  return io::parse_number<data::Guid>(word);
}

io::Message session_title(data::Guid session) {
  if (const auto world = searched_world(session)) return title(*world);
  if (session == arctic_session) return "world.arctic"_msg();
  return "save.unknown_world"_msg(session);
}

io::Message session_title(const extract::Savegame& save, data::Guid session) {
  const bool is_numbered = !searched_world(session) && session != arctic_session;
  return is_numbered && save.kind != extract::GameKind::Ordinary ? "save.game_kind"_msg(save.kind)
                                                                 : session_title(session);
}

io::Message map_title(const extract::Savegame& save) {
  return save.kind == extract::GameKind::Ordinary ? title(save.settings.map) : "save.game_kind"_msg(save.kind);
}

io::Message dlc_title(data::Guid dlc) {
  // The GUIDs are from olescheller/anno1800-retroactive-dlc-activation.
  static const std::map<data::Guid, io::Message> titles{
      {4100010, "dlc.anarchist"_msg()}, {410040, "field.dlc1"_msg()},         {410041, "dlc.botanica"_msg()},
      {410042, "dlc.passage"_msg()},    {410059, "dlc.seat_of_power"_msg()},  {410070, "dlc.bright_harvest"_msg()},
      {410071, "field.dlc6"_msg()},     {410083, "dlc.docklands"_msg()},      {410084, "dlc.tourist_season"_msg()},
      {410085, "dlc.high_life"_msg()},  {24961, "dlc.seeds_of_change"_msg()}, {24962, "dlc.empire_of_the_skies"_msg()},
      {24963, "field.dlc12"_msg()}};
  const auto found = titles.find(dlc);
  return found == titles.end() ? "io.text"_msg(dlc) : found->second;
}

}  // namespace annoseed::api
