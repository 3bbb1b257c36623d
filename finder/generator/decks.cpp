#include "finder/generator/decks.hpp"

#include <algorithm>
#include <functional>

#include "data/resource_names.hpp"

namespace annoseed::finder {

using data::IslandType;
using data::ResourceKind;

std::vector<Recipient> recipients(const data::WorldLayout& layout, ResourceKind kind) {
  const std::vector<data::FixedIsland>& fixed = layout.map_template->fixed;
  std::vector<Recipient> islands;
  islands.reserve(fixed.size() + layout.islands.size());
  for (std::size_t i = 0; i < fixed.size(); ++i) {
    if (kind == ResourceKind::Fertility && fixed[i].own_fertilities) continue;
    constexpr auto any_size = data::EnumSet<data::Size>::full();
    islands.push_back({i, fixed[i].type.value_or(IslandType::Normal), any_size, fixed[i].label});
  }
  for (std::size_t i = 0; i < layout.islands.size(); ++i) {
    const data::PlacedIsland& placed = layout.islands[i];
    if (placed.island->is_character() || placed.standing == data::Standing::Fixed) continue;
    islands.emplace_back(fixed.size() + i, type_on(placed.slot.role), data::EnumSet<data::Size>{placed.island->size},
                         placed.island->label);
  }
  return islands;
}

DealtSets deal_deck(const WorldSetup& setup, const data::WorldLayout& layout, ResourceKind kind, Random& random) {
  Deck deck = setup.decks[kind];
  random.shuffle(deck);
  std::vector<Recipient> islands = recipients(layout, kind);
  random.shuffle(islands);
  if (!std::ranges::is_sorted(deck, std::greater(), &data::ResourceSet::priority))
    std::ranges::stable_sort(deck, std::greater(), &data::ResourceSet::priority);
  move_to_front(islands, [](const Recipient& island) { return island.type == IslandType::Starter; });
  std::vector<const data::ResourceSet*> dealt(layout.map_template->fixed.size() + layout.islands.size());
  for (const Recipient& island : islands) {
    const auto first = std::ranges::find_if(deck, [&](const data::ResourceSet* set) { return allows(*set, island); });
    if (first == deck.end()) continue;
    dealt[island.index] = *first;
    *std::shift_left(first, deck.end(), 1) = dealt[island.index];
  }
  return {std::move(dealt), std::move(islands)};
}

std::vector<data::Guid> fertilities_of(const Setup& setup, const data::WorldLayout& layout, const DealtSets& dealt,
                                       std::size_t recipient) {
  const std::vector<data::FixedIsland>& fixed = layout.map_template->fixed;
  std::vector<data::Guid> guids;
  if (dealt.sets[recipient] != nullptr) guids = dealt.sets[recipient]->resources;
  if (recipient < fixed.size()) guids = fixed[recipient].own_fertilities.value_or(guids);
  std::erase_if(guids,
                [&](data::Guid guid) { return guid == 0 || (!setup.settings.dlc12 && data::needs_dlc12(guid)); });
  return guids;
}

}  // namespace annoseed::finder
