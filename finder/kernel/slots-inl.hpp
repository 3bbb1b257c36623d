// The generator's shuffles for a batch of seeds: which slot each pick and each character gets.
#if defined(ANNOSEED_SLOTS_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_SLOTS_INL
#undef ANNOSEED_SLOTS_INL
#else
#define ANNOSEED_SLOTS_INL
#endif

#include <span>

#include "finder/kernel/modulo-inl.hpp"
#include "finder/kernel/twister-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

/// Gives each seed its own next draw. Seeds that have saved draws read from further back than the others.
class LaggingDraws {
 public:
  HWY_INLINE void start(const BatchDraws& draws) {
    draws_ = &draws;
    fill(lag_, 0);
  }

  /// The result holds until the next call.
  HWY_INLINE const BatchWords& at(int index, int most_lag) {
    return most_lag == 0 ? (*draws_)[index] : gather(index, most_lag);
  }

  /// Updates the lags after a pick among so many candidates. No candidate saves two draws, and a single one saves one.
  HWY_INLINE void note_candidates(const Row& candidates) {
    const Bytes two = bytes_of(2);
    FOR_EACH_BLOCK lag_[block] = hn::Add(lag_[block], hn::Sub(two, hn::Min(candidates[block], two)));
  }

 private:
  HWY_NOINLINE const BatchWords& gather(int index, int most_lag) {
    constexpr int short_lag = 4;  // Longer lags come only from pools that run out, and take few distinct values.
    const BatchWords* so_far = &(*draws_)[index];
    for (int lag = 1; lag <= most_lag; ++lag) {
      Row lags;
      Bytes any = hn::Zero(d8);
      FOR_EACH_BLOCK any = hn::Or(any, lags[block] = hn::VecFromMask(d8, hn::Eq(lag_[block], bytes_of(lag))));
      if (most_lag > short_lag && hn::AllFalse(d8, hn::MaskFromVec(any))) continue;
      const BatchWords& earlier = (*draws_)[index - lag];
#pragma GCC unroll 16
      for (std::size_t v = 0; v < batch_vectors; ++v) {
        const auto mask = hn::RebindMask(d32, word_mask(lags[v / block_vectors], v % block_vectors));
        gathered_.store(v, hn::IfThenElse(mask, earlier.load(v), so_far->load(v)));
      }
      so_far = &gathered_;
    }
    return *so_far;
  }

  BatchWords gathered_;
  Row lag_;
  const BatchDraws* draws_;
};

class SlotOrder {
 public:
  /// Shuffles the starter slots and the normal slots.
  HWY_NOINLINE void shuffle_slots(const Draft& draft, Depth depth, LaggingDraws& draws) {
    const std::size_t normals = lay_out(draft.slots_by_role[data::Role::Normal], 0, of_picks);
    const std::size_t starters = lay_out(draft.slots_by_role[data::Role::Starter], flag, of_picks + normals);
    if (draft.shuffles_starters(depth)) shuffle(draft.starter_shuffle, draws, of_picks + normals);
    shuffle(draft.slot_shuffle, draws, of_picks);
    for (std::size_t i = 0; i < starters; ++i) move_flagged_to_front(of_picks + i, normals + 1);
  }

  /// Seats the pirates and the traders, and shuffles the slots that they leave over.
  HWY_NOINLINE void shuffle_seats(const Draft& draft, LaggingDraws& draws) {
    const std::size_t pirate_slots = lay_out(draft.slots_by_role[data::Role::Pirate], flag, pirate_slots_);
    seat(draft, draft.pirates, draws, pirate_slots_, of_characters);
    std::size_t seats = lay_out(draft.slots_by_role[data::Role::Npc], 0, seats_);
    for (std::size_t i = draft.pirates.seated(); i < pirate_slots; ++i) copy(pirate_slots_[i], seats_[seats++]);
    seat(draft, draft.traders, draws, seats_, of_characters + draft.pirates.characters.items);

    Row* const leftovers = seats_ + draft.traders.seated();
    const std::size_t count = draft.leftover_shuffle.items;
    shuffle(draft.leftover_shuffle, draws, leftovers);
    for (std::size_t pass = draft.pirates.seated(); pass < pirate_slots; ++pass) {
      for (std::size_t i = count; i-- > 1;) swap_if_only_second_is_flagged(leftovers[i - 1], leftovers[i]);
    }
    for (std::size_t i = 0; i < count; ++i) {
      FOR_EACH_BLOCK of_picks[draft.slot_shuffle.items + i][block] = unflagged(leftovers[i][block]);
    }
  }

  Row of_picks[kernel_limits::slots];    // SlotIds, in the order of filling
  Row of_characters[data::cast.size()];  // as a Locator counts them

 private:
  /// This bit marks the slots that will move to the front, and makes their byte negative.
  static constexpr int flag = 0x80;

  static HWY_INLINE Bytes unflagged(Bytes slot) { return hn::AndNot(bytes_of(flag), slot); }

  static HWY_INLINE std::size_t lay_out(std::span<const SlotId> slots, int flags, Row* items) {
    for (const SlotId slot : slots) fill(*items++, slot | flags);
    return slots.size();
  }

  static HWY_NOINLINE void shuffle(Shuffle plan, LaggingDraws& draws, Row* items) {
    for (int i = 1; i < static_cast<int>(plan.items); ++i) {
      Row partner;
      Row moved;
      Row taken;
      modulo(draws.at(plan.first.index + i - 1, plan.first.most_lag), i + 1, partner);
      FOR_EACH_BLOCK taken[block] = moved[block] = items[i][block];
      Bytes position = hn::Zero(d8);
      for (int k = 0; k < i; ++k) {
        FOR_EACH_BLOCK {
          const ByteMask here = hn::Eq(partner[block], position);
          const Bytes item = items[k][block];
          taken[block] = hn::IfThenElse(here, item, taken[block]);
          items[k][block] = hn::IfThenElse(here, moved[block], item);
        }
        position = hn::Add(position, bytes_of(1));
      }
      copy(taken, items[i]);
    }
  }

  /// Moves the first flagged item, which there must be, to the front and takes its flag off.
  static HWY_INLINE void move_flagged_to_front(Row* items, std::size_t count) {
    Row carried;
    copy(items[0], carried);
    for (std::size_t k = 1; k < count; ++k) {
      FOR_EACH_BLOCK {
        const Bytes item = items[k][block];
        items[k][block] = hn::IfNegativeThenElse(carried[block], item, carried[block]);
        carried[block] = hn::IfNegativeThenElse(carried[block], carried[block], item);
      }
    }
    FOR_EACH_BLOCK items[0][block] = unflagged(carried[block]);
  }

  static HWY_INLINE void swap_if_only_second_is_flagged(Row& first, Row& second) {
    FOR_EACH_BLOCK {
      const Bytes swaps = hn::AndNot(first[block], second[block]);
      const Bytes was_first = first[block];
      first[block] = hn::IfNegativeThenElse(swaps, second[block], was_first);
      second[block] = hn::IfNegativeThenElse(swaps, was_first, second[block]);
    }
  }

  /// Shuffles `slots`, and gives each character's in `seats`.
  static HWY_NOINLINE void seat(const Draft& draft, const Seating& seating, LaggingDraws& draws, Row* slots,
                                Row* seats) {
    const std::size_t characters = seating.characters.items;
    Row queue[data::cast.size()];
    for (std::size_t i = 0; i < characters; ++i) {
      fill(queue[i], static_cast<int>(i) | (i == seating.seated_first ? flag : 0));
      fill(seats[i], draft.no_slot());
    }
    shuffle(seating.characters, draws, queue);
    if (seating.seated_first) move_flagged_to_front(queue, characters);
    shuffle(seating.slots, draws, slots);
    for (std::size_t turn = 0; turn < seating.seated(); ++turn) {
      for (std::size_t i = 0; i < characters; ++i) {
        FOR_EACH_BLOCK {
          const ByteMask is_due = hn::Eq(queue[turn][block], bytes_of(static_cast<int>(i)));
          seats[i][block] = hn::IfThenElse(is_due, unflagged(slots[turn][block]), seats[i][block]);
        }
      }
    }
  }

  Row pirate_slots_[kernel_limits::slots];
  Row seats_[kernel_limits::slots];
};

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
