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
  bool or_next = false;  // A seed that fails it may pass the next test instead.
};

/// A player's slots, whose picks' values must add up to `needed`.
struct Zone {
  std::vector<SlotId> slots;
  int needed = 0;
};

/// It is met where every zone of some division has what it needs. The values are rounded up, so no hit is dropped.
struct ShareTest {
  PickTables values;
  std::vector<std::vector<Zone>> divisions;
};

/// A seed with this shortfall stays within its allowance, however large the other worlds' shortfalls are.
constexpr std::int32_t exempt = -(1 << 30);

/// The least by which a world stays below its best possible share of a sum. It is `offset + (the losses of its picks <<
/// shift)`.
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
  std::optional<ShareTest> shares;
  data::Score head_start;
  std::int64_t least_shortfall = 0;  // against the bar
};

/// A seed passes if it passes a variant whose template it draws. Its shortfalls are the lowest among those variants,
/// and replace those from earlier stages of the world.
struct Stage {
  data::World world = data::home_world;
  Depth depth = Depth::Whole;
  bool required = false;          // A stage that is not required only drops seeds early.
  std::vector<Variant> variants;  // without those that no seed passes
  std::vector<int> draws;         // the indices that its variants read, rising
};

/// How far a sum over all worlds may fall below its best possible value. The sum is the score, the negated count of
/// rivers, or a measure that has a limit.
struct Allowance {
  std::int32_t most_shortfall = 0;                     // of all worlds together
  data::EnumMap<data::World, std::int32_t> undrafted;  // a world's shortfall before its first stage
};

/// The figures that turn a bar into the plan's first allowance.
struct BarScale {
  std::int64_t unit = 1;         // One unit of a loss is this many units of a Score.
  std::int64_t river_price = 0;  // Where rivers rank first, a river costs more than any two scores differ.
  std::int64_t best = 0;         // the sum with no shortfall
  /// Variants that fall this far short or more were left out, so the allowance must stay below it.
  std::int64_t left_out_from = INT64_MAX;
  /// Where the weakest starter ranks first, the quotas were made for a bar with this one.
  std::optional<data::Score> weakest_starter;
  /// Where shares rank first, the zones were made for a bar with this many units, and the score has no allowance.
  std::optional<std::int64_t> least_share;
};

struct Plan {
  std::vector<Stage> stages;  // shallow before deep
  std::vector<Allowance> allowances;
  std::optional<BarScale> bar_scale;

  /// Says whether no seed can pass.
  bool is_hopeless() const;
};

/// With one setup and no bar, exactly the hits pass the required stages, late conditions aside. With a bar, no
/// hit that reaches it is dropped, and only hits pass. With several setups, a seed passes that would on any, and maybe
/// others. Throws PastKernelLimits.
Plan make_plan(const Query& query, std::span<const Setup> setups, const std::optional<Bar>& bar);

/// Adapts a plan to another bar by changing only `allowances[0].most_shortfall`, which is far cheaper than planning
/// again. It returns false where a new plan is needed.
bool move_bar(Plan& plan, const Bar& bar);

/// Where the query's pack exceeds one of the kernels' limits, this gives the note that the plain generator must run.
std::optional<io::Message> broken_kernel_limit(const Query& query);

}  // namespace annoseed::finder
