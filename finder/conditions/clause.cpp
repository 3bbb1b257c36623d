#include "finder/conditions/clause.hpp"

#include <algorithm>
#include <functional>

#include "finder/conditions/condition.hpp"
#include "finder/query/island_words.hpp"

namespace annoseed::finder {
namespace {

Conditions parse_clauses(const Vocabulary& known, Demand demand, std::string_view text) {
  const data::Game& game = known.game;
  if (text.find('@') != std::string_view::npos) return {parse_pin(game, demand, text)};
  Conditions clauses;
  for (const Selection& named : as_field({data::word(demand)}, [&] { return select_islands(game, text); })) {
    if (named.is_rivers && demand != Demand::Avoid) {
      throw io::RequestError("conditions.wanted_rivers"_msg(text).about(data::word(demand)));
    }
    if (named.is_rivers && text.find(':') == std::string_view::npos && !is_played(named.world, known.settings))
      continue;
    if (demand != Demand::Avoid && (!is_one_family(named.islands) || !named.by_size.empty()))
      return {Count{Bound::Min, {named}, 1, {data::word(demand), named.name}, demand == Demand::WantStarter}};
    clauses.emplace_back(Clause{demand, named.world, named.islands, named.name, std::nullopt, named.is_rivers});
  }
  return clauses;
}

std::optional<io::Message> fixed_everywhere(const Clause& avoid, const WorldSetup& world) {
  const auto has_one = [&](const data::MapTemplate* map) { return world.fixes(avoid.islands, *map); };
  if (!std::ranges::all_of(world.templates, has_one)) return std::nullopt;
  std::vector<std::string> names;
  for (const data::PlacedIsland& placed : world.fixed_on(*world.templates[0])) {
    if (avoid.islands.contains(placed.island)) names.push_back(data::qualified_name(avoid.world, placed.island->name));
  }
  return "dead_end.fixed_island"_msg(names);
}

io::Message why_not_in_pool(const Clause& want, const data::Settings& settings) {
  const data::Island& island = **want.islands.begin();
  if (!island.modes.contains(settings.mode)) {
    return "dead_end.not_in_pool"_msg(want.source(), io::Field{"mode", word(settings.mode)}, word_list(island.modes));
  }
  return "dead_end.not_in_pool"_msg(want.source(), io::Field{"difficulty", word(settings.difficulty)},
                                    word_list(island.difficulties));
}

}  // namespace

std::vector<ConditionField> Clause::fields() {
  const auto field = [](Demand asked, const io::Message& help) {
    return ConditionField{
        data::word(asked), ConditionField::Form::List, "LIST", help,
        [=](const Vocabulary& known, std::string_view text) { return parse_clauses(known, asked, text); }};
  };
  return {field(Demand::Avoid, "help.avoid"_msg()), field(Demand::Want, "help.want"_msg()),
          field(Demand::WantStarter, "help.want-starter"_msg())};
}

io::Field Clause::source() const { return implied_by.value_or(io::Field{data::word(demand), name}); }

bool Clause::binds_pool(const Setup& setup) const {
  return demand != Demand::Want || !setup.worlds[world].fixes(islands);
}

bool Clause::holds(LazyWorlds& worlds) const {
  const bool appears = std::ranges::any_of(worlds.layout(world).islands, [&](const data::PlacedIsland& placed) {
    return islands.contains(placed.island) && placed.is_reachable() &&
           (demand != Demand::WantStarter || placed.slot.role == data::Role::Starter);
  });
  return appears != (demand == Demand::Avoid);
}

Evidence Clause::evidence(const data::Layout& layout) const {
  return {centres_of(islands, layout.worlds[world], demand == Demand::WantStarter)};
}

/// This finds what keeps a wanted island from appearing. Whether the slots suffice is a question for all clauses at
/// once.
std::optional<io::Message> Clause::dead_end(const Conditions& all, const Setup& setup) const {
  if (demand == Demand::Avoid) return fixed_everywhere(*this, setup.worlds[world]);
  if (!binds_pool(setup)) return std::nullopt;
  std::vector<PoolIsland> left = setup.worlds[world].pool;
  std::erase_if(left, [&](const PoolIsland& entry) { return !islands.contains(entry.island); });
  if (left.empty()) return why_not_in_pool(*this, setup.settings);
  if (demand == Demand::WantStarter) {
    std::erase_if(left, [](const PoolIsland& entry) { return !entry.island->roles.contains(data::Role::Starter); });
    if (left.empty()) return "dead_end.never_starter"_msg(source());
  }
  const int family = left[0].family;
  for (const Clause& other : implied_clauses(all, setup)) {
    if (other.world != world || !other.binds_pool(setup)) continue;
    const auto is_named = [&](const PoolIsland& entry) { return other.islands.contains(entry.island); };
    const auto is_named_twin = [&](const PoolIsland& entry) { return entry.family == family && is_named(entry); };
    if (other.demand == Demand::Avoid) {
      std::erase_if(left, is_named);
      if (left.empty()) return "dead_end.contradiction"_msg(source(), other.source(), other.islands.size() > 2);
    } else if (std::ranges::any_of(setup.worlds[world].pool, is_named_twin)) {
      std::erase_if(left, std::not_fn(is_named));
      if (left.empty()) return "dead_end.twins"_msg(name, other.name, std::min(name, other.name));
    }
  }
  return std::nullopt;
}

Implications Clause::implies(const Setup& setup) const {
  Implications implied{.clauses = {*this}, .are_sufficient = binds_pool(setup)};
  if (demand != Demand::Avoid) implied.named[world] = islands;
  for (const data::MapTemplate* map : setup.worlds[world].templates) {
    if (demand != Demand::Avoid || !setup.worlds[world].fixes(islands, *map)) continue;
    implied.slot_tests[map] = {AnyOf{}};
  }
  return implied;
}

std::optional<std::string> Clause::bytes(const Setup& setup) const {
  if (!setup.worlds[world].fixes(islands)) return std::nullopt;
  ConditionBytes out(data::word(demand) + "-fixed", setup);
  Subject{.islands = islands}.write(world, setup, out);
  return out.finish();
}

}  // namespace annoseed::finder
