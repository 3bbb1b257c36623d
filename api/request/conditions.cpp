#include "api/request/conditions.hpp"

#include "api/request/scoring.hpp"
#include "api/request/settings.hpp"
#include "data/menu.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/conditions/resource_words.hpp"
#include "finder/query/island_words.hpp"
#include "io/error.hpp"

#include <algorithm>
#include <iterator>

namespace annoseed::api {
namespace {

using finder::Demand;
using Form = finder::ConditionField::Form;

bool allows_everything(std::string_view field, std::string_view item) {
  return field == "avoid" && io::equal_ignoring_case(item, "none");
}

finder::Conditions read_conditions(const Values& values, const data::Game& game) {
  finder::Vocabulary known{game};
  if (values.has("extra-draws"))
    known.extra_draws = finder::parse_extra_draws(io::join(values.list("extra-draws"), ","));
  finder::Conditions conditions;
  for (const finder::ConditionField& field : finder::Condition::fields()) {
    std::vector<std::string> texts = values.repetitions(field.name);
    if (field.form == Form::List) texts = values.list(field.name);
    if (field.form == Form::Count && !texts.empty()) texts = {std::to_string(values.number(field.name).value())};
    for (const std::string& text : texts) {
      if (!allows_everything(field.name, text))
        std::ranges::move(field.parse(known, text), std::back_inserter(conditions));
    }
  }
  return conditions;
}

/// Rivers are avoided by default unless the player has said something about them.
bool settles_rivers(const Values& values, const finder::Conditions& typed) {
  return !finder::of_kind<finder::RiverLimit>(typed).empty() ||
         std::ranges::any_of(finder::of_kind<finder::Clause>(typed), &finder::Clause::is_rivers) ||
         std::ranges::any_of(values.list("avoid"),
                             [](const std::string& item) { return allows_everything("avoid", item); });
}

finder::Conditions no_unwanted_rivers(const finder::Conditions& typed, const finder::Setup& setup) {
  finder::Conditions conditions;
  for (finder::Selection& rivers : finder::select_islands(*setup.game, "rivers")) {
    for (const finder::Clause& clause : implied_clauses(typed, setup)) {
      if (clause.demand == Demand::Avoid || clause.world != rivers.world) continue;
      for (const data::Island* wanted : clause.islands) rivers.islands.erase(wanted);
    }
    conditions.emplace_back(finder::Clause{Demand::Avoid, rivers.world, rivers.islands, rivers.name});
  }
  return conditions;
}

/// Gives the query these conditions and the map types on which they may be met. Where there is none, it changes
/// nothing and returns why.
std::optional<io::Message> impose(const finder::Conditions& conditions, finder::Query& query, const Context& context) {
  std::vector<finder::Setup> open;
  std::vector<io::Message> notes;
  std::optional<io::Message> dead_end;
  for (const finder::Setup& setup : query.setups) {
    if (const auto why = finder::find_dead_end(conditions, setup)) {
      notes.push_back("conditions.map_left_out"_msg(title(setup.settings.map), *why).about("map"));
      if (!dead_end) dead_end = why;
    } else {
      open.push_back(setup);
    }
  }
  if (open.empty()) return dead_end;
  for (const io::Message& note : notes) context.note(note);
  query.setups = open;
  query.conditions = conditions;
  return std::nullopt;
}

}  // namespace

ResolvedQuery read_query(const Values& values, const data::Game& game, const Context& context) {
  finder::Query query;
  query.scoring = read_scoring(values, game, context);
  query.rank = values.choice<finder::Rank>("rank");
  for (const data::Settings& settings : read_settings_per_map(values))
    query.setups.push_back(finder::set_up(game, settings));
  if (const auto lack = query.scoring.lack(query.setups[0])) throw io::RequestError(lack->about("weight"));
  const finder::Conditions typed = read_conditions(values, game);
  if (const auto dead_end = impose(typed, query, context)) throw io::RequestError(*dead_end);
  if (!finder::of_kind<finder::Spacing>(typed).empty()) context.note("conditions.distances"_msg());
  if (settles_rivers(values, typed) || query.rank == finder::Rank::Rivers) return {query, typed};

  const finder::Conditions by_default = no_unwanted_rivers(typed, query.setups[0]);
  finder::Conditions both = typed;
  both.insert(both.end(), by_default.begin(), by_default.end());
  if (const auto dead_end = impose(both, query, context)) {
    context.note("conditions.rivers_allowed"_msg(*dead_end).about("avoid"));
    return {query, typed};
  }
  return {query, typed, by_default};
}

}  // namespace annoseed::api
