// The mods of the player's install, and those that the data in use was made with.
#include "api/json/mods_json.hpp"
#include "api/mods.hpp"
#include "app/server/routes.hpp"
#include "data/mod_record.hpp"

namespace annoseed::app {
namespace {

Reply list_mods(Call& call) {
  const std::string folder(io::trim(call.json().value("folder", "")));
  api::Values values("mods", api::game_place_fields());
  if (!folder.empty()) values.set("GAME_DIR", folder);
  api::GamePlaces places = api::read_game_places(values);
  places.left_out = call.json().value("without_mod", places.left_out);
  places.is_remembered = true;
  const api::ModsAnswer answer = api::mods(places);
  call.notes = answer.disagreements;
  call.notes.insert(call.notes.end(), answer.list.refusals.begin(), answer.list.refusals.end());
  return json_reply({{"mods", api::to_json(answer.list, call.voice)}, {"notes", call.notes_json()}});
}

Reply describe_applied_mods(Call& call) {
  const io::ByteView stored = call.data()->pack->mod_record();
  const data::ModRecord record = stored.empty() ? data::ModRecord() : data::decode_mod_record(stored);
  call.notes = record.warnings;
  return json_reply({{"summary", record.mods.empty() ? "" : call.voice("verb_extract.applied"_msg(describe(record)))},
                     {"notes", call.notes_json()}});
}

}  // namespace

std::vector<Route> mods_routes() {
  return {{"POST", "/api/mods", list_mods}, {"GET", "/api/mods/applied", describe_applied_mods}};
}

}  // namespace annoseed::app
