#include "finder/conditions/count.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "finder/conditions/condition.hpp"
#include "finder/conditions/fillings.hpp"
#include "finder/conditions/implications.hpp"
#include "finder/conditions/rules.hpp"

namespace annoseed::finder {
namespace {

/// Counts the wanted families of which only counted twins are allowed.
std::int64_t surely_counted(const Count& count, const Rules& rules, const Setup& setup) {
  std::int64_t sure = 0;
  for (const data::World world : setup.present_worlds()) {
    std::map<int, bool> families;
    for (std::size_t i = 0; i < setup.worlds[world].pool.size(); ++i) {
      const RuleSet asked = rules.islands[world][i];
      const auto& [island, family] = setup.worlds[world].pool[i];
      if (asked.contains(Rule::FamilyWanted) && !asked.contains(Rule::Avoided))
        families.emplace(family, true).first->second &= count.share_of(world, *island) == 1;
    }
    sure += std::ranges::count_if(families, [](const auto& family) { return family.second; });
  }
  return sure;
}

bool may_be_starter(const Selection& selection, const Rules& rules, const Setup& setup) {
  const WorldSetup& world = setup.worlds[selection.world];
  for (std::size_t i = 0; i < world.pool.size(); ++i) {
    const data::Island* const island = world.pool[i].island;
    if (!selection.islands.contains(island) || rules.islands[selection.world][i].contains(Rule::Avoided) ||
        !island->roles.contains(data::Role::Starter))
      continue;
    const auto fits = [&](const data::Slot& slot) {
      return slot.role == data::Role::Starter && slot.size == island->size;
    };
    for (const data::MapTemplate* map : world.templates) {
      if (std::ranges::any_of(map->slots, fits)) return true;
    }
  }
  return world.fixes(selection.islands);
}

}  // namespace

int Count::share_of(data::World where, const data::Island& island) const {
  const auto has_it = [&](const Selection& each) { return each.world == where && each.islands.contains(&island); };
  return std::ranges::any_of(selections, has_it) ? 1 : 0;
}

std::optional<data::World> Count::named_world() const {
  return selections.size() == 1 ? std::optional(selections[0].world) : std::nullopt;
}

bool Count::holds(LazyWorlds& worlds) const {
  std::int64_t found = 0;
  for (const Selection& each : selections)
    found += std::ssize(centres_of(each.islands, worlds.layout(each.world), among_starters));
  return allows(bound, amount, found);
}

Evidence Count::evidence(const data::Layout& layout) const {
  if (selections.size() > 1) return {};
  return {centres_of(selections[0].islands, layout.worlds[selections[0].world], among_starters)};
}

std::optional<io::Message> Count::dead_end(const Conditions& all, const Setup& setup) const {
  for (const Count& other : of_kind<Count>(all)) {
    // A least number of some islands is also one of any choice that includes them.
    const auto is_within = [](const Selection& part, const Selection& whole) {
      return part.world == whole.world && std::ranges::includes(whole.islands, part.islands);
    };
    if (bound == Bound::Min && other.bound == Bound::Max && other.amount < amount &&
        std::ranges::equal(selections, other.selections, is_within))
      return "dead_end.contradiction"_msg(source(), other.source(), false);
  }
  const Rules rules = rules_for(all, setup);
  const IslandValue value = std::bind_front(&Count::share_of, this);
  const AmountRange drawn = amount_range(setup, rules, value);
  const AmountRange fixed = fixed_amount(setup, value);
  const std::int64_t best = bound == Bound::Min
                                ? drawn.most + fixed.most
                                : std::max(drawn.least, surely_counted(*this, rules, setup)) + fixed.least;
  if (!allows(bound, amount, best)) return "count.out_of_reach"_msg(source(), bound, best);
  if (among_starters && !may_be_starter(selections[0], rules, setup)) return "count.never_starter"_msg(source());
  return std::nullopt;
}

Implications Count::implies(const Setup& setup) const {
  Implications implied;
  for (const Selection& each : selections) {
    implied.add_named(each.world, each.islands, each.by_size);
    implied.are_sufficient &= !setup.worlds[each.world].fixes(each.islands);
  }
  if (!implied.are_sufficient) return implied;
  if (selections.size() == 1) {
    Tally& tally = implied.tally.emplace(Tally{selections[0].world, selections[0].islands, among_starters});
    (bound == Bound::Min ? tally.least : tally.most) = static_cast<int>(amount);
    return implied;
  }
  const int sign = bound == Bound::Min ? 1 : -1;
  implied.sum = {
      [*this, sign](data::World where, const data::Island& island) { return sign * share_of(where, island); },
      sign * amount};
  return implied;
}

std::optional<std::string> Count::bytes(const Setup& setup) const {
  ConditionBytes out(data::word(bound) + "-count", setup);
  out.number(amount);
  out.write(among_starters);
  for (const Selection& each : selections) Subject{.islands = each.islands}.write(each.world, setup, out);
  return out.finish();
}

}  // namespace annoseed::finder
