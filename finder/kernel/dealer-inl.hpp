// The generator of generator.cpp for a batch of seeds, as far as it decides which islands appear.
#if defined(ANNOSEED_DEALER_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_DEALER_INL
#undef ANNOSEED_DEALER_INL
#else
#define ANNOSEED_DEALER_INL
#endif

#include "finder/kernel/twister-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

/// For each slot in the order of filling, an index into its PickList.
using BatchPicks = Bytes[kernel_limits::slots][batch_blocks];

class Dealer {
 public:
  HWY_INLINE void deal(const Deal& deal, Depth depth, const BatchDraws& draws, BatchPicks& picks) {
    if (deal.shuffles_slots(depth)) order_slots(deal, draws);
    const std::size_t starters = deal.starter_sizes.size();
    for (Bytes& lag : lag_) lag = hn::Zero(d8);
    open_list(deal.lists[ListKind::Starters]);
    for (std::size_t step = 0; step < starters; ++step) fill_slot(deal, step, draws, picks);
    if (depth == Depth::Starters) return;
    open_list(deal.lists[ListKind::Others]);
    for (std::size_t step = 0; step < starters; ++step) remove_starter_from_others(deal, step, picks);
    for (std::size_t step = starters; step < deal.picks.size(); ++step) fill_slot(deal, step, draws, picks);
  }

 private:
  static constexpr int starter_flag = 0x80;  // On a slot's size while the slots are shuffled; makes the byte negative.

  /// No list is ever rewritten. A pick notes the gap that its family leaves, in the list as it was then.
  struct Gap {
    Bytes last_before;  // the index just before it
    Bytes size;
  };

  using SlotSizes = Bytes[kernel_limits::slots];

  static HWY_INLINE void shuffle(Bytes* items, std::size_t count, const BatchDraws& draws, int first_draw,
                                 std::size_t block) {
    for (std::size_t i = 1; i < count; ++i) {
      Bytes partner = modulo(draws[first_draw + i - 1][block], static_cast<int>(i + 1));
      const Bytes moved = items[i];
      Bytes taken = moved;
      for (std::size_t k = 0; k < i; ++k) {
        const ByteMask here = hn::Eq(partner, hn::Zero(d8));
        taken = hn::IfThenElse(here, items[k], taken);
        items[k] = hn::IfThenElse(here, moved, items[k]);
        partner = hn::Sub(partner, bytes_of(1));
      }
      items[i] = taken;
    }
  }

  /// Moves the first starter among `items[first..count)` to `first`, and takes its flag off.
  static HWY_INLINE void move_starter_to_front(Bytes* items, std::size_t first, std::size_t count) {
    Bytes carried = items[first];
    for (std::size_t k = first + 1; k < count; ++k) {
      const Bytes item = items[k];
      items[k] = hn::IfNegativeThenElse(carried, item, carried);
      carried = hn::IfNegativeThenElse(carried, carried, item);
    }
    items[first] = hn::AndNot(bytes_of(starter_flag), carried);
  }

  HWY_NOINLINE void order_slots(const Deal& deal, const BatchDraws& draws) {
    const std::size_t normals = deal.normal_sizes.size();
    const std::size_t starters = deal.starter_sizes.size();
    for (std::size_t block = 0; block < batch_blocks; ++block) {
      Bytes* const items = slot_sizes_[block];
      for (std::size_t i = 0; i < normals; ++i) items[i] = bytes_of(static_cast<int>(deal.normal_sizes[i]));
      for (std::size_t i = 0; i < starters; ++i) {
        items[normals + i] = bytes_of(static_cast<int>(deal.starter_sizes[i]) | starter_flag);
      }
      if (deal.shuffles_starters()) shuffle(items + normals, starters, draws, deal.starter_shuffle_draw, block);
      shuffle(items, normals + starters, draws, deal.slot_shuffle_draw, block);
      for (std::size_t i = 0; i < starters; ++i) move_starter_to_front(items, i, normals + i + 1);
    }
  }

  HWY_INLINE void open_list(const PickList& list) {
    for (auto& ends : size_ends_) {
      int end = 0;
      ends[0] = hn::Zero(d8);
      for (std::size_t size = 0; size < 3; ++size) ends[size + 1] = bytes_of(end += list.counts.items[size]);
    }
  }

  /// Notes that `count` islands of the slot's size are gone from index `start` on.
  HWY_INLINE void remove(const Pick& pick, std::size_t step, std::size_t block, Bytes start, Bytes count) {
    gaps_[block][step].last_before = hn::Sub(start, bytes_of(1));
    gaps_[block][step].size = count;
    Bytes* const ends = size_ends_[block];
    if (pick.size) {
      for (auto size = static_cast<std::size_t>(*pick.size); size < 3; ++size) {
        ends[size + 1] = hn::Sub(ends[size + 1], count);
      }
      return;
    }
    const Bytes size = slot_sizes_[block][step];
    ends[1] = hn::Sub(ends[1], hn::IfThenElseZero(hn::Lt(size, bytes_of(1)), count));
    ends[2] = hn::Sub(ends[2], hn::IfThenElseZero(hn::Lt(size, bytes_of(2)), count));
    ends[3] = hn::Sub(ends[3], count);
  }

  HWY_INLINE Draw lagged_draw(const Pick& pick, const BatchDraws& draws, std::size_t block) const {
    const Draw& on_time = draws[pick.draw][block];
    // Member by member: GCC copies a whole struct in 16-byte pieces, and the next wide load then stalls.
    Draw draw{{on_time.low[0], on_time.low[1]}, {on_time.high[0], on_time.high[1]}};
    for (int lag = 1; lag <= pick.most_lag; ++lag) {
      const Draw& earlier = draws[pick.draw - lag][block];
#pragma GCC unroll 2
      for (std::size_t side = 0; side < 2; ++side) {
        const auto lags = hn::Eq(side == 0 ? even_bytes(lag_[block]) : odd_bytes(lag_[block]), halves_of(lag));
        draw.low[side] = hn::IfThenElse(lags, earlier.low[side], draw.low[side]);
        draw.high[side] = hn::IfThenElse(lags, earlier.high[side], draw.high[side]);
      }
    }
    return draw;
  }

  HWY_INLINE void fill_slot(const Deal& deal, std::size_t step, const BatchDraws& draws, BatchPicks& picks) {
    const Pick pick = deal.picks[step];
    const PickList& list = deal.lists[deal.list_of(step)];
    const int empty_slot = list.empty_slot();
    Bytes chosen[batch_blocks];  // in the list as it is now
    Bytes candidates[batch_blocks];
#pragma GCC unroll 4
    for (std::size_t block = 0; block < batch_blocks; ++block) {
      const Bytes* const ends = size_ends_[block];
      Bytes first;
      Bytes end;
      if (pick.size) {
        first = ends[static_cast<std::size_t>(*pick.size)];
        end = ends[static_cast<std::size_t>(*pick.size) + 1];
      } else {
        const ByteMask small = hn::Lt(slot_sizes_[block][step], bytes_of(1));
        const ByteMask large = hn::Gt(slot_sizes_[block][step], bytes_of(1));
        first = hn::IfThenElse(large, ends[2], hn::IfThenZeroElse(small, ends[1]));
        end = hn::IfThenElse(large, ends[3], hn::IfThenElse(small, ends[1], ends[2]));
      }
      candidates[block] = hn::Sub(end, first);
      const Draw draw = lagged_draw(pick, draws, block);
      const Bytes n = pick.may_save_draws ? hn::Max(candidates[block], bytes_of(1)) : candidates[block];
      const int most = HWY_MAX(pick.most_candidates, 1);
      chosen[block] = hn::Add(
          first, pick.fewest_candidates == most ? modulo(draw, most) : modulo(draw, n, pick.fewest_candidates, most));
    }

    // Back through the gaps, latest first, to the index in the whole list. With islands 2 and 3 gone, index 2 is 4.
    Bytes original[batch_blocks];
#pragma GCC unroll 4
    for (std::size_t block = 0; block < batch_blocks; ++block) original[block] = chosen[block];
    for (std::size_t earlier = step; earlier-- > 0;) {
#pragma GCC unroll 4
      for (std::size_t block = 0; block < batch_blocks; ++block) {
        const Gap& gap = gaps_[block][earlier];
        original[block] =
            hn::Add(original[block], hn::IfThenElseZero(hn::Gt(original[block], gap.last_before), gap.size));
      }
    }

#pragma GCC unroll 4
    for (std::size_t block = 0; block < batch_blocks; ++block) {
      if (pick.may_save_draws) {
        const Bytes two = bytes_of(2);
        lag_[block] = hn::Add(lag_[block], hn::Sub(two, hn::Min(candidates[block], two)));
        original[block] =
            hn::IfThenElse(hn::Eq(candidates[block], hn::Zero(d8)), bytes_of(empty_slot), original[block]);
      }
      picks[step][block] = original[block];
      const Bytes family = look_up(list.family.data(), empty_slot, original[block]);
      const Bytes place = hn::And(hn::BitCast(d8, hn::ShiftRight<4>(hn::BitCast(d16, family))), bytes_of(15));
      remove(pick, step, block, hn::Sub(chosen[block], place), hn::And(family, bytes_of(15)));
    }
  }

  /// Replaces the gap that a starter left in its own list with the one in the other list.
  HWY_INLINE void remove_starter_from_others(const Deal& deal, std::size_t step, const BatchPicks& picks) {
    const int last = deal.lists[ListKind::Starters].empty_slot();
    for (std::size_t block = 0; block < batch_blocks; ++block) {
      Bytes start = look_up(deal.family_start_in_others.data(), last, picks[step][block]);
      for (std::size_t earlier = 0; earlier < step; ++earlier) {
        const Gap& gap = gaps_[block][earlier];
        start = hn::Sub(start, hn::IfThenElseZero(hn::Gt(start, gap.last_before), gap.size));
      }
      remove(deal.picks[step], step, block, start,
             look_up(deal.family_size_in_others.data(), last, picks[step][block]));
    }
  }

  SlotSizes slot_sizes_[batch_blocks];
  Gap gaps_[batch_blocks][kernel_limits::slots];
  Bytes size_ends_[batch_blocks][4];  // 0, then where the small, the medium and the large islands end in the list
  Bytes lag_[batch_blocks];           // draws saved so far
};

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
