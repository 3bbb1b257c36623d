#include "api/seeds/find_advice.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "api/request/command_line.hpp"
#include "api/request/fields.hpp"
#include "api/request/settings.hpp"
#include "api/seeds/show.hpp"
#include "api/seeds/worth.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"

namespace annoseed::api {
namespace {

constexpr std::size_t layouts_looked_at = 50;

std::vector<ConditionOdds> odds_of_each(const FindAnswer& answer, const finder::Workers& workers) {
  std::vector<ConditionOdds> list;
  for (const finder::Odds& odds : finder::odds_alone(answer.query(), workers)) {
    const bool is_default =
        std::ranges::count(answer.request->by_default, odds.condition, &finder::Condition::source) != 0;
    list.push_back({odds, is_default, frequency_of(odds)});
  }
  return list;
}

bool is_whole_range(const finder::Request& search) { return search.first == 0 && search.last == data::last_seed; }

io::Message advice_without_hits(const FindAnswer& answer) {
  const finder::Request& search = answer.request->search;
  if (search.list) return "advice.list"_msg().about("seeds");
  if (!is_whole_range(search)) {
    std::vector<io::Field> ends;
    if (search.first != 0) ends.push_back({"from"});
    if (search.last != data::last_seed) ends.push_back({"to"});
    return "advice.range"_msg(search.last - search.first + 1, std::uint64_t{data::last_seed} + 1, ends)
        .about(ends.back().name);
  }
  const ConditionOdds& rarest = answer.odds.at(0);
  if (rarest.is_default) return "advice.allow_rivers"_msg().about("avoid");
  return "advice.loosen"_msg(rarest.odds.condition).about(rarest.odds.condition.name);
}

/// How many of `seeds` meet the conditions on none of the query's map types. Nothing where too many meet them.
std::optional<std::size_t> count_failing(const finder::Query& query, const finder::Conditions& conditions,
                                         const finder::SeedList& seeds, const finder::Workers& workers) {
  const finder::Query alone{query.setups, conditions};
  finder::Findings findings{finder::Ranking(1)};
  finder::scan({alone, alone.setups, seeds}, workers, findings);
  if (!findings.hits) return std::nullopt;
  finder::SeedList passing;
  for (const finder::SeedList& on_map : *findings.hits) passing.insert(passing.end(), on_map.begin(), on_map.end());
  finder::sort_and_deduplicate(passing);
  return seeds.size() - passing.size();
}

/// Whoever brings a list wants to know what became of each seed in it.
void account_for_list(const FindAnswer& answer, const finder::Workers& workers, const Context& context) {
  const FindRequest& request = *answer.request;
  finder::SeedList seeds = *request.search.list;
  const std::size_t listed = seeds.size();
  const std::size_t outside =
      std::erase_if(seeds, [&](data::Seed seed) { return seed < request.search.first || seed > request.search.last; });
  if (outside > 0) context.note("list.outside_range"_msg(outside, listed).about("seeds"));
  if (answer.found.hits == seeds.size() * answer.query().setups.size()) return;

  const auto failing = [&](const finder::Conditions& conditions) {
    return count_failing(answer.query(), conditions, seeds, workers).value_or(0);
  };
  if (const std::size_t count = request.by_default.empty() ? 0 : failing(request.by_default); count > 0) {
    context.note("list.fell_to_default"_msg(count, listed).about("avoid"));
  }
  for (const finder::Condition& condition : request.typed) {
    const io::Field source = condition.source();
    if (const std::size_t count = failing({condition}); count > 0)
      context.note("list.fell_to"_msg(count, listed, source).about(source.name));
  }
}

void note_deals(const finder::Query& query, const Context& context) {
  std::vector<data::World> worlds;
  std::vector<data::DrawCount> counts;
  for (const data::World world : data::all<data::World>()) {
    const auto searched = finder::searched_extra_draws(query.conditions, world);
    if (!searched) continue;
    worlds.push_back(world);
    counts = *searched;
  }
  if (worlds.empty()) return;
  const auto is_searched = [&](data::DrawCount count) { return std::ranges::count(counts, count) > 0; };
  const bool is_safe = std::ranges::all_of(finder::safe_extra_draws(), is_searched);
  context.note(
      (is_safe ? "find.deals_safe"_msg() : "find.deals_chosen"_msg(is_searched(std::nullopt))).about("extra-draws"));
  const std::vector<io::Message> unconfirmed = finder::unconfirmed_in_deal(query.setups[0].settings, worlds);
  if (!unconfirmed.empty()) context.note("deal.unconfirmed"_msg(unconfirmed));
}

}  // namespace

std::optional<UnequalShares> unequal_shares(const FindAnswer& answer) {
  if (answer.query().rank != finder::Rank::Share) return std::nullopt;
  constexpr double tolerable_gap = 0.2;  // of the least share
  double best = INFINITY;
  for (const finder::Hit& hit : answer.shown() | std::views::take(layouts_looked_at)) {
    const auto [least, gap] = finder::span_of(answer.islands_of(hit).worlds[data::home_world].shares);
    if (least.units > 0) best = std::min(best, gap.points() / least.points());
  }
  if (std::isinf(best) || best <= tolerable_gap) return std::nullopt;
  const bool has_more_maps = answer.query().setups[0].settings.mode != data::Mode::Campaign &&
                             answer.query().setups.size() < data::fixed_map_types.size();
  return UnequalShares{"shares.unequal"_msg(io::Decimal{100 * best, 0}, has_more_maps).about("map"), has_more_maps};
}

void advise(FindAnswer& answer, const finder::Workers& workers, const Context& context) {
  const finder::Request& search = answer.request->search;
  const finder::Answer& found = answer.found;
  std::vector<data::ScoredLayout> best;
  for (const finder::Hit& hit : answer.shown() | std::views::take(layouts_looked_at))
    best.push_back({answer.islands_of(hit), hit.score});
  warn_of_caveats(best, context);
  note_deals(search.query, context);
  if (const auto unequal = unequal_shares(answer)) context.note(unequal->text);
  // A relayed search goes on from its checkpoint at each of its runs.
  if (found.resumed_at > 0 && !context.scan_elsewhere) context.note("find.resumed"_msg(found.resumed_at));
  if (!found.hits && !found.best.empty() && (search.ranks_every_hit || search.top == finder::most_listed_hits)) {
    context.note("find.past_hit_limit"_msg(finder::most_listed_hits, found.best.size()));
  }
  if (found.interrupted) return context.note("find.interrupted"_msg(found.left_checkpoint));

  if (search.list) account_for_list(answer, workers, context);
  if (search.list && !answer.request->values.has("top") && found.hits > search.top) {
    context.note("list.more_than_top"_msg(search.top, *found.hits).about("top"));
  }
  if (found.best.empty()) {
    answer.odds = odds_of_each(answer, workers);
    answer.advice = advice_without_hits(answer);
  }
}

io::Message frequency_of(const finder::Odds& odds) {
  if (odds.hits == 0) return "odds.none"_msg(odds.trials);
  const double share = static_cast<double>(odds.hits) / static_cast<double>(odds.trials);
  if (share >= 0.01) return "odds.share"_msg(io::Decimal{100 * share, share < 0.1 ? 1 : 0});
  return "odds.one_in"_msg(std::llround(1 / share));
}

io::Message origin_of(const FindAnswer& answer) {
  const finder::Answer& found = answer.found;
  const bool is_from_baseline = found.source == finder::Source::Baseline;
  const io::Message hits = found.hits ? "origin.hits"_msg(*found.hits) : "origin.uncounted"_msg();
  const io::Decimal seconds{answer.seconds, answer.seconds < 1 ? 2 : 1};
  if (is_from_baseline) return "origin.baseline"_msg(hits, found.interrupted, found.baselines, seconds);
  return "origin.scan"_msg(hits, found.interrupted, found.source == finder::Source::List, found.scanned, seconds,
                           answer.kernel);
}

io::Message ranking_of(const FindAnswer& answer) { return "find.ranking"_msg(answer.query().rank); }

std::optional<double> lead_of(const FindAnswer& answer, const finder::Hit& hit) {
  const double typical = answer.typical_scores[hit.map].points();
  return typical > 0 ? std::optional(100 * (hit.score.points() - typical) / typical) : std::nullopt;
}

io::Message against_typical(const FindAnswer& answer, const finder::Hit& hit) {
  const data::Score points{hit.score.units - answer.typical_scores[hit.map].units};
  const std::optional<double> lead = lead_of(answer, hit);
  return "find.lead"_msg(points.units >= 0, io::Decimal{lead.value_or(points.points())}, lead.has_value());
}

std::string show_command(const FindAnswer& answer, const finder::Hit& hit) {
  Values values("show", show_fields());
  values.add_beneath(answer.request->values);
  for (const FieldSpec& field : map_style_fields() + deal_fields()) values.erase(field.name);
  for (const data::World world : data::all<data::World>()) {
    if (const data::DrawCount count = answer.extra_draws()[world])
      values.add("extra-draws", io::concat(word(world), '=', *count));
  }
  if (const std::size_t players = answer.islands_of(hit).worlds[data::home_world].shares.size(); players > 0)
    values.set("players", std::to_string(players));
  data::Settings settings = answer.query().setups[0].settings;
  settings.map = hit.map;
  write_settings(settings, values);
  values.set("SEED", std::to_string(hit.seed));
  return to_command(values);
}

}  // namespace annoseed::api
