#include <cmath>
#include <ostream>

#include "api/json/json.hpp"
#include "api/json/shares_json.hpp"
#include "api/origin.hpp"
#include "api/request/scoring.hpp"
#include "api/seeds/find_advice.hpp"
#include "api/seeds/worth.hpp"

namespace annoseed::api {
namespace {

/// All but the results.
Json find_head(const FindAnswer& answer, const io::Voice& voice) {
  const finder::Answer& found = answer.found;
  Json head{{"settings", to_json(answer.query().setups[0].settings)},
            {"source", data::word(found.source)},
            {"kernel", answer.kernel},
            {"device", answer.device ? Json(*answer.device) : Json()},
            {"scanned", found.scanned},
            {"seconds", std::round(answer.seconds * 1e6) / 1e6},
            {"hits", found.hits ? Json(*found.hits) : Json()},
            {"interrupted", found.interrupted}};
  std::vector<std::string> maps;
  for (const finder::Setup& setup : answer.query().setups) {
    maps.push_back(word(setup.settings.map));
    head["typical_scores"][maps.back()] = answer.typical_scores[setup.settings.map].points();
  }
  head["settings"]["map"] = io::join(maps, ",");
  for (const auto& [odds, is_default, frequency] : answer.odds) {
    head["odds"].push_back({{"condition", io::concat("--", odds.condition.name, ' ', odds.condition.value)},
                            {"hits", odds.hits},
                            {"trials", odds.trials},
                            {"field", odds.condition.name},
                            {"value", odds.condition.value},
                            {"by_default", is_default},
                            {"frequency", voice(frequency)}});
  }
  if (answer.advice) head["advice"] = to_json(*answer.advice, voice);
  head["rank"] = data::word(answer.query().rank);
  head["ranking"] = voice(ranking_of(answer));
  head["recipe"] = voice(score_recipe(answer.query().scoring, answer.query().setups[0]));
  head["mods"] = pack_mods(*answer.request->pack);
  head["data"] = to_json(origin_of(*answer.request->pack));
  return head;
}

Json hit_json(const FindAnswer& answer, const finder::Hit& hit) {
  Json json{{"seed", hit.seed}, {"map", word(hit.map)}, {"score", hit.score.points()}, {"rivers", hit.rivers}};
  if (answer.query().rank == finder::Rank::Fair) json["weakest_starter"] = hit.precedence.points();
  const data::Layout layout = answer.islands_of(hit);
  add_shares(layout, json);
  for (const data::World world : layout.present_worlds()) {
    const WorldWorth worth = worth_of(layout.worlds[world]);
    json["worlds"][word(world)] = {{"tiles", worth.tiles}, {"rivers", worth.rivers}, {"islands", worth.names}};
  }
  return json;
}

/// With a blank after each of its own colons and commas, and `between` before each key but the first.
void write_members(const Json& object, std::string_view between, std::ostream& out) {
  std::string_view before;
  for (const auto& item : object.items()) {
    out << before << '"' << item.key() << "\": " << json_text(item.value(), -1);
    before = between;
  }
}

}  // namespace

Json to_json(const FindAnswer& answer, const io::Voice& voice) {
  Json json = find_head(answer, voice);
  Json& results = json["results"] = Json::array();
  for (const finder::Hit& hit : answer.shown()) results.push_back(hit_json(answer, hit));
  return json;
}

void write_json(const FindAnswer& answer, const io::Voice& voice, std::ostream& out) {
  write_members(find_head(answer, voice), ",\n  ", out << "{\n  ");
  out << ",\n  \"results\": [";
  for (const finder::Hit& hit : answer.shown()) {
    if (!out) return;
    write_members(hit_json(answer, hit), ", ", out << (&hit == answer.shown().data() ? "\n    {" : ",\n    {"));
    out << '}';
  }
  out << (answer.shown().empty() ? "]\n}\n" : "\n  ]\n}\n");
}

}  // namespace annoseed::api
