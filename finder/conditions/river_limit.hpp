// The condition that a seed has few river islands: --max-rivers.
#pragma once

#include "finder/conditions/kind.hpp"

namespace annoseed::finder {

struct RiverLimit {
  int most = 0;  // over all worlds

  static std::vector<ConditionField> fields();
  io::Field source() const;
  static std::optional<data::World> named_world() { return std::nullopt; }
  bool holds(LazyWorlds& worlds) const;
  static Evidence evidence(const data::Layout& /*layout*/) { return {}; }
  std::optional<io::Message> dead_end(const Conditions& all, const Setup& setup) const;
  Implications implies(const Setup& setup) const;
  std::optional<std::string> bytes(const Setup& setup) const;
};

}  // namespace annoseed::finder
