// Upper bounds on a sum over a world's islands. A bound is the best possible sum less a loss for each pick.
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

  /// Gives the distance from the lowest value to the highest. An empty slot counts as a value of 0.
  std::int64_t width() const;
};

/// Gives a sum that no hit's islands in this draft exceed.
std::int64_t best_possible(const Draft& draft, const PoolValues& values);

/// Plans how far a seed's sum stays below `world_best`. The result is exact where the whole world is drafted, and
/// otherwise never too large, so no hit is dropped.
Shortfall plan_shortfall(const Draft& draft, Depth depth, const PoolValues& values, std::int64_t world_best);

}  // namespace annoseed::finder
