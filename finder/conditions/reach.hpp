// The condition that an island has fertilities and deposits close by: --reach starter=600:hops,zinc.
#pragma once

#include "finder/conditions/resource_clause.hpp"

namespace annoseed::finder {

/// Each resource is on the holder itself, or on a pool island at most `tiles` from it.
struct Reach {
  ResourceClause fertilities;  // These two have the same holder and the same extra draws.
  ResourceClause deposits;
  int tiles = 0;

  static std::vector<ConditionField> fields();
  io::Field source() const;
  std::optional<data::World> named_world() const { return fertilities.world; }
  bool holds(LazyWorlds& worlds) const;
  Evidence evidence(const data::Layout& layout) const;
  std::optional<io::Message> dead_end(const Conditions& all, const Setup& setup) const;
  Implications implies(const Setup& setup) const;
  std::optional<std::string> bytes(const Setup& setup) const;
};

}  // namespace annoseed::finder
