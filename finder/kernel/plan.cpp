#include "finder/kernel/plan.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <limits>
#include <map>
#include <numeric>
#include <utility>

#include "finder/kernel/bounds.hpp"
#include "finder/kernel/place_tests.hpp"
#include "finder/kernel/share_test.hpp"

namespace annoseed::finder {
namespace {

using data::World;

/// Two seeds' sums over all worlds may differ by this much. Shortfalls then stay below three times as much, so they fit
/// 32 bits and `exempt` outweighs them.
constexpr std::int64_t widest_spread = 1 << 28;

std::int64_t divide_rounding_up(std::int64_t value, std::int64_t unit) {
  return value / unit + (value % unit > 0 ? 1 : 0);
}

std::int32_t as_allowance(std::int64_t slack) {
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(slack, -1, -exempt));
}

/// The quotas that stand for one world's rules.
std::vector<Quota> quotas_for(const Draft& draft, Depth depth, const std::vector<PoolIsland>& pool,
                              const std::vector<RuleSet>& rules) {
  std::vector<Quota> quotas;
  const PickTables avoided = make_tables(draft, [&](std::size_t i) { return rules[i].contains(Rule::Avoided); });
  if (avoided[ListKind::Starters] != ByteTable{} || (depth != Depth::Starters && avoided != PickTables{})) {
    quotas.push_back({avoided, draft.pick_count(depth), 0});
  }
  // A family is placed at most once, so all that are wanted appear if few enough picks are something else.
  const auto want = [&](Rule rule, Depth within) {
    std::vector<RuleSet> due = rules;
    for (std::size_t i = 0; i < pool.size(); ++i) {
      if (within == Depth::Normals && draft.leftover_sizes.contains(pool[i].island->size)) due[i] = {};
    }
    const int families = count_families(pool, due, rule);
    const std::size_t picks = draft.pick_count(within);
    const auto is_something_else = [&](std::size_t i) { return !due[i].contains(rule); };
    if (families > 0)
      quotas.push_back(
          {make_tables(draft, is_something_else, 1), picks, std::max(static_cast<int>(picks) - families, -1)});
  };
  want(Rule::FamilyWantedAsStarter, Depth::Starters);
  if (depth != Depth::Starters) want(Rule::FamilyWanted, depth);
  return quotas;
}

/// Adds what can be said of a tally once a world is drafted to `depth`.
void add_quotas(const Tally& tally, const Draft& draft, Depth depth, const std::vector<PoolIsland>& pool,
                std::vector<Quota>& quotas) {
  const auto is_counted = [&](std::size_t i) { return tally.islands.contains(pool[i].island); };
  const int picks = static_cast<int>(draft.pick_count(tally.among_starters ? Depth::Starters : depth));
  if (tally.most && *tally.most < picks)
    quotas.push_back({make_tables(draft, is_counted), std::size_t(picks), *tally.most});
  const auto may_be_left_over = [&](const data::Island* island) { return draft.leftover_sizes.contains(island->size); };
  const bool is_complete =
      tally.among_starters || (depth == Depth::Normals && std::ranges::none_of(tally.islands, may_be_left_over));
  const int least = tally.least.value_or(0) - (is_complete ? 0 : static_cast<int>(draft.picks.size()) - picks);
  if (least > 0)
    quotas.push_back({make_tables(draft, std::not_fn(is_counted), 1), std::size_t(picks), std::max(picks - least, -1)});
}

/// Estimates from a few seeds how long one thread of the plain generator takes for all.
double hours_of_plain_scan(const Query& query) {
  constexpr data::Seed sample_size = 200;
  const Query early{{}, Phases(query.conditions, query.setups).early, query.scoring};
  const auto start = std::chrono::steady_clock::now();
  for (const Setup& setup : query.setups) {
    for (data::Seed seed = 0; seed < sample_size; ++seed) evaluate(early, setup, seed);
  }
  const std::chrono::duration<double, std::chrono::hours::period> took = std::chrono::steady_clock::now() - start;
  return took.count() * data::last_seed / sample_size;
}

class Planner {
 public:
  Planner(const Query& query, std::span<const Setup> setups)
      : query_(query), setup_(setups[0]), rules_(rules_for(query.conditions, setup_)) {
    for (const World world : data::all<World>()) {
      const bool has_head_starts = world == data::home_world && setups.size() == query.head_starts.size();
      for (std::size_t i = 0; i < (data::world_facts[world].follows_map_type ? setups.size() : 1); ++i)
        add_variants(setups[i], world, has_head_starts ? query.head_starts[i] : data::Score{});
      all_picks_ += most_picks_[world];
    }
  }

  Plan run(const std::optional<Bar>& bar) && {
    sieves_shares_ = query_.rank == Rank::Share && bar && bar->precedence.units > 0;
    for (const Condition& condition : query_.conditions) {
      if (const std::optional<Tally> tally = condition.implies(setup_).tally) tallies_.push_back(*tally);
    }
    for (const Depth depth : data::all<Depth>()) {
      for (const World world : data::all<World>()) add_stage(world, depth);
    }
    if (sieves_shares_) add_share_tests(bar.value());
    if (bar && query_.rank != Rank::Share) add_bar(*bar);
    if (rules_.max_rivers) {
      add_limit(-*rules_.max_rivers, [](World, const data::Island& island) { return island.river ? -1 : 0; });
    }
    for (const Condition& condition : query_.conditions) {
      if (const std::optional<SumBound> sum = condition.implies(setup_).sum) add_limit(sum->least, sum->value);
    }
    std::erase_if(plan_.stages, [&](const Stage& stage) { return is_idle(stage); });
    std::ranges::for_each(plan_.stages, list_draws);
    return std::move(plan_);
  }

 private:
  using WorldValues = std::vector<PoolValues>;  // in the order of the worlds

  void add_variants(const Setup& setup, World world, data::Score head_start) {
    for (std::size_t i = 0; i < setup.worlds[world].templates.size(); ++i) {
      Draft draft = plan_draft(setup.worlds[world], i);
      most_picks_[world] = std::max(most_picks_[world], std::ssize(draft.picks));
      if (std::optional<std::vector<PlaceTest>> places = plan_place_tests(query_.conditions, setup, world, draft)) {
        variants_[world].push_back({.draft = std::move(draft), .places = *std::move(places), .head_start = head_start});
      } else {
        lost_variants_.insert(world);
      }
    }
  }

  void add_stage(World world, Depth depth) {
    const auto any_variant = [&](const auto& predicate) { return std::ranges::any_of(variants_[world], predicate); };
    const Depth deepest =
        any_variant([](const Variant& variant) { return !variant.places.empty(); }) ? Depth::Placed : Depth::Whole;
    const auto has_leftovers = [](const Variant& variant) { return variant.draft.leftover_shuffle.items > 0; };
    if (depth >= Depth::Whole ? depth != deepest
                              : depth == Depth::Normals && deepest == Depth::Whole && !any_variant(has_leftovers))
      return;

    Stage& stage = plan_.stages.emplace_back(Stage{world, depth, depth == deepest, variants_[world]});
    for (Variant& variant : stage.variants) {
      variant.quotas = quotas_for(variant.draft, depth, setup_.worlds[world].pool, rules_.islands[world]);
      for (const Tally& tally : tallies_) {
        if (tally.world == world) add_quotas(tally, variant.draft, depth, setup_.worlds[world].pool, variant.quotas);
      }
      if (depth != Depth::Placed) variant.places.clear();
      variant.draft.keeps_slots = sieves_shares_ && world == data::home_world && depth != Depth::Starters;
    }
  }

  static void list_draws(Stage& stage) {
    DrawSet draws;
    for (const Variant& variant : stage.variants) draws |= variant.draft.draws_read(stage.depth);
    for (int i = 0; i < kernel_limits::draws; ++i) {
      if (draws[i]) stage.draws.push_back(i);
    }
  }

  /// Says whether a stage can drop no seed. Allowances are checked after each stage, so a plan that has one needs the
  /// stage all the same.
  bool is_idle(const Stage& stage) const {
    if (stage.required && lost_variants_.contains(stage.world)) return false;
    if (stage.required && stage.world == data::home_world && !plan_.allowances.empty()) return false;
    if (stage.required && stage.variants.size() < variants_[stage.world].size()) return false;
    const auto is_nil = [](const Shortfall& shortfall) {
      return shortfall.loss_bytes.empty() && shortfall.offset == 0;
    };
    return std::ranges::all_of(stage.variants, [&](const Variant& variant) {
      return variant.quotas.empty() && variant.places.empty() && !variant.shares &&
             std::ranges::all_of(variant.shortfalls, is_nil);
    });
  }

  template <typename ValueOf>
  WorldValues values_of(const ValueOf& value_of) const {
    WorldValues values;
    for (const World world : data::all<World>()) {
      values.push_back({setup_.worlds[world].pool, rules_.islands[world]});
      for (const PoolIsland& entry : values.back().pool) values.back().values.push_back(value_of(world, *entry.island));
    }
    return values;
  }

  /// Gives the most by which two seeds' sums of these values can differ.
  std::int64_t spread_of(const WorldValues& values) const {
    std::int64_t spread = 0;
    for (const World world : data::all<World>())
      spread += values[static_cast<std::size_t>(world)].width() * most_picks_[world];
    return spread;
  }

  /// Gives every variant a shortfall for these values, and returns the best possible sum. Only the bar's values have a
  /// `score_unit`.
  std::int64_t add_shortfalls(const WorldValues& values, std::optional<std::int64_t> score_unit = {}) {
    std::int64_t best_sum = 0;
    for (const World world : data::all<World>()) {
      if (variants_[world].empty()) continue;
      const PoolValues& world_values = values[static_cast<std::size_t>(world)];
      const auto head_start = [&](const Variant& variant) {
        return score_unit ? divide_rounding_up(variant.head_start.units, *score_unit) : 0;
      };
      std::map<const data::MapTemplate*, std::int64_t> best_on;
      std::int64_t best = std::numeric_limits<std::int64_t>::min();
      for (const Variant& variant : variants_[world]) {
        best_on[variant.draft.map] = best_possible(variant.draft, world_values);
        best = std::max(best, best_on[variant.draft.map] + head_start(variant));
      }
      best_sum += best;
      for (Stage& stage : plan_.stages) {
        if (stage.world != world) continue;
        for (Variant& variant : stage.variants) {
          const std::int64_t to_match = best - head_start(variant);
          variant.shortfalls.push_back(plan_shortfall(variant.draft, stage.depth, world_values, to_match));
          if (score_unit) variant.least_shortfall = to_match - best_on[variant.draft.map];
        }
      }
    }
    return best_sum;
  }

  /// A map type with fewer or smaller slots than another often cannot reach the bar at all.
  void leave_out_hopeless_variants() {
    const std::int64_t allowed = std::max(plan_.allowances[0].most_shortfall, 0);
    std::int64_t& left_out_from = plan_.bar_scale.value().left_out_from;
    for (Stage& stage : plan_.stages) {
      std::erase_if(stage.variants, [&](const Variant& variant) {
        if (variant.least_shortfall > allowed) left_out_from = std::min(left_out_from, variant.least_shortfall);
        return variant.least_shortfall > allowed;
      });
    }
  }

  /// Drops exactly the seeds whose islands' values add up to less than `needed`.
  template <typename ValueOf>
  void add_limit(std::int64_t needed, const ValueOf& value_of) {
    const WorldValues values = values_of(value_of);
    if (spread_of(values) > widest_spread) {
      throw PastKernelLimits("kernel.more_than"_msg(widest_spread, "kernel.tiles"_msg()));
    }
    plan_.allowances.push_back({as_allowance(add_shortfalls(values) - needed)});
  }

  /// Adds the allowance that drops the seeds below the bar. Scores are counted in the largest unit that measures them
  /// exactly. Where they would not fit 32 bits then, they are rounded up to a coarser unit, which lets a few more seeds
  /// pass.
  void add_bar(const Bar& bar) {
    const auto worth = [&](World world, const data::Island& island) {
      return query_.scoring.worth(world, island).units;
    };
    const WorldValues exact = values_of(worth);
    std::int64_t divisor = 0;
    for (const PoolValues& world : exact) {
      for (const std::int64_t value : world.values) divisor = std::gcd(divisor, value);
    }
    const bool by_rivers = query_.rank == Rank::Rivers;
    const std::int64_t room = widest_spread / (by_rivers ? all_picks_ + 1 : 1) - all_picks_ - 1;
    BarScale scale{.unit = std::max(divisor, spread_of(exact) / room + 1)};
    const auto value = [&](World world, const data::Island& island) {
      return divide_rounding_up(worth(world, island), scale.unit) - (island.river ? scale.river_price : 0);
    };
    if (by_rivers) scale.river_price = spread_of(values_of(value)) + 1;
    scale.best = add_shortfalls(values_of(value), scale.unit);
    plan_.allowances.emplace_back();
    if (query_.rank == Rank::Fair) rank_by_weakest_starter(scale.weakest_starter.emplace(bar.precedence));
    plan_.bar_scale = scale;
    move_bar(plan_, bar);
    if (query_.rank != Rank::Fair) leave_out_hopeless_variants();
  }

  /// Drops the seeds whose least share is surely below the bar's. The values are rounded up to a byte.
  void add_share_tests(const Bar& bar) {
    std::vector<std::int64_t> worths;
    for (const PoolIsland& entry : setup_.worlds[data::home_world].pool)
      worths.push_back(std::max<std::int64_t>(query_.scoring.worth(data::home_world, *entry.island).units, 0));
    BarScale& scale = plan_.bar_scale.emplace();
    for (const std::int64_t worth : worths) scale.unit = std::max(scale.unit, divide_rounding_up(worth, UINT8_MAX));
    const std::int64_t least = scale.least_share.emplace(divide_rounding_up(bar.precedence.units, scale.unit));
    std::vector<std::uint8_t> values;
    values.reserve(worths.size());
    for (const std::int64_t worth : worths) values.push_back(divide_rounding_up(worth, scale.unit));
    for (Stage& stage : plan_.stages) {
      for (Variant& variant : stage.variants) {
        if (variant.draft.keeps_slots)
          variant.shares = plan_share_test(variant.draft, stage.depth, query_.players, values, least);
      }
    }
  }

  /// The score decides only among seeds whose weakest starter equals the bar's.
  void rank_by_weakest_starter(data::Score weakest) {
    const auto worth = [&](std::size_t i) {
      return query_.scoring.worth(data::home_world, *setup_.worlds[data::home_world].pool[i].island);
    };
    const auto is_weaker = [&](std::size_t i) { return worth(i) < weakest; };
    const auto is_no_stronger = [&](std::size_t i) { return worth(i) <= weakest; };
    plan_.allowances[0].undrafted[data::home_world] = exempt;
    for (Stage& stage : plan_.stages) {
      if (stage.world != data::home_world) continue;
      for (Variant& variant : stage.variants) {
        const std::size_t starters = variant.draft.pick_count(Depth::Starters);
        variant.quotas.push_back({make_tables(variant.draft, is_weaker), starters, 0});
        variant.shortfalls[0].exemption = {make_tables(variant.draft, is_no_stronger), starters, 0};
      }
    }
  }

  const Query& query_;
  const Setup& setup_;
  Rules rules_;
  std::vector<Tally> tallies_;
  bool sieves_shares_ = false;
  data::EnumMap<World, std::vector<Variant>> variants_;  // with only their drafts and places
  data::EnumSet<World> lost_variants_;
  data::EnumMap<World, std::ptrdiff_t> most_picks_;
  std::int64_t all_picks_ = 0;
  Plan plan_;
};

}  // namespace

bool Plan::is_hopeless() const {
  return std::ranges::any_of(allowances, [](const Allowance& allowance) {
    return allowance.most_shortfall < 0 && std::ranges::count(allowance.undrafted, exempt) == 0;
  });
}

Plan make_plan(const Query& query, std::span<const Setup> setups, const std::optional<Bar>& bar) {
  return Planner(query, setups).run(bar);
}

bool move_bar(Plan& plan, const Bar& bar) {
  if (!plan.bar_scale) return false;
  const BarScale& scale = *plan.bar_scale;
  if (scale.least_share) return divide_rounding_up(bar.precedence.units, scale.unit) == *scale.least_share;
  if (scale.weakest_starter.value_or(bar.precedence) != bar.precedence) return false;
  const std::int64_t rivers = bar.precedence.units / precedence_of_rivers(1).units;
  plan.allowances[0].most_shortfall =
      as_allowance(scale.best - divide_rounding_up(bar.score.units, scale.unit) + rivers * scale.river_price);
  return plan.allowances[0].most_shortfall < scale.left_out_from;
}

std::optional<io::Message> broken_kernel_limit(const Query& query) {
  try {
    make_plan(query, query.setups, std::nullopt);
    return std::nullopt;
  } catch (const PastKernelLimits& limit) {
    return "kernel.past_limit"_msg(limit.message(), io::Decimal{hours_of_plain_scan(query)});
  }
}

}  // namespace annoseed::finder
