// Which data is in use, and reading the player's own install.
#include "api/extract.hpp"
#include "api/home/favourites.hpp"
#include "api/request/settings.hpp"
#include "api/views/start_json.hpp"
#include "app/server/routes.hpp"
#include "extract/install/install_search.hpp"

namespace annoseed::app {
namespace {

constexpr const char* extraction_key = "extract";

bool was_patched(const GameData& data) {
  if (data.source != DataSource::Extracted) return false;
  const std::string stamp = api::game_stamp(data.extracted.folder);
  return !stamp.empty() && stamp != data.extracted.stamp;  // A drive that is unplugged is no patch.
}

Reply page_start(Call& call) {
  const std::optional<io::Message> lost = call.app.data.refresh();
  call.game_data = call.app.data.current();
  const GameData& data = *call.data();
  Json json = api::start_json(data.pack->game(), call.voice);
  json["data"] = data.id;
  json["patched"] = was_patched(data);
  const std::optional<io::Message> unread = api::favourites_fault(call.app.home);
  call.notes = call.app.home.notes();
  for (const auto& fault : {lost, unread}) {
    if (fault) call.notes.push_back(*fault);
  }
  json["notes"] = call.notes_json();
  return json_reply(json);
}

Reply describe_game(Call& call) {
  const GameData& data = *call.data();
  const api::PackDiffAnswer diff = api::pack_diff({api::open_pack("builtin"), data.pack});
  Json json{{"source", data::word(data.source)},
            {"folder", data.extracted.folder},
            {"choice", data.extracted.choice},
            {"islands", data.pack->game().islands.size()},
            {"terrains", data.pack->terrain_stems().size()},
            {"changes_seeds", diff.maps_differ || diff.scores_differ},
            {"verdict", call.voice(diff.verdict)},
            {"changes", Json::array()},
            {"installs", Json::array()}};
  for (const data::Change& change : diff.changes) {
    json["changes"].push_back({{"name", change.name},
                               {"text", call.voice(change.text)},
                               {"effect", call.voice("app.effect"_msg(change.effect))}});
  }
  for (const io::Path& install : extract::find_installs(extract::store_places()))
    json["installs"].push_back(install.string());
  const std::shared_ptr<Job> job = call.app.jobs.latest_with_key(extraction_key);
  if (job && job->is_running()) json["job"] = job->id();
  return json_reply(json);
}

/// The body names folders to read. The pack goes where the app says.
Reply start_extraction(Call& call) {
  Json choice = call.json();
  const Json folder = take(choice, "folder");
  if (!choice.contains("mods")) choice["mods"] = true;
  api::Values values = api::values_from_json("extract", api::extract_fields(), choice, api::Paths::Allowed);
  if (values.has("output")) throw io::RequestError("json.path_refused"_msg().about("output"));
  const std::string typed = folder.is_null() ? "" : std::string(io::trim(folder.get<std::string>()));
  if (!typed.empty()) values.set("GAME_DIR", typed);
  values.set("output", call.app.data.new_pack_file().string());
  api::ExtractRequest request = api::read_extract_request(values);
  request.places.is_remembered = true;
  request.with_mods = request.with_mods && choice["mods"] != false;
  const auto work = [request, choice, &app = call.app](Job&, const api::Context& context) {
    const std::optional<api::ExtractAnswer> answer = api::extract(request, context);
    if (answer) app.data.use_extracted(answer->pack, {answer->game_folder.string(), answer->stamp, choice});
    return answer.has_value();
  };
  return json_reply({{"job", call.app.jobs.start(extraction_key, call.context(), work)->id()}}, 202);
}

Reply forget_game(Call& call) {
  call.app.data.use_builtin();
  return json_reply(Json::object());
}

}  // namespace

std::vector<Route> game_routes() {
  return {{"GET", "/api/start", page_start},
          {"GET", "/api/game", describe_game},
          {"DELETE", "/api/game", forget_game},
          {"POST", "/api/game/extract", start_extraction}};
}

}  // namespace annoseed::app
