// Step 14: how many deposits of its set each island gets.
#pragma once

#include "finder/generator/decks.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace annoseed::finder {

/// An island draws how many ores it is to get, and how much oil. Clay counts as an ore.
struct DepositNumbers {
  data::DepositCount ores;
  data::DepositCount oil;
  std::size_t shuffled_at = 0;  // how many draws came before the shuffle of its sites
};

data::Site site_for(data::Guid deposit);

DepositNumbers deposit_ranges(const Setup& setup, data::World world, data::Size size);

/// Says whether the number of sites is known for every kind of deposit in the set.
bool knows_sites_for(const data::ResourceSet& set, const data::Sites& sites);

/// Goes round the set until the island has both its `ores` and its `oil`, or no more fits. A kind of site whose number
/// is unknown never runs out.
std::vector<data::Guid> fill_sites(const data::ResourceSet& set, data::Sites free, int ores, int oil);

/// Gives what the set puts on an island whose numbers lie in these ranges. With unknown sites, nothing is sure.
std::vector<data::DepositRange> deposits_within(const data::ResourceSet& set, const data::Sites& sites,
                                                const DepositNumbers& numbers);

/// A recipient's part in step 14.
struct Claim {
  std::optional<int> open_sites;
  data::Size size = data::Size::Large;
};

Claim claim_of(const data::WorldLayout& layout, const DealtSets& mines, std::size_t recipient);

/// By recipient, the numbers that it drew. Each shuffles its sites first, so one island of which their number is
/// unknown hides its own draws and all later ones.
using DrawnNumbers = std::vector<std::optional<DepositNumbers>>;

template <typename AnyRandom>
DrawnNumbers draw_numbers(const Setup& setup, const data::WorldLayout& layout, const DealtSets& mines,
                          AnyRandom& random) {
  const auto draw = [&](data::DepositCount range) {
    const int count = range.least + static_cast<int>(random.below(std::max(range.most - range.least, 0) + 1));
    return data::DepositCount{count, count};
  };
  DrawnNumbers drawn(mines.sets.size());
  for (const Recipient& recipient : mines.order) {
    const Claim claim = claim_of(layout, mines, recipient.index);
    if (!claim.open_sites) break;
    if (claim.open_sites == 0) continue;
    const std::size_t shuffled_at = random.drawn();
    for (int n = 2; n <= *claim.open_sites; ++n) random.below(n);  // Which site gets what does not matter here.
    const DepositNumbers ranges = deposit_ranges(setup, layout.map_template->world, claim.size);
    drawn[recipient.index] = DepositNumbers{draw(ranges.ores), draw(ranges.oil), shuffled_at};
  }
  return drawn;
}

/// Spells out what the sets and the numbers give.
data::Deal to_deal(const Setup& setup, const data::WorldLayout& layout, const DealtSets& fertilities,
                   const DealtSets& mines, const DrawnNumbers& drawn);

/// Steps 12 to 14.
template <typename AnyRandom>
data::Deal deal_sets(const Setup& setup, const data::WorldLayout& layout, AnyRandom& random, int extra_draws) {
  const WorldSetup& world = setup.worlds[layout.map_template->world];
  const DealtSets fertilities = deal_deck(world, layout, data::ResourceKind::Fertility, random);
  const DealtSets mines = deal_deck(world, layout, data::ResourceKind::Deposit, random);
  data::Deal deal = to_deal(setup, layout, fertilities, mines, draw_numbers(setup, layout, mines, random));
  deal.extra_draws = extra_draws;
  return deal;
}

}  // namespace annoseed::finder
