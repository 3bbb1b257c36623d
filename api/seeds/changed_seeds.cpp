#include "api/seeds/changed_seeds.hpp"

#include <algorithm>
#include <tuple>

#include "data/placement.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"
#include "io/parallel.hpp"

namespace annoseed::api {
namespace {

/// A range says no more than that the count lies in it.
bool may_be_same_resources(const data::IslandResources& one, const data::IslandResources& other) {
  const auto fits_in = [](const data::IslandResources& has) {
    return [&has](const data::DepositRange& deposit) {
      const auto same = std::ranges::find(has.deposits, deposit.guid, &data::DepositRange::guid);
      return deposit.least <= (same == has.deposits.end() ? 0 : same->most);
    };
  };
  return one.fertilities == other.fertilities && std::ranges::all_of(one.deposits, fits_in(other)) &&
         std::ranges::all_of(other.deposits, fits_in(one));
}

std::optional<data::Effect> change_of_world(const data::Game& old_game, const data::WorldLayout& before,
                                            const data::Game& new_game, const data::WorldLayout& after) {
  if (before.map_template == nullptr || after.map_template == nullptr) return std::nullopt;
  const auto pick = [](const data::PlacedIsland& placed) {
    return std::tuple(data::stem_of(placed.island->path), placed.slot.role);
  };
  if (!std::ranges::equal(before.islands, after.islands, {}, pick, pick)) return data::Effect::Picks;
  const bool are_placed = before.is_placed() && after.is_placed();
  const auto lies_alike = [&](const data::PlacedIsland& one, const data::PlacedIsland& other) {
    return are_placed ? square_of(old_game, one) == square_of(new_game, other)
                      : one.slot == other.slot && one.rotation == other.rotation;
  };
  if (!std::ranges::equal(before.islands, after.islands, lies_alike)) return data::Effect::Positions;
  if (!before.deal || !after.deal ||
      std::ranges::equal(before.deal->islands, after.deal->islands, may_be_same_resources))
    return std::nullopt;
  return data::Effect::Resources;
}

}  // namespace

std::vector<ChangedSeed> changed_seeds(const data::Game& before, const data::Game& after,
                                       const data::Settings& settings, const std::vector<data::Seed>& seeds) {
  const finder::Setup old_setup = finder::set_up(before, settings, data::EnumSet<data::World>::full());
  const finder::Setup new_setup = finder::set_up(after, settings, data::EnumSet<data::World>::full());
  std::vector<ChangedSeed> changed(seeds.size());
  io::parallel_for(seeds.size(), [&](std::size_t i) {
    const auto layout_by = [&](const finder::Setup& setup) {
      data::Layout layout = finder::generate(setup, seeds[i]);
      finder::place_and_deal(setup, layout);
      return layout;
    };
    const data::Layout old_layout = layout_by(old_setup);
    const data::Layout new_layout = layout_by(new_setup);
    changed[i].seed = seeds[i];
    for (const data::World world : data::all<data::World>()) {
      changed[i].worlds[world] = change_of_world(before, old_layout.worlds[world], after, new_layout.worlds[world]);
    }
  });
  std::erase_if(changed, [](const ChangedSeed& seed) { return seed.worlds == ChangedSeed().worlds; });
  return changed;
}

}  // namespace annoseed::api
