#include "finder/generator/generator.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <iterator>

#include "data/placement.hpp"
#include "io/error.hpp"

namespace annoseed::finder {
namespace {

using data::Role;
/// Allocating these lists would take longer than the rest, so those of the game's own sizes are on the stack.
template <typename T>
using List = boost::container::small_vector<T, 64>;
using Slots = List<const data::Slot*>;

void append(Slots& slots, const Slots& more) { slots.insert(slots.end(), more.begin(), more.end()); }

void put_first(Slots& slots, Role role) {
  move_to_front(slots, [&](const data::Slot* slot) { return slot->role == role; });
}

class WorldGenerator {
 public:
  WorldGenerator(const WorldSetup& setup, Draws& draws) : setup_(setup), random_(draws), is_taken_(setup.pool.size()) {}

  data::WorldLayout run() && {
    layout_.map_template = setup_.templates[random_.below(setup_.templates.size())];
    layout_.islands.reserve(layout_.map_template->slots.size());

    Slots starters = slots_of(Role::Starter);
    random_.shuffle(starters);
    Slots slots = slots_of(Role::Normal);
    append(slots, starters);
    random_.shuffle(slots);
    put_first(slots, Role::Starter);
    fill(slots);

    const Slots unused_pirate_slots = seat(setup_.pirates, slots_of(Role::Pirate));
    Slots trader_slots = slots_of(Role::Npc);
    append(trader_slots, unused_pirate_slots);
    Slots leftovers = seat(setup_.traders, trader_slots);

    random_.shuffle(leftovers);
    put_first(leftovers, Role::Pirate);
    fill(leftovers);

    std::ranges::copy(setup_.fixed_on(*layout_.map_template), std::back_inserter(layout_.islands));
    layout_.redraws = random_.redraws();
    layout_.draws = random_.drawn();
    return std::move(layout_);
  }

 private:
  Slots slots_of(Role role) const {
    Slots slots;
    for (const data::Slot& slot : layout_.map_template->slots) {
      if (slot.role == role) slots.push_back(&slot);
    }
    return slots;
  }

  void place(const data::Island* island, const data::Slot& slot) {
    const auto standing = lies_outside(*layout_.map_template, slot) ? data::Standing::Outside : data::Standing::OnSlot;
    layout_.islands.emplace_back(island, slot, static_cast<int>(random_.below(4)), standing);
  }

  void fill(const Slots& slots) {
    for (const data::Slot* slot : slots) {
      const auto& fitting =
          (slot->role == Role::Starter ? setup_.starter_candidates : setup_.normal_candidates)[slot->size];
      List<const PoolIsland*> candidates(fitting.size(), boost::container::default_init);
      std::uint32_t count = 0;
      for (const PoolIsland& entry : fitting) {
        candidates[count] = &entry;
        count += is_taken_[entry.family] ? 0 : 1;
      }
      if (count == 0) {
        layout_.empty_slots.push_back(*slot);
        continue;
      }
      const PoolIsland& picked = *candidates[random_.below(count)];
      place(picked.island, *slot);
      is_taken_[picked.family] = true;
    }
  }

  /// Returns the slots that stay unused.
  Slots seat(const std::vector<const data::Island*>& roster, Slots slots) {
    List<const data::Island*> characters(roster.begin(), roster.end());
    random_.shuffle(characters);
    move_to_front(characters, is_seated_first);
    random_.shuffle(slots);
    const std::size_t seated = std::min(characters.size(), slots.size());
    for (std::size_t i = 0; i < seated; ++i) place(characters[i], *slots[i]);
    slots.erase(slots.begin(), slots.begin() + static_cast<std::ptrdiff_t>(seated));
    return slots;
  }

  const WorldSetup& setup_;
  Random random_;
  List<bool> is_taken_;  // by family
  data::WorldLayout layout_;
};

}  // namespace

data::WorldLayout generate_world(const WorldSetup& setup, Draws& draws) {
  return setup.is_present() ? WorldGenerator(setup, draws).run() : data::WorldLayout{};
}

data::Layout generate(const Setup& setup, data::Seed seed) {
  Draws draws(seed);
  data::Layout layout{seed, setup.settings};
  for (const data::World world : data::all<data::World>()) {
    layout.worlds[world] = generate_world(setup.worlds[world], draws);
  }
  return layout;
}

std::vector<io::Message> caveats(const data::Layout& layout) {
  std::vector<io::Message> notes;
  for (const data::World world : data::all<data::World>()) {
    const std::vector<data::Slot>& empty = layout.worlds[world].empty_slots;
    if (empty.empty()) continue;
    notes.push_back("caveat.empty_slots"_msg(title(world), empty.front().size, empty.size()));
  }
  if (layout.settings.mode == data::Mode::Campaign) {
    notes.push_back("caveat.campaign"_msg());
  }
  if (layout.settings.map == data::MapType::Random) {
    notes.push_back("caveat.random_map"_msg());
  }
  return notes;
}

}  // namespace annoseed::finder
