#include "finder/conditions/resource_clause.hpp"

#include <algorithm>

#include "data/resource_names.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/conditions/deck_check.hpp"
#include "finder/conditions/resource_words.hpp"
#include "finder/generator/dealing.hpp"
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
    if (!is_meant) continue;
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
  const data::ResourceRules& rules = setup.game->resources.value();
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
  out.varint(rules.decorations[world].paths.size());
  out.write(rules.decorations[world].placed);
  for (const data::DepositCount count : rules.deposit_counts[region_of(world)][setup.settings.minerals]) {
    out.write(count.least);
  }
  out.varint(setup.worlds[world].templates.size());
  for (const data::MapTemplate* map : setup.worlds[world].templates) {
    out.write(map->extent);
    out.varint(map->fixed.size());
    for (const data::FixedIsland& fixed : map->fixed) {
      out.text(word(fixed.type.value_or(data::IslandType::Normal)));
      out.text(fixed.label);
      out.write(fixed.own_fertilities.has_value());
    }
  }
  for (const PoolIsland& entry : setup.worlds[world].pool) out.write(may_move(*entry.island));
}

}  // namespace

std::vector<ConditionField> ResourceClause::fields() {
  const auto field = [](ResourceKind asked, const io::Message& help) {
    return ConditionField{std::string(field_of(asked)), ConditionField::Form::Text, "A=LIST", help,
                          [=](const Vocabulary& known, std::string_view text) {
                            if (const auto lack = lacks_resources(known.game))
                              throw io::RequestError(lack->about(field_of(asked)));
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

bool ResourceClause::is_given_by(const data::ResourceSet& set, data::Size size, const Setup& setup) const {
  if (kind == ResourceKind::Fertility) return has_all(set.resources, resources);
  return has_all(sure_deposits(setup.game->resources.value(), set, setup.settings.minerals, size), resources);
}

bool ResourceClause::holds_with(int count, LazyWorlds& worlds) const {
  const data::WorldLayout& layout = worlds.layout(world);
  if (!holder_has(*this, layout, [](std::size_t) { return true; })) return false;
  const DealtSets dealt = worlds.dealer(world).sets(count, kind);
  return holder_has(*this, layout, [&](std::size_t i) {
    const data::ResourceSet* set = dealt.sets[layout.map_template->fixed.size() + i];
    return set != nullptr && is_given_by(*set, layout.islands[i].island->size, worlds.setup());
  });
}

bool ResourceClause::holds(LazyWorlds& worlds) const {
  return std::ranges::all_of(extra_draws, [&](int count) { return holds_with(count, worlds); });
}

std::optional<io::Message> ResourceClause::dead_end(const Conditions& all, const Setup& setup) const {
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
  ConditionBytes out(field_of(kind), setup);
  out.text(word(world));
  out.write(static_cast<std::uint8_t>(holder));
  for (const PoolIsland& entry : setup.worlds[world].pool) out.write(islands.contains(entry.island));
  write_guids(resources, out);
  write_guids(extra_draws, out);
  write_world(setup, world, out);
  return out.finish();
}

std::vector<int> fitting_extra_draws(const std::vector<ResourceClause>& clauses, LazyWorlds& worlds,
                                     data::World world) {
  std::vector<int> fitting;
  for (int count = 0; count <= most_extra_draws; ++count) {
    const auto fits = [&](const ResourceClause& clause) {
      return clause.world != world || clause.holds_with(count, worlds);
    };
    if (std::ranges::all_of(clauses, fits)) fitting.push_back(count);
  }
  return fitting;
}

}  // namespace annoseed::finder
