#include "api/request/fields.hpp"

#include <utility>

#include "finder/query/query.hpp"
#include "render/map/world_map.hpp"

namespace annoseed::api {
namespace {

FieldSpec roster_field(std::string name, const data::Roster& roster, io::Message help) {
  return number_field(std::move(name), "N", 0, roster.most_switched(), std::move(help))
      .by_default(std::to_string(data::Settings().*roster.switched));
}

/// It has no default of its own, because the campaign's differs.
FieldSpec map_field(MapCount maps) {
  FieldSpec field = choice_field("map", "TYPE", data::choices<data::MapType>(), "help.map"_msg(maps == MapCount::Many));
  field.fallback.reset();
  if (maps == MapCount::Many) {
    field.type = FieldType::List;
    field.choices.emplace_back("all");
  }
  return field;
}

}  // namespace

Fields settings_fields(MapCount maps) {
  using namespace data;
  const std::vector<std::string> sizes = words_of({Size::Large, Size::Medium, Size::Small});
  return {map_field(maps),
          choice_field("map-size", "SIZE", sizes, "field.map-size"_msg()),
          choice_field("island-size", "SIZE", sizes, "field.island-size"_msg()),
          choice_field("difficulty", "LEVEL", choices<Difficulty>(), "field.difficulty"_msg()),
          choice_field("mode", "MODE", choices<Mode>(), "field.mode"_msg()),
          choice_field("dlc1", "on|off", {"on", "off"}, "field.dlc1"_msg()),
          choice_field("dlc6", "on|off", {"on", "off"}, "field.dlc6"_msg()),
          choice_field("dlc12", "on|off", {"on", "off"}, "field.dlc12"_msg()),
          roster_field("npcs", world_facts[World::Old].traders, "help.npcs"_msg()),
          roster_field("pirates", world_facts[World::Old].pirates, "field.pirates"_msg()),
          roster_field("new-npcs", world_facts[World::New].traders, "field.new-npcs"_msg()),
          roster_field("new-pirates", world_facts[World::New].pirates, "field.new-pirates"_msg()),
          choice_field("fertility", "AMOUNT", choices<Amount>(), "field.fertility"_msg())
              .by_default(word(Settings().fertility)),
          choice_field("minerals", "AMOUNT", choices<Amount>(), "field.minerals"_msg())
              .by_default(word(Settings().minerals)),
          path_field("pack", "FILE", "help.pack"_msg())};
}

Fields condition_fields() {
  using enum finder::ConditionField::Form;
  constexpr int largest_count = 1000;
  Fields fields;
  for (const auto& [name, form, placeholder, help, parse] : finder::Condition::fields()) {
    fields.push_back(form == finder::ConditionField::Form::Count
                         ? number_field(name, placeholder, 0, largest_count, help)
                         : (form == List ? list_field : text_field)(name, placeholder, help).repeated());
  }
  return fields + Fields{list_field("extra-draws", "LIST", "help.extra-draws"_msg()).by_default("predicted,0,1,2"),
                         choice_field("rank", "ORDER", data::choices<finder::Rank>(), "help.rank"_msg()),
                         players_field("help.players"_msg())};
}

FieldSpec players_field(io::Message help) {
  constexpr int most_players = 100;
  return number_field("players", "N", 2, most_players, std::move(help));
}

Fields deal_fields() {
  return {list_field("extra-draws", "N", "help.show_extra-draws"_msg()).by_default("predicted"),
          text_field("grows", "A=LIST", "help.show_grows"_msg()).repeated(),
          text_field("mines", "A=LIST", "help.show_mines"_msg()).repeated()};
}

Fields scoring_fields() {
  return {list_field("score", "ISLAND=VALUE", "help.score"_msg()).repeated(),
          list_field("weight", "LIST", "help.weight"_msg()).repeated()};
}

Fields search_fields() {
  return {text_field("top", "N", "help.top"_msg()).by_default("15"),
          number_field("from", "SEED", 0, data::last_seed, "help.from"_msg()).by_default("0"),
          number_field("to", "SEED", 0, data::last_seed, "help.to"_msg()).by_default(std::to_string(data::last_seed)),
          path_field("seeds", "FILE", "help.seeds"_msg()),
          path_field("save", "FILE", "help.save"_msg()),
          switch_field("rescan", "help.rescan"_msg()),
          path_field("cache", "DIR", "help.cache"_msg()),
          path_field("config", "FILE", "help.config"_msg())};
}

Fields worker_fields() {
  return {number_field("threads", "N", 1, 1024, "help.threads"_msg()),
          text_field("kernel", "NAME", "help.kernel"_msg()).by_default("auto")};
}

Fields map_style_fields() {
  using render::MapStyle;
  std::vector<std::string> worlds = data::choices<data::World>();
  worlds.emplace_back("all");
  return {choice_field("world", "WORLD", worlds, "help.world"_msg()).by_default("all"),
          number_field("size", "PX", MapStyle::least_width, MapStyle::most_width, "help.size"_msg())
              .by_default(std::to_string(MapStyle().width)),
          switch_field("minimap", "help.minimap"_msg())};
}

FieldSpec pack_operand(std::string name) {
  return path_field(std::move(name), "", "help.pack_operand"_msg()).required();
}

}  // namespace annoseed::api
