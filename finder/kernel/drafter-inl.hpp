// The generator of generator.cpp for a batch of seeds, as far as it decides which islands appear and where.
#if defined(ANNOSEED_DRAFTER_INL) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef ANNOSEED_DRAFTER_INL
#undef ANNOSEED_DRAFTER_INL
#else
#define ANNOSEED_DRAFTER_INL
#endif

#include "finder/kernel/slots-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace annoseed::finder::HWY_NAMESPACE {

class Drafter {
 public:
  HWY_INLINE void draft(const Draft& draft, Depth depth, const BatchDraws& draws) {
    pick_islands(draft, depth, draws);
    for (const SlotId outside : draft.outside_slots) empty_picks_on(draft, depth, outside);
  }

  Row picks[kernel_limits::slots];  // for each slot in the order of filling, a biased index into its PickList
  SlotOrder slots;                  // only as far as the depth needs it

 private:
  /// A kernel never removes islands from a list. Each pick records the gap that its family leaves instead, as a
  /// position in the list as it was at that time.
  struct Gap {
    Row start;
    Row size;
  };

  HWY_INLINE void pick_islands(const Draft& draft, Depth depth, const BatchDraws& draws) {
    draws_.start(draws);
    if (draft.shuffles_slots(depth)) slots.shuffle_slots(draft, depth, draws_);
    const std::size_t starters = draft.pick_count(Depth::Starters);
    last_step_ = draft.pick_count(depth) - 1;
    open_list(draft.lists[ListKind::Starters]);
    fill_slots(draft, ListKind::Starters, 0, starters);
    if (depth == Depth::Starters) return;

    open_list(draft.lists[ListKind::Others]);
    for (std::size_t step = 0; step < starters; ++step) {
      remove_runs(draft.starters_in_others, draft.lists[ListKind::Starters], picks[step]);
    }
    fill_slots(draft, ListKind::Others, starters, draft.pick_count(Depth::Normals));
    if (draft.shuffles_seats(depth)) slots.shuffle_seats(draft, draws_);
    fill_slots(draft, ListKind::Others, draft.pick_count(Depth::Normals), draft.pick_count(depth));
  }

  HWY_NOINLINE void empty_picks_on(const Draft& draft, Depth depth, SlotId slot) {
    for (std::size_t step = 0; step < draft.pick_count(depth); ++step) {
      const Bytes empty = bytes_of(index_bias + draft.lists[draft.list_of(step)].empty_slot());
      FOR_EACH_BLOCK picks[step][block] =
          hn::IfThenElse(hn::Eq(slots.of_picks[step][block], bytes_of(slot)), empty, picks[step][block]);
    }
  }

  HWY_INLINE void open_list(const PickList& list) {
    gap_count_ = 0;
    int end = index_bias;
    fill(size_ends_[0], end);
    for (std::size_t size = 0; size < 3; ++size) fill(size_ends_[size + 1], end += list.counts.items[size]);
  }

  /// Notes that `count` islands are gone from index `start` of the present list on.
  HWY_INLINE void remove(const Row& start, const Row& count) {
    Gap& gap = gaps_[gap_count_++];
    FOR_EACH_BLOCK {
      gap.start[block] = start[block];
      gap.size[block] = count[block];
      for (std::size_t size = 1; size < 3; ++size) {
        Bytes& end = size_ends_[size][block];
        end = subtract_where(hn::Lt(start[block], end), end, count[block]);
      }
      size_ends_[3][block] = hn::Sub(size_ends_[3][block], count[block]);
    }
  }

  /// Records the gaps that `pick`, an index into `list`, leaves in the list that is now being picked from.
  HWY_NOINLINE void remove_runs(const std::vector<RunTables>& runs, const PickList& list, const Row& pick) {
    for (const RunTables& run : runs) {
      Row start;
      Row count;
      look_up(run.start.data(), list.empty_slot(), pick, start);
      look_up(run.size.data(), list.empty_slot(), pick, count);
      FOR_EACH_BLOCK start[block] = hn::Add(start[block], bytes_of(index_bias));
      for (const Gap& gap : std::span(gaps_, gap_count_)) {
        FOR_EACH_BLOCK start[block] =
            subtract_where(hn::Gt(start[block], gap.start[block]), start[block], gap.size[block]);
      }
      remove(start, count);
    }
  }

  /// Where the islands of the slot's size lie in the present list.
  HWY_INLINE void find_candidates(const Draft& draft, std::size_t step, Row& first, Row& count) const {
    if (const std::optional<data::Size> size = draft.picks[step].size) {
      const Row* const ends = size_ends_ + static_cast<std::size_t>(*size);
      copy(ends[0], first);
      FOR_EACH_BLOCK count[block] = hn::Sub(ends[1][block], first[block]);
      return;
    }
    const Bytes first_medium = bytes_of(draft.first_medium);
    const Bytes first_large = bytes_of(draft.first_large);
    FOR_EACH_BLOCK {
      const ByteMask is_small = hn::Lt(slots.of_picks[step][block], first_medium);
      const ByteMask not_large = hn::Lt(slots.of_picks[step][block], first_large);
      const Bytes small_end = size_ends_[1][block];
      const Bytes medium_end = size_ends_[2][block];
      first[block] = hn::IfThenElse(not_large, hn::IfThenElse(is_small, bytes_of(index_bias), small_end), medium_end);
      const Bytes end =
          hn::IfThenElse(not_large, hn::IfThenElse(is_small, small_end, medium_end), size_ends_[3][block]);
      count[block] = hn::Sub(end, first[block]);
    }
  }

  HWY_NOINLINE void fill_slots(const Draft& draft, ListKind kind, std::size_t first_step, std::size_t end_step) {
    const PickList& list = draft.lists[kind];
    const int empty_slot = list.empty_slot();
    for (std::size_t step = first_step; step < end_step; ++step) {
      const Pick& pick = draft.picks[step];
      const BatchWords& draw = draws_.at(pick.draw.index, pick.draw.most_lag);
      Row first;
      Row candidates;
      find_candidates(draft, step, first, candidates);
      Row n;
      FOR_EACH_BLOCK n[block] = hn::Max(candidates[block], bytes_of(1));
      Row chosen;  // in the list as it is now
      modulo(draw, n, HWY_MAX(pick.fewest_candidates, 1), HWY_MAX(pick.most_candidates, 1), chosen);

      // Going back through the gaps, latest first, gives the index in the whole list. With islands 2 and 3 gone, index
      // 2 becomes 4.
      Row original;
      FOR_EACH_BLOCK original[block] = chosen[block] = hn::Add(first[block], chosen[block]);
      for (const Gap* gap = gaps_ + gap_count_; gap != gaps_;) {
        --gap;
        FOR_EACH_BLOCK original[block] =
            add_from(original[block], gap->start[block], original[block], gap->size[block]);
      }
      if (pick.may_save_draws) {
        draws_.note_candidates(candidates);
        FOR_EACH_BLOCK {
          original[block] = hn::IfThenElse(hn::Eq(candidates[block], hn::Zero(d8)), bytes_of(index_bias + empty_slot),
                                           original[block]);
        }
      }
      copy(original, picks[step]);
      if (step == last_step_) return;

      Row run;
      look_up(list.own_run.data(), empty_slot, original, run);
      FOR_EACH_BLOCK {
        const Bytes place = hn::And(hn::BitCast(d8, hn::ShiftRight<4>(hn::BitCast(d16, run[block]))), bytes_of(15));
        chosen[block] = hn::Sub(chosen[block], place);
        run[block] = hn::And(run[block], bytes_of(15));
      }
      remove(chosen, run);
      if (!list.other_runs.empty()) remove_runs(list.other_runs, list, picks[step]);
    }
  }

  LaggingDraws draws_;
  Row size_ends_[4];  // the list's start, then where its small, its medium and its large islands end
  std::size_t last_step_;
  std::size_t gap_count_;
  Gap gaps_[kernel_limits::slots * kernel_limits::runs];
};

}  // namespace annoseed::finder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
