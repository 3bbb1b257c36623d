// "My saves". A request names a save by an id from the list or from an upload, never by a path.
#include <algorithm>
#include <deque>
#include <memory>
#include <mutex>
#include <utility>

#include "api/saves/game_names.hpp"
#include "api/saves/game_report.hpp"
#include "api/saves/save_chart.hpp"
#include "api/saves/save_list.hpp"
#include "api/views/chart_json.hpp"
#include "app/server/routes.hpp"
#include "data/menu.hpp"
#include "render/paint/image_file.hpp"

namespace annoseed::app {
namespace {

constexpr std::size_t most_save_upload_bytes = 256 << 20;

struct NamedSave {
  std::string name;
  extract::Savegame save;
};

/// What was read of the last few dropped files. The files themselves are kept nowhere.
class UploadedSaves {
 public:
  std::string add(NamedSave save) {
    constexpr std::size_t most_kept = 16;
    const std::lock_guard lock(mutex_);
    if (saves_.size() == most_kept) saves_.pop_front();
    return saves_.emplace_back("dropped-" + random_id(8), std::move(save)).first;
  }

  std::optional<NamedSave> find(const std::string& id) {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(saves_, id, &std::pair<std::string, NamedSave>::first);
    return found == saves_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  std::mutex mutex_;
  std::deque<std::pair<std::string, NamedSave>> saves_;
};

std::string save_id(const io::Path& path) { return io::concat(std::hex, std::hash<std::string>()(path.string())); }

NamedSave requested_save(const Call& call, UploadedSaves& uploads) {
  const auto id = call.json().at("id").get<std::string>();
  if (std::optional<NamedSave> uploaded = uploads.find(id)) return std::move(*uploaded);
  for (const io::Path& path : api::save_files(api::save_folders())) {
    if (save_id(path) != id) continue;
    const rda::Storage file = rda::Storage::open(path);
    return {path.stem().string(), io::within(path.filename().string(), [&] { return extract::read_savegame(file); })};
  }
  throw io::RequestError("save.is_gone"_msg().about("id"));
}

api::SaveAnswer save_answer(extract::Savegame save, Call& call) {
  api::SaveRequest request;
  request.pack = call.data()->pack;
  return describe_save(std::move(save), request, call.context());
}

Reply list_of_saves(Call& call) {
  const api::SaveList list = api::list_saves(api::save_folders());
  Json json{{"folders", Json::array()}, {"saves", api::to_json(list, call.voice)}};
  for (const io::Path& folder : list.folders) json["folders"].push_back(folder.string());
  for (std::size_t i = 0; i < list.saves.size(); ++i) {
    const api::ListedSave& save = list.saves[i];
    json["saves"][i]["id"] = save_id(save.path);
    if (save.menu) json["saves"][i]["map"] = call.voice(api::map_title(*save.menu));
  }
  return json_reply(json);
}

Json saved_chart_json(const api::SaveAnswer& answer, const api::WorldAnswer& world, const Call& call) {
  const render::Chart chart = chart_of(call.data()->library, world, call.voice);
  Json json = api::chart_json(chart, call.voice);
  for (std::size_t i = 0; i < chart.figures.size(); ++i) {
    const std::size_t index = api::island_shown_by(chart.figures[i], world.saved);
    Json& figure = json["figures"][i];
    if (chart.figures[i].name.empty()) continue;
    for (const auto& [guid, count] : world.saved.islands[index].deposits)
      figure["deposits"][std::to_string(guid)] = count;
    if (world.check && std::ranges::count(world.check->unexpected, index) != 0) figure["unexpected"] = true;
  }
  for (const io::Message& line : verdict(answer, world)) {
    json["verdict"].push_back(call.voice(line));
  }
  if (world.check) json["is_as_predicted"] = world.check->islands.is_whole();
  return json;
}

Reply open_save(Call& call, UploadedSaves& uploads) {
  NamedSave named = requested_save(call, uploads);
  const api::SaveAnswer answer = save_answer(std::move(named.save), call);
  const extract::Savegame& save = answer.save;
  Json json{{"name", named.name}, {"saved_at", save.saved_at},
            {"seed", save.seed},  {"settings", api::settings_json(save.settings)},
            {"mods", save.mods},  {"dlcs", Json::array()},
            {"score", 0},         {"notes", call.notes_json()}};
  for (const data::Guid dlc : save.dlcs) json["dlcs"].push_back(call.voice(api::dlc_title(dlc)));
  for (const data::MenuChoice& choice : menu_choices(save.settings)) {
    json["menu"].push_back(
        {{"field", choice.field}, {"label", call.voice(choice.label)}, {"value", call.voice(choice.value)}});
  }
  if (save.kind == extract::GameKind::Scenario) json["menu"] = Json::array();
  std::int64_t land = 0;
  int rivers = 0;
  for (const api::WorldAnswer& world : answer.worlds) {
    const Json& chart = json["charts"].emplace_back(saved_chart_json(answer, world, call));
    land += chart["tiles"].get<std::int64_t>();
    rivers += chart["rivers"].get<int>();
  }
  json.update({{"land", land}, {"rivers", rivers}});
  if (answer.worth) json.update({{"score", answer.worth->score.points()}, {"percentile", answer.worth->percentile}});
  if (!answer.extra_draws.empty()) json["deal"] = answer.extra_draws;
  return json_reply(json);
}

Reply upload_save(Call& call, UploadedSaves& uploads) {
  const std::string name = call.parameter("name");
  extract::Savegame save = io::within(name, [&] { return api::read_save_or_report(io::as_bytes(call.body)); });
  return json_reply({{"id", uploads.add({io::Path(name).stem().string(), std::move(save)})}});
}

Reply save_picture(Call& call, UploadedSaves& uploads) {
  render::MapStyle style;
  style.voice = call.voice;
  if (call.json().value("minimap", false)) style.orientation = render::Orientation::Minimap;
  const io::Bytes png =
      encode_png(draw_save(save_answer(requested_save(call, uploads).save, call), std::nullopt, style));
  return file_reply("image/png", std::string(io::as_text(png)));
}

Reply save_report(Call& call, UploadedSaves& uploads) {
  return file_reply("text/plain; charset=utf-8", api::write_game_report(requested_save(call, uploads).save));
}

}  // namespace

std::vector<Route> save_routes() {
  const auto with_uploads = [uploads = std::make_shared<UploadedSaves>()](Reply (*answer)(Call&, UploadedSaves&)) {
    return [uploads, answer](Call& call) { return answer(call, *uploads); };
  };
  return {{"GET", "/api/saves", list_of_saves},
          {"POST", "/api/saves/upload", with_uploads(upload_save), most_save_upload_bytes},
          {"POST", "/api/saves/open", with_uploads(open_save)},
          {"POST", "/api/saves/png", with_uploads(save_picture)},
          {"POST", "/api/saves/report", with_uploads(save_report)}};
}

}  // namespace annoseed::app
