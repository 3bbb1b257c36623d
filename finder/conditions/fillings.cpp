#include "finder/conditions/fillings.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "data/placement.hpp"
#include "io/error.hpp"
#include "io/text.hpp"

namespace annoseed::finder {
namespace {

using data::Role;

constexpr int impossible = 1'000'000;  // as a number of rivers

struct FamilyOptions {
  bool has_starter = false;  // in the pool, whatever the rules say
  bool has_normal = false;
  int rivers_as_starter = impossible;
  int rivers_elsewhere = impossible;
  bool wanted = false;
  bool wanted_as_starter = false;
};

/// The slots and islands of one size in one template.
struct SizeClass {
  std::vector<FamilyOptions> families;
  int starter_slots = 0;
  int other_slots = 0;
  int outside_slots = 0;  // They take any island, and are not among the others.
  // Twins or leftover slots tie this size to another, so counting its slots alone proves nothing.
  bool is_entangled = false;

  template <typename Predicate>
  int count(Predicate predicate) const {
    return static_cast<int>(std::ranges::count_if(families, predicate));
  }
};

SizeClass size_class(const WorldSetup& setup, const std::vector<RuleSet>& rules, const data::MapTemplate& map,
                     data::Size size) {
  SizeClass result;
  std::map<int, FamilyOptions> families;
  for (std::size_t i = 0; i < setup.pool.size(); ++i) {
    const data::Island& island = *setup.pool[i].island;
    if (island.size != size) continue;
    FamilyOptions& family = families[setup.pool[i].family];
    const int rivers = rules[i].contains(Rule::Avoided) ? impossible : island.river ? 1 : 0;
    family.wanted = rules[i].contains(Rule::FamilyWanted);
    family.wanted_as_starter = rules[i].contains(Rule::FamilyWantedAsStarter);
    if (island.roles.contains(Role::Starter)) {
      family.has_starter = true;
      family.rivers_as_starter = std::min(family.rivers_as_starter, rivers);
    }
    if (island.roles.contains(Role::Normal)) {
      family.has_normal = true;
      if (!family.wanted_as_starter) family.rivers_elsewhere = std::min(family.rivers_elsewhere, rivers);
    }
  }
  for (const auto& [id, family] : families) result.families.push_back(family);
  result.is_entangled = std::ranges::any_of(setup.pool, [&](const PoolIsland& entry) {
    return entry.island->size != size && families.contains(entry.family);
  });

  data::EnumMap<Role, int> slots;
  int seats_of_size = 0;
  for (const data::Slot& slot : map.slots) {
    const bool is_outside = lies_outside(map, slot);
    result.is_entangled |= is_outside && slot.role != Role::Normal;
    if (is_outside && slot.role == Role::Normal) {
      result.outside_slots += slot.size == size ? 1 : 0;
    } else if (slot.role == Role::Npc || slot.role == Role::Pirate) {
      ++slots[slot.role];
      seats_of_size += slot.size == size ? 1 : 0;
    } else if (slot.size == size) {
      ++slots[slot.role];
    }
  }
  const int seats = slots[Role::Npc] + slots[Role::Pirate];
  const int pirates = std::min(static_cast<int>(setup.pirates.size()), slots[Role::Pirate]);
  const int leftovers = std::max(0, seats - pirates - static_cast<int>(setup.traders.size()));
  result.is_entangled |= seats_of_size != 0 && seats_of_size != seats;
  result.starter_slots = slots[Role::Starter];
  result.other_slots = slots[Role::Normal] + (seats_of_size == 0 ? 0 : leftovers);
  return result;
}

/// Slots stay empty only when the pool has run out.
struct FilledSlots {
  explicit FilledSlots(const SizeClass& sized)
      : starters(std::min(sized.starter_slots, sized.count(&FamilyOptions::has_starter))),
        most_others(std::min(sized.other_slots, sized.count(&FamilyOptions::has_normal))),
        fewest_others(
            std::clamp(sized.count(&FamilyOptions::has_normal) - starters - sized.outside_slots, 0, most_others)) {}

  int starters;
  int most_others;
  int fewest_others;
};

/// Tries every way to give each family a starter slot, another slot or none.
int fewest_rivers_in(const SizeClass& sized) {
  const auto [starters, most_others, fewest_others] = FilledSlots(sized);
  std::vector rivers(starters + 1, std::vector(most_others + 1, impossible));  // by the slots filled of each kind
  rivers[0][0] = 0;
  for (const FamilyOptions& family : sized.families) {
    for (int s = starters; s >= 0; --s) {
      for (int o = most_others; o >= 0; --o) {
        rivers[s][o] = std::min({family.wanted ? impossible : rivers[s][o],
                                 s > 0 ? rivers[s - 1][o] + family.rivers_as_starter : impossible,
                                 o > 0 ? rivers[s][o - 1] + family.rivers_elsewhere : impossible});
      }
    }
  }
  return *std::min_element(rivers[starters].begin() + fewest_others, rivers[starters].end());
}

io::Message obstacle_in(const SizeClass& sized, data::Size size) {
  const int slots = sized.starter_slots + sized.other_slots;
  const int wanted = sized.count(&FamilyOptions::wanted);
  const int wanted_starters = sized.count(&FamilyOptions::wanted_as_starter);
  const int allowed_starters = sized.count([](const FamilyOptions& f) { return f.rivers_as_starter < impossible; });
  const int allowed = sized.count(
      [](const FamilyOptions& f) { return std::min(f.rivers_as_starter, f.rivers_elsewhere) < impossible; });
  if (wanted_starters > sized.starter_slots)
    return "slots.wanted_starters"_msg(size, sized.starter_slots, wanted_starters);
  if (wanted > slots) return "slots.wanted"_msg(size, slots, wanted);
  if (allowed < slots) return "slots.allowed"_msg(size, slots, allowed);
  if (allowed_starters < sized.starter_slots)
    return "slots.allowed_starters"_msg(size, sized.starter_slots, allowed_starters);
  return "slots.both_kinds"_msg(size, slots, sized.starter_slots);
}

Outlook template_outlook(const WorldSetup& setup, const std::vector<RuleSet>& rules, const data::MapTemplate& map) {
  int rivers = 0;
  for (const data::Size size : data::all<data::Size>()) {
    const SizeClass sized = size_class(setup, rules, map, size);
    const int fewest = sized.is_entangled ? 0 : fewest_rivers_in(sized);
    if (fewest >= impossible) return {std::nullopt, obstacle_in(sized, size)};
    rivers += fewest;
  }
  return {rivers};
}

AmountRange template_range(const WorldSetup& setup, const std::vector<RuleSet>& rules, const data::MapTemplate& map,
                           const IslandValue& value) {
  AmountRange sum;
  for (const data::Size size : data::all<data::Size>()) {
    std::map<int, AmountRange> families;
    for (std::size_t i = 0; i < setup.pool.size(); ++i) {
      if (setup.pool[i].island->size != size || rules[i].contains(Rule::Avoided)) continue;
      const std::int64_t amount = value(map.world, *setup.pool[i].island);
      AmountRange& family = families.emplace(setup.pool[i].family, AmountRange{amount, amount}).first->second;
      family = {std::min(family.least, amount), std::max(family.most, amount)};
    }
    std::vector<std::int64_t> lows;
    std::vector<std::int64_t> highs;
    for (const auto& [id, family] : families) {
      lows.push_back(family.least);
      highs.push_back(family.most);
    }
    std::ranges::sort(lows);
    std::ranges::sort(highs, std::greater());
    const SizeClass sized = size_class(setup, rules, map, size);
    const FilledSlots filled(sized);
    lows.resize(sized.is_entangled ? 0 : filled.starters + filled.fewest_others);
    highs.resize(sized.is_entangled ? std::ranges::count(map.slots, size, &data::Slot::size)
                                    : filled.starters + filled.most_others);
    sum = {std::accumulate(lows.begin(), lows.end(), sum.least), std::accumulate(highs.begin(), highs.end(), sum.most)};
  }
  return sum;
}

}  // namespace

AmountRange amount_range(const Setup& setup, const Rules& rules, const IslandValue& value) {
  AmountRange sum;
  for (const data::World world : setup.present_worlds()) {
    AmountRange widest{.least = INT64_MAX};
    for (const data::MapTemplate* map : setup.worlds[world].templates) {
      const AmountRange one = template_range(setup.worlds[world], rules.islands[world], *map, value);
      widest = {std::min(widest.least, one.least), std::max(widest.most, one.most)};
    }
    sum = {sum.least + widest.least, sum.most + widest.most};
  }
  return sum;
}

Outlook outlook(const Setup& setup, const Rules& rules) {
  int rivers = 0;
  for (const data::World world : setup.present_worlds()) {
    const WorldSetup& world_setup = setup.worlds[world];
    int fewest = impossible;
    std::optional<io::Message> obstacle;
    for (const data::MapTemplate* map : world_setup.templates) {
      const Outlook one = template_outlook(world_setup, rules.islands[world], *map);
      fewest = std::min(fewest, one.fewest_rivers.value_or(impossible));
      if (!obstacle) obstacle = one.obstacle;
    }
    if (fewest == impossible) {
      return {std::nullopt,
              "slots.of_world"_msg("world.subject"_msg(world), *obstacle, world_setup.templates.size() > 1)};
    }
    rivers += fewest;
  }
  return {rivers};
}

AmountRange fixed_amount(const Setup& setup, const IslandValue& value) {
  AmountRange sum;
  for (const data::World world : setup.present_worlds()) {
    std::vector<std::int64_t> amounts;
    for (const data::MapTemplate* map : setup.worlds[world].templates) {
      std::int64_t& amount = amounts.emplace_back();
      for (const data::PlacedIsland& placed : setup.worlds[world].fixed_on(*map))
        amount += value(world, *placed.island);
    }
    sum = {sum.least + std::ranges::min(amounts), sum.most + std::ranges::max(amounts)};
  }
  return sum;
}

}  // namespace annoseed::finder
