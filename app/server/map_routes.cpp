// Single seeds, islands and their pictures.
#include <map>

#include "api/request/fields.hpp"
#include "api/request/settings.hpp"
#include "api/views/pool_json.hpp"
#include "app/server/requests.hpp"

namespace annoseed::app {
namespace {

Reply show_seed(Call& call) {
  return json_reply(api::to_json(api::show(show_request(call.json(), call), call.context()), call.voice));
}

Reply compare_seeds(Call& call) {
  const api::Values values = api::values_from_json("compare", api::compare_fields(), call.json());
  const api::ShowRequest request = api::read_compare_request(values, call.context());
  return json_reply(api::to_json(api::compare(request, call.context()), call.voice));
}

Reply seed_maps(Call& call) {
  api::ShowRequest request = show_request(call.json(), call);
  request.wants_percentile = !call.parameter("percentile").empty();
  const api::ShowAnswer answer = api::show(request, call.context());
  Json json = api::maps_json(call.data()->library, answer.scored, call.voice);
  for (const io::Message& note : call.notes)
    json[note.field == "grows" ? "deal_notes" : "notes"].push_back(call.voice(note));
  for (const io::Message& note : answer.notes) json["notes"].push_back(call.voice(note));
  if (request.wants_percentile) json["percentile"] = answer.percentile;
  return json_reply(json);
}

Reply island_pool(Call& call) {
  const api::Values values = api::values_from_json("islands", api::settings_fields(), call.json());
  return json_reply(api::pool_json(call.data()->library, api::read_settings(values), call.voice));
}

Reply island_picture(Call& call) {
  constexpr std::size_t most_stem_bytes = data::limits::text_bytes;
  const std::map<std::string, float> levels{{"0.5", 0.5F}, {"1", 1.0F}, {"2", 2.0F}, {"4", 4.0F}};
  const auto level = levels.find(call.parameter("level"));
  const std::string stem = call.parameter("stem");
  if (level == levels.end() || stem.size() > most_stem_bytes) {
    return error_reply(404, "app.no_such_route"_msg("GET", "/api/picture"), call.voice);
  }
  Reply reply = file_reply("image/png", *call.data()->picture(stem, level->second));
  if (call.parameter("data") == call.data()->id) reply.headers["cache-control"] = "private, max-age=86400, immutable";
  return reply;
}

}  // namespace

std::vector<Route> map_routes() {
  return {{"POST", "/api/show", show_seed},
          {"POST", "/api/compare", compare_seeds},
          {"POST", "/api/maps", seed_maps},
          {"POST", "/api/pool", island_pool},
          {"GET", "/api/picture", island_picture}};
}

}  // namespace annoseed::app
