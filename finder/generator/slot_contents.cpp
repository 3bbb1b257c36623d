#include "finder/generator/slot_contents.hpp"

#include <algorithm>

#include "finder/generator/dealing.hpp"
#include "finder/generator/deposit_counts.hpp"

namespace annoseed::finder {

std::optional<std::vector<data::Guid>> slot_contents(const Setup& setup, data::Seed seed,
                                                     const data::WorldLayout& world, std::size_t recipient,
                                                     const data::Plan& plan) {
  if (!world.deal || plan.slot_source != data::SlotSource::Own) return std::nullopt;
  const std::vector<data::FixedIsland>& fixed = world.map_template->fixed;
  const std::vector<data::Preset> presets =
      recipient < fixed.size() ? fixed[recipient].presets : std::vector<data::Preset>();
  std::vector<data::Guid> contents(plan.slots.size());
  std::vector<std::size_t> order;  // of the open slots
  for (std::size_t i = 0, site = 0; i < plan.slots.size(); ++i) {
    if (plan.slots[i].kind == data::SlotKind::River) continue;
    const auto preset = std::ranges::find(presets, static_cast<int>(site++), &data::Preset::site);
    if (preset == presets.end()) {
      order.push_back(i);
    } else {
      contents[i] = preset->deposit;
    }
  }

  Draws draws(seed);
  Random random(draws, world.draws_before_decorations + decorating_draws(setup, world, world.deal->extra_draws));
  const WorldSetup& decks = setup.worlds[world.map_template->world];
  deal_deck(decks, world, data::ResourceKind::Fertility, random);
  const DealtSets mines = deal_deck(decks, world, data::ResourceKind::Deposit, random);
  const std::optional<DepositNumbers> numbers = draw_numbers(setup, world, mines, random)[recipient];
  const data::ResourceSet* const set = mines.sets[recipient];
  if (!numbers || set == nullptr || claim_of(world, mines, recipient).open_sites != std::ssize(order))
    return std::nullopt;

  const auto takes = [&](std::size_t slot, data::Site site) {
    return plan.slots[slot].kind == static_cast<data::SlotKind>(site);
  };
  data::Sites open;
  for (const data::Site site : data::all<data::Site>()) {
    open.counts[site] =
        static_cast<int>(std::ranges::count_if(order, [&](std::size_t slot) { return takes(slot, site); }));
  }
  Random(draws, numbers->shuffled_at).shuffle(order);
  for (const data::Guid deposit : fill_sites(*set, open, numbers->ores.least, numbers->oil.least)) {
    const auto is_free_for_it = [&](std::size_t slot) { return contents[slot] == 0 && takes(slot, site_for(deposit)); };
    contents[*std::ranges::find_if(order, is_free_for_it)] = deposit;
  }
  return contents;
}

}  // namespace annoseed::finder
