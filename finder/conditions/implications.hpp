// What follows from a condition, in the few terms that kernels, baselines and the counting of slots know.
#pragma once

#include "finder/conditions/clause.hpp"

namespace annoseed::finder {

/// The values of a seed's pool islands add up to `least` or more.
struct SumBound {
  std::function<int(data::World, const data::Island&)> value;
  std::int64_t least = 0;
};

/// A test of the slots that one or two things get on a template. Each is one of some twins, or a character.
struct SlotTest {
  IslandSet first;
  IslandSet second;  // empty if `first` is
  /// A slot is null where that thing is absent, and where its set is empty.
  std::function<bool(const data::Slot* of_first, const data::Slot* of_second)> holds;
};

struct Implications {
  std::vector<Clause> clauses;
  std::optional<int> most_rivers;
  std::optional<SumBound> sum;
  std::map<const data::MapTemplate*, SlotTest> slot_tests;
  /// Where these do not imply the condition in turn, a search tests it late: on the best seeds, one by one.
  bool are_sufficient = true;
};

}  // namespace annoseed::finder
