#include "finder/conditions/deck_check.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "data/placement.hpp"
#include "data/resource_names.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/generator/decks.hpp"
#include "finder/generator/deposit_counts.hpp"
#include "finder/query/island_words.hpp"

namespace annoseed::finder {
namespace {

using data::IslandType;
using data::ResourceKind;
using data::Role;
using SetChoice = std::set<const data::ResourceSet*>;

/// Whether each island can have a set of its choice to itself.
bool can_each_have_one(const std::vector<SetChoice>& choices) {
  std::map<const data::ResourceSet*, std::size_t> owners;
  SetChoice tried;
  const std::function<bool(std::size_t)> serve = [&](std::size_t island) {
    return std::ranges::any_of(choices[island], [&](const data::ResourceSet* set) {
      if (!tried.insert(set).second || (owners.contains(set) && !serve(owners.at(set)))) return false;
      owners[set] = island;
      return true;
    });
  };
  for (std::size_t island = 0; island < choices.size(); ++island) {
    tried.clear();
    if (!serve(island)) return false;
  }
  return true;
}

bool names_one_island(const ResourceClause& clause) {
  return clause.holder == Holder::Island && is_one_family(clause.islands);
}

/// The clauses about one deck, on one template.
class DeckCheck {
 public:
  DeckCheck(const Setup& setup, const Conditions& others, const data::MapTemplate& map, ResourceKind kind)
      : setup_(setup), others_(others), map_(map), kind_(kind), deck_(setup.worlds[map.world].decks[kind]) {
    for (const ResourceClause& clause : of_kind<ResourceClause>(others)) {
      if (clause.world == map.world && clause.kind == kind) clauses_.push_back(&clause);
    }
  }

  std::optional<io::Message> obstacle(const ResourceClause& clause) const {
    if (auto reason = lack_of_a_set(clause)) return io::at(clause.source(), *reason);
    // The sets are counted once, after each clause has had its own say.
    if (&clause != clauses_.back() || starter_sets_suffice()) return std::nullopt;
    return "resources.too_few_sets"_msg(amount_field(), title(map_.world), kind_);
  }

 private:
  io::Field amount_field() const {
    return {kind_ == ResourceKind::Fertility ? "fertility" : "minerals", word(amount_of(kind_, setup_.settings))};
  }

  bool may_lie_on(const ResourceClause& clause, const data::Slot& slot) const {
    if (lies_outside(map_, slot)) return false;
    if (clause.holder != Holder::Island) return slot.role == Role::Starter;
    const auto fits = [&](const data::Island* island) {
      return island->size == slot.size && island->roles.contains(needed_role(slot.role));
    };
    return std::ranges::any_of(clause.islands, fits) && !is_kept_off(clause.islands, slot, map_, others_);
  }

  std::vector<data::Slot> slots_for(const ResourceClause& clause) const {
    std::vector<data::Slot> slots = map_.slots;
    std::erase_if(slots, [&](const data::Slot& slot) { return !may_lie_on(clause, slot); });
    return slots;
  }

  static bool are_all_starters(const std::vector<data::Slot>& slots) {
    return std::ranges::all_of(slots, [](const data::Slot& slot) { return slot.role == Role::Starter; });
  }

  /// With all else that the other clauses ask of the same island.
  ResourceClause whole_wish(const ResourceClause& clause, bool is_starter) const {
    ResourceClause whole = clause;
    for (const ResourceClause* other : clauses_) {
      const bool covers_it = is_starter && other->holder == Holder::AllStarters;
      if (!covers_it && !are_same_island(other->islands, clause.islands)) {
        continue;
      }
      for (const data::Guid guid : other->resources) {
        if (std::ranges::count(whole.resources, guid) == 0) whole.resources.push_back(guid);
      }
    }
    return whole;
  }

  SetChoice sets_for(const ResourceClause& clause, const std::vector<data::Slot>& slots) const {
    SetChoice sets;
    for (const data::Slot& slot : slots) {
      const ResourceClause wish = whole_wish(clause, slot.role == Role::Starter);
      for (const auto& [island, family] : setup_.worlds[map_.world].pool) {
        if (island->size != slot.size || (clause.holder == Holder::Island && !clause.islands.contains(island)))
          continue;
        const Recipient recipient{.type = type_on(slot.role), .sizes = {slot.size}, .label = island->label};
        for (const data::ResourceSet* set : deck_) {
          if (!sets.contains(set) && allows(*set, recipient) && wish.may_be_given_by(*set, *island, setup_))
            sets.insert(set);
        }
      }
    }
    return sets;
  }

  std::optional<io::Message> lack_of_sites(const ResourceClause& clause) const {
    if (kind_ == ResourceKind::Fertility || !names_one_island(clause)) return std::nullopt;
    const data::Sites& sites = (*clause.islands.begin())->sites;
    for (const data::Guid guid : clause.resources) {
      if (sites.counts[site_for(guid)] == 0)
        return "resources.no_site"_msg(clause.name, resource_name(*setup_.game, guid));
    }
    if (std::ranges::count(sites.counts, std::optional<int>()) > 0) return "resources.sites_unknown"_msg(clause.name);
    return std::nullopt;
  }

  std::optional<io::Message> lack_of_a_set(const ResourceClause& clause) const {
    const auto of_dlc = std::ranges::find_if(clause.resources, data::needs_dlc12);
    if (of_dlc != clause.resources.end() && !setup_.settings.dlc12) {
      return "resources.needs_dlc12"_msg(resource_name(*setup_.game, *of_dlc));
    }
    const std::vector<data::Slot> slots = slots_for(clause);
    if (slots.empty()) {
      return clause.holder == Holder::Island ? std::nullopt
                                             : std::optional("resources.no_starters"_msg(title(map_.world)));
    }
    const bool is_starter = are_all_starters(slots);
    const auto has_no_set = [&](const data::Slot& slot) { return sets_for(clause, {slot}).empty(); };
    if (clause.holder == Holder::AllStarters ? std::ranges::none_of(slots, has_no_set)
                                             : !sets_for(clause, slots).empty()) {
      return std::nullopt;
    }
    std::vector<data::Guid> wished = whole_wish(clause, is_starter).resources;
    if (auto reason = lack_of_sites(clause)) return reason;
    const auto is_nowhere = [&](data::Guid guid) {
      return std::ranges::none_of(slots, [&](const data::Slot& slot) {
        return std::ranges::binary_search(possible_resources(setup_, map_.world, kind_, slot.role, slot.size), guid);
      });
    };
    if (const auto lone = std::ranges::find_if(wished, is_nowhere); lone != wished.end()) wished = {data::Guid{*lone}};
    const std::vector<io::Message> names = wished_names(*setup_.game, clause, wished);
    if (clause.holder == Holder::AllStarters && !sets_for(clause, slots).empty()) {
      return "resources.not_every_starter"_msg(amount_field(), names, kind_);
    }
    if (clause.holder == Holder::Island && !names_one_island(clause))
      return "resources.none_of_them_has"_msg(amount_field(), names, kind_);
    if (!is_starter) return "resources.no_island_has"_msg(amount_field(), names, kind_, slots[0].size);
    const io::Message reason = "resources.no_starter_has"_msg(amount_field(), names, kind_);
    return clause.holder == Holder::Island ? "resources.as_starter"_msg(reason, clause.name) : reason;
  }

  /// Starters take their sets by turns, so no two have the same until all have been dealt.
  bool starter_sets_suffice() const {
    SetChoice starter_sets;
    for (const data::ResourceSet* set : deck_) {
      if (!set->types.contains(IslandType::Starter)) continue;
      if (set->sizes != data::EnumSet<data::Size>::full() || !set->label.empty()) return true;
      starter_sets.insert(set);
    }
    const std::size_t starters = std::ranges::count(map_.slots, Role::Starter, &data::Slot::role);
    const std::size_t fixed_starters = std::ranges::count_if(map_.fixed, [&](const data::FixedIsland& fixed) {
      return fixed.type == IslandType::Starter && (kind_ == ResourceKind::Deposit || !fixed.own_fertilities);
    });
    const ResourceClause any_starter{.kind = kind_, .world = map_.world, .holder = Holder::SomeStarter};
    const SetChoice for_any_starter = sets_for(any_starter, slots_for(any_starter));
    const bool binds_all = std::ranges::count(clauses_, Holder::AllStarters, &ResourceClause::holder) > 0;
    if (starters + fixed_starters > starter_sets.size()) {
      return !binds_all || fixed_starters > 0 || for_any_starter == starter_sets;
    }
    std::vector<SetChoice> choices;
    std::set<std::string> families;
    for (const ResourceClause* clause : clauses_) {
      if (!names_one_island(*clause)) continue;
      const std::vector<data::Slot> slots = slots_for(*clause);
      if (!slots.empty() && are_all_starters(slots) && families.insert((*clause->islands.begin())->family()).second) {
        choices.push_back(sets_for(*clause, slots));
      }
    }
    if (choices.size() > starters) return true;  // The slots are at fault, not the sets.
    choices.resize(starters, for_any_starter);
    return can_each_have_one(choices);
  }

  const Setup& setup_;
  const Conditions& others_;
  const data::MapTemplate& map_;
  ResourceKind kind_;
  const Deck& deck_;
  std::vector<const ResourceClause*> clauses_;
};

}  // namespace

std::optional<io::Message> obstacle_in_deck(const ResourceClause& clause, const Conditions& all, const Setup& setup,
                                            const data::MapTemplate& map) {
  return DeckCheck(setup, all, map, clause.kind).obstacle(clause);
}

std::vector<io::Message> wished_names(const data::Game& game, const ResourceClause& clause,
                                      const std::vector<data::Guid>& resources) {
  std::vector<io::Message> names = resource_names(game, resources);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (const int amount = clause.amount_of(resources[i]); amount > 1)
      names[i] = "resource.counted"_msg(amount, names[i]);
  }
  return names;
}

std::vector<data::Guid> possible_resources(const Setup& setup, data::World world, ResourceKind kind, Role slot_role,
                                           data::Size size) {
  std::set<data::Guid> guids;
  for (const data::ResourceSet* set : setup.worlds[world].decks[kind]) {
    for (const auto& [island, family] : setup.worlds[world].pool) {
      if (island->size != size || !allows(*set, {.type = type_on(slot_role), .sizes = {size}, .label = island->label}))
        continue;
      if (kind == ResourceKind::Fertility) {
        guids.insert(set->resources.begin(), set->resources.end());
      } else {
        for (const data::DepositRange& deposit : deposits_within(*set, {}, deposit_ranges(setup, world, size)))
          guids.insert(deposit.guid);
      }
      break;
    }
  }
  std::erase_if(guids,
                [&](data::Guid guid) { return guid == 0 || (!setup.settings.dlc12 && data::needs_dlc12(guid)); });
  return {guids.begin(), guids.end()};
}

}  // namespace annoseed::finder
