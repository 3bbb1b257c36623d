#include "api/views/proposal.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "api/request/settings.hpp"
#include "api/seeds/find.hpp"
#include "finder/conditions/condition.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

using Names = std::vector<std::string>;
using Witnesses = std::deque<finder::LazyWorlds>;

constexpr data::Seed most_witnesses = 48;

/// Gives the best hits, where they can be had without a scan.
std::vector<finder::Hit> best_hits(Values query, const Context& context) try {
  query.set("top", std::to_string(most_witnesses));
  std::vector<finder::Hit> hits = find_at_once(read_find_request(query, context)).value_or(finder::Answer()).best;
  hits.resize(std::min<std::size_t>(hits.size(), most_witnesses));
  return hits;
} catch (const io::RequestError&) {
  return {};
}

/// Gives choices of so many river-free islands, the largest first.
Names choices_of(std::size_t size, const finder::WorldSetup& world) {
  std::vector<const data::Island*> islands;
  for (const finder::PoolIsland& each : world.pool) {
    if (!each.island->river) islands.push_back(each.island);
  }
  std::ranges::stable_sort(islands, std::greater(), &data::Island::land_tiles);
  Names choices;
  for (std::size_t first = 0; first + size <= islands.size(); ++first) {
    Names members;
    for (std::size_t i = first; i < first + size; ++i) members.push_back(islands[i]->name);
    choices.push_back(io::join(members, "/"));
  }
  return choices;
}

/// Gives whom the wish could be about, the likeliest first.
Names subjects_for(const Term& begun, const finder::WorldSetup& world) {
  Names names{begun.is_distance() ? "starters" : "starter", "large", "any"};
  if (!begun.is_distance() && !begun.asks_for_resources()) names = choices_of(begun.is_limit() ? 3 : 2, world);
  const std::string own = begun.name + (begun.either_twin ? "*" : "");
  // In a distance, "starters" means some starter.
  const bool is_some_starter = own == "starter" || (own == "starters" && !begun.other.empty());
  if (!own.empty() && !is_some_starter) names.insert(names.begin(), own);
  return names;
}

/// Gives the ways to complete the wish, the most demanding first.
std::vector<Term> completions(const Term& begun, const std::string& subject, const finder::Setup& setup) {
  constexpr int step = 100;  // tiles
  constexpr int most_steps = 30;
  const data::World world = begun.world.value_or(data::home_world);
  Term term{.field = begun.field, .world = world, .name = subject};
  std::vector<Term> all;
  const auto add_amounts = [&](int unit, int most, bool rises) {
    for (int i = 1; i <= most; ++i) {
      term.amount = std::to_string(unit * (rises ? i : most + 1 - i));
      all.push_back(spelt(term));
    }
  };
  if (term.is_distance()) {
    const std::vector<const data::Island*>& traders = setup.worlds[world].traders;
    const std::string usual_end = subject != "starters" ? "starters" : traders.empty() ? "large" : traders[0]->name;
    for (const std::string& end : {begun.other, usual_end}) {
      term.other = end;
      if (!end.empty()) add_amounts(step, most_steps, term.field == "near");
    }
  } else if (term.is_limit()) {
    add_amounts(1, most_steps, term.field == "max");
  } else if (term.asks_for_resources()) {
    if (term.field == "reach" && !begun.resources.empty()) {
      term.resources = begun.resources;
      term.counts = begun.counts;
      add_amounts(step, most_steps, true);
    }
    const auto kind = term.field == "mines" ? data::ResourceKind::Deposit : data::ResourceKind::Fertility;
    for (const data::Guid guid : resources_in(*setup.game, world, kind)) {
      term.resources = {guid};
      if (term.field == "reach") {
        add_amounts(3 * step, 3, true);
      } else {
        all.push_back(spelt(term));
      }
    }
  } else {
    all.push_back(spelt(term));
  }
  return all;
}

std::size_t count_meeting(const Term& term, const finder::Vocabulary& known, Witnesses& witnesses) try {
  const std::vector<finder::ConditionField> fields = finder::Condition::fields();
  const auto field = std::ranges::find(fields, term.field, &finder::ConditionField::name);
  if (field == fields.end()) return 0;
  const finder::Conditions conditions = field->parse(known, term.text);
  return std::count_if(witnesses.begin(), witnesses.end(), [&](auto& worlds) { return all_hold(conditions, worlds); });
} catch (const io::RequestError&) {
  return 0;
}

/// Leaves those that some witness meets. First come those that ask for something and still keep a good part of them.
std::vector<Term> met_by(Witnesses& witnesses, const std::vector<Term>& terms, const finder::Vocabulary& known) {
  std::vector<std::pair<std::size_t, Term>> counted;
  std::size_t most = 0;
  for (const Term& term : terms) {
    const std::size_t count = count_meeting(term, known, witnesses);
    if (count > 0) counted.emplace_back(count, term);
    most = std::max(most, count);
  }
  std::ranges::stable_sort(counted, {}, [&](const std::pair<std::size_t, Term>& each) {
    return 4 * each.first < most ? 2 : each.first == witnesses.size() ? 1 : 0;
  });
  std::vector<Term> met;
  for (const auto& [count, term] : counted) met.push_back(term);
  return met;
}

}  // namespace

std::vector<data::Guid> resources_in(const data::Game& game, data::World world, data::ResourceKind kind) {
  if (!game.resources) return {};
  std::set<data::Guid> guids;
  for (const data::ResourceSet& set : game.resources->sets[kind]) {
    if (set.region == region_of(world) && !set.amounts.empty() && set.label.empty())
      guids.insert(set.resources.begin(), set.resources.end());
  }
  guids.erase(0);
  return {guids.begin(), guids.end()};
}

Term propose(const Term& begun, const Values& query, const std::function<bool(const Term&)>& suits,
             const Context& context) {
  const data::Game& game = context.pack->game();
  const data::World world = begun.world.value_or(data::home_world);
  std::map<data::MapType, finder::Setup> setups;
  for (const data::Settings& settings : read_settings_per_map(query))
    setups.emplace(settings.map, finder::set_up(game, settings, data::EnumSet<data::World>::full()));
  const finder::Setup& setup = setups.begin()->second;
  if (!setup.worlds[world].is_present()) throw io::RequestError(finder::why_absent(world, setup.settings));

  Witnesses hits;
  Witnesses ordinary;
  for (const finder::Hit& hit : best_hits(query, context)) hits.emplace_back(setups.at(hit.map), hit.seed);
  for (data::Seed seed = 0; seed < most_witnesses; ++seed) ordinary.emplace_back(setup, seed);
  const Names subjects = subjects_for(begun, setup.worlds[world]);
  const auto keeps_object = [&](const Term& term) {
    return term.is_distance() ? term.other == begun.other : term.resources == begun.resources;
  };
  const auto first_met = [&](const Names& names) -> std::optional<Term> {
    for (Witnesses* const witnesses : {&hits, &ordinary}) {
      for (const std::string& name : names) {
        if (witnesses->empty()) break;
        std::vector<Term> met = met_by(*witnesses, completions(begun, name, setup), {game, setup.settings});
        std::ranges::stable_partition(met, keeps_object);
        if (const auto term = std::ranges::find_if(met, suits); term != met.end()) return *term;
      }
    }
    return std::nullopt;
  };
  // The player's own island counts for more than the hits so far.
  std::optional<Term> term = begun.name.empty() || subjects.empty() ? std::nullopt : first_met({subjects.front()});
  if (!term) term = first_met(subjects);
  if (!term) throw io::RequestError("app.no_wish"_msg().about(begun.field));
  return *term;
}

}  // namespace annoseed::api
