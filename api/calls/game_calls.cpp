// Which data is in use, what has changed, and reading the player's own install.
#include <algorithm>
#include <functional>

#include "api/calls/topics.hpp"
#include "api/extract.hpp"
#include "api/json/mods_json.hpp"
#include "api/mods.hpp"
#include "api/request/fields.hpp"
#include "api/request/settings.hpp"
#include "api/views/start_json.hpp"
#include "extract/install/install_search.hpp"

namespace annoseed::api {
namespace {

constexpr std::string_view extraction_key = "extract";
constexpr const char* dlcs_file = "dlcs.json";

/// Gives the DLCs that the player has switched off, as settings. The caller holds the home's lock.
Json stored_dlcs(Home& home) {
  const Json file = home.read(dlcs_file, std::mem_fn(&Json::is_object));
  Json off = Json::object();
  for (const auto& entry : file.items()) {
    if (is_dlc_field(entry.key()) && entry.value() == "off") off[entry.key()] = "off";
  }
  return off;
}

/// Changes only the DLCs that the request names.
Reply remember_dlcs(Call& call) {
  const Values values = values_from_json("dlcs", settings_fields(), call.request);
  Home& home = call.session.home;
  const io::FileLock lock = home.lock();
  Json dlcs = stored_dlcs(home);
  for (const io::Field& field : settings_as_fields(read_settings(values))) {
    if (is_dlc_field(field.name) && values.has(field.name)) dlcs[field.name] = field.value;
  }
  home.write(dlcs_file, dlcs);
  return stored_dlcs(home);
}

std::vector<std::string> found_installs() {
  std::vector<std::string> folders;
  for (const io::Path& install : extract::find_installs(extract::store_places())) folders.push_back(install.string());
  return folders;
}

/// Gives what `names_in` finds in one pack and not in the other.
std::vector<std::string> only_in(const data::Pack& pack, const data::Pack& other, const auto& names_in) {
  std::vector<std::string> names;
  std::ranges::set_difference(names_in(pack), names_in(other), std::back_inserter(names));
  return names;
}

std::set<std::string> island_names(data::Region region, const data::Pack& pack) {
  std::set<std::string> names;
  for (const data::Island& island : pack.game().islands) {
    if (island.region == region) names.insert(island.name);
  }
  return names;
}

io::Message name_or_count(const std::vector<std::string>& islands) {
  constexpr std::size_t most_named = 8;
  return islands.size() <= most_named ? "io.text"_msg(islands) : "picture.islands"_msg(islands.size());
}

std::vector<io::Message> what_changed(const GameData& before, const GameData& after, Home& home) {
  const auto mod_names = [](const data::Pack& pack) {
    std::set<std::string> names;
    for (const data::RecordedMod& mod : mods_of(pack).mods) names.emplace(io::trim(mod.name + ' ' + mod.version));
    return names;
  };
  std::vector<io::Message> news{"news.in_use"_msg(title_of(after.origin))};
  for (const bool is_new : {true, false}) {
    const data::Pack& pack = *(is_new ? after : before).pack;
    const data::Pack& other = *(is_new ? before : after).pack;
    if (const auto mods = only_in(pack, other, mod_names); !mods.empty()) news.push_back("news.mods"_msg(is_new, mods));
    for (const data::Region region : data::all<data::Region>()) {
      const std::vector<std::string> islands = only_in(pack, other, std::bind_front(island_names, region));
      if (!islands.empty()) news.push_back("news.islands"_msg(is_new, name_or_count(islands), region));
    }
  }
  // A difference unpacks the first pack's terrain, which the built-in data does not have.
  const bool is_back = after.origin.source == DataSource::Builtin;
  const PackDiffAnswer diff = pack_diff({(is_back ? after : before).pack, (is_back ? before : after).pack});
  if (diff.maps_differ) news.push_back("news.other_maps"_msg());
  if (!diff.maps_differ) news.push_back("news.same_maps"_msg(diff.scores_differ, diff.resources_differ));
  if (!mods_of(*after.pack).warnings.empty()) news.push_back("verdict.unsure"_msg());
  try {
    std::vector<std::string> altered;
    for (const Favourite& each : stored_favourites(home)) {
      if (!each.is_removed && !has_same_map(each, before.pack, after.pack)) altered.push_back(io::concat(each.seed));
    }
    news.push_back("news.favourites"_msg(altered));
  } catch (const io::FileError& error) {
    news.push_back("app.favourites_unread"_msg(error.message()));
  }
  return news;
}

void change_data(Session& session, const std::function<void()>& change) {
  const SharedData before = session.data.current();
  change();
  const SharedData after = session.data.current();
  std::vector<io::Message> news = what_changed(*before, *after, session.home);
  const std::lock_guard lock(session.mutex);
  session.news = std::move(news);
  session.news_key = after->key + random_id(8);
}

/// The page asks every few seconds, and so learns what another tab, another app or a patch has changed. With "looks"
/// the install is looked at too. A notice's id changes with its cause, so that closing one does not hide the next.
Reply current_state(Call& call) {
  Session& session = call.session;
  const bool looks = call.take<bool>("looks");
  const std::optional<io::Message> lost = session.data.refresh();
  call.data = session.data.current();
  const GameData& data = *call.data;
  Json json = state_json(data.origin, data.key, call.voice);
  const auto tell = [&](const char* kind, const std::string& cause, const io::Message& text) -> Json& {
    return json["notices"].emplace_back(Json{{"kind", kind}, {"id", digest_of(cause)}, {"text", call.voice(text)}});
  };
  const auto warn = [&](const io::Message& text) { tell("fault", io::concat(session.id, text), text); };

  if (lost) warn(*lost);
  try {
    json["favourites"] = favourites_stamp(session.home);
  } catch (const io::FileError& error) {
    warn("app.favourites_unread"_msg(error.message()));
  }
  try {
    const io::FileLock lock = session.home.lock();
    json["dlcs"] = stored_dlcs(session.home);
  } catch (const io::FileError& error) {
    warn(error.message());
  }
  std::ranges::for_each(session.home.notes(), warn);

  if (const std::string stamp = data.install_stamp(looks); stamp != data.extracted.stamp) {
    tell("outdated", data.key + stamp,
         stamp.empty() ? "news.moved"_msg(data.extracted.folder, found_installs()) : "news.patched"_msg());
  }
  if (const Json scan = scan_of_earlier_run(call); !scan.is_null()) {
    tell("scan", json_text(scan), "news.stopped_scan"_msg())["fields"] = scan["fields"];
  }
  const std::lock_guard lock(session.mutex);
  if (session.news_key.starts_with(data.key)) tell("news", session.news_key, "news.all"_msg(session.news));
  return json;
}

Reply page_start(Call& call) {
  Json json = start_json(call.data->pack->game(), call.voice);
  if (sizeof(ANNOSEED_SITE) > 1) json["site"] = ANNOSEED_SITE;
  return json;
}

Reply describe_game(Call& call) {
  const GameData& data = *call.data;
  const PackDiffAnswer diff = pack_diff({open_pack("builtin"), data.pack});
  const bool changes_seeds = diff.maps_differ || diff.scores_differ || diff.resources_differ;
  const data::ModRecord record = mods_of(*data.pack);
  const std::vector<std::string> installs = found_installs();
  const bool is_there = !data.install_stamp(false).empty();
  Json json{{"source", data::word(data.origin.source)},
            {"folder", is_there || installs.empty() ? data.extracted.folder : installs.front()},
            {"choice", data.extracted.choice},
            {"installs", installs},
            {"islands", data.pack->game().islands.size()},
            {"terrains", data.pack->terrain_stems().size()},
            {"changes_seeds", changes_seeds},
            {"verdict", call.voice(diff.is_unsure ? diff.verdict : "news.against_builtin"_msg(changes_seeds))},
            {"mods", record.mods.empty() ? "" : call.voice("verb_extract.applied"_msg(describe(record)))},
            {"notes", texts_json(record.warnings, call.voice)},
            {"changes", Json::array()}};
  for (const data::Change& change : diff.changes) {
    json["changes"].push_back({{"name", change.name},
                               {"text", call.voice(change.text)},
                               {"effect", call.voice("app.effect"_msg(change.effect))}});
  }
  const auto reads = [](const Job& job) { return job.key.starts_with(extraction_key) && job.is_running(); };
  if (const std::shared_ptr<Job> job = call.session.jobs.latest(reads)) json["job"] = job->id;
  return json;
}

/// The request names folders to read, so here a field may be a path.
Values requested_install(Call& call, const std::string& verb, const Fields& fields) {
  const std::string folder(io::trim(call.take<std::string>("folder")));
  Values values = values_from_json(verb, fields, call.request, Paths::Allowed);
  if (!folder.empty()) values.set("GAME_DIR", folder);
  return values;
}

Reply start_extraction(Call& call) {
  if (!call.request.contains("mods")) call.request["mods"] = true;
  Values values = requested_install(call, "extract", extract_fields());
  if (values.has("output")) throw io::RequestError("json.path_refused"_msg().about("output"));
  const std::string key = io::concat(extraction_key, json_text(to_json(values), -1));
  values.set("output", call.session.data.new_pack_file().string());
  ExtractRequest request = reading_players_files([&] { return read_extract_request(values); });
  request.places.is_remembered = true;
  request.with_mods = request.with_mods && call.request["mods"] != false;
  const auto work = [request, choice = call.request, &session = call.session](Job&, const Context& context) {
    const std::optional<ExtractAnswer> answer = extract(request, context);
    if (!answer) return false;
    change_data(session, [&] {
      session.data.use_extracted(answer->pack, {answer->game_folder.string(), answer->stamp, choice});
    });
    return true;
  };
  return Json{{"job", call.session.jobs.start(key, call.context(), work)}};
}

Reply forget_game(Call& call) {
  change_data(call.session, [&] { call.session.data.use_builtin(); });
  return Json::object();
}

/// The file is a pack that `extract` or another app has made.
Reply import_pack(Call& call) {
  const auto name = call.take<std::string>("name");
  reading_players_files([&] { mods_of(data::Pack(io::as_bytes(call.file), name)); });
  const io::Path file = call.session.data.new_pack_file();
  io::write_file(file, io::as_bytes(call.file));
  change_data(call.session, [&] { call.session.data.use_extracted(open_pack(file.string()), {.file = name}); });
  return Json::object();
}

Reply export_pack(Call& call) {
  return Download{"application/octet-stream", std::string(io::as_text(call.data->pack->bytes()))};
}

Reply list_mods(Call& call) {
  const ModsAnswer answer = reading_players_files([&] {
    GamePlaces places = read_game_places(requested_install(call, "mods", game_place_fields()));
    places.is_remembered = true;
    return mods(places);
  });
  std::vector<io::Message> notes = answer.disagreements;
  notes.insert(notes.end(), answer.list.refusals.begin(), answer.list.refusals.end());
  return Json{{"mods", to_json(answer.list, call.voice)}, {"notes", texts_json(notes, call.voice)}};
}

}  // namespace

Calls game_calls() {
  return {{"state", {current_state, Manner::Reads}},
          {"start", {page_start, Manner::Reads}},
          {"dlcs", {remember_dlcs}},
          {"game", {describe_game, Manner::Reads}},
          {"game/forget", {forget_game}},
          {"import/pack", {import_pack, Manner::Acts, 256 << 20}},
          {"export/pack", {export_pack}}};
}

Calls install_calls() { return {{"game/extract", {start_extraction, Manner::StartsJob}}, {"mods", {list_mods}}}; }

}  // namespace annoseed::api
