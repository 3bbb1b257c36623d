// Steps 12 and 13: which set of fertilities or deposits each island gets.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "data/layout.hpp"
#include "finder/generator/random.hpp"
#include "finder/generator/setup.hpp"

namespace annoseed::finder {

/// An island as the sets see it.
struct Recipient {
  std::size_t index = 0;  // counts the template's fixed islands, then the layout's islands
  data::IslandType type = data::IslandType::Normal;
  data::EnumSet<data::Size> sizes;  // a fixed island passes for any
  std::string_view label;
};

inline bool allows(const data::ResourceSet& set, const Recipient& island) {
  return set.types.contains(island.type) && (set.sizes.bits & island.sizes.bits) != 0 &&
         (set.label.empty() || set.label == island.label);
}

constexpr data::IslandType type_on(data::Role slot_role) {
  return slot_role == data::Role::Starter ? data::IslandType::Starter : data::IslandType::Normal;
}

/// The islands that take part, before their shuffle.
std::vector<Recipient> recipients(const data::WorldLayout& layout, data::ResourceKind kind);

struct DealtSets {
  std::vector<const data::ResourceSet*> sets;  // by Recipient::index; null for an island that gets none
  std::vector<Recipient> order;                // in which they took them
};

/// Step 12 for fertilities, step 13 for deposits. The deck and the islands are shuffled. Then each island in turn takes
/// the first set that allows it, and that set goes to the back.
DealtSets deal_deck(const WorldSetup& setup, const data::WorldLayout& layout, data::ResourceKind kind, Random& random);

/// Gives the island's index among the recipients. A fixed pool island takes part as the fixed island that it is.
inline std::size_t recipient_of(const data::WorldLayout& layout, std::size_t island) {
  const data::PlacedIsland& placed = layout.islands[island];
  return placed.standing == data::Standing::Fixed ? placed.fixed_index : layout.map_template->fixed.size() + island;
}

/// Spells out what a set gives. The sets have the fertilities of DLC 12 either way, and the game leaves them out.
std::vector<data::Guid> fertilities_of(const Setup& setup, const data::WorldLayout& layout, const DealtSets& dealt,
                                       std::size_t recipient);

}  // namespace annoseed::finder
