#include "finder/generator/deposit_counts.hpp"

#include <algorithm>
#include "data/resource_names.hpp"

namespace annoseed::finder {
namespace {

void add_deposits(const Setup& setup, const data::WorldLayout& layout, const data::Island& island,
                  const data::ResourceSet& set, const std::optional<DepositNumbers>& drawn,
                  data::IslandResources& has) {
  has.deposits = deposits_within(set, island.sites,
                                 drawn.value_or(deposit_ranges(setup, layout.map_template->world, island.size)));
  if (!drawn || !knows_sites_for(set, island.sites)) return;
  has.ores = fill_sites(set, island.sites, drawn->ores.least, drawn->oil.least);
  std::erase_if(*has.ores, [](data::Guid guid) { return site_for(guid) == data::Site::Oil; });
}

}  // namespace

std::vector<data::Guid> fill_sites(const data::ResourceSet& set, data::Sites free, int ores, int oil) {
  std::vector<data::Site> sites(set.resources.size());
  std::ranges::transform(set.resources, sites.begin(), site_for);
  std::vector<data::Guid> placed;
  for (bool has_room = true; has_room;) {
    has_room = false;
    for (std::size_t i = 0; i < sites.size(); ++i) {
      if (ores <= 0 && oil <= 0) return placed;
      int& missing = sites[i] == data::Site::Oil ? oil : ores;
      std::optional<int>& left = free.counts[sites[i]];
      // While it waits for one kind, the game gives one too many of the other.
      if (set.resources[i] == 0 || missing < 0 || left == 0) continue;
      if (left) --*left;
      --missing;
      placed.push_back(set.resources[i]);
      has_room = true;
    }
  }
  return placed;
}

data::Site site_for(data::Guid deposit) {
  // Every deal asks this hundreds of times, so the few deposits that are not mined are looked up once.
  static const std::vector<std::pair<data::Guid, data::Site>> unmined = [] {
    std::vector<std::pair<data::Guid, data::Site>> list;
    for (const data::KnownResource& known : data::known_resources()) {
      if (const auto site = data::from_word<data::Site>(known.word)) list.emplace_back(known.guid, *site);
    }
    return list;
  }();
  const auto found = std::ranges::find(unmined, deposit, &std::pair<data::Guid, data::Site>::first);
  return found == unmined.end() ? data::Site::Mine : found->second;
}

DepositNumbers deposit_ranges(const Setup& setup, data::World world, data::Size size) {
  const data::ResourceRules& rules = setup.game->resources.value();
  return {rules.deposit_counts[region_of(world)][setup.settings.minerals][size],
          rules.oil_counts[region_of(world)][setup.settings.minerals][size]};
}

bool knows_sites_for(const data::ResourceSet& set, const data::Sites& sites) {
  return std::ranges::all_of(set.resources,
                             [&](data::Guid guid) { return guid == 0 || sites.counts[site_for(guid)].has_value(); });
}

std::vector<data::DepositRange> deposits_within(const data::ResourceSet& set, const data::Sites& sites,
                                                const DepositNumbers& numbers) {
  // A higher number of either kind never takes a deposit away, so the ends of the ranges give those of the counts.
  std::vector<data::Guid> fewest;
  if (knows_sites_for(set, sites)) fewest = fill_sites(set, sites, numbers.ores.least, numbers.oil.least);
  const std::vector<data::Guid> most = fill_sites(set, sites, numbers.ores.most, numbers.oil.most);
  std::vector<data::DepositRange> deposits;
  for (const data::Guid guid : set.resources) {
    const data::DepositRange deposit{guid, static_cast<int>(std::ranges::count(fewest, guid)),
                                     static_cast<int>(std::ranges::count(most, guid))};
    if (deposit.most > 0 && std::ranges::count(deposits, deposit) == 0) deposits.push_back(deposit);
  }
  return deposits;
}

Claim claim_of(const data::WorldLayout& layout, const DealtSets& mines, std::size_t recipient) {
  const std::vector<data::FixedIsland>& all_fixed = layout.map_template->fixed;
  if (recipient >= all_fixed.size()) {
    const data::Island& island = *layout.islands[recipient - all_fixed.size()].island;
    return {island.sites.listed, island.size};
  }
  const data::FixedIsland& fixed = all_fixed[recipient];
  if (fixed.sites && fixed.preset_sites) return {std::max(*fixed.sites - *fixed.preset_sites, 0), fixed.size};
  // The kinds of island that no set allows, such as the traders' and the rocks, have no sites.
  const bool has_none = fixed.sites ? fixed.sites == 0 : mines.sets[recipient] == nullptr;
  return {has_none ? std::optional(0) : std::nullopt};
}

DrawnNumbers draw_numbers(const Setup& setup, const data::WorldLayout& layout, const DealtSets& mines, Random& random) {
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

data::Deal deal_sets(const Setup& setup, const data::WorldLayout& layout, Random& random, int extra_draws,
                     const IslandFilter& only) {
  const WorldSetup& world = setup.worlds[layout.map_template->world];
  const DealtSets fertilities = deal_deck(world, layout, data::ResourceKind::Fertility, random);
  const DealtSets mines = deal_deck(world, layout, data::ResourceKind::Deposit, random);
  const DrawnNumbers drawn = draw_numbers(setup, layout, mines, random);
  const auto sets_of = [&](std::size_t recipient) {
    const data::ResourceSet* const set = mines.sets[recipient];
    return data::IslandResources{fertilities_of(setup, layout, fertilities, recipient), set == nullptr ? 0 : set->guid};
  };
  const std::vector<data::FixedIsland>& fixed = layout.map_template->fixed;
  data::Deal deal{extra_draws};
  for (std::size_t i = 0; i < fixed.size(); ++i) deal.fixed.push_back(sets_of(i));
  deal.islands.resize(layout.islands.size());
  for (std::size_t i = 0; i < layout.islands.size(); ++i) {
    if (only && !only(layout.islands[i])) continue;
    const std::size_t recipient = recipient_of(layout, i);
    data::IslandResources& has = deal.islands[i] = sets_of(recipient);
    const bool has_presets = recipient < fixed.size() && fixed[recipient].preset_sites.value_or(0) > 0;
    if (mines.sets[recipient] == nullptr || has_presets) continue;
    add_deposits(setup, layout, *layout.islands[i].island, *mines.sets[recipient], drawn[recipient], has);
  }
  return deal;
}

}  // namespace annoseed::finder
