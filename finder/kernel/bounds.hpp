// Upper bounds on a sum over a world's islands, as tables of losses.
#pragma once

#include <vector>

#include "finder/kernel/plan.hpp"

namespace annoseed::finder {

/// A table with `entry(pool index)` for each island of each list, and `empty` for an empty slot.
template <typename Entry>
PickTables make_tables(const Deal& deal, const Entry& entry, int empty = 0) {
  PickTables tables;
  for (const ListKind kind : data::all<ListKind>()) {
    const PickList& list = deal.lists[kind];
    for (int i = 0; i < list.empty_slot(); ++i)
      tables[kind][i] = static_cast<std::uint8_t>(entry(list.pool_indices[i]));
    tables[kind][list.empty_slot()] = static_cast<std::uint8_t>(empty);
  }
  return tables;
}

/// What each island of a world's pool adds to a Total.
struct PoolValues {
  const std::vector<PoolIsland>& pool;
  const std::vector<RuleSet>& rules;
  std::vector<std::int64_t> values;
};

/// The largest unit that measures all values exactly, or a coarser one where shortfalls would not fit 32 bits.
std::int64_t common_unit(const std::vector<PoolValues>& worlds);

/// No hit's islands in this deal add up to more.
std::int64_t best_possible(const Deal& deal, const PoolValues& values);

/// Counted down from `world_best` in `unit`s, rounded so that it is never too large.
Shortfall plan_shortfall(const Deal& deal, Depth depth, const PoolValues& values, std::int64_t world_best,
                         std::int64_t unit);

std::int64_t divide_rounding_down(std::int64_t value, std::int64_t unit);

}  // namespace annoseed::finder
