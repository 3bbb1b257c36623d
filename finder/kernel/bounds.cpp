#include "finder/kernel/bounds.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace annoseed::finder {
namespace {

/// A loss has 22 bits, so that those of three worlds with 64 slots each stay well inside 31.
constexpr std::int64_t largest_loss = (1 << 22) - 1;

struct ValueRange {
  std::int64_t low = 0;  // 0 is always inside: it is what an empty slot adds
  std::int64_t high = 0;
};

ValueRange range_of(const PoolValues& values) {
  ValueRange range;
  for (const std::int64_t value : values.values) range = {std::min(range.low, value), std::max(range.high, value)};
  return range;
}

/// The best that a deal could pick: for each size, the best island of each of the best families.
struct BestPicks {
  std::int64_t sum = 0;
  std::map<int, std::int64_t> best_of_family;
  data::EnumMap<data::Size, std::int64_t> worst_of_size;  // the last that makes it in
};

BestPicks best_picks(const Deal& deal, const PoolValues& values) {
  BestPicks best;
  const std::int64_t filler = deal.may_leave_slots_empty ? 0 : range_of(values).low;
  for (const data::Size size : data::all<data::Size>()) {
    std::map<int, std::int64_t> families;
    for (std::size_t i = 0; i < values.pool.size(); ++i) {
      if (values.pool[i].island->size != size || values.rules[i].contains(Rule::Avoided)) continue;
      std::int64_t& family_best = families.emplace(values.pool[i].family, values.values[i]).first->second;
      family_best = std::max(family_best, values.values[i]);
    }
    std::vector<std::int64_t> ranked(deal.slots[size], filler);
    for (const auto& [family, value] : families) ranked.push_back(value);
    std::ranges::sort(ranked, std::greater());
    ranked.resize(deal.slots[size]);
    best.sum = std::accumulate(ranked.begin(), ranked.end(), best.sum);
    best.worst_of_size[size] = ranked.empty() ? filler : ranked.back();
    best.best_of_family.merge(families);
  }
  return best;
}

/// A pick costs at least this much of the best sum, whatever is picked later: it takes the place of its family's best
/// island or, if that would not have made it in, of the last that would.
std::int64_t certain_loss(const BestPicks& best, const PoolValues& values, std::size_t index) {
  if (values.rules[index].contains(Rule::Avoided)) return 0;
  const PoolIsland& entry = values.pool[index];
  return std::max(best.best_of_family.at(entry.family), best.worst_of_size[entry.island->size]) - values.values[index];
}

}  // namespace

std::int64_t divide_rounding_down(std::int64_t value, std::int64_t unit) {
  return value / unit - (value % unit < 0 ? 1 : 0);
}

std::int64_t common_unit(const std::vector<PoolValues>& worlds) {
  std::int64_t divisor = 0;
  std::int64_t widest = 0;
  for (const PoolValues& world : worlds) {
    for (const std::int64_t value : world.values) divisor = std::gcd(divisor, value);
    widest = std::max(widest, range_of(world).high - range_of(world).low);
  }
  return std::max(divisor, widest / largest_loss + 1);
}

std::int64_t best_possible(const Deal& deal, const PoolValues& values) { return best_picks(deal, values).sum; }

Shortfall plan_shortfall(const Deal& deal, Depth depth, const PoolValues& values, std::int64_t world_best,
                         std::int64_t unit) {
  const BestPicks best = best_picks(deal, values);
  const std::int64_t highest = range_of(values).high;
  const bool whole = depth == Depth::Whole;  // Then the sum is known, and losses count down from the highest value.
  const std::int64_t sum_without_losses = whole ? highest * std::ssize(deal.picks) : best.sum;
  const std::int64_t empty_loss = whole ? highest / unit : 0;
  std::vector<std::int64_t> losses;
  std::int64_t all_bits = empty_loss;
  for (std::size_t i = 0; i < values.pool.size(); ++i) {
    losses.push_back((whole ? highest - values.values[i] : certain_loss(best, values, i)) / unit);
    all_bits |= losses.back();
  }
  Shortfall shortfall{.offset = static_cast<std::int32_t>(divide_rounding_down(world_best - sum_without_losses, unit))};
  for (int shift = 0; all_bits >> shift != 0; shift += 8) {
    const auto loss_byte = [&](std::size_t i) { return losses[i] >> shift; };
    shortfall.loss_bytes.push_back(make_tables(deal, loss_byte, static_cast<int>(empty_loss >> shift)));
  }
  return shortfall;
}

}  // namespace annoseed::finder
