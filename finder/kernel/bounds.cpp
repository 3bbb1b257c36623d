#include "finder/kernel/bounds.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <numeric>

namespace annoseed::finder {
namespace {

struct ValueRange {
  std::int64_t low = 0;  // The range always includes 0, which is what an empty slot adds.
  std::int64_t high = 0;
};

ValueRange range_of(const PoolValues& values) {
  ValueRange range;
  for (const std::int64_t value : values.values) range = {std::min(range.low, value), std::max(range.high, value)};
  return range;
}

/// The most valuable islands that a draft could pick: for each size, the best island of each of the best families.
struct BestPicks {
  data::EnumMap<data::Size, std::int64_t> sums;
  std::map<int, std::int64_t> best_of_family;
  data::EnumMap<data::Size, std::int64_t> worst_of_size;  // This is the value of the worst of those islands.
};

BestPicks best_picks(const Draft& draft, const PoolValues& values) {
  BestPicks best;
  const std::int64_t filler = draft.may_fill_fewer ? 0 : range_of(values).low;
  for (const data::Size size : data::all<data::Size>()) {
    std::map<int, std::int64_t> families;
    for (std::size_t i = 0; i < values.pool.size(); ++i) {
      if (values.pool[i].island->size != size || values.rules[i].contains(Rule::Avoided)) continue;
      std::int64_t& family_best = families.emplace(values.pool[i].family, values.values[i]).first->second;
      family_best = std::max(family_best, values.values[i]);
    }
    std::vector<std::int64_t> ranked(draft.slots[size], filler);
    for (const auto& [family, value] : families) ranked.push_back(value);
    std::ranges::sort(ranked, std::greater());
    ranked.resize(draft.slots[size]);
    best.sums[size] = std::accumulate(ranked.begin(), ranked.end(), std::int64_t{0});
    best.worst_of_size[size] = ranked.empty() ? filler : ranked.back();
    best.best_of_family.merge(families);
  }
  return best;
}

/// Gives the least that picking an island takes off the best possible sum, whatever is picked later. The island
/// replaces its family's best one or, if that family is not among the BestPicks, the worst of them.
std::int64_t certain_loss(const BestPicks& best, const PoolValues& values, std::size_t index) {
  if (values.rules[index].contains(Rule::Avoided)) return 0;
  const PoolIsland& entry = values.pool[index];
  return std::max(best.best_of_family.at(entry.family), best.worst_of_size[entry.island->size]) - values.values[index];
}

/// A world's sum is at most `ceiling` less the losses of its picks.
struct Losses {
  std::int64_t ceiling = 0;
  std::vector<std::int64_t> of_pool;
  std::int64_t of_empty_slot = 0;
};

Losses exact_losses(const Draft& draft, const PoolValues& values) {
  const std::int64_t highest = range_of(values).high;
  Losses losses{.ceiling = highest * std::ssize(draft.picks), .of_empty_slot = highest};
  for (const std::int64_t value : values.values) losses.of_pool.push_back(highest - value);
  return losses;
}

/// Gives the losses for a stage that drafts only part of a world. Where that part fills all slots of a size, their sum
/// is known, which bounds the score more tightly than certain_loss does.
Losses partial_losses(const Draft& draft, Depth depth, const PoolValues& values) {
  const BestPicks best = best_picks(draft, values);
  Losses losses{.of_pool = std::vector<std::int64_t>(values.pool.size())};
  for (const data::Size size : data::all<data::Size>()) {
    const auto is_of_size = [&](SlotId slot) { return draft.slots_by_id[slot].size == size; };
    const bool is_complete =
        !draft.leftover_sizes.contains(size) &&
        (depth == Depth::Normals || std::ranges::none_of(draft.slots_by_role[data::Role::Normal], is_of_size));
    std::int64_t highest = 0;
    for (std::size_t i = 0; i < values.pool.size(); ++i) {
      if (values.pool[i].island->size == size) highest = std::max(highest, values.values[i]);
    }
    losses.ceiling += is_complete ? highest * draft.slots[size] : best.sums[size];
    for (std::size_t i = 0; i < values.pool.size(); ++i) {
      if (values.pool[i].island->size != size || draft.slots[size] == 0) continue;
      losses.of_pool[i] = is_complete ? highest - values.values[i] : certain_loss(best, values, i);
    }
  }
  return losses;
}

/// Gives how many low bits to drop from the losses. A kernel looks up each byte of a loss for every pick, so a byte
/// that hardly changes the bound is not worth its time.
int affordable_shift(std::vector<std::int64_t> losses) {
  constexpr int telling_bits = 4;  // So many bits of the median loss must remain.
  std::erase(losses, 0);
  if (losses.empty()) return 0;
  std::ranges::sort(losses);
  const auto bits = [](std::int64_t loss) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(loss)));
  };
  const int bytes = (bits(losses.back()) - std::max(bits(losses[losses.size() / 2]) - telling_bits, 0) + 7) / 8;
  return std::max(bits(losses.back()) - 8 * bytes, 0);
}

}  // namespace

std::int64_t PoolValues::width() const { return range_of(*this).high - range_of(*this).low; }

std::int64_t best_possible(const Draft& draft, const PoolValues& values) {
  const BestPicks best = best_picks(draft, values);
  return std::accumulate(best.sums.begin(), best.sums.end(), std::int64_t{0});
}

Shortfall plan_shortfall(const Draft& draft, Depth depth, const PoolValues& values, std::int64_t world_best) {
  const bool is_exact = depth >= Depth::Whole;
  const Losses losses = is_exact ? exact_losses(draft, values) : partial_losses(draft, depth, values);
  Shortfall shortfall{.shift = is_exact ? 0 : affordable_shift(losses.of_pool),
                      .offset = static_cast<std::int32_t>(world_best - losses.ceiling)};
  const std::int64_t all_bits =
      std::accumulate(losses.of_pool.begin(), losses.of_pool.end(), losses.of_empty_slot, std::bit_or());
  for (int shift = shortfall.shift; all_bits >> shift != 0; shift += 8) {
    const auto loss_byte = [&](std::size_t i) { return losses.of_pool[i] >> shift; };
    shortfall.loss_bytes.push_back(make_tables(draft, loss_byte, static_cast<int>(losses.of_empty_slot >> shift)));
  }
  return shortfall;
}

}  // namespace annoseed::finder
