#include "api/views/findings_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/request/scoring.hpp"
#include "api/seeds/find_advice.hpp"
#include "api/seeds/worth.hpp"
#include "api/views/chart_json.hpp"
#include "api/views/query_form.hpp"
#include "api/views/voice.hpp"
#include "finder/query/shares.hpp"

namespace annoseed::api {
namespace {

/// The largest first.
void add_starters(const data::WorldLayout& home, Json& row) {
  std::vector<const data::Island*> starters;
  for (const data::PlacedIsland& placed : home.islands) {
    if (kind_of(placed) == IslandKind::Starter) starters.push_back(placed.island);
  }
  std::ranges::stable_sort(starters, std::greater(), &data::Island::land_tiles);
  row["least"] = starters.empty() ? 0 : starters.back()->land_tiles;
  row["gap"] = starters.empty() ? 0 : starters.front()->land_tiles - starters.back()->land_tiles;
  row["starters"] = Json::array();
  for (const data::Island* island : starters)
    row["starters"].push_back(Json::array({island->name, island->land_tiles}));
}

/// Player by player.
void add_players(const std::vector<data::Share>& shares, Json& row) {
  const auto [least, gap] = finder::span_of(shares);
  row.update({{"least", least.points()}, {"gap", gap.points()}});
  for (const data::Share& share : shares) {
    row["starters"].push_back(Json::array({share.starter == nullptr ? "" : share.starter->name, share.value.points()}));
  }
}

Json row_json(const FindAnswer& answer, const finder::Hit& hit) {
  const std::optional<double> lead = lead_of(answer, hit);
  Json row{{"seed", hit.seed},
           {"map", word(hit.map)},
           {"score", hit.score.points()},
           {"lead", lead ? Json(*lead) : Json()},
           {"rivers", hit.rivers}};
  const data::Layout layout = answer.islands_of(hit);
  std::int64_t land = 0;
  for (const data::World world : layout.present_worlds()) {
    const std::int64_t tiles = worth_of(layout.worlds[world]).tiles;
    row["tiles"][word(world)] = tiles;
    if (data::world_facts[world].is_usual) land += tiles;
  }
  row["land"] = land;
  const data::WorldLayout& home = layout.worlds[data::home_world];
  if (home.shares.empty()) {
    add_starters(home, row);
  } else {
    add_players(home.shares, row);
  }
  return row;
}

io::Message what_was_searched(const FindAnswer& answer) {
  const std::size_t maps = answer.query().setups.size();
  if (answer.found.interrupted) return "findings.stopped"_msg(answer.found.scanned);
  const io::Message among = "findings.among"_msg(seeds_searched(answer), maps);
  return answer.found.hits ? "findings.hits"_msg(*answer.found.hits, among) : "findings.uncounted"_msg(among);
}

}  // namespace

std::uint64_t seeds_searched(const FindAnswer& answer) {
  const finder::Request& search = answer.request->search;
  return search.list ? search.list->size() : std::uint64_t{search.last} - search.first + 1;
}

Json findings_json(const FindAnswer& answer, const io::Voice& voice, std::size_t rows) {
  const finder::Query& query = answer.query();
  Json json{{"rank", data::word(query.rank)},
            {"settings", settings_json(query.setups[0].settings)},
            {"origin", voice(what_was_searched(answer))},
            {"formula", voice("findings.formula"_msg(score_recipe(query.scoring, query.setups[0]), query.rank))},
            {"rows", Json::array()},
            {"odds", Json::array()}};
  for (const finder::Setup& setup : query.setups) json["maps"].push_back(word(setup.settings.map));
  for (const finder::Hit& hit : answer.shown().first(std::min(rows, answer.shown().size()))) {
    json["rows"].push_back(row_json(answer, hit));
  }
  if (const auto unequal = unequal_shares(answer)) {
    json["unequal"]["text"] = voice(unequal->text);
    if (unequal->has_more_maps) json["unequal"]["on_all_maps"]["map"] = Json::array({"all"});
  }
  if (answer.advice) json["advice"] = voice(*answer.advice);
  for (const ConditionOdds& each : answer.odds) {
    const io::Field& condition = each.odds.condition;
    json["odds"].push_back({{"without", fields_without(*answer.request, condition)},
                            {"condition", condition_label(condition, voice)},
                            {"frequency", voice(each.frequency)}});
  }
  return json;
}

}  // namespace annoseed::api
