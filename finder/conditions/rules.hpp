// Conditions in a normal form, island by island. Kernels are planned from it and baselines are compared by it.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "finder/query/query.hpp"

namespace annoseed::finder {

enum class Rule : std::uint8_t {
  Avoided,                // also the twin of a wanted island
  FamilyWanted,           // on every island of the family
  FamilyWantedAsStarter,  // never without FamilyWanted
};

using RuleSet = data::EnumSet<Rule>;

struct Rules {
  data::EnumMap<data::World, std::vector<RuleSet>> islands;  // in the order of the world's pool
  std::optional<int> max_rivers;

  bool operator==(const Rules&) const = default;
};

/// Every wanted island must have a twin in the pool or be in it, as `find_dead_end` makes sure.
Rules rules_for(const std::vector<Clause>& clauses, const Setup& setup);
Rules rules_for(const Conditions& conditions, const Setup& setup);

/// How many families of `pool` have the rule.
int count_families(const std::vector<PoolIsland>& pool, const std::vector<RuleSet>& rules, Rule rule);

}  // namespace annoseed::finder
