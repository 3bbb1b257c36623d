#include "finder/conditions/clause.hpp"

#include <algorithm>
#include <functional>

#include "finder/conditions/condition.hpp"
#include "finder/query/island_words.hpp"

namespace annoseed::finder {
namespace {

Conditions parse_clauses(const data::Game& game, Demand demand, std::string_view text) {
  if (text.find('@') != std::string_view::npos) return {parse_pin(game, demand, text)};
  Conditions clauses;
  for (const Selection& named : as_field({data::word(demand)}, [&] { return select_islands(game, text); })) {
    if (named.is_rivers && demand != Demand::Avoid) {
      throw io::RequestError("conditions.wanted_rivers"_msg(text).about(data::word(demand)));
    }
    clauses.emplace_back(Clause{demand, named.world, named.islands, named.name, std::nullopt, named.is_rivers});
  }
  return clauses;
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
        [=](const Vocabulary& known, std::string_view text) { return parse_clauses(known.game, asked, text); }};
  };
  return {field(Demand::Avoid, "help.avoid"_msg()), field(Demand::Want, "help.want"_msg()),
          field(Demand::WantStarter, "help.want-starter"_msg())};
}

io::Field Clause::source() const { return implied_by.value_or(io::Field{data::word(demand), name}); }

bool Clause::holds(LazyWorlds& worlds) const {
  const bool appears = std::ranges::any_of(worlds.layout(world).islands, [&](const data::PlacedIsland& placed) {
    return islands.contains(placed.island) &&
           (demand != Demand::WantStarter || placed.slot.role == data::Role::Starter);
  });
  return appears != (demand == Demand::Avoid);
}

/// This finds what keeps a wanted island from appearing. Whether the slots suffice is a question for all clauses at
/// once.
std::optional<io::Message> Clause::dead_end(const Conditions& all, const Setup& setup) const {
  if (demand == Demand::Avoid) return std::nullopt;
  std::vector<PoolIsland> left = setup.worlds[world].pool;
  std::erase_if(left, [&](const PoolIsland& entry) { return !islands.contains(entry.island); });
  if (left.empty()) return why_not_in_pool(*this, setup.settings);
  if (demand == Demand::WantStarter) {
    std::erase_if(left, [](const PoolIsland& entry) { return !entry.island->roles.contains(data::Role::Starter); });
    if (left.empty()) return "dead_end.never_starter"_msg(source());
  }
  const int family = left[0].family;
  for (const Clause& other : implied_clauses(all, setup)) {
    if (other.world != world) continue;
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

Implications Clause::implies(const Setup& /*setup*/) const { return {.clauses = {*this}}; }

std::optional<std::string> Clause::bytes(const Setup& /*setup*/) const { return std::nullopt; }

}  // namespace annoseed::finder
