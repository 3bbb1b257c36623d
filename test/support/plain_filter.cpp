#include "test/support/plain_filter.hpp"

#include "data/landmarks.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace annoseed::test {
namespace {

bool is_outside(const data::PlacedIsland& placed, const data::WorldLayout& world) {
  const data::Point corner = placed.slot.position;
  return std::ranges::count(world.map_template->slots, placed.slot) > 0 &&
         std::max(corner.x, corner.y) >= world.map_template->extent;
}

std::vector<std::pair<double, double>> points_of(const finder::Subject& subject, const data::Game& pack,
                                                 const data::WorldLayout& layout) {
  for (const data::Landmark& landmark : data::landmarks(pack, *layout.map_template)) {
    const data::Square square = landmark.square;
    if (landmark.name == subject.name)
      return {{square.corner.x + square.side / 2.0, square.corner.y + square.side / 2.0}};
  }
  std::vector<data::Slot> slots;
  for (const data::PlacedIsland& placed : layout.islands) {
    if (!subject.islands.contains(placed.island) || is_outside(placed, layout)) continue;
    data::Slot& moved = slots.emplace_back(placed.slot);
    if (placed.move) moved.position = {moved.position.x + placed.move->by.x, moved.position.y + placed.move->by.y};
  }
  for (const data::Slot& slot : layout.map_template->slots) {
    if (subject.name == "starters" && slot.role == data::Role::Starter) slots.push_back(slot);
  }
  std::vector<std::pair<double, double>> points;
  for (const data::Slot& slot : slots) {
    const double half = slot.size == data::Size::Small ? 96 : slot.size == data::Size::Medium ? 136 : 192;
    points.emplace_back(slot.position.x + half, slot.position.y + half);
  }
  return points;
}

struct PlainJudge {
  const finder::Setup& setup;
  data::Layout layout;

  bool operator()(const finder::Clause& clause) const {
    const auto count =
        std::ranges::count_if(layout.worlds[clause.world].islands, [&](const data::PlacedIsland& placed) {
          return clause.islands.contains(placed.island) && !is_outside(placed, layout.worlds[clause.world]) &&
                 (clause.demand != finder::Demand::WantStarter || placed.slot.role == data::Role::Starter);
        });
    return clause.demand == finder::Demand::Avoid ? count == 0 : count > 0;
  }

  bool operator()(const finder::RiverLimit& limit) const {
    int rivers = 0;
    for (const data::WorldLayout& world : layout.worlds) {
      for (const data::PlacedIsland& placed : world.islands)
        rivers += placed.island->river && !is_outside(placed, world) ? 1 : 0;
    }
    return rivers <= limit.most;
  }

  bool operator()(const finder::Pin& pin) const {
    const data::WorldLayout& world = layout.worlds[pin.world];
    return std::ranges::any_of(world.islands, [&](const data::PlacedIsland& placed) {
      return pin.subject.islands.contains(placed.island) && !is_outside(placed, world) &&
             data::slot_number(*world.map_template, placed.slot) == pin.slot;
    });
  }

  bool operator()(const finder::Spacing& spacing) const {
    const double tiles = plain_distance(spacing, *setup.game, layout.worlds[spacing.world]);
    return spacing.closeness == finder::Closeness::Near ? tiles <= spacing.tiles : tiles >= spacing.tiles;
  }

  bool operator()(const finder::Limit& limit) const {
    std::int64_t sum = 0;
    for (const data::World world : data::all<data::World>()) {
      for (const data::PlacedIsland& placed : layout.worlds[world].islands) {
        const data::Island& island = *placed.island;
        if ((limit.world ? limit.world != world : world == data::World::Enbesa) ||
            is_outside(placed, layout.worlds[world]) || island.is_character())
          continue;
        const auto& sites = island.sites.counts.items;
        sum += std::array{island.land_tiles,    island.harbour_tiles.value_or(0),
                          sites[0].value_or(0), sites[1].value_or(0),
                          sites[2].value_or(0), island.largest_area.value_or(0)}
                   .at(static_cast<std::size_t>(limit.measure));
      }
    }
    return limit.bound == finder::Bound::Min ? sum >= limit.amount : sum <= limit.amount;
  }

  bool operator()(const finder::Count& count) const {
    int found = 0;
    for (const finder::Selection& each : count.selections) {
      const data::WorldLayout& world = layout.worlds[each.world];
      for (const data::PlacedIsland& placed : world.islands) {
        const bool is_counted = each.islands.contains(placed.island) && !is_outside(placed, world) &&
                                (!count.among_starters || placed.slot.role == data::Role::Starter);
        found += is_counted ? 1 : 0;
      }
    }
    return count.bound == finder::Bound::Min ? found >= count.amount : found <= count.amount;
  }

  bool operator()(const finder::Reach& reach) const {
    return holder_has(reach.fertilities, [&](const data::WorldLayout& world, std::size_t holder) {
      const auto is_close = [&](const finder::ResourceClause& wish, int guid) {
        for (std::size_t i = 0; i < world.islands.size(); ++i) {
          if (!is_outside(world.islands[i], world) && has(wish, guid, world.deal->islands[i]) &&
              plain_distance(world.islands[holder], world.islands[i]) <= reach.tiles)
            return true;
        }
        return false;
      };
      return std::ranges::all_of(reach.fertilities.resources, std::bind_front(is_close, reach.fertilities)) &&
             std::ranges::all_of(reach.deposits.resources, std::bind_front(is_close, reach.deposits));
    });
  }

  bool operator()(const finder::ResourceClause& clause) const {
    return holder_has(clause, [&](const data::WorldLayout& world, std::size_t i) {
      return std::ranges::all_of(clause.resources, [&](int guid) { return has(clause, guid, world.deal->islands[i]); });
    });
  }

  static bool has(const finder::ResourceClause& wish, int guid, const data::IslandResources& island) {
    if (wish.kind == data::ResourceKind::Fertility) return std::ranges::count(island.fertilities, guid) > 0;
    const int amount = wish.amounts.contains(guid) ? wish.amounts.at(guid) : 1;
    return std::ranges::any_of(island.deposits,
                               [&](const auto& each) { return each.guid == guid && each.least >= amount; });
  }

  bool holder_has(const finder::ResourceClause& clause,
                  const std::function<bool(const data::WorldLayout&, std::size_t)>& test) const {
    return std::ranges::all_of(clause.extra_draws, [&](data::DrawCount extra) {
      data::Layout dealt = finder::generate(setup, layout.seed);
      finder::place_and_deal(setup, dealt, {{extra, extra, extra, extra}});
      const data::WorldLayout& world = dealt.worlds[clause.world];
      int meant = 0;
      int satisfied = 0;
      for (std::size_t i = 0; i < world.islands.size(); ++i) {
        if (clause.islands.empty() ? world.islands[i].slot.role != data::Role::Starter
                                   : !clause.islands.contains(world.islands[i].island))
          continue;
        if (is_outside(world.islands[i], world)) continue;
        ++meant;
        satisfied += test(world, i) ? 1 : 0;
      }
      return satisfied > 0 && (clause.holder != finder::Holder::AllStarters || satisfied == meant);
    });
  }
};

}  // namespace

double plain_distance(const finder::Spacing& spacing, const data::Game& game, const data::WorldLayout& layout) {
  double closest = INFINITY;
  for (const auto& a : points_of(spacing.first, game, layout)) {
    for (const auto& b : points_of(spacing.second, game, layout)) {
      if (a != b) closest = std::min(closest, std::hypot(a.first - b.first, a.second - b.second));
    }
  }
  return closest;
}

double plain_distance(const data::PlacedIsland& a, const data::PlacedIsland& b) {
  const auto middle = [](const data::PlacedIsland& placed, int data::Point::*axis) {
    const int half = std::array{96, 136, 192}[static_cast<std::size_t>(placed.slot.size)];
    return placed.slot.position.*axis + half + (placed.move ? placed.move->by.*axis : 0);
  };
  return std::hypot(middle(a, &data::Point::x) - middle(b, &data::Point::x),
                    middle(a, &data::Point::y) - middle(b, &data::Point::y));
}

bool plain_filter(const finder::Conditions& conditions, const finder::Setup& setup, data::Seed seed) {
  PlainJudge judge{setup, finder::generate(setup, seed)};
  if (!finder::of_kind<finder::Spacing>(conditions).empty()) finder::place_and_deal(setup, judge.layout);
  return std::ranges::all_of(conditions, [&](const finder::Condition& each) { return each.visit(judge); });
}

}  // namespace annoseed::test
