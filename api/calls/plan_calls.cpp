// Islands' plans, and a modder's loose template.
#include "api/calls/topics.hpp"
#include "api/plans/designer_layout.hpp"
#include "api/plans/island.hpp"
#include "api/plans/loose_template.hpp"
#include "api/views/chart_json.hpp"
#include "data/pack/outline_tracing.hpp"

namespace annoseed::api {
namespace {

/// "savegame" is a save's id here.
IslandAnswer requested_island(Call& call) {
  const auto savegame = call.take<std::string>("savegame");
  IslandRequest request =
      read_island_request(values_from_json("island", island_fields(), call.request), call.context());
  if (!savegame.empty()) request.save = described_save(savegame, call);
  return island(request, call.context());
}

Reply island_facts(Call& call) { return to_json(requested_island(call), call.voice); }

/// Gives the borders as an SVG path.
std::string path_around(int side, const data::TileTest& is_inside) {
  std::string path;
  for (const data::Ring& ring : data::borders(side, is_inside)) {
    char command = 'M';
    for (const data::Point corner : ring) {
      path.append(1, command).append(std::to_string(corner.x)).append(1, ' ').append(std::to_string(corner.y));
      command = ' ';
    }
    path += 'z';
  }
  return path;
}

Json rect_json(const data::Rect& rect) { return {rect.x0, rect.y0, rect.width(), rect.height()}; }

Reply island_plan(Call& call) {
  const IslandAnswer answer = requested_island(call);
  const render::PlanSheet sheet = plan_sheet(answer, call.voice);
  const data::Grid<data::Ground>& ground = sheet.plan.ground;
  const auto path_of = [&](data::Ground kind) {
    return path_around(ground.width, [&](int x, int y) { return ground.at(x, y) == kind; });
  };
  const data::Pieces land = pieces_of(ground, data::Ground::Buildable);
  const int largest = land.largest();
  Json json{{"name", answer.name},
            {"title", sheet.title},
            {"climate", word(answer.region)},
            {"art", art_json(call.data->library.of(answer.stem))},
            {"side", ground.width},
            {"turn", 90 * sheet.rotation},
            {"view", rect_json(bounds_of(sheet.plan))},
            {"land", path_of(data::Ground::Buildable)},
            {"harbour", path_of(data::Ground::Harbour)},
            {"river", path_of(data::Ground::River)},
            {"largest_area",
             path_around(ground.width, [&](int x, int y) { return largest > 0 && land.numbers.at(x, y) == largest; })},
            {"largest_rectangle", rect_json(turned(answer.largest_rectangle, ground.width, sheet.rotation))},
            {"slots", Json::array()},
            {"figures", Json::array()},
            {"notes", texts_json(answer.notes, call.voice)}};
  for (const render::SlotMark& mark : sheet.marks) {
    json["slots"].push_back({{"kind", word(mark.slot.kind)},
                             {"tile", {mark.slot.tile.x, mark.slot.tile.y}},
                             {"label", mark.label},
                             {"deposit", mark.deposit},
                             {"is_empty", mark.is_empty}});
  }
  for (const auto& [title, value] : island_figures(answer)) {
    json["figures"].push_back({{"label", call.voice(title)}, {"value", call.voice(value)}});
  }
  return json;
}

Reply plan_picture(Call& call) {
  const IslandAnswer answer = requested_island(call);
  const render::PictureVoice voice = call.voice;
  return png_download(draw_plan(call.data->library.of(answer.stem), plan_sheet(answer, voice), voice));
}

Reply plan_layout(Call& call) { return text_download(designer_layout(plan_sheet(requested_island(call), call.voice))); }

Reply template_picture(Call& call) {
  const auto name = call.take<std::string>("name");
  const Values values = values_from_json("template", template_fields(), call.request);
  const TemplateAnswer answer =
      reading_players_files([&] { return fill_template(io::as_bytes(call.file), name, values, call.context()); });
  return png_download(draw_template(answer, call.voice));
}

}  // namespace

Calls plan_calls() {
  return {{"island", {island_facts}},
          {"plan", {island_plan}},
          {"plan/png", {plan_picture}},
          {"plan/ad", {plan_layout}},
          {"template/png", {template_picture, Manner::Acts, 16 << 20}}};
}

}  // namespace annoseed::api
