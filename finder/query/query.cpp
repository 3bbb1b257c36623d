#include "finder/query/query.hpp"

#include <algorithm>
#include <tuple>

#include "finder/generator/generator.hpp"

namespace annoseed::finder {

bool ranks_before(const Hit& a, const Hit& b) {
  return std::tie(b.precedence, b.score, a.seed, a.map) < std::tie(a.precedence, a.score, b.seed, b.map);
}

std::optional<Hit> evaluate(const Query& query, const Setup& setup, data::Seed seed) {
  LazyWorlds worlds(setup, seed);
  return all_hold(query.conditions, worlds) ? std::optional(rate(query, worlds)) : std::nullopt;
}

Hit rate(const Query& query, LazyWorlds& worlds) {
  Hit hit{.seed = worlds.seed(), .map = worlds.setup().settings.map};
  std::optional<data::Score> weakest;
  for (const data::World world : data::all<data::World>()) {
    for (const data::PlacedIsland& placed : worlds.layout(world).islands) {
      if (placed.is_land() && placed.island->river) ++hit.rivers;
      if (!placed.is_scored()) continue;
      const data::Score worth = query.scoring.worth(world, *placed.island);
      hit.score += worth;

      if (world == data::home_world && placed.slot.role == data::Role::Starter) {
        weakest = std::min(weakest.value_or(worth), worth);
      }
    }
  }
  if (query.rank == Rank::Rivers) hit.precedence = precedence_of_rivers(hit.rivers);
  if (query.rank == Rank::Fair) hit.precedence = weakest.value_or(data::Score{});
  if (query.rank == Rank::Share) {
    data::WorldLayout home = worlds.layout(data::home_world);
    share_out(query.scoring, query.players, home);
    hit.precedence = span_of(home.shares).least;
  }
  return hit;
}

}  // namespace annoseed::finder
