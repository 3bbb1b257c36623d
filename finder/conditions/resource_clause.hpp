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
  IslandSet islands;                  // empty for starters
  std::vector<data::Guid> resources;  // The holder has all of them.
  std::string name;                   // of the holder, as a request spells it: "cape:L4*", "starter"
  std::vector<data::DrawCount> extra_draws{std::nullopt};  // The clause must hold with each of these.
  std::map<data::Guid, int> amounts;                       // of the deposits of which one is not enough
  IslandSet by_size;                                       // as in a Selection

  int amount_of(data::Guid resource) const { return amounts.contains(resource) ? amounts.at(resource) : 1; }
  /// Gives the resources as a request spells them.
  std::vector<std::string> words() const;

  /// Says whether an island that was dealt `has` is sure to have enough of one of the clause's resources.
  bool is_supplied(data::Guid resource, const data::IslandResources& has) const;

  /// Says whether the clause is about the island.
  bool means(const data::PlacedIsland& placed) const;

  /// Says whether some island that the clause means passes the test, or each for all starters. The test takes an index
  /// into the layout's islands.
  bool holder_passes(const data::WorldLayout& layout, const std::function<bool(std::size_t)>& test) const;

  /// Says whether the clause holds in the deal with so many extra draws.
  bool holds_with(data::DrawCount count, LazyWorlds& worlds) const;

  /// A deposit that is possible but not sure will do for this.
  bool may_hold_with(int count, LazyWorlds& worlds) const;
  /// Says whether the island can be sure of the resources when it is dealt `set`.
  bool may_be_given_by(const data::ResourceSet& set, const data::Island& island, const Setup& setup) const;

  static std::vector<ConditionField> fields();
  io::Field source() const;
  std::optional<data::World> named_world() const { return world; }
  bool holds(LazyWorlds& worlds) const;
  Evidence evidence(const data::Layout& layout) const;
  std::optional<io::Message> dead_end(const Conditions& all, const Setup& setup) const;
  Implications implies(const Setup& setup) const;
  std::optional<std::string> bytes(const Setup& setup) const;
};

constexpr std::string_view field_of(data::ResourceKind kind) {
  return kind == data::ResourceKind::Fertility ? "grows" : "mines";
}

/// Gives the numbers of extra draws with which the clauses about `world` hold, the likeliest first.
std::vector<int> fitting_extra_draws(const std::vector<ResourceClause>& clauses, LazyWorlds& worlds, data::World world);

}  // namespace annoseed::finder
