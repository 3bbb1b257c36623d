// Step 14: how many deposits of its set each island gets.
#pragma once

#include "finder/generator/decks.hpp"

#include <functional>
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

DrawnNumbers draw_numbers(const Setup& setup, const data::WorldLayout& layout, const DealtSets& mines, Random& random);

using IslandFilter = std::function<bool(const data::PlacedIsland&)>;

/// Steps 12 to 14. With `only`, the other islands take their draws but are left empty, which is much quicker.
data::Deal deal_sets(const Setup& setup, const data::WorldLayout& layout, Random& random, int extra_draws,
                     const IslandFilter& only = {});

}  // namespace annoseed::finder
