// Upper bounds on a sum over a world's islands, as tables of losses.
#pragma once

#include <vector>

#include "finder/kernel/plan.hpp"

namespace annoseed::finder {

/// A table with `entry(pool index)` for each island of each list, and `empty` for an empty slot.
template <typename Entry>
PickTables make_tables(const Draft& draft, const Entry& entry, int empty = 0) {
  PickTables tables;
  for (const ListKind kind : data::all<ListKind>()) {
    const PickList& list = draft.lists[kind];
    for (int i = 0; i < list.empty_slot(); ++i)
      tables[kind][i] = static_cast<std::uint8_t>(entry(list.pool_indices[i]));
    tables[kind][list.empty_slot()] = static_cast<std::uint8_t>(empty);
  }
  return tables;
}

/// What each island of a world's pool adds to a sum.
struct PoolValues {
  const std::vector<PoolIsland>& pool;
  const std::vector<RuleSet>& rules;
  std::vector<std::int64_t> values;

  /// From the lowest value to the highest, an empty slot's 0 included.
  std::int64_t width() const;
};

/// No hit's islands in this draft add up to more.
std::int64_t best_possible(const Draft& draft, const PoolValues& values);

/// Counted down from `world_best`. It is exact for a whole world, and else never too large.
Shortfall plan_shortfall(const Draft& draft, Depth depth, const PoolValues& values, std::int64_t world_best);

}  // namespace annoseed::finder
