#include "finder/query/shares.hpp"

#include <algorithm>

#include "data/placement.hpp"

namespace annoseed::finder {
namespace {

constexpr int most_divisions = 1000;

std::vector<std::size_t> starter_slots(const data::MapTemplate& map) {
  std::vector<std::size_t> slots;
  for (std::size_t i = 0; i < map.slots.size(); ++i) {
    if (map.slots[i].role == data::Role::Starter && !lies_outside(map, map.slots[i])) slots.push_back(i);
  }
  return slots;
}

Division divide(const data::MapTemplate& map, std::vector<std::size_t> seats) {
  Division division{std::move(seats)};
  for (const data::Slot& slot : map.slots) {
    const auto distance = [&](std::size_t seat) { return squared_distance(centre(slot), centre(map.slots[seat])); };
    division.owners.push_back(std::ranges::min_element(division.seats, {}, distance) - division.seats.begin());
  }
  return division;
}

}  // namespace

data::Score Division::least_share(std::span<const data::Score> values_by_slot) const {
  std::vector<data::Score> shares(seats.size());
  for (std::size_t slot = 0; slot < owners.size(); ++slot) shares[owners[slot]] += values_by_slot[slot];
  return std::ranges::min(shares);
}

std::optional<io::Message> lack_of_seats(const data::MapTemplate& map, Players players) {
  const int starters = static_cast<int>(starter_slots(map).size());
  if (starters < players.value_or(2)) return "shares.too_few_starters"_msg(players.value_or(2), starters);
  double ways = 1;
  for (int seated = 0; seated < players.value_or(0); ++seated) ways = ways * (starters - seated) / (seated + 1);
  if (ways > most_divisions) return "shares.too_many_ways"_msg(players.value_or(0), starters, most_divisions);
  return std::nullopt;
}

std::vector<Division> divisions_of(const data::MapTemplate& map, Players players) {
  const std::vector<std::size_t> starters = starter_slots(map);
  const std::size_t count = players.value_or(static_cast<int>(starters.size()));
  std::vector<Division> divisions;
  if (count == 0 || count > starters.size()) return divisions;
  std::vector<std::uint8_t> is_taken(count, 1);
  is_taken.resize(starters.size());
  do {
    std::vector<std::size_t> seats;
    for (std::size_t i = 0; i < starters.size(); ++i) {
      if (is_taken[i] != 0) seats.push_back(starters[i]);
    }
    divisions.push_back(divide(map, std::move(seats)));
  } while (std::ranges::prev_permutation(is_taken).found);
  return divisions;
}

const Division& fairest(std::span<const Division> divisions, std::span<const data::Score> values_by_slot) {
  const Division* best = divisions.data();
  data::Score best_least = best->least_share(values_by_slot);
  for (const Division& each : divisions.subspan(1)) {
    const data::Score least = each.least_share(values_by_slot);
    if (least > best_least) best = &each;
    best_least = std::max(best_least, least);
  }
  return *best;
}

void share_out(const Scoring& scoring, Players players, data::WorldLayout& layout) {
  const data::MapTemplate& map = *layout.map_template;
  const std::vector<Division> divisions = divisions_of(map, players);
  if (divisions.empty()) return;
  const auto index_of = [&](const data::PlacedIsland& placed) -> std::size_t {
    return slot_number(map, placed.slot) - 1;
  };
  std::vector<data::Score> values(map.slots.size());
  for (const data::PlacedIsland& placed : layout.islands) {
    if (placed.is_scored()) values[index_of(placed)] += scoring.worth(map.world, *placed.island);
  }
  const Division& division = fairest(divisions, values);
  layout.shares.clear();
  for (const std::size_t seat : division.seats) layout.shares.push_back({static_cast<int>(seat) + 1});
  for (data::PlacedIsland& placed : layout.islands) {
    if (!placed.is_scored()) continue;
    const std::size_t owner = division.owners[index_of(placed)];
    placed.player = static_cast<int>(owner) + 1;
    layout.shares[owner].value += scoring.worth(map.world, *placed.island);
    if (index_of(placed) == division.seats[owner]) layout.shares[owner].starter = placed.island;
  }
}

ShareSpan span_of(std::span<const data::Share> shares) {
  if (shares.empty()) return {};
  const auto [least, largest] = std::ranges::minmax(shares, {}, &data::Share::value);
  return {least.value, {largest.value.units - least.value.units}};
}

}  // namespace annoseed::finder
