#include "finder/kernel/place_tests.hpp"

#include <algorithm>
#include <span>

#include "finder/kernel/bounds.hpp"

namespace annoseed::finder {
namespace {

Locator locator_of(const IslandSet& islands, const WorldSetup& setup, const Draft& draft) {
  Locator locator{.marks = make_tables(draft, [&](std::size_t i) { return islands.contains(setup.pool[i].island); })};
  std::vector<const data::Island*> characters = setup.pirates;
  characters.insert(characters.end(), setup.traders.begin(), setup.traders.end());
  for (std::size_t i = 0; i < characters.size(); ++i) {
    if (islands.contains(characters[i])) locator.character = i;
  }
  return locator;
}

/// Tries a test on every pair of slots, and gives the results as a table. `test.first` must not be empty.
PlaceTest tabulate(const SlotTest& test, const WorldSetup& setup, const Draft& draft) {
  std::vector<const data::Slot*> slots;  // by SlotId, and last for no slot
  for (const data::Slot& slot : draft.slots_by_id) slots.push_back(&slot);
  slots.push_back(nullptr);
  for (const SlotId outside : draft.outside_slots) slots[outside] = nullptr;
  PlaceTest table{.first = locator_of(test.first, setup, draft)};
  if (!test.second.empty()) table.second = locator_of(test.second, setup, draft);
  for (const data::Slot* second : std::span(slots).last(table.second ? slots.size() : 1)) {
    ByteTable& row = table.holds.emplace_back();
    for (std::size_t first = 0; first < slots.size(); ++first) row[first] = test.holds(slots[first], second) ? 1 : 0;
  }
  return table;
}

}  // namespace

std::optional<std::vector<PlaceTest>> plan_place_tests(const Conditions& conditions, const Setup& setup,
                                                       data::World world, const Draft& draft) {
  const WorldSetup& world_setup = setup.worlds[world];
  std::vector<PlaceTest> tables;
  for (const Condition& condition : conditions) {
    Implications implied = condition.implies(setup);
    for (AnyOf& tests : implied.slot_tests[draft.map]) {
      const auto is_constant = [](const SlotTest& test) { return test.first.empty(); };
      const auto always_holds = [&](const SlotTest& test) { return is_constant(test) && test.holds(nullptr, nullptr); };
      if (std::ranges::any_of(tests, always_holds)) continue;
      std::erase_if(tests, is_constant);
      if (tests.empty()) return std::nullopt;
      for (const SlotTest& test : tests) {
        tables.push_back(tabulate(test, world_setup, draft));
        tables.back().or_next = &test != &tests.back();
      }
    }
  }
  return tables;
}

}  // namespace annoseed::finder
