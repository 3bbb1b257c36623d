// What follows from a condition, in the few terms that kernels, baselines and the counting of slots know.
#pragma once

#include "finder/conditions/clause.hpp"

namespace annoseed::finder {

/// The values of a seed's pool islands add up to `least` or more.
struct SumBound {
  std::function<int(data::World, const data::Island&)> value;
  std::int64_t least = 0;
};

/// A world's slots, or only its starter slots, have at least `least` and at most `most` of some islands.
struct Tally {
  data::World world = data::home_world;
  IslandSet islands;
  bool among_starters = false;
  std::optional<int> least;
  std::optional<int> most;
};

/// A test of the slots that one or two things get on a template. Each is one of some twins, or a character.
struct SlotTest {
  IslandSet first;
  IslandSet second;  // empty if `first` is
  /// A slot is null where that thing is absent, and where its set is empty.
  std::function<bool(const data::Slot* of_first, const data::Slot* of_second)> holds;
};

/// At least one of these tests holds.
using AnyOf = std::vector<SlotTest>;

struct Implications {
  std::vector<Clause> clauses;
  std::vector<IslandSet> choices;  // One island of each appears in the world that the condition names.
  std::optional<Tally> tally;
  std::optional<int> most_rivers;
  std::optional<SumBound> sum;
  std::map<const data::MapTemplate*, std::vector<AnyOf>> slot_tests;
  /// Where these do not imply the condition in turn, a search tests it late: on the best seeds, one by one.
  bool are_sufficient = true;
  /// The condition asks for these by name, so the default rule against rivers lets them through.
  data::EnumMap<data::World, IslandSet> named;

  /// Notes that one of the clause's islands must appear. They need not be twins.
  void require(const Clause& wanted, const IslandSet& by_size);
  void add_named(data::World world, const IslandSet& islands, const IslandSet& by_size);
};

}  // namespace annoseed::finder
