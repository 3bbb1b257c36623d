#include "test/support/random_queries.hpp"

#include <algorithm>
#include <cmath>

#include "data/landmarks.hpp"
#include "data/pack/pack.hpp"
#include "data/placement.hpp"
#include "data/resource_names.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"
#include "io/error.hpp"
#include "test/support/plain_filter.hpp"

namespace annoseed::test {

data::Game QueryMaker::altered_game() {
  data::Game game{data::builtin_pack().game().islands, data::builtin_pack().game().templates};
  const int one_gone_in = 2 + below(12);
  std::vector<data::Island> islands;
  for (data::Island island : game.islands) {
    if (one_in(one_gone_in)) continue;
    if (!island.is_character()) {
      if (one_in(10)) island.roles = one_in(2) ? data::EnumSet{data::Role::Starter} : data::EnumSet{data::Role::Normal};
      if (island.size == data::Size::Small && one_in(4)) island.roles.insert(data::Role::Starter);
      if (one_in(20) && is_usual(island.region)) island.river = !island.river;
    }
    islands.push_back(island);
    if (!island.is_character() && one_in(12)) {
      island.base_name = one_in(2) ? island.family() : island.path;
      island.name += "x";
      island.land_tiles += 100;
      islands.push_back(island);
    }
  }
  game.islands = islands;
  for (data::MapTemplate& map : game.templates) {
    std::erase_if(map.slots, [&](const data::Slot&) { return one_in(10); });
    for (data::Slot& slot : map.slots) {
      if (slot.role > data::Role::Starter) continue;
      if (one_in(8)) slot.size = any<data::Size>();
      if (one_in(12)) slot.role = one_in(2) ? data::Role::Starter : data::Role::Normal;
    }
  }
  return game;
}

data::Game QueryMaker::modded_game() {
  data::Game game = data::builtin_pack().game();
  const int copies = one_in(3) ? 1 + below(2) : 0;
  const bool moves_rivers = one_in(2);
  for (std::size_t i = 0, originals = game.islands.size(); i < originals; ++i) {
    if (game.islands[i].is_character()) continue;
    game.islands[i].base_name = game.islands[i].family();
    for (int copy = 0; copy < copies; ++copy) {
      data::Island island = game.islands[i];
      island.name += io::concat("_", copy);
      island.path = io::concat("data/mod", copy, "/", island.path);
      if (!one_in(8)) island.base_name += io::concat("_", copy);
      island.land_tiles += below(1000);
      game.islands.push_back(island);
    }
    if (moves_rivers && game.islands[i].river) game.islands[i].path.insert(0, "data/zz/");
  }
  for (data::Island& island : game.islands) {
    island.harbour_tiles = below(9000);
    island.largest_area = island.land_tiles / 2;
    island.sites = {{{below(8), below(4), below(3)}}, 15};
  }
  std::ranges::sort(game.islands, {}, &data::Island::path);
  const int more_slots = one_in(3) ? 40 + below(55) : below(4);
  const bool mixes_seats = one_in(2);
  for (data::MapTemplate& map : game.templates) {
    for (int i = 0; i < more_slots; ++i) {
      map.slots.push_back(
          {one_in(4) ? any<data::Role>() : data::Role::Normal, any<data::Size>(), {8 * below(250), 8 * i + 1}});
    }
    for (data::Slot& slot : map.slots) {
      if (slot.role > data::Role::Starter) slot.size = mixes_seats && one_in(2) ? any<data::Size>() : data::Size::Small;
    }
    if (one_in(6)) map.slots[below(static_cast<int>(map.slots.size()))].position.x = 5000;
  }
  if (one_in(2)) fix_pool_islands(game);
  return game;
}

void QueryMaker::fix_pool_islands(data::Game& game) {
  for (data::MapTemplate& map : game.templates) {
    for (int i = 0; i < 6; ++i) {
      const data::Island& island = game.islands[below(static_cast<int>(game.islands.size()))];
      if (island.region != region_of(map.world) || island.is_character()) continue;
      map.fixed.push_back({.path = island.path, .position = {8 * below(200), 8 * below(200)}, .rotation = below(4)});
    }
  }
}

data::World QueryMaker::world_of(const finder::Setup& setup) {
  const std::vector<data::World> present = setup.present_worlds();
  return present[below(static_cast<int>(present.size()))];
}

finder::Subject QueryMaker::subject(const finder::Setup& setup, data::World world, const data::WorldLayout& layout) {
  const std::vector<data::Landmark> landmarks = data::landmarks(*setup.game, *layout.map_template);
  const data::Island& island =
      *layout.islands[one_in(2) ? below(static_cast<int>(layout.islands.size())) : layout.islands.size() - 1 - below(5)]
           .island;
  std::string name = island.name + (!island.is_character() && one_in(2) ? "*" : "");
  if (!island.is_character() && one_in(3)) name += "/" + choice(setup, world);
  if (one_in(5)) name = "starters";
  if (one_in(6) && !landmarks.empty()) name = landmarks[below(static_cast<int>(landmarks.size()))].name;
  return finder::parse_subject(*setup.game, world, name);
}

std::string QueryMaker::choice(const finder::Setup& setup, data::World world) {
  const std::vector<finder::PoolIsland>& pool = setup.worlds[world].pool;
  std::vector<std::string> names;
  for (int left = 1 + below(3); left > 0; --left) {
    const data::Island& island = *pool[below(static_cast<int>(pool.size()))].island;
    names.push_back(one_in(8) ? word(island.size) : island.name + (one_in(2) ? "*" : ""));
  }
  return one_in(20) ? "any" : io::join(names, "/");
}

finder::Count QueryMaker::count(const finder::Setup& setup, data::World world, const data::Layout& example) {
  const bool counts_rivers = setup.settings.dlc1 && one_in(8);
  const std::string name = counts_rivers ? "rivers" : io::concat(word(world), ':', choice(setup, world));
  finder::Count count{any<finder::Bound>(), finder::select_islands(*setup.game, name), 0, {"min", name}};
  const auto in_example = [&] {
    int found = 0;
    for (const finder::Selection& each : count.selections) {
      for (const data::PlacedIsland& placed : example.worlds[each.world].islands) {
        const bool may_count =
            placed.is_reachable() && (!count.among_starters || placed.slot.role == data::Role::Starter);
        found += may_count && each.islands.contains(placed.island) ? 1 : 0;
      }
    }
    return found;
  };
  count.among_starters = count.bound == finder::Bound::Min && !counts_rivers && one_in(2);
  if (in_example() == 0) count.among_starters = false;
  count.amount = in_example();
  return count;
}

std::optional<finder::Reach> QueryMaker::reach(const finder::ResourceClause& holder, const data::WorldLayout& example,
                                               const data::PlacedIsland& home) {
  finder::Reach reach{holder, holder};
  reach.fertilities.kind = data::ResourceKind::Fertility;
  reach.deposits.kind = data::ResourceKind::Deposit;
  reach.fertilities.resources = reach.deposits.resources = {};
  reach.fertilities.amounts = reach.deposits.amounts = {};
  for (int left = 1 + below(3); left > 0; --left) {
    const int other = below(static_cast<int>(example.islands.size()));
    const data::IslandResources& has = example.deal->islands[other];
    const bool is_deposit = one_in(2);
    const std::vector<data::Guid> resources = is_deposit ? has.sure_deposits() : has.fertilities;
    if (resources.empty() || !example.islands[other].is_reachable()) continue;
    (is_deposit ? reach.deposits : reach.fertilities)
        .resources.push_back(resources[below(static_cast<int>(resources.size()))]);
    reach.tiles = std::max(reach.tiles, static_cast<int>(std::ceil(plain_distance(home, example.islands[other]))));
  }
  return reach.fertilities.resources.empty() && reach.deposits.resources.empty() ? std::nullopt : std::optional(reach);
}

void QueryMaker::ask_more(finder::Query& query, data::Seed example) {
  const finder::Setup& setup = query.setups[0];
  data::Layout layout = finder::generate(setup, example);
  finder::place_and_deal(setup, layout);
  finder::Conditions& conditions = query.conditions;
  if (one_in(3)) query.rank = finder::Rank::Rivers;
  const bool has_measures = finder::unmeasured_islands(finder::Measure::Oil, setup, data::home_world).empty();
  if (has_measures && one_in(3)) query.scoring.measure_weights[any<finder::Measure>()] = (below(40) - 10) / 4.0;
  for (int left = 1 + below(2); left > 0; --left) {
    const auto world = one_in(2) ? data::home_world : world_of(setup);

    const data::WorldLayout& part = layout.worlds[world];
    enum class Kind { Pin, Near, Far, Limit, Count, Resource, Reach };
    const auto kind = static_cast<Kind>(below(7));
    if (kind == Kind::Count) {
      conditions.emplace_back(count(setup, world, layout));
    } else if (kind == Kind::Pin) {
      const finder::Subject pinned = subject(setup, world, part);
      for (const data::PlacedIsland& placed : part.islands) {
        if (!pinned.islands.contains(placed.island) || pinned.landmarks.contains(part.map_template) ||
            placed.standing != data::Standing::OnSlot)
          continue;
        conditions.emplace_back(
            finder::Pin{finder::Demand::Want, world, pinned, data::slot_number(*part.map_template, placed.slot)});
      }
    } else if (kind == Kind::Near || kind == Kind::Far) {
      finder::Spacing spacing{kind == Kind::Near ? finder::Closeness::Near : finder::Closeness::Far, world,
                              subject(setup, world, part), subject(setup, world, part)};
      const double tiles = plain_distance(spacing, *setup.game, part);
      if (std::isinf(tiles)) continue;
      spacing.tiles = static_cast<int>(kind == Kind::Near ? std::ceil(tiles) : std::floor(tiles));
      conditions.emplace_back(spacing);
    } else if (kind == Kind::Limit) {
      finder::Limit limit{any<finder::Bound>(), has_measures ? any<finder::Measure>() : finder::Measure::Land};
      if (one_in(2)) limit.world = world;
      for (const data::World each : data::all<data::World>()) {
        for (const data::PlacedIsland& placed : layout.worlds[each].islands) {
          if (limit.covers(each) && placed.is_land())
            limit.amount += finder::amount_of(limit.measure, *placed.island).value();
        }
      }
      conditions.emplace_back(limit);
    } else if (setup.game->resources) {
      const int chosen = below(6);
      const data::PlacedIsland& placed = part.islands[chosen];
      const auto what = any<data::ResourceKind>();
      const data::IslandResources& has = part.deal->islands[chosen];
      std::vector<data::Guid> resources = what == data::ResourceKind::Fertility ? has.fertilities : has.sure_deposits();
      if (resources.empty() || !placed.is_reachable()) continue;
      const bool is_any_starter = placed.slot.role == data::Role::Starter && one_in(2);

      const std::string name = placed.island->name + (one_in(3) ? "/" + choice(setup, world) : "");
      finder::ResourceClause clause{
          what,     world, finder::Holder::SomeStarter, {}, {resources[below(static_cast<int>(resources.size()))]},
          "starter"};
      if (chosen % 3 != 0) clause.extra_draws = {part.deal->extra_draws};  // Predicting them is slow.
      if (!is_any_starter) {
        clause.holder = finder::Holder::Island;
        clause.islands = finder::select_islands(*setup.game, io::concat(word(world), ':', name)).at(0).islands;
        clause.name = name;
      }
      for (const data::DepositRange& deposit : has.deposits) {
        if (deposit.guid == clause.resources[0] && deposit.least > 1 && one_in(2))
          clause.amounts[deposit.guid] = deposit.least;
      }
      if (kind == Kind::Resource) {
        conditions.emplace_back(clause);
      } else if (const std::optional<finder::Reach> close_by = reach(clause, part, placed)) {
        conditions.emplace_back(*close_by);
      }
    }
  }
}

finder::Clause QueryMaker::clause(const finder::Setup& setup) {
  finder::Clause clause{one_in(2)   ? finder::Demand::Avoid
                        : one_in(3) ? finder::Demand::WantStarter
                                    : finder::Demand::Want,
                        world_of(setup)};
  const std::vector<finder::PoolIsland>& pool = setup.worlds[clause.world].pool;
  const finder::PoolIsland& chosen = pool[below(static_cast<int>(pool.size()))];
  const bool with_twins = one_in(3);
  const bool with_rivers = clause.demand == finder::Demand::Avoid && one_in(4);
  for (const finder::PoolIsland& entry : pool) {
    if (&entry == &chosen || (with_twins && entry.family == chosen.family) ||
        (with_rivers && entry.island->river && one_in(3))) {
      clause.islands.insert(entry.island);
    }
  }
  clause.name = chosen.island->name;
  return clause;
}

finder::Scoring QueryMaker::scoring(const finder::Setup& setup) {
  finder::Scoring scoring;
  enum class Style { Default, ManyTies, Signed, OneHuge };
  const auto style = static_cast<Style>(below(4));
  for (const data::World world : data::all<data::World>()) {
    if (style != Style::Default && one_in(2)) scoring.world_weights[world] = (below(9) - 2) / 3.0;
    for (const finder::PoolIsland& entry : setup.worlds[world].pool) {
      if (style == Style::ManyTies) scoring.values[world][entry.island] = one_in(15) ? 1 : 0;
      if (style == Style::Signed && one_in(3)) scoring.values[world][entry.island] = (below(600'000) - 300'000) / 10.0;
      if (style == Style::OneHuge && one_in(40)) scoring.values[world][entry.island] = one_in(2) ? 1e8 : -1e8;
    }
  }
  if (style == Style::Signed) scoring.size_weights[any<data::Size>()] = below(5) - 2;
  return scoring;
}

finder::Query QueryMaker::query(const data::Game& game) {
  data::Settings settings{any<data::MapType>(),
                          one_in(2) ? data::Size::Large : any<data::Size>(),
                          any<data::Size>(),
                          any<data::Difficulty>(),
                          one_in(6) ? data::Mode::Campaign : data::Mode::Single,
                          one_in(2),
                          below(3),
                          below(2),
                          below(2),
                          below(2)};
  if (settings.mode == data::Mode::Campaign) {
    settings.map = data::MapType::Archipelago;
    settings.map_size = data::Size::Large;
  }
  settings.dlc1 = !one_in(5);
  const auto worlds = one_in(4) ? data::EnumSet<data::World>::full() : data::usual_worlds;
  finder::Query query;
  const bool several_maps = settings.mode != data::Mode::Campaign && one_in(4);
  const data::MapType first_map = settings.map;
  for (const data::MapType map : data::all<data::MapType>()) {
    settings.map = map;
    if (map == first_map || (several_maps && one_in(3))) query.setups.push_back(finder::set_up(game, settings, worlds));
  }
  for (int left = below(4); left > 0; --left) query.conditions.emplace_back(clause(query.setups[0]));
  if (one_in(4)) query.conditions.emplace_back(finder::RiverLimit{6 + below(12)});
  query.scoring = scoring(query.setups[0]);
  query.rank = one_in(3) ? finder::Rank::Fair : one_in(3) ? finder::Rank::Share : finder::Rank::Total;
  if (query.rank == finder::Rank::Share && one_in(2)) query.players = 2 + below(2);
  return query;
}

bool is_dead_end(const finder::Query& query) {
  return std::ranges::any_of(
      query.setups, [&](const auto& setup) { return finder::find_dead_end(query.conditions, setup).has_value(); });
}

std::vector<finder::Hit> plain_hits(const finder::Query& query, finder::SeedSpan seeds) {
  std::vector<finder::Hit> hits;
  for (const finder::Setup& setup : query.setups) {
    for (const data::Seed seed : seeds.to_list()) {
      if (const auto hit = finder::evaluate(query, setup, seed)) hits.push_back(*hit);
    }
  }
  std::ranges::sort(hits, finder::ranks_before);
  return hits;
}

std::string hits_text(const std::vector<finder::Hit>& hits, std::size_t count) {
  std::string text;
  for (const finder::Hit& hit : std::span(hits).first(std::min(count, hits.size()))) {
    text += io::concat(hit.seed, " ", word(hit.map), " ", hit.score.text(), " ", hit.precedence.text(), "\n");
  }
  return text;
}

}  // namespace annoseed::test
