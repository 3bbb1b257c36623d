#include "finder/kernel/stage_order.hpp"

#include <algorithm>
#include <limits>

namespace annoseed::finder {
namespace {

// Costs are rough counts of vector instructions for one vector of words. Seeding takes 1600.

double shuffle_cost(const Shuffle& shuffle) {
  const auto items = static_cast<double>(shuffle.items);
  return items * (7 + items / 2 + 3 * shuffle.first.most_lag);
}

double variant_cost(const Variant& variant, Depth depth) {
  const Draft& draft = variant.draft;
  auto look_ups = static_cast<double>(variant.quotas.size() + 2 * variant.places.size());
  for (const Shortfall& shortfall : variant.shortfalls) look_ups += static_cast<double>(shortfall.loss_bytes.size());
  const auto runs = static_cast<double>(3 * draft.lists[ListKind::Others].other_runs.size() + 1);
  double cost = 10;
  for (std::size_t step = 0; step < draft.pick_count(depth); ++step) {
    cost += 22 + 2.5 * look_ups + runs * static_cast<double>(step) + 3 * draft.picks[step].draw.most_lag;
  }
  if (variant.shares) {
    const auto slots = static_cast<double>(draft.no_slot());
    cost += slots * (slots / 4 + 1.5 * static_cast<double>(variant.shares->divisions.size()));
  }
  if (draft.shuffles_slots(depth)) cost += 1.4 * shuffle_cost(draft.slot_shuffle) + shuffle_cost(draft.starter_shuffle);
  if (draft.shuffles_seats(depth))
    cost += 30 + shuffle_cost(draft.traders.slots) + shuffle_cost(draft.leftover_shuffle);
  return cost;
}

/// The cheapest way through all stages is a shortest path. Each state says how far each world has been drafted.
class OrderFinder {
 public:
  OrderFinder(const VectorKernel& kernel, const Plan& plan) : kernel_(kernel), plan_(plan) {
    for (std::size_t i = 0; i < plan.stages.size(); ++i) {
      stages_[plan.stages[i].world].push_back(i);
      StageCost& cost = costs_.emplace_back(StageCost{draws_of(plan, {i})});
      cost.last_draw = plan.stages[i].draws.empty() ? 0 : plan.stages[i].draws.back();
      for (const Variant& variant : plan.stages[i].variants)
        cost.drafting += variant_cost(variant, plan.stages[i].depth);
    }
  }

  StageOrder find(SeedSpan sample) {
    states_ = {{.survivors = sample.to_list()}};
    for (const data::World world : data::all<data::World>()) {
      const std::size_t before = states_.size();
      for (std::size_t count = 1; count <= stages_[world].size(); ++count) {
        for (std::size_t i = 0; i < before; ++i) {
          states_.push_back({states_[i].drafted});
          states_.back().drafted[world] = count;
        }
      }
    }
    for (std::size_t i = 1; i < states_.size(); ++i) reach(i);
    StageOrder order;
    for (std::size_t i = states_.size() - 1; i != 0; i = states_[i].previous) {
      order.insert(order.begin(), *step(states_[states_[i].previous], states_[i]));
    }
    return order;
  }

 private:
  struct StageCost {
    DrawSet draws;
    int last_draw = 0;
    double drafting = 0;
  };

  struct State {
    data::EnumMap<data::World, std::size_t> drafted;  // 0, or the number of the world's last stage that ran
    SeedList survivors;
    double cost = 0;  // of the cheapest way here
    std::size_t previous = 0;
  };

  /// Gives the stages that lead from one state to the other, or nothing where `to` does not come after `from`.
  std::optional<StageGroup> step(const State& from, const State& to) const {
    StageGroup group;
    for (const data::World world : data::all<data::World>()) {
      if (to.drafted[world] < from.drafted[world]) return std::nullopt;
      if (to.drafted[world] > from.drafted[world]) group.push_back(stages_[world][to.drafted[world] - 1]);
    }
    return group;
  }

  /// The first group pays nothing for the early words of the seeded state, as seeding passes them on its way to word
  /// 397.
  double group_cost(const StageGroup& group, bool is_first) const {
    DrawSet draws;
    int last_draw = 0;
    double cost = 15 + 12 * static_cast<double>(plan_.allowances.size());
    for (const std::size_t i : group) {
      draws |= costs_[i].draws;
      last_draw = std::max(last_draw, costs_[i].last_draw);
      cost += costs_[i].drafting;
    }
    return cost + 14 * static_cast<double>(draws.count()) + (is_first ? 4 : 8) * last_draw;
  }

  /// Finds the cheapest way to a state. All states that can come before it have lower indices, so they are done.
  void reach(std::size_t index) {
    constexpr std::size_t too_few_to_tell = 4;
    State& state = states_[index];
    state.cost = std::numeric_limits<double>::infinity();
    const SeedList* fewest = &states_[0].survivors;
    for (std::size_t i = 0; i < index; ++i) {
      const State& from = states_[i];
      const std::optional<StageGroup> group = step(from, state);
      if (!group) continue;
      const double cost = from.cost + (static_cast<double>(from.survivors.size()) + 1) * group_cost(*group, i == 0);
      if (cost < state.cost) state.previous = i;
      state.cost = std::min(state.cost, cost);
      if (from.survivors.size() < fewest->size()) fewest = &from.survivors;
    }
    state.survivors =
        fewest->size() <= too_few_to_tell ? *fewest : kernel_.code.sift(plan_, {*step(states_[0], state)}, *fewest);
  }

  const VectorKernel& kernel_;
  const Plan& plan_;
  data::EnumMap<data::World, std::vector<std::size_t>> stages_;  // shallow first
  std::vector<StageCost> costs_;
  std::vector<State> states_;
};

}  // namespace

DrawSet draws_of(const Plan& plan, const StageGroup& group) {
  DrawSet draws;
  for (const std::size_t stage : group) {
    for (const int draw : plan.stages[stage].draws) draws.set(draw);
  }
  return draws;
}

StageOrder required_stages(const Plan& plan) {
  StageOrder order;
  for (std::size_t i = 0; i < plan.stages.size(); ++i) {
    if (plan.stages[i].required) order.push_back({i});
  }
  return order;
}

StageOrder fastest_order(const VectorKernel& kernel, const Plan& plan, SeedSpan sample) {
  return OrderFinder(kernel, plan).find(sample);
}

}  // namespace annoseed::finder
