// What a hit must have.
#pragma once

#include <algorithm>
#include <iterator>
#include <ranges>
#include <span>
#include <variant>

#include "finder/conditions/clause.hpp"
#include "finder/conditions/count.hpp"
#include "finder/conditions/implications.hpp"
#include "finder/conditions/limit.hpp"
#include "finder/conditions/pin.hpp"
#include "finder/conditions/reach.hpp"
#include "finder/conditions/resource_clause.hpp"
#include "finder/conditions/river_limit.hpp"
#include "finder/conditions/spacing.hpp"

namespace annoseed::finder {

template <ConditionKind... Kinds>
struct OneOf : std::variant<Kinds...> {
  using std::variant<Kinds...>::variant;

  static std::vector<ConditionField> fields() {
    std::vector<ConditionField> all;
    (std::ranges::copy(Kinds::fields(), std::back_inserter(all)), ...);
    return all;
  }

  auto visit(const auto& visitor) const {
    return std::visit(visitor, static_cast<const std::variant<Kinds...>&>(*this));
  }
};

/// The kinds stand in the order of their fields in the help, which is also from cheap to dear.
struct Condition : OneOf<Clause, RiverLimit, Count, Pin, Spacing, Limit, ResourceClause, Reach> {
  using OneOf::OneOf;

  io::Field source() const;
  std::optional<data::World> named_world() const;
  bool holds(LazyWorlds& worlds) const;
  Evidence evidence(const data::Layout& layout) const;
  Implications implies(const Setup& setup) const;
  std::optional<std::string> bytes(const Setup& setup) const;
};

template <typename Kind>
auto of_kind(const Conditions& conditions) {
  return conditions | std::views::filter([](const Condition& each) { return std::holds_alternative<Kind>(each); }) |
         std::views::transform([](const Condition& each) -> const Kind& { return std::get<Kind>(each); });
}

bool all_hold(const Conditions& conditions, LazyWorlds& worlds);

/// Gives the clauses, and one for each island that another kind of condition needs.
std::vector<Clause> implied_clauses(const Conditions& conditions, const Setup& setup);

/// Gives the numbers of extra draws with which the conditions on a world's resources hold, if there are such
/// conditions.
std::optional<std::vector<data::DrawCount>> searched_extra_draws(const Conditions& conditions, data::World world);

/// The conditions as a search takes them: kernels settle the early ones, and only the best seeds get the late ones.
struct Phases {
  Phases(const Conditions& conditions, std::span<const Setup> setups);

  Conditions early;
  Conditions late;
};

/// Says why no seed can meet the conditions, and what would help. Finding no reason does not promise a hit.
std::optional<io::Message> find_dead_end(const Conditions& conditions, const Setup& setup);

}  // namespace annoseed::finder
