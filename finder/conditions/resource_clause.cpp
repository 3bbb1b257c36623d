#include "finder/conditions/resource_clause.hpp"

#include <algorithm>

#include "data/resource_names.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/conditions/deck_check.hpp"
#include "finder/conditions/resource_words.hpp"
#include "finder/conditions/subject.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/deposit_counts.hpp"
#include "io/text.hpp"

namespace annoseed::finder {
namespace {

using data::ResourceKind;

bool has_all(const std::vector<data::Guid>& has, const std::vector<data::Guid>& wanted) {
  return std::ranges::all_of(wanted, [&](data::Guid guid) { return std::ranges::find(has, guid) != has.end(); });
}

/// `has_resources` takes an index into the layout's islands.
bool holder_has(const ResourceClause& clause, const data::WorldLayout& layout, auto has_resources) {
  bool any = false;
  for (std::size_t i = 0; i < layout.islands.size(); ++i) {
    const data::PlacedIsland& placed = layout.islands[i];
    const bool is_meant = clause.holder == Holder::Island ? clause.islands.contains(placed.island)
                                                          : placed.slot.role == data::Role::Starter;
    if (!is_meant || !placed.is_reachable()) continue;
    if (has_resources(i)) {
      any = true;
    } else if (clause.holder == Holder::AllStarters) {
      return false;
    }
  }
  return any;
}

void write_guids(const std::vector<data::Guid>& guids, io::ByteWriter& out) {
  out.varint(guids.size());
  for (const data::Guid guid : guids) out.write(guid);
}

void write_world(const Setup& setup, data::World world, io::ByteWriter& out) {
  for (const Deck& deck : setup.worlds[world].decks) {
    out.varint(deck.size());
    for (const data::ResourceSet* set : deck) {
      out.write(set->priority);
      out.write(set->types.bits);
      out.write(set->sizes.bits);
      out.text(set->label);
      write_guids(set->resources, out);
    }
  }
  for (const data::Size size : data::all<data::Size>()) {
    const auto [ores, oil] = deposit_ranges(setup, world, size);
    for (const int end : {ores.least, ores.most, oil.least, oil.most}) out.write(end);
  }
  const auto write_island = [&](const data::Island& island) {
    out.text(island.label);
    out.write(island.sites.listed.value_or(-1));
    for (const std::optional<int> count : island.sites.counts) out.write(count.value_or(-1));
  };
  for (const PoolIsland& entry : setup.worlds[world].pool) write_island(*entry.island);
  for (const data::MapTemplate* map : setup.worlds[world].templates) {
    out.varint(map->fixed.size());
    for (const data::FixedIsland& fixed : map->fixed) {
      out.text(word(fixed.type.value_or(data::IslandType::Normal)) + word(fixed.size));
      out.text(fixed.label);
      write_guids(fixed.own_fertilities.value_or(std::vector{-1}), out);
      for (const std::optional<int> count : {fixed.sites, fixed.preset_sites}) out.write(count.value_or(-1));
    }
    for (const data::PlacedIsland& placed : setup.worlds[world].fixed_on(*map)) write_island(*placed.island);
  }
}

}  // namespace

std::vector<ConditionField> ResourceClause::fields() {
  const auto field = [](ResourceKind asked, const io::Message& help) {
    return ConditionField{std::string(field_of(asked)), ConditionField::Form::Text, "A=LIST", help,
                          [=](const Vocabulary& known, std::string_view text) {
                            ResourceClause clause = parse_resource_clause(known.game, asked, text);
                            clause.extra_draws = known.extra_draws;
                            return Conditions{clause};
                          }};
  };
  return {field(ResourceKind::Fertility, "help.grows"_msg()), field(ResourceKind::Deposit, "help.mines"_msg())};
}

io::Field ResourceClause::source() const {
  std::vector<std::string> list(resources.size());
  std::ranges::transform(resources, list.begin(), data::resource_word);
  return {std::string(field_of(kind)), name + "=" + io::join(list, ",")};
}

bool ResourceClause::may_be_given_by(const data::ResourceSet& set, const data::Island& island,
                                     const Setup& setup) const {
  if (kind == ResourceKind::Fertility) return has_all(set.resources, resources);
  std::vector<data::Guid> at_best;
  for (const data::DepositRange& deposit :
       deposits_within(set, island.sites, deposit_ranges(setup, world, island.size)))
    at_best.push_back(deposit.guid);
  return knows_sites_for(set, island.sites) && has_all(at_best, resources);
}

bool ResourceClause::holds_with(data::DrawCount count, LazyWorlds& worlds) const {
  const data::WorldLayout& layout = worlds.layout(world);
  if (!holder_has(*this, layout, [](std::size_t) { return true; })) return false;
  const int extra = count ? *count : worlds.predicted_extra_draws(world);
  if (kind == ResourceKind::Deposit) {
    const data::Deal deal = worlds.dealer(world).deal(extra);
    return holder_has(*this, layout,
                      [&](std::size_t i) { return has_all(deal.islands[i].sure_deposits(), resources); });
  }
  const DealtSets dealt = worlds.dealer(world).fertility_sets(extra);
  return holder_has(*this, layout, [&](std::size_t i) {
    return has_all(fertilities_of(worlds.setup(), layout, dealt, recipient_of(layout, i)), resources);
  });
}

bool ResourceClause::may_hold_with(int count, LazyWorlds& worlds) const {
  if (kind == ResourceKind::Fertility) return holds_with(count, worlds);
  const data::Deal deal = worlds.dealer(world).deal(count);
  return holder_has(*this, worlds.layout(world), [&](std::size_t i) {
    return std::ranges::all_of(resources, [&](data::Guid guid) {
      return std::ranges::count(deal.islands[i].deposits, guid, &data::DepositRange::guid) > 0;
    });
  });
}

bool ResourceClause::holds(LazyWorlds& worlds) const {
  return std::ranges::all_of(extra_draws, [&](data::DrawCount count) { return holds_with(count, worlds); });
}

std::optional<io::Message> ResourceClause::dead_end(const Conditions& all, const Setup& setup) const {
  if (setup.worlds[world].fixes(islands)) return std::nullopt;
  std::optional<io::Message> obstacle;
  for (const data::MapTemplate* map : setup.worlds[world].templates) {
    obstacle = obstacle_in_deck(*this, all, setup, *map);
    if (!obstacle) break;
  }
  return obstacle;
}

Implications ResourceClause::implies(const Setup& /*setup*/) const {
  Implications implied{.are_sufficient = false};
  if (holder == Holder::Island) implied.clauses.push_back({Demand::Want, world, islands, name, source()});
  return implied;
}

std::optional<std::string> ResourceClause::bytes(const Setup& setup) const {
  ConditionBytes out(io::concat(field_of(kind), "-placed"), setup);
  Subject{.islands = islands}.write(world, setup, out);
  out.write(static_cast<std::uint8_t>(holder));
  out.write(setup.settings.dlc12);
  write_guids(resources, out);
  out.varint(extra_draws.size());
  for (const data::DrawCount count : extra_draws) out.number(count.value_or(most_extra_draws + 1));
  out.ground(setup, world);
  write_world(setup, world, out);
  return out.finish();
}

std::vector<int> fitting_extra_draws(const std::vector<ResourceClause>& clauses, LazyWorlds& worlds,
                                     data::World world) {
  const int predicted = worlds.predicted_extra_draws(world);
  std::vector<int> counts{predicted, 0, 1, 2, -1, -2};
  for (int far = 3; far <= most_extra_draws; ++far) counts.insert(counts.end(), {far, -far});
  std::vector<int> fitting;
  for (const int count : counts) {
    const auto fits = [&](const ResourceClause& clause) {
      return clause.world != world || clause.may_hold_with(count, worlds);
    };
    if (std::ranges::count(fitting, count) == 0 && std::ranges::all_of(clauses, fits)) fitting.push_back(count);
  }
  return fitting;
}

}  // namespace annoseed::finder
