// The condition that an island has fertilities or deposits: --grows and --mines.
#pragma once

#include "finder/conditions/kind.hpp"

namespace annoseed::finder {

enum class Holder : std::uint8_t {
  Island,  // one of the clause's islands, which must be on the map
  SomeStarter,
  AllStarters,
};

struct ResourceClause {
  data::ResourceKind kind = data::ResourceKind::Fertility;
  data::World world = data::home_world;
  Holder holder = Holder::Island;
  IslandSet islands;                  // twins; empty for starters
  std::vector<data::Guid> resources;  // The holder has all of them.
  std::string name;                   // of the holder, as a request spells it: "cape:L4*", "starter"
  std::vector<int> extra_draws{0};    // The clause must hold with each of these.

  /// Says whether the clause holds in the deal with so many extra draws.
  bool holds_with(int count, LazyWorlds& worlds) const;

  /// Says whether an island of this size has the resources when it is dealt `set`.
  bool is_given_by(const data::ResourceSet& set, data::Size size, const Setup& setup) const;

  static std::vector<ConditionField> fields();
  io::Field source() const;
  bool holds(LazyWorlds& worlds) const;
  std::optional<io::Message> dead_end(const Conditions& all, const Setup& setup) const;
  Implications implies(const Setup& setup) const;
  std::optional<std::string> bytes(const Setup& setup) const;
};

constexpr std::string_view field_of(data::ResourceKind kind) {
  return kind == data::ResourceKind::Fertility ? "grows" : "mines";
}

/// Gives the numbers of extra draws, from 0 to most_extra_draws, with which the clauses about `world` hold.
std::vector<int> fitting_extra_draws(const std::vector<ResourceClause>& clauses, LazyWorlds& worlds, data::World world);

}  // namespace annoseed::finder
