#include "api/json/shares_json.hpp"

#include <nlohmann/json.hpp>

#include "finder/query/shares.hpp"

namespace annoseed::api {

void add_shares(const data::Layout& layout, Json& json) {
  const std::vector<data::Share>& shares = layout.worlds[data::home_world].shares;
  if (shares.empty()) return;
  const auto [least, gap] = finder::span_of(shares);
  json["least_share"] = least.points();
  json["share_gap"] = gap.points();
  for (const auto& [slot, starter, value] : shares) {
    json["shares"].push_back(
        {{"slot", slot}, {"name", starter == nullptr ? Json() : Json(starter->name)}, {"value", value.points()}});
  }
}

}  // namespace annoseed::api
