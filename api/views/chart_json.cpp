#include "api/views/chart_json.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numbers>

#include "api/request/fields.hpp"
#include "api/request/settings.hpp"
#include "api/seeds/worth.hpp"
#include "api/views/voice.hpp"
#include "data/landmarks.hpp"
#include "data/menu.hpp"
#include "data/placement.hpp"
#include "data/resource_names.hpp"
#include "finder/conditions/condition.hpp"
#include "render/island/web_art.hpp"

namespace annoseed::api {
namespace {

using render::round_int;

Json rounded(render::Vec point) { return {round_int(point.x), round_int(point.y)}; }

Json rounded(const render::Box& box) {
  return {round_int(box.low.x), round_int(box.low.y), round_int(box.size().x), round_int(box.size().y)};
}

Json figure_json(const render::Figure& figure) {
  const render::Vec x_axis = figure.to_world.x_axis;
  Json json{{"art", art_json(*figure.art)},
            {"kind", data::word(figure.kind)},
            {"name", figure.name},
            {"at", rounded(figure.to_world.origin)},
            {"turn", round_int(std::atan2(x_axis.y, x_axis.x) * 180 / std::numbers::pi_v<float>)},
            {"heart", rounded(figure.heart)}};
  json["centre"] = rounded(figure.heart);
  if (figure.has_tiles()) {
    json["size"] = word(figure.island->size);
    json["tiles"] = figure.island->land_tiles;
    json["river"] = figure.island->river;
  }
  if (!figure.fertilities.empty()) json["fertilities"] = figure.fertilities;
  return json;
}

void add_place(Json& figure, const std::string& word, data::Point centre) {
  figure["word"] = word;
  figure["centre"] = {centre.x, centre.y};
}

/// The four settings for traders and pirates share one line.
Json menu_json(const data::Settings& settings, const io::Voice& voice) {
  const Values fields("show", settings_fields());
  Json menu = Json::array();
  for (const data::MenuChoice& choice : menu_choices(settings)) {
    if (fields.spec(choice.field).type == FieldType::Number) continue;
    menu.push_back({{"label", voice(choice.label)}, {"value", voice(choice.value)}});
  }
  std::vector<std::string> names;
  for (const data::WorldFacts& world : data::world_facts) {
    for (const data::Roster& roster : {world.traders, world.pirates}) {
      for (const data::Character& character : roster.present(settings)) {
        std::string name = voice(data::short_name(character.name));
        if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
      }
    }
  }
  menu.push_back({{"label", voice("control.characters"_msg())}, {"value", voice("io.text"_msg(names))}});
  return menu;
}

}  // namespace

Json art_json(const render::IslandArt& art) {
  Json hull = Json::array();
  for (const render::Vec point : art.footprint().hull) hull.push_back(rounded(point));
  return {{"stem", art.stem()}, {"box", rounded(render::box_of(render::web_tiles(art)))}, {"hull", std::move(hull)}};
}

Json chart_json(const render::Chart& chart, const io::Voice& voice) {
  Json figures = Json::array();
  for (const render::Figure& figure : chart.figures) figures.push_back(figure_json(figure));
  Json ships = Json::array();
  for (const data::Point start : chart.ship_starts) ships.push_back({start.x, start.y});
  Json notes = Json::array();
  if (!chart.off_map.empty()) notes.push_back(voice("chart.out_of_reach"_msg(chart.off_map)));
  Json json{{"world", chart.world},
            {"title", voice(chart.title)},
            {"climate", data::word(chart.climate)},
            {"view", rounded(chart.view())},
            {"playable", rounded(render::box_of(chart.playable))},
            {"tiles", chart.tiles},
            {"ship_starts", std::move(ships)},
            {"notes", std::move(notes)},
            {"figures", std::move(figures)}};
  const auto world = data::from_word<data::World>(chart.world);
  if (world && data::usual_worlds.contains(*world)) json["rivers"] = chart.river_count;
  return json;
}

Json world_json(const render::ArtLibrary& library, const data::Layout& layout, data::World world,
                const io::Voice& voice) {
  const data::Game& game = library.pack().game();
  const data::WorldLayout& placed = layout.worlds[world];
  const std::vector<data::Landmark> landmarks = data::landmarks(game, *placed.map_template);
  const render::Chart chart = make_chart(library, layout, world, voice);
  Json json = chart_json(chart, voice);
  json["tiles"] = worth_of(placed).tiles;
  if (json.contains("rivers")) json["rivers"] = worth_of(placed).rivers;
  for (const data::Share& share : placed.shares) json["shares"].push_back(share.value.points());
  const std::vector<data::DepositRange> deposits = deposits_in(placed);
  if (!deposits.empty()) json["mines"] = voice(describe_deposits(game, deposits));
  if (!placed.is_placed()) json["notes"].push_back(voice("picture.may_move"_msg()));
  for (std::size_t i = 0; i < chart.figures.size(); ++i) {
    const render::Figure& figure = chart.figures[i];
    Json& entry = json["figures"][i];
    const auto landmark = std::ranges::find(landmarks, figure.landmark, &data::Landmark::name);
    const data::PlacedIsland* const seat = figure.placed;
    if (landmark != landmarks.end()) {
      add_place(entry, landmark->name, landmark->square.centre());
    } else if (seat != nullptr) {
      add_place(entry, seat->island->name, centre(*seat));
      if (seat->standing == data::Standing::OnSlot) entry["slot"] = slot_number(*placed.map_template, seat->slot);
      if (seat->standing == data::Standing::Fixed) entry["is_fixed"] = true;
      if (seat->player > 0) entry["player"] = seat->player;
      if (figure.has_tiles()) entry["likeness"] = likeness_of(*seat);
      if (!placed.deal) continue;
      const data::IslandResources& dealt = placed.deal->islands.at(seat - placed.islands.data());
      if (!dealt.deposits.empty()) entry["mines"] = voice(describe_deposits(game, dealt.deposits));
    }
  }
  return json;
}

Json settings_json(const data::Settings& settings) {
  Json json;
  for (const io::Field& field : settings_as_fields(settings)) json[field.name] = field.value;
  return json;
}

void add_totals(Json& maps) {
  std::int64_t land = 0;
  int rivers = 0;
  for (const Json& chart : maps["charts"]) {
    if (!chart.contains("rivers")) continue;
    land += chart["tiles"].get<std::int64_t>();
    rivers += chart["rivers"].get<int>();
  }
  maps.update({{"land", land}, {"rivers", rivers}});
}

Json maps_json(const render::ArtLibrary& library, const data::ScoredLayout& scored, const io::Voice& voice) {
  const data::Layout& layout = scored.layout;
  Json maps{{"seed", layout.seed},
            {"score", scored.score.points()},
            {"settings", settings_json(layout.settings)},
            {"menu", menu_json(layout.settings, voice)},
            {"notes", Json::array()}};
  for (const data::World world : layout.present_worlds())
    maps["charts"].push_back(world_json(library, layout, world, voice));
  add_totals(maps);
  return maps;
}

void add_evidence(const finder::Conditions& wishes, const data::Layout& layout, const io::Voice& voice, Json& maps) {
  for (Json& chart : maps["charts"]) {
    for (const finder::Condition& wish : wishes) {
      if (chart["world"] != word(wish.named_world().value_or(data::home_world))) continue;
      const finder::Evidence evidence = wish.evidence(layout);
      for (const auto& [x, y] : evidence.rings)
        chart["rings"].push_back({{"centre", {x, y}}, {"tiles", evidence.tiles}});
      for (Json& figure : chart["figures"]) {
        const data::Point centre{figure["centre"][0].get<int>(), figure["centre"][1].get<int>()};
        if (figure.contains("word") && std::ranges::count(evidence.places, centre) > 0)
          figure["meets"].push_back(condition_label(wish.source(), voice));
      }
    }
  }
}

}  // namespace annoseed::api
