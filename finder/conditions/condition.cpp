#include "finder/conditions/condition.hpp"

#include "finder/conditions/fillings.hpp"

namespace annoseed::finder {
namespace {

std::optional<io::Message> find_lack_of_slots(std::vector<Clause> clauses, const Setup& setup) {
  const Outlook asked = outlook(setup, rules_for(clauses, setup));
  if (asked.fewest_rivers) return std::nullopt;
  for (Clause& clause : clauses) {
    if (clause.demand != Demand::Avoid) continue;
    std::erase_if(clause.islands, [](const data::Island* island) { return island->river; });
  }
  const Outlook with_rivers = outlook(setup, rules_for(clauses, setup));
  if (!with_rivers.fewest_rivers)
    return "dead_end.slots"_msg(*with_rivers.obstacle).about(clauses.back().source().name);
  return "dead_end.rivers"_msg(*asked.obstacle, *with_rivers.fewest_rivers).about("avoid");
}

}  // namespace

io::Field Condition::source() const {
  return visit([](const auto& kind) { return kind.source(); });
}

std::optional<data::World> Condition::named_world() const {
  return visit([](const auto& kind) { return kind.named_world(); });
}

bool Condition::holds(LazyWorlds& worlds) const {
  return visit([&](const auto& kind) { return kind.holds(worlds); });
}

Evidence Condition::evidence(const data::Layout& layout) const {
  return visit([&](const auto& kind) { return kind.evidence(layout); });
}

Implications Condition::implies(const Setup& setup) const {
  return visit([&](const auto& kind) { return kind.implies(setup); });
}

std::optional<std::string> Condition::bytes(const Setup& setup) const {
  return visit([&](const auto& kind) { return kind.bytes(setup); });
}

bool all_hold(const Conditions& conditions, LazyWorlds& worlds) {
  return std::ranges::all_of(conditions, [&](const Condition& each) { return each.holds(worlds); });
}

std::vector<Clause> implied_clauses(const Conditions& conditions, const Setup& setup) {
  std::vector<Clause> clauses;
  for (const Condition& each : conditions) std::ranges::copy(each.implies(setup).clauses, std::back_inserter(clauses));
  return clauses;
}

std::optional<std::vector<data::DrawCount>> searched_extra_draws(const Conditions& conditions, data::World world) {
  for (const ResourceClause& clause : of_kind<ResourceClause>(conditions)) {
    if (clause.world == world) return clause.extra_draws;
  }
  for (const Reach& reach : of_kind<Reach>(conditions)) {
    if (reach.named_world() == world) return reach.fertilities.extra_draws;
  }
  return std::nullopt;
}

Phases::Phases(const Conditions& conditions, std::span<const Setup> setups) {
  for (const Condition& each : conditions) {
    const auto is_settled = [&](const Setup& setup) { return each.implies(setup).are_sufficient; };
    (std::ranges::all_of(setups, is_settled) ? early : late).push_back(each);
  }
}

std::optional<io::Message> find_dead_end(const Conditions& conditions, const Setup& setup) {
  for (const Condition& each : conditions) {
    const data::World world = each.named_world().value_or(data::home_world);
    if (!setup.worlds[world].is_present())
      return io::at(each.source(), why_absent(world, setup.settings)).about(each.source().name);
  }
  const std::vector<Clause> clauses = implied_clauses(conditions, setup);
  for (const Clause& clause : clauses) {
    if (const auto why = clause.dead_end(conditions, setup)) return why->about(clause.source().name);
  }
  if (auto why = find_lack_of_slots(clauses, setup)) return why;
  for (const Condition& each : conditions) {
    for (const IslandSet& choice : each.implies(setup).choices) {
      const Count one{Bound::Min, {{each.named_world().value(), choice}}, 1, each.source()};
      if (const auto why = one.dead_end(conditions, setup)) return why->about(each.source().name);
    }
    const auto why = each.visit([&](const auto& kind) { return kind.dead_end(conditions, setup); });
    if (why) return why->about(each.source().name);
  }
  return std::nullopt;
}

}  // namespace annoseed::finder
