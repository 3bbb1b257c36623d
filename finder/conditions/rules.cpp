#include "finder/conditions/rules.hpp"

#include <algorithm>

namespace annoseed::finder {
namespace {

void apply_clause(const Clause& clause, const std::vector<PoolIsland>& pool, std::vector<RuleSet>& rules) {
  const auto is_named = [&](const PoolIsland& entry) { return clause.islands.contains(entry.island); };
  const auto first_named = std::ranges::find_if(pool, is_named);
  if (first_named == pool.end()) return;
  for (std::size_t i = 0; i < pool.size(); ++i) {
    if (clause.demand == Demand::Avoid) {
      if (is_named(pool[i])) rules[i].insert(Rule::Avoided);
    } else if (pool[i].family == first_named->family) {
      rules[i].insert(Rule::FamilyWanted);
      if (clause.demand == Demand::WantStarter) rules[i].insert(Rule::FamilyWantedAsStarter);
      if (!is_named(pool[i])) rules[i].insert(Rule::Avoided);
    }
  }
}

}  // namespace

Rules rules_for(const std::vector<Clause>& clauses, const Setup& setup) {
  Rules rules;
  for (const data::World world : data::all<data::World>()) rules.islands[world].resize(setup.worlds[world].pool.size());
  for (const Clause& clause : clauses) {
    if (clause.binds_pool(setup)) apply_clause(clause, setup.worlds[clause.world].pool, rules.islands[clause.world]);
  }
  return rules;
}

Rules rules_for(const Conditions& conditions, const Setup& setup) {
  Rules rules = rules_for(implied_clauses(conditions, setup), setup);
  for (const Condition& condition : conditions) {
    const std::optional<int> most = condition.implies(setup).most_rivers;
    if (most) rules.max_rivers = std::min(*most, rules.max_rivers.value_or(*most));
  }
  if (rules.max_rivers != 0) return rules;
  rules.max_rivers.reset();
  for (const data::World world : data::all<data::World>()) {
    const std::vector<PoolIsland>& pool = setup.worlds[world].pool;
    for (std::size_t i = 0; i < pool.size(); ++i) {
      if (pool[i].island->river) rules.islands[world][i].insert(Rule::Avoided);
    }
  }
  return rules;
}

int count_families(const std::vector<PoolIsland>& pool, const std::vector<RuleSet>& rules, Rule rule) {
  std::set<int> families;
  for (std::size_t i = 0; i < pool.size(); ++i) {
    if (rules[i].contains(rule)) families.insert(pool[i].family);
  }
  return static_cast<int>(families.size());
}

}  // namespace annoseed::finder
