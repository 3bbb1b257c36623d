// "My saves". A request names a save by an id from the list or from an upload, never by a path.
#include <algorithm>
#include <mutex>

#include "api/calls/topics.hpp"
#include "api/saves/game_names.hpp"
#include "api/saves/game_report.hpp"
#include "api/saves/save_chart.hpp"
#include "api/saves/save_list.hpp"
#include "api/seeds/worth.hpp"
#include "api/views/chart_json.hpp"
#include "data/menu.hpp"
#include "data/worlds.hpp"

namespace annoseed::api {
namespace {

std::string save_id(const io::Path& path) { return digest_of(path.string()); }

NamedSave save_with_id(const std::string& id, Call& call) {
  {
    const std::lock_guard lock(call.session.mutex);
    const auto dropped = std::ranges::find(call.session.dropped_saves, id, &NamedSave::id);
    if (dropped != call.session.dropped_saves.end()) return *dropped;
  }
  for (const io::Path& path : save_files(save_folders())) {
    if (save_id(path) != id) continue;
    extract::Savegame save = reading_players_files([&] {
      const rda::Storage file = rda::Storage::open(path);
      return io::within(path.filename().string(), [&] { return extract::read_savegame(file); });
    });
    return {id, path.stem().string(), std::move(save)};
  }
  throw io::RequestError("save.is_gone"_msg().about("id"));
}

NamedSave requested_save(Call& call) { return save_with_id(call.take<std::string>("id"), call); }

SaveAnswer save_answer(extract::Savegame save, Call& call, const finder::Scoring& scoring = {}) {
  SaveRequest request;
  request.scoring = scoring;
  request.pack = call.data->pack;
  return reading_players_files([&] { return describe_save(std::move(save), request, call.context()); });
}

Reply list_of_saves(Call& call) {
  const SaveList list = list_saves(save_folders());
  Json json{{"folders", Json::array()}, {"saves", to_json(list, call.voice)}};
  for (const io::Path& folder : list.folders) json["folders"].push_back(folder.string());
  for (std::size_t i = 0; i < list.saves.size(); ++i) {
    const ListedSave& save = list.saves[i];
    json["saves"][i]["id"] = save_id(save.path);
    if (save.menu) json["saves"][i]["map"] = call.voice(map_title(*save.menu));
  }
  return json;
}

Json saved_chart_json(const SaveAnswer& answer, const WorldAnswer& world, const Call& call) {
  const render::Chart chart = chart_of(call.data->library, world, call.voice);
  Json json = chart_json(chart, call.voice);
  for (std::size_t i = 0; i < chart.figures.size(); ++i) {
    const std::size_t index = island_shown_by(chart.figures[i], world.saved);
    Json& figure = json["figures"][i];
    if (chart.figures[i].name.empty()) continue;
    if (!chart.figures[i].landmark.empty()) figure["word"] = chart.figures[i].landmark;
    if (chart.figures[i].has_tiles()) {
      const data::Role role = chart.figures[i].kind == render::Kind::Starter ? data::Role::Starter : data::Role::Normal;
      figure["likeness"] = likeness_of({chart.figures[i].island, {role}});
    }
    for (const auto& [guid, count] : world.saved.islands[index].deposits)
      figure["deposits"][std::to_string(guid)] = count;
    if (world.check && std::ranges::count(world.check->unexpected, index) != 0) figure["unexpected"] = true;
  }
  if (!data::is_usual(chart.climate)) json.erase("rivers");
  json["verdict"] = texts_json(verdict(answer, world), call.voice);
  if (world.check) json["is_as_predicted"] = world.check->is_whole();
  return json;
}

Reply open_save(Call& call) {
  NamedSave named = requested_save(call);
  const SaveAnswer answer = save_answer(std::move(named.save), call);
  const extract::Savegame& save = answer.save;
  Json json{{"name", named.name},
            {"saved_at", save.saved_at},
            {"seed", save.seed},
            {"settings", settings_json(save.settings)},
            {"mods", save.mods},
            {"dlcs", Json::array()},
            {"score", 0},
            {"charts", Json::array()},
            {"menu", Json::array()},
            {"notes", texts_json(call.notes, call.voice)}};
  for (const data::Guid dlc : save.dlcs) json["dlcs"].push_back(call.voice(dlc_title(dlc)));
  for (const data::MenuChoice& choice : menu_choices(save.settings)) {
    json["menu"].push_back({{"label", call.voice(choice.label)}, {"value", call.voice(choice.value)}});
  }
  if (save.kind == extract::GameKind::Scenario) json["menu"] = Json::array();
  for (const WorldAnswer& world : answer.worlds) json["charts"].push_back(saved_chart_json(answer, world, call));
  add_totals(json);
  if (!tracker_address().empty()) json["tracker"] = tracker_address();
  if (answer.worth) json.update({{"score", answer.worth->score.points()}, {"percentile", answer.worth->percentile}});

  return json;
}

Reply upload_save(Call& call) {
  constexpr std::size_t most_kept = 16;
  const auto name = call.take<std::string>("name");
  extract::Savegame save = reading_players_files(
      [&] { return io::within(name, [&] { return read_save_or_report(io::as_bytes(call.file)); }); });
  const std::lock_guard lock(call.session.mutex);
  std::deque<NamedSave>& saves = call.session.dropped_saves;
  if (saves.size() == most_kept) saves.pop_front();
  saves.push_back({"dropped-" + random_id(8), io::Path(name).stem().string(), std::move(save)});
  return Json{{"id", saves.back().id}};
}

Reply save_picture(Call& call) {
  render::MapStyle style;
  style.voice = call.voice;
  if (call.take<bool>("minimap")) style.orientation = render::Orientation::Minimap;
  return png_download(draw_save(save_answer(requested_save(call).save, call), std::nullopt, style));
}

Reply save_report(Call& call) { return text_download(write_game_report(requested_save(call).save)); }

}  // namespace

SaveAnswer described_save(const std::string& id, Call& call) { return save_answer(save_with_id(id, call).save, call); }

void show_real_maps(Json& maps, const std::string& id, const finder::Scoring& scoring, Call& call) {
  NamedSave named = save_with_id(id, call);
  const SaveAnswer answer = save_answer(std::move(named.save), call, scoring);
  if (!answer.worth || maps["seed"] != answer.save.seed || maps["settings"] != settings_json(answer.save.settings))
    throw io::RequestError("save.is_gone"_msg().about("savegame"));  // The game has put another in its place.
  for (Json& chart : maps["charts"]) {
    const auto real = std::ranges::find(answer.worlds, chart["world"].get<std::string>(), &WorldAnswer::word);
    if (real != answer.worlds.end()) chart = saved_chart_json(answer, *real, call);
  }
  add_totals(maps);
  maps.update({{"score", answer.worth->score.points()},
               {"percentile", answer.worth->percentile},
               {"savegame", {{"id", id}, {"name", named.name}}}});
}

Calls save_calls() {
  return {{"saves", {list_of_saves, Manner::Reads}},
          {"saves/upload", {upload_save, Manner::Acts, 256 << 20}},
          {"saves/open", {open_save}},
          {"saves/png", {save_picture}},
          {"saves/report", {save_report}}};
}

}  // namespace annoseed::api
