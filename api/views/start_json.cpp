#include "api/views/start_json.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "api/request/fields.hpp"
#include "api/request/settings.hpp"
#include "api/seeds/find.hpp"
#include "api/views/chart_json.hpp"
#include "api/views/query_form.hpp"
#include "data/menu.hpp"
#include "data/resource_names.hpp"
#include "finder/query/scoring.hpp"
#include "render/island/web_art.hpp"
#include "render/map/marker.hpp"
#include "render/map/symbols.hpp"
#include "render/paint/palette.hpp"

namespace annoseed::api {
namespace {

data::Settings settings_with(std::string_view field, const std::string& value) {
  Values values("show", settings_fields());
  values.add(field, value);
  return read_settings(values);
}

Json setting_json(const data::MenuChoice& usual, const io::Voice& voice) {
  const Values values("show", settings_fields());
  const FieldSpec& field = values.spec(usual.field);
  std::vector<std::string> words = field.choices;
  if (field.type == FieldType::Number) {
    for (std::int64_t count = field.most; count >= field.least; --count) words.push_back(std::to_string(count));
  }
  Json choices = Json::array();
  for (const std::string& word : words) {
    const std::vector<data::MenuChoice> menu = menu_choices(settings_with(field.name, word));
    const io::Message& label = std::ranges::find(menu, usual.field, &data::MenuChoice::field)->value;
    choices.push_back({{"value", word}, {"label", voice(label)}});
  }
  static const std::set<std::string> main{"map", "map-size", "island-size", "difficulty", "mode"};
  const char* group = main.contains(field.name) ? "main" : is_dlc_field(field.name) ? "dlc" : "more";
  return {{"name", field.name}, {"label", voice(usual.label)}, {"choices", choices}, {"group", group}};
}

Json regions_json(const data::Game& game, const io::Voice& voice) {
  Json regions = Json::array();
  for (const data::Region region : data::all<data::Region>()) {
    if (std::ranges::count(game.islands, region, &data::Island::region) == 0) continue;
    std::vector<std::string> titles;
    for (const data::World world : data::all<data::World>()) {
      if (region_of(world) == region) titles.push_back(voice(title(world)));
    }
    if (region == data::Region::Arctic) titles.push_back(voice("world.arctic"_msg()));
    regions.push_back({{"value", word(region)}, {"label", io::join(titles, " · ")}});
  }
  return regions;
}

/// "red pepper" as a label of its own: "Red pepper".
std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

Json resources_json(const data::Game& game, const io::Voice& voice) {
  std::map<data::Guid, Json> resources;
  const auto entry = [&](data::Guid guid, data::ResourceKind kind) -> Json& {
    Json& json = resources[guid];
    if (!json.is_null()) return json;
    return json = {{"guid", guid},
                   {"name", capitalised(voice(resource_name(game, guid)))},
                   {"symbol", render::svg_url(render::symbol_svg(guid))},
                   {"field", kind == data::ResourceKind::Fertility ? "grows" : "mines"},
                   {"regions", Json::array()}};
  };
  for (const data::KnownResource& known : data::known_resources()) entry(known.guid, known.kind);
  for (const data::ResourceKind kind : data::all<data::ResourceKind>()) {
    if (!game.resources) break;
    for (const data::ResourceSet& set : game.resources->sets[kind]) {
      for (const data::Guid guid : set.resources) {
        if (guid == 0 || set.amounts.empty() || !set.label.empty()) continue;
        Json& regions = entry(guid, kind)["regions"];
        if (std::ranges::count(regions, Json(word(set.region))) == 0) regions.push_back(word(set.region));
      }
    }
  }
  Json list = Json::array();
  for (auto& [guid, json] : resources) list.push_back(std::move(json));
  return list;
}

void add_scoring(const data::Game& game, const io::Voice& voice, Json& json) {
  const finder::Scoring usual;
  const auto add_weight = [&](const std::string& name, const io::Message& label, double weight) {
    json["weights"].push_back({{"name", name}, {"label", voice(label)}, {"usual", weight}});
  };
  for (const data::World world : data::all<data::World>())
    add_weight(word(world), title(world), usual.world_weights[world]);
  for (const data::Size size : {data::Size::Large, data::Size::Medium, data::Size::Small}) {
    add_weight(word(size), "control.islands_of_size"_msg(size), usual.size_weights[size]);
    json["sizes"][word(size)] = voice("control.size"_msg(size));
  }
  json["lacks_amounts"] = false;
  for (const finder::Measure measure : data::all<finder::Measure>()) {
    const auto has_figure = [&](const data::Island& island) {
      return is_usual(island.region) && amount_of(measure, island).has_value();
    };
    if (std::ranges::none_of(game.islands, has_figure)) {
      json["lacks_amounts"] = true;
      continue;
    }
    json["amounts"].push_back({{"value", data::word(measure)}, {"label", voice(measure_label(measure))}});
    add_weight(data::word(measure), measure_label(measure), usual.measure_weights[measure]);
  }
}

}  // namespace

bool is_dlc_field(std::string_view name) { return name.starts_with("dlc"); }

io::Message measure_label(finder::Measure measure) { return "control.measure"_msg(measure); }

Json state_json(const Origin& origin, const std::string& key, const io::Voice& voice) {
  return {{"data", to_json(origin)},
          {"key", key},
          {"title", voice("whose.for"_msg(title_of(origin)))},
          {"favourites", ""},
          {"dlcs", Json::object()},
          {"notices", Json::array()}};
}

Json start_json(const data::Game& game, const io::Voice& voice) {
  Json json{{"defaults", settings_json({})},
            {"query_fields", query_field_names()},
            {"regions", regions_json(game, voice)},
            {"resources", resources_json(game, voice)},
            {"amounts", Json::array()}};
  json["query_fields"].push_back("list");
  json["defaults"].erase("map");
  for (const std::string& mode : data::choices<data::Mode>())
    json["usual_maps"][mode] = word(settings_with("mode", mode).map);
  for (const data::MenuChoice& choice : data::menu_choices({})) json["settings"].push_back(setting_json(choice, voice));
  for (const data::MapType map : data::fixed_map_types) json["mixed_maps"].push_back(word(map));
  for (const data::World world : data::all<data::World>()) {
    json["worlds"].push_back({{"id", word(world)}, {"title", voice(title(world))}, {"region", word(region_of(world))}});
  }
  for (const render::Kind kind : render::marked_kinds)
    json["markers"][data::word(kind)] = web_sign(marker_layers(kind));
  json["markers"]["ship"] = render::web_sign({{render::palette::cream, render::ship_sign()}});
  constexpr int distinct_players = 8;
  for (int player = 1; player <= distinct_players; ++player) {
    json["players"].push_back(
        {{"marker", web_sign(render::player_layers(player))}, {"colour", web_colour(render::player_colour(player))}});
  }
  add_scoring(game, voice, json);
  return json;
}

}  // namespace annoseed::api
