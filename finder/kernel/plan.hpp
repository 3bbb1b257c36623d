// A query as tables for a kernel. A seed passes through stages; each drafts one world, or a part of it, and drops the
// seeds that can no longer meet the conditions or beat the bar.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "finder/conditions/rules.hpp"
#include "finder/kernel/draft.hpp"
#include "finder/sieve.hpp"

namespace annoseed::finder {

using PickTables = data::EnumMap<ListKind, ByteTable>;

/// Holds where at most `most` of the first `picks` picks are marked with a 1.
struct Quota {
  PickTables marks;
  std::size_t picks = 0;
  int most = 0;
};

/// Finds the SlotId of a character, or of the one pick that is marked with a 1. Where there is none, it is no_slot().
struct Locator {
  std::optional<std::size_t> character;  // counting the setup's pirates, then its traders
  PickTables marks;
};

/// A pin or a spacing. It is met where `holds[second's slot, or 0 without a second][first's slot]` is 1.
struct PlaceTest {
  Locator first;
  std::optional<Locator> second;
  std::vector<ByteTable> holds;
};

/// A shortfall that no other world's can outweigh.
constexpr std::int32_t exempt = -(1 << 30);

/// At least how far a world stays below its best possible share of a sum: `offset + (its picks' losses << shift)`.
struct Shortfall {
  std::vector<PickTables> loss_bytes;  // lowest first
  int shift = 0;
  std::int32_t offset = 0;
  std::optional<Quota> exemption;  // where it holds, the shortfall is `exempt`: every starter beats the bar's weakest
};

/// One way that a world can come out: a template, on one of the map types.
struct Variant {
  Draft draft;
  std::vector<Quota> quotas;
  std::vector<PlaceTest> places;      // only at Depth::Placed
  std::vector<Shortfall> shortfalls;  // one for each of the plan's allowances
};

/// A seed passes if it passes a variant whose template it draws. Its shortfalls are the lowest among those variants,
/// and replace those from earlier stages of the world.
struct Stage {
  data::World world = data::home_world;
  Depth depth = Depth::Whole;
  bool required = false;          // the others only save time
  std::vector<Variant> variants;  // without those that no seed passes
  std::vector<int> draws;         // the indices that its variants read, rising
};

/// For a sum over all worlds that must be high enough: the score, minus the rivers, or a limited measure.
struct Allowance {
  std::int32_t most_shortfall = 0;                     // of all worlds together
  data::EnumMap<data::World, std::int32_t> undrafted;  // a world's shortfall before its first stage
};

/// How a bar becomes the first allowance.
struct BarScale {
  std::int64_t unit = 1;                       // of the losses, in a Score's units
  std::int64_t river_price = 0;                // where rivers rank first: more than any two scores differ
  std::int64_t best = 0;                       // the sum with no shortfall
  std::optional<data::Score> weakest_starter;  // where that ranks first: the one that the quotas were made for
};

struct Plan {
  std::vector<Stage> stages;  // shallow before deep
  std::vector<Allowance> allowances;
  std::optional<BarScale> bar_scale;

  /// No seed can pass.
  bool is_hopeless() const;
};

/// With one setup and no bar, exactly the hits pass the required stages, late conditions aside. With a bar, no
/// hit that reaches it is dropped, and only hits pass. With several setups, a seed passes that would on any, and maybe
/// others. Throws PastKernelLimits.
Plan make_plan(const Query& query, std::span<const Setup> setups, const std::optional<Bar>& bar);

/// Far cheaper than a new plan: only `allowances[0].most_shortfall` changes. False where that is not enough.
bool move_bar(Plan& plan, const Bar& bar);

/// Which of the kernels' limits the query's data breaks, if any: a note that the plain generator must run.
std::optional<io::Message> broken_kernel_limit(const Query& query);

}  // namespace annoseed::finder
