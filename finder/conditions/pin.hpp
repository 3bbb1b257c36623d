// The condition that an island or a character is on a certain slot: --want L4@7.
#pragma once

#include "finder/conditions/subject.hpp"

namespace annoseed::finder {

struct Pin {
  Demand demand = Demand::Want;  // or WantStarter
  data::World world = data::home_world;
  Subject subject;
  int slot = 1;  // as data::slot_number counts

  /// Says whether the pin holds with its subject on that slot.
  bool holds_on(const data::Slot& place, const data::MapTemplate& map) const;

  static std::vector<ConditionField> fields();
  io::Field source() const;
  std::optional<data::World> named_world() const { return world; }
  bool holds(LazyWorlds& worlds) const;
  Evidence evidence(const data::Layout& layout) const;
  std::optional<io::Message> dead_end(const Conditions& all, const Setup& setup) const;
  Implications implies(const Setup& setup) const;
  std::optional<std::string> bytes(const Setup& setup) const;
};

/// Reads "L4@7", "new:L8*@2" or "Blake@19".
Pin parse_pin(const data::Game& game, Demand demand, std::string_view text);

}  // namespace annoseed::finder
