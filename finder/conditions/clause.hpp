// The condition that islands appear or do not: --avoid, --want and --want-starter.
#pragma once

#include "finder/conditions/kind.hpp"

namespace annoseed::finder {

enum class Demand : std::uint8_t {
  Avoid,        // None of the islands appears.
  Want,         // One of them does; they are twins.
  WantStarter,  // It does so as a starter.
};
constexpr auto words(Demand) { return std::array{"avoid", "want", "want-starter"}; }

struct Clause {
  Demand demand = Demand::Avoid;
  data::World world = data::home_world;
  IslandSet islands;
  std::string name;                     // as a request spells it: "cape:L4*"
  std::optional<io::Field> implied_by;  // another kind of condition, which needs the island
  bool is_rivers = false;               // It names all of the world's river islands.

  /// Says whether it asks something of the islands that the seed draws. A wanted one may be there by hand instead.
  bool binds_pool(const Setup& setup) const;

  static std::vector<ConditionField> fields();
  io::Field source() const;
  std::optional<data::World> named_world() const { return world; }
  bool holds(LazyWorlds& worlds) const;
  Evidence evidence(const data::Layout& layout) const;
  std::optional<io::Message> dead_end(const Conditions& all, const Setup& setup) const;
  Implications implies(const Setup& setup) const;
  std::optional<std::string> bytes(const Setup& setup) const;
};

}  // namespace annoseed::finder
