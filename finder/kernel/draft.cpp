#include "finder/kernel/draft.hpp"
#include "data/placement.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace annoseed::finder {
namespace {

using data::Role;
using data::Size;
using SizeCounts = data::EnumMap<Size, int>;

void require_at_most(std::size_t count, int limit, const io::Message& what) {
  if (count > static_cast<std::size_t>(limit)) throw PastKernelLimits("kernel.more_than"_msg(limit, what));
}

int shuffle_draws(std::size_t items) { return std::max(static_cast<int>(items) - 1, 0); }

void number_slots(const data::MapTemplate& map, Draft& draft) {
  std::vector<SlotId> ids(map.slots.size());
  for (const Size size : data::all<Size>()) {
    if (size == Size::Medium) draft.first_medium = draft.no_slot();
    if (size == Size::Large) draft.first_large = draft.no_slot();
    for (std::size_t i = 0; i < map.slots.size(); ++i) {
      if (map.slots[i].size != size) continue;
      ids[i] = static_cast<SlotId>(draft.no_slot());
      draft.slots_by_id.push_back(map.slots[i]);
      if (lies_outside(map, map.slots[i])) draft.outside_slots.push_back(ids[i]);
    }
  }
  for (std::size_t i = 0; i < map.slots.size(); ++i) draft.slots_by_role[map.slots[i].role].push_back(ids[i]);
}

SizeCounts count_sizes(const data::MapTemplate& map, data::EnumSet<Role> roles) {
  SizeCounts counts;
  for (const data::Slot& slot : map.slots) counts[slot.size] += roles.contains(slot.role) ? 1 : 0;
  return counts;
}

std::optional<Size> only_size(const SizeCounts& counts) {
  const auto is_there = [](int count) { return count > 0; };
  if (std::ranges::count_if(counts, is_there) != 1) return std::nullopt;
  return static_cast<Size>(std::ranges::find_if(counts, is_there) - counts.begin());
}

struct Run {
  int start = 0;
  int size = 0;
};

/// A PickList with what planning needs to know of its families.
struct ListPlan {
  PickList list;
  std::map<int, std::vector<Run>> families;
  SizeCounts family_counts;
  SizeCounts largest_family;
};

void add_run(std::vector<RunTables>& tables, std::size_t which, int pick, Run run) {
  tables.resize(std::max(tables.size(), which + 1));
  tables[which].start[pick] = static_cast<std::uint8_t>(run.start);
  tables[which].size[pick] = static_cast<std::uint8_t>(run.size);
}

void tabulate_runs(const std::vector<Run>& family, PickList& list) {
  for (const Run& own : family) {
    for (int place = 0; place < own.size; ++place) {
      list.own_run[own.start + place] = static_cast<std::uint8_t>(place << 4 | own.size);
      std::size_t which = 0;
      for (const Run& other : family) {
        if (&other != &own) add_run(list.other_runs, which++, own.start + place, other);
      }
    }
  }
}

ListPlan plan_list(const std::vector<PoolIsland>& pool, Role role, const SizeCounts& slots) {
  ListPlan plan;
  PickList& list = plan.list;
  for (const Size size : data::all<Size>()) {
    if (slots[size] == 0) continue;
    std::map<int, int> members;
    for (std::size_t i = 0; i < pool.size(); ++i) {
      if (pool[i].island->size != size || !pool[i].island->roles.contains(role)) continue;
      std::vector<Run>& runs = plan.families[pool[i].family];
      if (runs.empty() || runs.back().start + runs.back().size != list.empty_slot())
        runs.push_back({list.empty_slot()});
      ++runs.back().size;
      if (runs.size() > kernel_limits::runs) {
        throw PastKernelLimits("kernel.twins_apart"_msg(pool[i].island->name, kernel_limits::runs));
      }
      plan.largest_family[size] = std::max(plan.largest_family[size], ++members[pool[i].family]);
      list.pool_indices.push_back(i);
      ++list.counts[size];
    }
    plan.family_counts[size] = static_cast<int>(members.size());
    require_at_most(list.counts[size], kernel_limits::choices, "kernel.islands_of_size"_msg());
    require_at_most(plan.largest_family[size], kernel_limits::family_size, "kernel.variants"_msg());
  }
  require_at_most(list.pool_indices.size(), kernel_limits::pool, "kernel.pool"_msg());
  for (const auto& [id, family] : plan.families) tabulate_runs(family, list);
  return plan;
}

void require_twins_of_one_size(const std::vector<PoolIsland>& pool) {
  std::map<int, Size> sizes;
  for (const auto& [island, family] : pool) {
    if (sizes.emplace(family, island->size).first->second != island->size) {
      throw PastKernelLimits("kernel.twin_sizes"_msg(island->name));
    }
  }
}

/// Works out at which draw each step of the generator happens. It knows no seed, so it also tracks how many draws a
/// seed can have saved by then.
class DrawCounter {
 public:
  explicit DrawCounter(Draft& draft) : draft_(draft), next_(draft.template_count > 1 ? 1 : 0) {}

  int count() const { return next_; }

  Shuffle shuffle(std::size_t items) {
    return {{std::exchange(next_, next_ + shuffle_draws(items)), most_lag_}, items};
  }

  Seating seat(const std::vector<const data::Island*>& characters, std::size_t slots) {
    Seating seating{.characters = shuffle(characters.size()), .slots = shuffle(slots)};
    const auto first = std::ranges::find_if(characters, is_seated_first);
    if (first != characters.end()) seating.seated_first = first - characters.begin();
    next_ += static_cast<int>(seating.seated());  // Each seated character draws a rotation.
    return seating;
  }

  /// Plans `count` picks for these slots, whose order the shuffles decide.
  void fill(std::size_t count, SizeCounts slots, const ListPlan& list) {
    for (int& of_size : slots) of_size = std::min(of_size, static_cast<int>(count));
    for (int step = 0; step < static_cast<int>(count); ++step) {
      Pick pick{.size = only_size(slots), .draw = {next_, most_lag_}, .fewest_candidates = kernel_limits::choices};
      int saved = 0;
      for (const Size size : data::all<Size>()) {
        if (slots[size] == 0) continue;
        const int most_earlier = draft_.slots[size] + std::min(step, slots[size] - 1);
        const int fewest = list.list.counts[size] - most_earlier * list.largest_family[size];
        pick.fewest_candidates = std::min(pick.fewest_candidates, std::max(fewest, 0));
        pick.most_candidates = std::max(pick.most_candidates, list.list.counts[size]);
        pick.may_save_draws |= list.family_counts[size] - most_earlier <= 1;
        draft_.may_fill_fewer |= list.family_counts[size] <= most_earlier;
        saved += most_saved(list, size, std::min(step, slots[size]));
      }
      pick.draw.most_lag += std::min(saved, 2 * step);
      draft_.picks.push_back(pick);
      next_ += 2;  // One draw picks the island and one its rotation.
    }
    int saved = 0;
    for (const Size size : data::all<Size>()) {
      saved += most_saved(list, size, slots[size]);
      draft_.slots[size] += slots[size];
    }
    most_lag_ += std::min(saved, 2 * static_cast<int>(count));
  }

 private:
  /// Gives the most draws that a seed can save in so many picks of a size. Picking the last family saves one, and each
  /// slot that stays empty after it saves two.
  int most_saved(const ListPlan& list, Size size, int picks) const {
    int saved = 0;
    for (int i = 0; i < picks; ++i) saved += std::clamp(2 - (list.family_counts[size] - draft_.slots[size] - i), 0, 2);
    return saved;
  }

  Draft& draft_;
  int next_;
  int most_lag_ = 0;
};

}  // namespace

DrawSet Draft::draws_read(Depth depth) const {
  DrawSet draws;
  const auto read = [&](DrawPlace first, int count) {
    for (int i = -first.most_lag; count > 0 && i < count; ++i) draws.set(first.index + i);
  };
  const auto read_shuffle = [&](const Shuffle& shuffle) { read(shuffle.first, shuffle_draws(shuffle.items)); };
  if (template_count > 1) read({}, 1);
  if (shuffles_starters(depth)) read_shuffle(starter_shuffle);
  if (shuffles_slots(depth)) read_shuffle(slot_shuffle);
  if (shuffles_seats(depth)) {
    for (const Shuffle& shuffle :
         {pirates.characters, pirates.slots, traders.characters, traders.slots, leftover_shuffle}) {
      read_shuffle(shuffle);
    }
  }
  for (std::size_t i = 0; i < pick_count(depth); ++i) read(picks[i].draw, 1);
  return draws;
}

Draft plan_draft(const WorldSetup& setup, std::size_t template_index) {
  const data::MapTemplate& map = *setup.templates[template_index];
  require_at_most(setup.templates.size(), kernel_limits::choices, "kernel.templates"_msg());
  require_at_most(map.slots.size(), kernel_limits::slots, "kernel.slots"_msg(map.name));
  require_twins_of_one_size(setup.pool);

  Draft draft{.map = &map,
              .template_index = static_cast<int>(template_index),
              .template_count = static_cast<int>(setup.templates.size())};
  number_slots(map, draft);
  const auto count = [&](Role role) { return draft.slots_by_role[role].size(); };

  const ListPlan starters = plan_list(setup.pool, Role::Starter, count_sizes(map, {Role::Starter}));
  const ListPlan others =
      plan_list(setup.pool, Role::Normal, count_sizes(map, {Role::Normal, Role::Npc, Role::Pirate}));
  draft.lists = {{starters.list, others.list}};
  for (int i = 0; i < starters.list.empty_slot(); ++i) {
    const auto family = others.families.find(setup.pool[starters.list.pool_indices[i]].family);
    if (family == others.families.end()) continue;
    for (std::size_t run = 0; run < family->second.size(); ++run)
      add_run(draft.starters_in_others, run, i, family->second[run]);
  }

  DrawCounter draws(draft);
  draft.starter_shuffle = draws.shuffle(count(Role::Starter));
  draft.slot_shuffle = draws.shuffle(count(Role::Starter) + count(Role::Normal));
  draws.fill(count(Role::Starter), count_sizes(map, {Role::Starter}), starters);
  draws.fill(count(Role::Normal), count_sizes(map, {Role::Normal}), others);
  draft.pirates = draws.seat(setup.pirates, count(Role::Pirate));
  const std::size_t unused_pirate_slots = count(Role::Pirate) - draft.pirates.seated();
  draft.traders = draws.seat(setup.traders, count(Role::Npc) + unused_pirate_slots);
  draft.leftover_shuffle = draws.shuffle(draft.traders.slots.items - draft.traders.seated());
  if (draft.leftover_shuffle.items > 0) {
    const SizeCounts seats =
        unused_pirate_slots > 0 ? count_sizes(map, {Role::Npc, Role::Pirate}) : count_sizes(map, {Role::Npc});
    draws.fill(draft.leftover_shuffle.items, seats, others);
    draft.may_fill_fewer |= !only_size(seats);
    for (const Size size : data::all<Size>()) {
      if (seats[size] > 0) draft.leftover_sizes.insert(size);
    }
  }
  draft.may_fill_fewer |= !draft.outside_slots.empty();
  draft.draw_count = draws.count();
  require_at_most(draft.draw_count, kernel_limits::draws, "kernel.draws"_msg(map.name));
  return draft;
}

}  // namespace annoseed::finder
