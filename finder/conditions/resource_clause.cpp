#include "finder/conditions/resource_clause.hpp"

#include <algorithm>
#include <span>

#include "data/placement.hpp"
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

/// `end` is the end of each deposit's range that counts.
bool has_deposits(const ResourceClause& clause, std::span<const data::DepositRange> has, int data::DepositRange::*end) {
  return std::ranges::all_of(clause.resources, [&](data::Guid guid) {
    const auto deposit = std::ranges::find(has, guid, &data::DepositRange::guid);
    return deposit != has.end() && (*deposit).*end >= clause.amount_of(guid);
  });
}

bool holder_has_deposits(const ResourceClause& clause, LazyWorlds& worlds, int extra_draws,
                         int data::DepositRange::*end) {
  const data::Deal deal = worlds.dealer(clause.world).deal(extra_draws, [&](const data::PlacedIsland& placed) {
    return clause.means(placed);
  });
  return clause.holder_passes(worlds.layout(clause.world),
                              [&](std::size_t i) { return has_deposits(clause, deal.islands[i].deposits, end); });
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
    const DepositNumbers ranges = deposit_ranges(setup, world, size);
    for (const int end : {ranges.ores.least, ranges.ores.most, ranges.oil.least, ranges.oil.most}) out.write(end);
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

std::vector<std::string> ResourceClause::words() const {
  std::vector<std::string> list;
  list.reserve(resources.size());
  for (const data::Guid guid : resources)
    list.push_back(data::resource_word(guid) + (amount_of(guid) > 1 ? io::concat(':', amount_of(guid)) : ""));
  return list;
}

io::Field ResourceClause::source() const { return {std::string(field_of(kind)), name + "=" + io::join(words(), ",")}; }

bool ResourceClause::is_supplied(data::Guid resource, const data::IslandResources& has) const {
  if (kind == ResourceKind::Fertility) return std::ranges::count(has.fertilities, resource) > 0;
  const auto deposit = std::ranges::find(has.deposits, resource, &data::DepositRange::guid);
  return deposit != has.deposits.end() && deposit->least >= amount_of(resource);
}

bool ResourceClause::means(const data::PlacedIsland& placed) const {
  return placed.is_reachable() &&
         (holder == Holder::Island ? islands.contains(placed.island) : placed.slot.role == data::Role::Starter);
}

bool ResourceClause::holder_passes(const data::WorldLayout& layout,
                                   const std::function<bool(std::size_t)>& test) const {
  bool any = false;
  for (std::size_t i = 0; i < layout.islands.size(); ++i) {
    if (!means(layout.islands[i])) continue;
    if (test(i)) {
      any = true;
    } else if (holder == Holder::AllStarters) {
      return false;
    }
  }
  return any;
}

bool ResourceClause::may_be_given_by(const data::ResourceSet& set, const data::Island& island,
                                     const Setup& setup) const {
  if (kind == ResourceKind::Fertility) return has_all(set.resources, resources);
  return knows_sites_for(set, island.sites) &&
         has_deposits(*this, deposits_within(set, island.sites, deposit_ranges(setup, world, island.size)),
                      &data::DepositRange::most);
}

bool ResourceClause::holds_with(data::DrawCount count, LazyWorlds& worlds) const {
  const data::WorldLayout& layout = worlds.layout(world);
  if (!holder_passes(layout, [](std::size_t) { return true; })) return false;
  const int extra = count ? *count : worlds.predicted_extra_draws(world);
  if (kind == ResourceKind::Deposit) return holder_has_deposits(*this, worlds, extra, &data::DepositRange::least);
  const DealtSets dealt = worlds.dealer(world).fertility_sets(extra);
  return holder_passes(layout, [&](std::size_t i) {
    return has_all(fertilities_of(worlds.setup(), layout, dealt, recipient_of(layout, i)), resources);
  });
}

bool ResourceClause::may_hold_with(int count, LazyWorlds& worlds) const {
  if (kind == ResourceKind::Fertility) return holds_with(count, worlds);
  return holder_has_deposits(*this, worlds, count, &data::DepositRange::most);
}

bool ResourceClause::holds(LazyWorlds& worlds) const {
  return std::ranges::all_of(extra_draws, [&](data::DrawCount count) { return holds_with(count, worlds); });
}

Evidence ResourceClause::evidence(const data::Layout& layout) const {
  const data::WorldLayout& own = layout.worlds[world];
  Evidence found;
  for (std::size_t i = 0; own.deal && i < own.islands.size(); ++i) {
    const auto has = [&](data::Guid guid) { return is_supplied(guid, own.deal->islands[i]); };
    if (means(own.islands[i]) && std::ranges::all_of(resources, has)) found.places.push_back(centre(own.islands[i]));
  }
  return found;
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
  if (holder == Holder::Island) implied.require({Demand::Want, world, islands, name, source()}, by_size);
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
  for (const auto& [guid, amount] : amounts) write_guids({guid, amount}, out);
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
