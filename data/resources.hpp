// The game's rules for fertilities and mines. docs/contributing/generator.md says how a seed deals them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/enums.hpp"

namespace annoseed::data {

/// The number of one of the game's assets.
using Guid = int;

/// A list of fertilities or of deposits that an island gets as a whole, and the islands that may get it.
struct ResourceSet {
  Guid guid = 0;
  Region region = Region::Old;
  int priority = 0;  // higher ones are dealt first
  EnumSet<IslandType> types;
  EnumSet<Amount> amounts;
  EnumSet<Difficulty> difficulties;
  EnumSet<Mode> modes;
  EnumSet<Size> sizes;
  std::string label;            // if not empty, only for an island with this label
  std::vector<Guid> resources;  // in the game's order; 0 is an empty place
  bool operator==(const ResourceSet&) const = default;
};

/// How many deposits of its set an island gets. Both ends are inclusive.
struct DepositCount {
  int least = 0;
  int most = 0;
  bool operator==(const DepositCount&) const = default;
};

using DepositCounts = EnumMap<Region, EnumMap<Amount, EnumMap<Size, DepositCount>>>;

/// The rocks that the game scatters between a world's islands.
struct Decorations {
  int placed = 0;
  std::vector<std::string> paths;  // sorted
  bool operator==(const Decorations&) const = default;
};

/// In the game's own words, "Hops Fertility".
struct ResourceName {
  Guid guid = 0;
  io::Translations texts;  // A language in which it is not known is left out.
  bool operator==(const ResourceName&) const = default;
};

struct ResourceRules {
  EnumMap<ResourceKind, std::vector<ResourceSet>> sets;  // sorted by GUID
  EnumMap<World, Decorations> decorations;
  DepositCounts deposit_counts;  // of all but oil
  DepositCounts oil_counts;
  std::vector<ResourceName> names;  // sorted by GUID
  bool operator==(const ResourceRules&) const = default;
};

/// How many more draws a world's decorations take than there are of them. Nothing stands for the predicted number.
using DrawCount = std::optional<int>;
using ExtraDraws = EnumMap<World, DrawCount>;

}  // namespace annoseed::data
