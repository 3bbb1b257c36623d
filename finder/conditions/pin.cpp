#include "finder/conditions/pin.hpp"

#include <algorithm>

#include "data/placement.hpp"
#include "finder/conditions/condition.hpp"
#include "io/text.hpp"

namespace annoseed::finder {

Pin parse_pin(const data::Game& game, Demand demand, std::string_view text) {
  return as_field({data::word(demand), std::string(text)}, [&] {
    if (demand == Demand::Avoid) throw io::RequestError("place.pin_avoided"_msg());
    const std::vector<std::string_view> parts = io::split(text, "@");
    const int slot = parts.size() == 2 ? io::parse_number<int>(io::trim(parts[1])).value_or(0) : 0;
    if (slot < 1) throw io::RequestError("place.pin_form"_msg());
    const auto [named_world, name] = data::parse_qualified_name(io::trim(parts[0]));
    const data::World world = named_world.value_or(data::home_world);
    const Subject subject = parse_subject(game, world, io::trim(name));
    if (subject.islands.empty()) throw io::RequestError("place.pin_form"_msg());
    return Pin{demand, world, subject, slot};
  });
}

/// A pin is an item of the clauses' lists.
std::vector<ConditionField> Pin::fields() { return {}; }

io::Field Pin::source() const {
  return {data::word(demand), io::concat(data::qualified_name(world, subject.name), "@", slot)};
}

bool Pin::holds_on(const data::Slot& place, const data::MapTemplate& map) const {
  return slot <= std::ssize(map.slots) && map.slots[slot - 1] == place &&
         (demand != Demand::WantStarter || place.role == data::Role::Starter) && !subject.landmarks.contains(&map) &&
         !lies_outside(map, place);
}

bool Pin::holds(LazyWorlds& worlds) const {
  const data::WorldLayout& layout = worlds.layout(world);
  return std::ranges::any_of(layout.islands, [&](const data::PlacedIsland& placed) {
    return subject.islands.contains(placed.island) && placed.standing == data::Standing::OnSlot &&
           holds_on(placed.slot, *layout.map_template);
  });
}

Evidence Pin::evidence(const data::Layout& layout) const {
  const data::WorldLayout& own = layout.worlds[world];
  for (const data::PlacedIsland& placed : own.islands) {
    if (subject.islands.contains(placed.island) && holds_on(placed.slot, *own.map_template)) return {{centre(placed)}};
  }
  return {};
}

std::optional<io::Message> Pin::dead_end(const Conditions& all, const Setup& setup) const {
  std::set<int> possible;
  bool has_fixed_place = false;
  for (const Room& room : rooms_of(setup, world)) {
    has_fixed_place |= subject.landmarks.contains(&room.map());
    for (Pin moved = {demand, world, subject, 1}; moved.slot <= std::ssize(room.map().slots); ++moved.slot) {
      const data::Slot& place = room.map().slots[moved.slot - 1];
      if (room.can_hold(place, subject) && moved.holds_on(place, room.map())) possible.insert(moved.slot);
    }
  }
  if (possible.empty() && has_fixed_place) return "place.has_no_slot"_msg(source(), subject.name);
  if (possible.empty()) return never_there(source(), subject, setup, world);
  if (!possible.contains(slot)) {
    return "place.wrong_slot"_msg(source(), where(setup, world), subject.name,
                                  std::vector(possible.begin(), possible.end()));
  }
  for (const Pin& other : of_kind<Pin>(all)) {
    if (other.world != world) continue;
    if (other.slot == slot ? !overlap(other.subject.islands, subject.islands)
                           : are_same_island(other.subject.islands, subject.islands)) {
      return "dead_end.contradiction"_msg(source(), other.source(), false);
    }
  }
  const auto has_way = [&](const Room& room) { return !room.ways(subject, all).empty(); };
  if (std::ranges::none_of(rooms_of(setup, world), has_way)) return "place.no_starter_slot"_msg(source());
  return std::nullopt;
}

Implications Pin::implies(const Setup& setup) const {
  Implications implied;
  subject.require(demand, world, source(), implied);
  for (const data::MapTemplate* map : setup.worlds[world].templates) {
    const auto is_there = [*this, map](const data::Slot* place, const data::Slot*) {
      return place != nullptr && holds_on(*place, *map);
    };
    AnyOf& tests = implied.slot_tests[map].emplace_back();
    for (const Subject& family : subject.families(setup.worlds[world])) tests.push_back({family.islands, {}, is_there});
  }
  return implied;
}

std::optional<std::string> Pin::bytes(const Setup& setup) const {
  ConditionBytes out(data::word(demand), setup);
  subject.write(world, setup, out);
  out.number(slot);
  return out.finish();
}

}  // namespace annoseed::finder
