#include "finder/conditions/reach.hpp"

#include <algorithm>
#include <cmath>

#include "data/placement.hpp"
#include "data/resource_names.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/conditions/deck_check.hpp"
#include "finder/conditions/implications.hpp"
#include "finder/conditions/resource_words.hpp"
#include "finder/generator/placing.hpp"
#include "io/text.hpp"

namespace annoseed::finder {
namespace {

enum class Moves : std::uint8_t { Done, MayHelp };

/// Gives the nearest island that has it for each resource, or nothing where one is out of reach.
std::optional<std::vector<std::size_t>> suppliers(const Reach& reach, const ResourceClause& wish,
                                                  const data::WorldLayout& layout, const data::Deal& deal,
                                                  std::size_t holder, Moves moves) {
  const auto leeway = [&](const data::PlacedIsland& placed) {
    return moves == Moves::MayHelp && may_move(*placed.island) ? farthest_move : 0;
  };
  const data::PlacedIsland& home = layout.islands[holder];
  std::vector<std::size_t> found;
  for (const data::Guid resource : wish.resources) {
    std::optional<std::pair<std::int64_t, std::size_t>> nearest;
    for (std::size_t i = 0; i < layout.islands.size(); ++i) {
      const data::PlacedIsland& other = layout.islands[i];
      if (!other.is_land() || !wish.is_supplied(resource, deal.islands[i])) continue;
      const std::pair here(squared_gap(centre(home), centre(other), -leeway(home) - leeway(other)), i);
      nearest = std::min(nearest.value_or(here), here);
    }
    if (!nearest || nearest->first > std::int64_t{reach.tiles} * reach.tiles) return std::nullopt;
    found.push_back(nearest->second);
  }
  return found;
}

/// Deals no mines, which take several times as long as the fertilities.
data::Deal fertilities_alone(LazyWorlds& worlds, data::World world, int extra_draws) {
  const data::WorldLayout& layout = worlds.layout(world);
  const DealtSets dealt = worlds.dealer(world).fertility_sets(extra_draws);
  data::Deal deal{extra_draws};
  deal.islands.reserve(layout.islands.size());
  for (std::size_t i = 0; i < layout.islands.size(); ++i)
    deal.islands.push_back({fertilities_of(worlds.setup(), layout, dealt, recipient_of(layout, i))});
  return deal;
}

/// The least distance within which a resource may be had, whatever the seed.
struct Need {
  std::int64_t squared = 0;  // INT64_MAX where no slot can have it
  data::Guid resource = 0;
};

/// Gives the need of the resource that must lie farthest from a holder on `home`.
Need greatest_need(const Reach& reach, const data::Slot& home, const Setup& setup, const data::MapTemplate& map) {
  const WorldSetup& world = setup.worlds[map.world];
  const auto leeway = [&](const data::Slot& slot) {
    const auto moves = [&](const PoolIsland& entry) {
      return entry.island->size == slot.size && entry.island->roles.contains(needed_role(slot.role)) &&
             may_move(*entry.island);
    };
    return world.has_masks(map) && std::ranges::any_of(world.pool, moves) ? farthest_move : 0;
  };
  Need greatest{-1};
  for (const ResourceClause* wish : {&reach.fertilities, &reach.deposits}) {
    std::map<std::pair<data::Role, data::Size>, std::vector<data::Guid>> possible;
    for (const data::Guid resource : wish->resources) {
      Need need{INT64_MAX, resource};
      for (const data::Slot& slot : map.slots) {
        const auto [entry, is_new] = possible.try_emplace({slot.role, slot.size});
        if (is_new) entry->second = possible_resources(setup, map.world, wish->kind, slot.role, slot.size);
        if (lies_outside(map, slot) || std::ranges::count(entry->second, resource) == 0) continue;
        need.squared = std::min(need.squared, squared_gap(centre(home), centre(slot), -leeway(home) - leeway(slot)));
      }
      if (need.squared > greatest.squared) greatest = need;
    }
  }
  return greatest;
}

/// Gives nothing where the template has no slot for the holder.
std::optional<Need> need_on(const Reach& reach, const Room& room, const Setup& setup) {
  const ResourceClause& wish = reach.fertilities;
  std::vector<Need> needs;
  for (const data::Slot& slot : room.map().slots) {
    if (wish.holder == Holder::Island ? room.can_hold(slot, {.islands = wish.islands})
                                      : slot.role == data::Role::Starter && !lies_outside(room.map(), slot))
      needs.push_back(greatest_need(reach, slot, setup, room.map()));
  }
  if (needs.empty()) return std::nullopt;
  const bool binds_each = wish.holder == Holder::AllStarters && room.fills_all_starter_slots();
  return binds_each ? std::ranges::max(needs, {}, &Need::squared) : std::ranges::min(needs, {}, &Need::squared);
}

}  // namespace

std::vector<ConditionField> Reach::fields() {
  return {{"reach", ConditionField::Form::Text, "A=TILES:LIST", "help.reach"_msg(),
           [](const Vocabulary& known, std::string_view text) {
             Reach reach = parse_reach(known.game, text);
             reach.fertilities.extra_draws = reach.deposits.extra_draws = known.extra_draws;
             return Conditions{reach};
           }}};
}

io::Field Reach::source() const {
  std::vector<std::string> words = fertilities.words();
  std::ranges::copy(deposits.words(), std::back_inserter(words));
  return {"reach", io::concat(fertilities.name, '=', tiles, ':', io::join(words, ","))};
}

bool Reach::holds(LazyWorlds& worlds) const {
  const data::World world = fertilities.world;
  const data::WorldLayout& layout = worlds.layout(world);
  if (!fertilities.holder_passes(layout, [](std::size_t) { return true; })) return false;
  const auto has = [&](const ResourceClause& wish, const data::Deal& deal, std::size_t holder, Moves moves) {
    return suppliers(*this, wish, layout, deal, holder, moves).has_value();
  };
  const auto grows_with = [&](int count, Moves moves) {
    const data::Deal deal = fertilities_alone(worlds, world, count);
    return fertilities.holder_passes(layout, [&](std::size_t holder) { return has(fertilities, deal, holder, moves); });
  };
  const auto holds_with = [&](data::DrawCount count) {
    const int extra = count ? *count : worlds.predicted_extra_draws(world);
    if (!grows_with(extra, Moves::Done)) return false;
    if (deposits.resources.empty()) return true;
    const data::Deal deal = worlds.dealer(world).deal(extra);
    return fertilities.holder_passes(layout, [&](std::size_t holder) {
      return has(fertilities, deal, holder, Moves::Done) && has(deposits, deal, holder, Moves::Done);
    });
  };
  // Moving the islands takes longer than dealing, so it waits until the fertilities leave some hope.
  const std::vector<data::DrawCount>& counts = fertilities.extra_draws;
  const auto leaves_hope = [&](data::DrawCount count) { return !count || grows_with(*count, Moves::MayHelp); };
  if (!std::ranges::all_of(counts, leaves_hope)) return false;
  worlds.moved(world);
  return std::ranges::all_of(counts, holds_with);
}

Evidence Reach::evidence(const data::Layout& layout) const {
  const data::WorldLayout& own = layout.worlds[fertilities.world];
  Evidence found{.tiles = tiles};
  for (std::size_t holder = 0; own.deal && holder < own.islands.size(); ++holder) {
    if (!fertilities.means(own.islands[holder])) continue;
    const auto growers = suppliers(*this, fertilities, own, *own.deal, holder, Moves::Done);
    const auto miners = suppliers(*this, deposits, own, *own.deal, holder, Moves::Done);
    if (!growers || !miners) continue;
    found.rings.push_back(centre(own.islands[holder]));
    found.places.push_back(found.rings.back());
    for (const std::size_t i : *growers) found.places.push_back(centre(own.islands[i]));
    for (const std::size_t i : *miners) found.places.push_back(centre(own.islands[i]));
  }
  return found;
}

std::optional<io::Message> Reach::dead_end(const Conditions& /*all*/, const Setup& setup) const {
  const data::World world = fertilities.world;
  if (!setup.worlds[world].fixed_pool_islands.empty()) return std::nullopt;
  std::vector<Need> needs;
  for (const Room& room : rooms_of(setup, world)) {
    if (const std::optional<Need> need = need_on(*this, room, setup)) needs.push_back(*need);
  }
  if (needs.empty()) return "place.never_there"_msg(source(), fertilities.name, where(setup, world));
  const auto [squared, resource] = std::ranges::min(needs, {}, &Need::squared);
  if (squared <= std::int64_t{tiles} * tiles) return std::nullopt;
  const io::Message name = resource_name(*setup.game, resource);
  if (data::needs_dlc12(resource) && !setup.settings.dlc12) return io::at(source(), "resources.needs_dlc12"_msg(name));
  if (squared == INT64_MAX) return "reach.nowhere"_msg(source(), name, where(setup, world));
  return "reach.too_short"_msg(source(), name, where(setup, world),
                               std::llround(std::ceil(std::sqrt(static_cast<double>(squared)))));
}

Implications Reach::implies(const Setup& /*setup*/) const {
  Implications implied{.are_sufficient = false};
  const ResourceClause& wish = fertilities;
  if (wish.holder == Holder::Island)
    implied.require({Demand::Want, wish.world, wish.islands, wish.name, source()}, wish.by_size);
  return implied;
}

std::optional<std::string> Reach::bytes(const Setup& setup) const {
  ConditionBytes out("reach", setup);
  out.number(tiles);
  for (const ResourceClause* wish : {&fertilities, &deposits}) out.text(wish->bytes(setup).value());
  return out.finish();
}

}  // namespace annoseed::finder
