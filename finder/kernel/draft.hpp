// One template and its pool, laid out so that a kernel can fill it for a whole vector of seeds at once.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "finder/generator/setup.hpp"
#include "io/error.hpp"

namespace annoseed::finder {

/// Data past these goes to the plain generator.
namespace kernel_limits {
constexpr int draws = 454;       // of one world: the first 227 and those made from them. redraw_seeds() covers as many.
constexpr int choices = 127;     // islands of one size, slots or templates to choose from; likewise
constexpr int slots = choices;   // of one template
constexpr int pool = 255;        // islands that can fill a slot of one template, so that an index fits a byte
constexpr int family_size = 15;  // half a byte
constexpr int runs = 4;          // of neighbours, into which the order by path may tear a family
}  // namespace kernel_limits

/// Says which limit.
struct PastKernelLimits : io::Error {
  explicit PastKernelLimits(const io::Message& limit) : Error(limit) {}
};

/// A byte for each island of a PickList, or for each SlotId.
using ByteTable = std::array<std::uint8_t, kernel_limits::pool + 1>;

/// Starter slots are filled from one list and all other slots from a second.
enum class ListKind : std::uint8_t { Starters, Others };
constexpr auto words(ListKind) { return std::array{"starters", "others"}; }

/// For each pick, some neighbours in a list that leave it with that pick. A size of 0 stands for none.
struct RunTables {
  ByteTable start{};
  ByteTable size{};
};

/// The islands that can fill a kind of slot: the small ones, then the medium, then the large, each in pool order.
/// A kernel's pick is an index into it; one past its end stands for an empty slot.
struct PickList {
  std::vector<std::size_t> pool_indices;
  data::EnumMap<data::Size, int> counts;
  ByteTable own_run{};  // of the island and the twins next to it. Low half: its size; high half: the island's place.
  std::vector<RunTables> other_runs;  // twins that lie elsewhere, as with some mods

  int empty_slot() const { return static_cast<int>(pool_indices.size()); }
};

/// A template's slots are numbered from 0, the small ones first, then the medium, then the large.
using SlotId = std::uint8_t;

/// Where a step's random number is. A pick with one candidate saves a draw and a pick with none saves two, so a seed
/// lags by what it has saved so far, and reads at `index` less that.
struct DrawPlace {
  int index = 0;
  int most_lag = 0;
};

/// Filling one slot.
struct Pick {
  std::optional<data::Size> size;  // nothing where the shuffles decide it
  DrawPlace draw;
  int fewest_candidates = 0;
  int most_candidates = 0;
  bool may_save_draws = false;
};

/// Item i swaps with item `draw[first + i - 1] % (i + 1)`, for i from 1 on.
struct Shuffle {
  DrawPlace first;
  std::size_t items = 0;
};

/// The pirates or the traders take the first of their shuffled slots.
struct Seating {
  Shuffle characters;
  std::optional<std::size_t> seated_first;  // this character moves to the front after their shuffle
  Shuffle slots;

  std::size_t seated() const { return std::min(characters.items, slots.items); }
};

/// How much of a world a stage works out.
enum class Depth : std::uint8_t {
  Starters,  // which islands are on the starter slots
  Normals,   // and on the normal slots
  Whole,     // and on those that traders and pirates leave over
  Placed,    // and which slot each island and character is on
};
constexpr auto words(Depth) { return std::array{"starters", "normals", "whole", "placed"}; }

using DrawSet = std::bitset<kernel_limits::draws>;

struct Draft {
  int template_index = 0;
  int template_count = 1;
  int draw_count = 0;  // at most, of the whole world

  std::vector<data::Slot> slots_by_id;
  int first_medium = 0;  // SlotIds
  int first_large = 0;
  data::EnumMap<data::Role, std::vector<SlotId>> slots_by_role;  // in template order

  Shuffle starter_shuffle;
  Shuffle slot_shuffle;  // of the normal slots followed by the shuffled starters, which then move to the front
  Seating pirates;
  Seating traders;           // on the traders' slots followed by the pirates' unused ones
  Shuffle leftover_shuffle;  // then pirates' slots move to the front

  data::EnumMap<ListKind, PickList> lists;
  std::vector<RunTables> starters_in_others;  // what each pick of the starters' list takes out of the other

  std::vector<Pick> picks;               // starters, normal slots, leftovers
  data::EnumMap<data::Size, int> slots;  // that are filled from the pool; at most, where leftovers differ in size
  data::EnumSet<data::Size> leftover_sizes;
  bool may_fill_fewer = false;  // than `slots` of some size

  std::size_t pick_count(Depth depth) const {
    if (depth >= Depth::Whole) return picks.size();
    return depth == Depth::Starters ? starter_shuffle.items : slot_shuffle.items;
  }
  ListKind list_of(std::size_t pick) const {
    return pick < starter_shuffle.items ? ListKind::Starters : ListKind::Others;
  }

  /// The id that stands for the slot of something absent.
  int no_slot() const { return static_cast<int>(slots_by_id.size()); }

  /// Whether the shuffles matter: to a size, or because places are asked for.
  bool shuffles_starters(Depth depth) const { return depth == Depth::Placed || size_is_open(0, starter_shuffle.items); }
  bool shuffles_slots(Depth depth) const {
    return shuffles_starters(depth) ||
           (depth > Depth::Starters && size_is_open(starter_shuffle.items, slot_shuffle.items));
  }
  bool shuffles_seats(Depth depth) const {
    return depth == Depth::Placed || (depth == Depth::Whole && size_is_open(slot_shuffle.items, picks.size()));
  }

  /// Of the picks for one kind of slot, which are all alike in that.
  bool size_is_open(std::size_t first, std::size_t end) const { return first < end && !picks[first].size; }

  DrawSet draws_read(Depth depth) const;
};

/// Throws PastKernelLimits.
Draft plan_draft(const WorldSetup& setup, std::size_t template_index);

}  // namespace annoseed::finder
