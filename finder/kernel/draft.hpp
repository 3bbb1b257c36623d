// One template and its pool, laid out so that a kernel can fill it for a whole vector of seeds at once.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "finder/generator/setup.hpp"
#include "io/error.hpp"

namespace annoseed::finder {

/// A pack that exceeds one of these limits is searched by the plain generator.
namespace kernel_limits {
/// A world may take this many draws: MT19937's first 227, and as many that are made from them. redraw_seeds() covers
/// the same number.
constexpr int draws = 454;
/// One draw may choose among this many islands of one size, slots or templates. redraw_seeds() depends on it too.
constexpr int choices = 127;
constexpr int slots = choices;   // A template may have this many slots.
constexpr int pool = 255;        // A template's pool may have this many islands, so that an index fits a byte.
constexpr int family_size = 15;  // A count of twins must fit half a byte.
constexpr int runs = 4;  // The pool's order by path may split a family of twins into this many runs of neighbours.
}  // namespace kernel_limits

/// Its message names the limit that the pack exceeds.
struct PastKernelLimits : io::Error {
  explicit PastKernelLimits(const io::Message& limit) : Error(limit) {}
};

/// A byte for each island of a PickList, or for each SlotId.
using ByteTable = std::array<std::uint8_t, kernel_limits::pool + 1>;

/// Starter slots are filled from one list and all other slots from a second.
enum class ListKind : std::uint8_t { Starters, Others };
constexpr auto words(ListKind) { return std::array{"starters", "others"}; }

/// For each island of a list, one run of neighbouring twins that leaves the list when that island is picked. A run of
/// size 0 is none.
struct RunTables {
  ByteTable start{};
  ByteTable size{};
};

/// The islands that can fill a kind of slot: the small ones, then the medium, then the large, each in pool order.
/// A kernel's pick is an index into it; one past its end stands for an empty slot.
struct PickList {
  std::vector<std::size_t> pool_indices;
  data::EnumMap<data::Size, int> counts;
  /// Each byte describes the run of twins around an island. Its low half is the run's size, and its high half is the
  /// island's place in the run.
  ByteTable own_run{};
  std::vector<RunTables> other_runs;  // These are the twins that are not its neighbours, as some mods have.

  int empty_slot() const { return static_cast<int>(pool_indices.size()); }
};

/// A template's slots are numbered from 0, the small ones first, then the medium, then the large.
using SlotId = std::uint8_t;

/// Says which draw a step of the generator reads. A pick with one candidate saves a draw and a pick with none saves
/// two. A seed's lag is what it has saved so far, and it reads the draw at `index` less its lag.
struct DrawPlace {
  int index = 0;
  int most_lag = 0;
};

/// The plan for filling one slot.
struct Pick {
  std::optional<data::Size> size;  // The size is empty where it depends on how the slots were shuffled.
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
  const data::MapTemplate* map = nullptr;
  int template_index = 0;
  int template_count = 1;
  int draw_count = 0;  // No seed takes more draws for the whole world.

  std::vector<data::Slot> slots_by_id;
  std::vector<SlotId> outside_slots;  // What is picked for these leaves the pool, but then counts as an empty slot.
  int first_medium = 0;               // This SlotId and the next say where each size begins.
  int first_large = 0;
  data::EnumMap<data::Role, std::vector<SlotId>> slots_by_role;  // in template order

  Shuffle starter_shuffle;
  /// This shuffles the normal slots followed by the shuffled starter slots, which then move to the front.
  Shuffle slot_shuffle;
  Seating pirates;
  Seating traders;           // Traders sit on their own slots, followed by the pirates' unused ones.
  Shuffle leftover_shuffle;  // After this shuffle the pirates' slots move to the front.

  data::EnumMap<ListKind, PickList> lists;
  std::vector<RunTables> starters_in_others;  // what each pick of the starters' list takes out of the other

  std::vector<Pick> picks;  // starters, normal slots, leftovers
  /// The pool fills this many slots of each size. Where the leftover slots differ in size, it is the most that a seed
  /// can have.
  data::EnumMap<data::Size, int> slots;
  data::EnumSet<data::Size> leftover_sizes;
  bool may_fill_fewer = false;  // Some seeds fill fewer slots of a size than `slots` says.
  bool keeps_slots = false;     // Somebody needs each pick's slot, at any depth.

  std::size_t pick_count(Depth depth) const {
    if (depth >= Depth::Whole) return picks.size();
    return depth == Depth::Starters ? starter_shuffle.items : slot_shuffle.items;
  }
  ListKind list_of(std::size_t pick) const {
    return pick < starter_shuffle.items ? ListKind::Starters : ListKind::Others;
  }

  /// The id that stands for the slot of something absent.
  int no_slot() const { return static_cast<int>(slots_by_id.size()); }

  /// These say whether a kernel must carry out a shuffle. It must where the order decides a slot's size, or where it
  /// matters which pick is on which slot.
  bool tracks_slots(Depth depth) const { return depth == Depth::Placed || keeps_slots || !outside_slots.empty(); }
  bool shuffles_starters(Depth depth) const { return tracks_slots(depth) || size_is_open(0, starter_shuffle.items); }
  bool shuffles_slots(Depth depth) const {
    return shuffles_starters(depth) ||
           (depth > Depth::Starters && size_is_open(starter_shuffle.items, slot_shuffle.items));
  }
  bool shuffles_seats(Depth depth) const {
    return depth >= Depth::Whole && (tracks_slots(depth) || size_is_open(slot_shuffle.items, picks.size()));
  }

  /// Says whether the shuffles decide the sizes of the picks from `first` to `end`. These must be for one kind of slot,
  /// so that the first speaks for all.
  bool size_is_open(std::size_t first, std::size_t end) const { return first < end && !picks[first].size; }

  DrawSet draws_read(Depth depth) const;
};

/// Throws PastKernelLimits.
Draft plan_draft(const WorldSetup& setup, std::size_t template_index);

}  // namespace annoseed::finder
