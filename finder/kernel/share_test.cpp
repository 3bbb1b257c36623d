#include "finder/kernel/share_test.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "data/placement.hpp"
#include "finder/kernel/bounds.hpp"

namespace annoseed::finder {
namespace {

int most_on_slot(const Draft& draft, const PickTables& values, data::Size size) {
  const PickList& list = draft.lists[ListKind::Others];
  int first = 0;
  for (const data::Size smaller : data::all<data::Size>()) first += smaller < size ? list.counts[smaller] : 0;
  const auto of_size = std::span(values[ListKind::Others]).subspan(first, list.counts[size]);
  return of_size.empty() ? 0 : std::ranges::max(of_size);
}

}  // namespace

std::vector<std::size_t> template_slots(const Draft& draft) {
  std::vector<std::size_t> indices;
  indices.reserve(draft.slots_by_id.size());
  for (const data::Slot& slot : draft.slots_by_id) indices.push_back(slot_number(*draft.map, slot) - 1);
  return indices;
}

ShareTest plan_share_test(const Draft& draft, Depth depth, Players players, const std::vector<std::uint8_t>& values,
                          std::int64_t least_share) {
  constexpr int unreachable = INT16_MAX;  // All slots together have less.
  ShareTest test{make_tables(draft, [&](std::size_t i) { return values[i]; })};
  const std::vector<std::size_t> indices = template_slots(draft);
  const auto undrafted = static_cast<std::ptrdiff_t>(draft.picks.size() - draft.pick_count(depth));
  for (const Division& division : divisions_of(*draft.map, players)) {
    std::vector<Zone>& zones = test.divisions.emplace_back(division.seats.size());
    for (std::size_t player = 0; player < zones.size(); ++player) {
      // The slots that traders and pirates may leave over count at their best until they are drafted.
      std::vector<int> hopes;
      for (std::size_t id = 0; id < indices.size(); ++id) {
        if (division.owners[indices[id]] != player) continue;
        const data::Slot& slot = draft.slots_by_id[id];
        if (slot.role == data::Role::Normal || slot.role == data::Role::Starter || depth >= Depth::Whole) {
          zones[player].slots.push_back(static_cast<SlotId>(id));
        } else {
          hopes.push_back(most_on_slot(draft, test.values, slot.size));
        }
      }
      std::ranges::sort(hopes, std::greater());
      const int hope = std::accumulate(hopes.begin(), hopes.begin() + std::min(undrafted, std::ssize(hopes)), 0);
      zones[player].needed = static_cast<int>(std::clamp<std::int64_t>(least_share - hope, 0, unreachable));
    }
  }
  return test;
}

}  // namespace annoseed::finder
