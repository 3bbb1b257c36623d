#include "api/seeds/worth.hpp"

#include <algorithm>
#include <cmath>

#include "data/resource_names.hpp"
#include "finder/generator/generator.hpp"

namespace annoseed::api {

IslandKind kind_of(const data::PlacedIsland& placed) {
  if (!placed.is_reachable()) return IslandKind::Unreachable;
  if (placed.island->roles.contains(data::Role::Pirate)) return IslandKind::Pirate;
  if (placed.island->is_character()) return IslandKind::Trader;
  return placed.slot.role == data::Role::Starter ? IslandKind::Starter : IslandKind::Island;
}

std::string likeness_of(const data::PlacedIsland& placed) {
  return io::concat(placed.island->name, ' ', data::word(kind_of(placed)));
}

std::vector<io::Message> describe_shares(const std::vector<data::Share>& shares) {
  std::vector<io::Message> parts;
  parts.reserve(shares.size());
  for (const auto& [slot, starter, value] : shares)
    parts.push_back("shares.one"_msg(starter == nullptr ? "-" : starter->name, std::llround(value.points())));
  return parts;
}

void warn_of_caveats(const std::vector<data::ScoredLayout>& layouts, const Context& context) {
  std::vector<io::Message> said;
  for (const data::ScoredLayout& scored : layouts) {
    for (const io::Message& caveat : finder::caveats(scored.layout)) {
      if (std::ranges::count(said, caveat) == 0) context.warn(said.emplace_back(caveat));
    }
  }
}

WorldWorth worth_of(const data::WorldLayout& world) {
  WorldWorth worth;
  for (const data::PlacedIsland& placed : world.islands) {
    if (!placed.is_land()) continue;
    worth.tiles += placed.island->land_tiles;
    worth.rivers += placed.island->river ? 1 : 0;
    worth.names.push_back(placed.island->name);
  }
  return worth;
}

std::vector<data::DepositRange> deposits_in(const data::WorldLayout& world) {
  std::vector<data::DepositRange> totals;
  for (std::size_t i = 0; world.deal && i < world.islands.size(); ++i) {
    if (!world.islands[i].is_land()) continue;
    for (const data::DepositRange& deposit : world.deal->islands[i].deposits) {
      auto total = std::ranges::find(totals, deposit.guid, &data::DepositRange::guid);
      if (total == totals.end()) total = totals.insert(total, {deposit.guid});
      total->least += deposit.least;
      total->most += deposit.most;
    }
  }
  std::ranges::stable_sort(totals, std::greater(), &data::DepositRange::most);
  return totals;
}

KnownMeasures known_measures(const data::Game& game) {
  KnownMeasures known;
  std::vector<io::Message> missing;
  for (const finder::Measure measure : data::all<finder::Measure>()) {
    if (measure == finder::Measure::Land) continue;
    if (std::ranges::any_of(game.islands,
                            [&](const data::Island& island) { return amount_of(measure, island).has_value(); })) {
      known.besides_land.push_back(measure);
    } else {
      missing.push_back("measure.name"_msg(measure));
    }
  }
  if (!missing.empty()) known.how_to_get_more = "worth.unknown_measures"_msg(missing);
  return known;
}

io::Message describe_resources(const data::Game& game, const data::IslandResources& resources,
                               data::ResourceKind kind) {
  if (kind == data::ResourceKind::Deposit) return describe_deposits(game, resources.deposits);
  return "io.text"_msg(resource_names(game, resources.fertilities));
}

}  // namespace annoseed::api
