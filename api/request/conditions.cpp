#include "api/request/conditions.hpp"

#include "api/request/scoring.hpp"
#include "api/request/settings.hpp"
#include "data/menu.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/conditions/implications.hpp"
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

finder::Conditions read_conditions(const Values& values, const data::Game& game, const data::Settings& settings) {
  finder::Vocabulary known{game, settings};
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
    if (!setup.worlds[rivers.world].is_present()) continue;
    for (const finder::Condition& condition : typed) {
      const finder::Implications implied = condition.implies(setup);
      for (const data::Island* named : implied.named[rivers.world]) rivers.islands.erase(named);
    }
    conditions.emplace_back(finder::Clause{Demand::Avoid, rivers.world, rivers.islands, rivers.name});
  }
  return conditions;
}

data::EnumSet<data::World> searched_worlds(const Values& values, const finder::Conditions& conditions,
                                           const finder::Scoring& scoring) {
  data::EnumSet<data::World> worlds = data::usual_worlds;
  if (values.declares("world"))
    worlds.insert(data::from_word<data::World>(values.chosen_word("world")).value_or(data::home_world));
  for (const finder::Condition& condition : conditions)
    worlds.insert(condition.named_world().value_or(data::home_world));
  for (const data::World world : data::all<data::World>()) {
    if (scoring.world_weights[world] != 0 || !scoring.values[world].empty()) worlds.insert(world);
  }
  return worlds;
}

void note_gaps_in_data(const finder::Query& query, const Context& context) {
  const finder::Setup& setup = query.setups[0];
  for (const finder::Limit& limit : finder::of_kind<finder::Limit>(query.conditions)) {
    std::vector<data::World> worlds = setup.present_worlds();
    std::erase_if(worlds, [&](data::World world) { return !limit.covers(world); });
    note_unmeasured(limit.measure, worlds, setup, limit.source().name, context);
  }
  const auto is_unplaced = [&](const finder::Spacing& spacing) {
    return !setup.worlds[spacing.world].lacking_masks.empty();
  };
  if (std::ranges::any_of(finder::of_kind<finder::Spacing>(query.conditions), is_unplaced))
    context.note("conditions.distances"_msg());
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

finder::Players read_players(const Values& values, const finder::Setup& setup) {
  const finder::Players players = values.number("players");
  for (const data::MapTemplate* map : setup.worlds[data::home_world].templates) {
    if (const auto lack = finder::lack_of_seats(*map, players))
      throw io::RequestError(lack->about(players ? "players" : "rank"));
  }
  return players;
}

ResolvedQuery read_query(const Values& values, const data::Game& game, const Context& context) {
  finder::Query query;
  query.scoring = read_scoring(values, game, context);
  query.rank = values.choice<finder::Rank>("rank");
  const std::vector<data::Settings> per_map = read_settings_per_map(values);
  const finder::Conditions typed = read_conditions(values, game, per_map[0]);
  for (const data::Settings& settings : per_map)
    query.setups.push_back(finder::set_up(game, settings, searched_worlds(values, typed, query.scoring)));
  note_unmeasured(query.scoring, query.setups[0], context);
  if (values.has("players") && query.rank != finder::Rank::Share)
    throw io::RequestError("shares.need_rank"_msg().about("players"));
  for (const finder::Setup& setup : query.setups) {
    if (query.rank == finder::Rank::Share) query.players = read_players(values, setup);
  }
  if (const auto dead_end = impose(typed, query, context)) throw io::RequestError(*dead_end);
  note_gaps_in_data(query, context);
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
