// The condition that so many of some islands appear: --min L1/L4/L6=2, --max cape:small=6, and --want L4/L6.
#pragma once

#include "finder/conditions/limit.hpp"
#include "finder/query/island_words.hpp"

namespace annoseed::finder {

struct Count {
  Bound bound = Bound::Min;
  std::vector<Selection> selections;  // one, but for the rivers of all worlds
  std::int64_t amount = 0;
  io::Field asked_as;
  bool among_starters = false;

  int share_of(data::World where, const data::Island& island) const;

  /// A count is an item of the clauses' lists or of the limits'.
  static std::vector<ConditionField> fields() { return {}; }
  io::Field source() const { return asked_as; }
  std::optional<data::World> named_world() const;
  bool holds(LazyWorlds& worlds) const;
  Evidence evidence(const data::Layout& layout) const;
  std::optional<io::Message> dead_end(const Conditions& all, const Setup& setup) const;
  Implications implies(const Setup& setup) const;
  std::optional<std::string> bytes(const Setup& setup) const;
};

}  // namespace annoseed::finder
