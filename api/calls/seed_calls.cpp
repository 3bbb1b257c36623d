// Single seeds, islands and their pictures.
#include <algorithm>
#include <cmath>

#include "api/calls/topics.hpp"
#include "api/request/fields.hpp"
#include "api/request/settings.hpp"
#include "api/seeds/find.hpp"
#include "api/seeds/show.hpp"
#include "api/views/chart_json.hpp"
#include "api/views/pool_json.hpp"
#include "api/views/query_form.hpp"

namespace annoseed::api {
namespace {

Values show_values(const Call& call) { return values_from_json("show", show_fields(), call.request); }

Reply show_seed(Call& call) {
  Json json = to_json(show(read_show_request(show_values(call), call.context()), call.context()), call.voice);
  json["data"] = to_json(call.data->origin);
  return json;
}

Reply compare_seeds(Call& call) {
  const Values values = values_from_json("compare", compare_fields(), call.request);
  Json json = to_json(compare(read_compare_request(values, call.context()), call.context()), call.voice);
  json["data"] = to_json(call.data->origin);
  for (Json& seed : json["seeds"]) seed["data"] = to_json(call.data->origin);
  return json;
}

/// Gives what a player can tell two maps apart by. It is empty where the pack has no map for the settings.
std::multiset<std::string> traits_of_map(const Favourite& seed, const SharedPack& pack) try {
  Values values("show", show_fields());
  write_settings(seed.settings, values);
  values.set("SEED", std::to_string(seed.seed));
  ShowRequest request = read_show_request(values, {.pack = pack});
  request.wants_percentile = false;
  Json shown = to_json(show(request), {});
  std::multiset<std::string> traits;
  for (const auto& world : shown["worlds"].items()) {
    for (Json& fixed : world.value()["fixed"]) traits.insert(io::concat(world.key(), fixed["x"], ' ', fixed["y"]));
    for (const Json& island : world.value()["islands"]) {
      Json trait = Json::array({world.key()});
      for (const char* key : {"name", "x", "y", "rotation", "place", "fertilities", "mine_set"}) {
        trait.push_back(island.value(key, Json()));
      }
      traits.insert(json_text(trait, -1));
    }
  }
  return traits;
} catch (const io::RequestError&) {
  return {};
}

/// "kept_for" is the id of the data that an address or a favourite was made with, and "as_kept" asks for that data.
/// The result says how it stands to the data in use, and is null where they are the same.
Json choose_data(Call& call) {
  const auto id = call.take<std::string>("kept_for");
  const bool is_asked_for = call.take<bool>("as_kept");
  const SharedData now = call.data;
  if (id.empty() || id == now->origin.id) return {};
  const auto title_then = [&](const Origin& origin) {
    return title_of(origin) == title_of(now->origin) ? "whose.earlier"_msg(title_of(origin)) : title_of(origin);
  };
  const SharedData kept = call.session.data.with_id(id);
  if (!kept) {
    io::Message title = "whose.unknown"_msg();
    for (const Favourite& favourite : stored_favourites(call.session.home)) {
      if (favourite.origin && favourite.origin->id == id) title = title_then(*favourite.origin);
    }
    return {{"map", "unknown"}, {"text", call.voice("whose.not_at_hand"_msg(title, title_of(now->origin)))}};
  }
  const Values values = show_values(call);
  const Favourite seed{static_cast<data::Seed>(values.number("SEED").value()), read_settings(values)};
  if (traits_of_map(seed, now->pack).empty()) {
    call.data = kept;
    return {{"map", "none"}, {"text", call.voice("whose.no_map"_msg(title_then(kept->origin), title_of(now->origin)))}};
  }
  const bool is_same = has_same_map(seed, kept->pack, now->pack);
  if (is_asked_for) call.data = kept;
  return {{"map", is_same ? "same" : "other"},
          {"text", call.voice("whose.kept"_msg(title_then(kept->origin), title_of(now->origin), is_same))}};
}

/// What was ticked for other data must not hide the map, so it is taken out of the request.
ShowRequest request_with_ticks(Call& call) try {
  return read_show_request(show_values(call), call.context());
} catch (const io::RequestError& error) {
  if (error.message().field != "grows" || call.request.erase("grows") == 0) throw;
  call.notes.push_back(error.message());
  return read_show_request(show_values(call), call.context());
}

/// "job" names the search that has found the seed. Its query is of use only while that job and its data are here.
std::shared_ptr<const FindRequest> search_behind(Call& call) {
  const auto id = call.take<std::string>("job");
  const std::shared_ptr<Job> job = call.session.jobs.latest([&](const Job& each) { return each.id == id; });
  const std::shared_ptr<const FindAnswer> found = job ? job->status().found : nullptr;
  return found && found->request->pack == call.data->pack ? found->request : nullptr;
}

ShowAnswer show_as_found(const ShowRequest& request, const FindRequest* search, Call& call) {
  ShowAnswer answer = show(request, call.context());
  if (search == nullptr || search->search.query.rank != finder::Rank::Share) return answer;
  const finder::Query& query = search->search.query;
  finder::share_out(query.scoring, query.players, answer.scored.layout.worlds[data::home_world]);
  return answer;
}

Reply seed_maps(Call& call) {
  const bool wants_percentile = call.take<bool>("percentile");
  const auto savegame = call.take<std::string>("savegame");
  const Json kept = choose_data(call);
  const std::shared_ptr<const FindRequest> search = search_behind(call);
  ShowRequest request = request_with_ticks(call);
  const Values values = show_values(call);
  request.wants_percentile = wants_percentile;
  const ShowAnswer answer = show_as_found(request, search.get(), call);
  Json json = maps_json(call.data->library, answer.scored, call.voice);
  if (search) add_evidence(search->typed, answer.scored.layout, call.voice, json);
  for (const io::Message& note : call.notes) {
    json[note.field == "grows" ? "deal_notes" : "notes"].push_back(call.voice(note));
  }
  for (const io::Message& note : answer.notes) json["notes"].push_back(call.voice(note));
  if (wants_percentile) json["percentile"] = answer.percentile;
  if (!savegame.empty()) show_real_maps(json, savegame, request.scoring, call);
  if (!kept.is_null()) json["kept"] = kept;
  json["data"] = to_json(call.data->origin);
  json["pictures"] = call.data->key;
  json["seen"] = conditions_json(values, {"grows"}, call.data->pack->game(), call.voice);
  return json;
}

Reply export_png(Call& call) {
  choose_data(call);
  const std::shared_ptr<const FindRequest> search = search_behind(call);
  const bool is_turned = call.take<bool>("minimap");
  ShowRequest request = request_with_ticks(call);
  if (is_turned) request.style.orientation = render::Orientation::Minimap;
  return png_download(draw_map(call.data->library, show_as_found(request, search.get(), call).scored, request.style));
}

/// "from" and "to" are the centres of two figures. The tiles are the fewest with which `--near` holds.
Reply measure_distance(Call& call) {
  const auto from = call.take<std::array<double, 2>>("from");
  const auto to = call.take<std::array<double, 2>>("to");
  return Json{{"tiles", std::ceil(std::hypot(to[0] - from[0], to[1] - from[1]))}};
}

Reply island_pool(Call& call) {
  const Values values = values_from_json("islands", settings_fields(), call.request);
  return pool_json(call.data->library, read_settings(values), call.voice);
}

Reply island_picture(Call& call) {
  const std::map<std::string, float> levels{{"0.5", 0.5F}, {"1", 1.0F}, {"2", 2.0F}, {"4", 4.0F}};
  const auto level = levels.find(call.take<std::string>("level"));
  const auto stem = call.take<std::string>("stem");
  const auto key = call.take<std::string>("data");
  if (level == levels.end() || stem.size() > data::limits::text_bytes) throw NotFound("app.no_such_picture"_msg());
  if (const SharedData named = call.session.data.with_id(key.substr(0, key.find('.')))) call.data = named;
  return Download{"image/png", *call.data->picture(stem, level->second), key == call.data->key};
}

}  // namespace

bool has_same_map(const Favourite& seed, const SharedPack& one, const SharedPack& other) {
  return traits_of_map(seed, one) == traits_of_map(seed, other);
}

Calls seed_calls() {
  return {{"show", {show_seed}},
          {"compare", {compare_seeds}},
          {"maps", {seed_maps}},
          {"export/png", {export_png}},
          {"distance", {measure_distance}},
          {"pool", {island_pool}},
          {"picture", {island_picture, Manner::Reads}}};
}

}  // namespace annoseed::api
