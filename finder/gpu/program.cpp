#include "finder/gpu/program.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "finder/generator/random.hpp"

namespace annoseed::finder::gpu {
namespace {

namespace at {
using uint = Word;
#include "finder/gpu/shaders/words.glsl"
}  // namespace at

static_assert(kernel_limits::choices < at::reciprocal_count && kernel_limits::slots < at::goes_first);
static_assert(exempt == -(1 << 30), "as in stage.comp");

constexpr int first_late_draw = twister::state_words - twister::middle;
static_assert(kernel_limits::draws <= 2 * first_late_draw, "as far as draws.glsl goes");

// There may be this many pirates, and as many traders. Each takes half a byte in the shader, and the numbers of both
// kinds together must stay below `nobody`.
constexpr std::size_t most_characters = 7;

void require(bool is_within_limits) {
  if (!is_within_limits) throw PastKernelLimits("gpu.past_limit"_msg());
}

/// The driver compiles the shader anew for each shape, which takes a while. So there are few shapes: one size for the
/// game's own maps, and one for all larger maps.
Shape shape_of(const Plan& plan) {
  Shape shape{.allowances = std::bit_ceil(static_cast<Word>(plan.allowances.size()))};
  bool is_large = false;
  for (const Stage& stage : plan.stages) {
    if (stage.depth == Depth::Placed) shape.keeps_picks = 1;
    for (const Variant& variant : stage.variants) {
      const Draft& draft = variant.draft;
      if (variant.shares) shape.keeps_picks = 1;
      is_large |= draft.slots_by_id.size() > 4 * shape.slot_words || draft.draw_count > first_late_draw;
      for (const PickList& list : draft.lists) is_large |= std::ranges::max(list.counts.items) > 32;
    }
  }
  if (is_large) {
    shape.mask_words = kernel_limits::choices / 32 + 1;
    shape.slot_words = kernel_limits::slots / 4 + 1;
    shape.has_late_draws = 1;
  }
  return shape;
}

/// Where each size starts in the list, and last where they end.
std::array<Word, 4> size_starts(const PickList& list) {
  std::array<Word, 4> starts{};
  for (std::size_t size = 0; size < 3; ++size) starts[size + 1] = starts[size] + list.counts.items[size];
  return starts;
}

/// A variant's quotas with the byte that counts each.
std::vector<std::pair<std::size_t, const Quota*>> counted_quotas(const Variant& variant) {
  require(variant.quotas.size() <= at::most_quotas);
  std::vector<std::pair<std::size_t, const Quota*>> quotas;
  for (const Quota& quota : variant.quotas) quotas.emplace_back(quotas.size(), &quota);
  for (const Shortfall& shortfall : variant.shortfalls) {
    if (!shortfall.exemption) continue;
    require(&shortfall == variant.shortfalls.data());
    quotas.emplace_back(at::most_quotas, &*shortfall.exemption);
  }
  return quotas;
}

class Encoder {
 public:
  explicit Encoder(const Plan& plan) : shape_(shape_of(plan)), words_(at::reciprocal_count) {
    for (Word n = 1; n < at::reciprocal_count; ++n) words_[n] = UINT32_MAX / n;
    for (const Allowance& allowance : plan.allowances) {
      words_.push_back(allowance.most_shortfall);
      words_.insert(words_.end(), allowance.undrafted.begin(), allowance.undrafted.end());
    }
    words_.resize(at::reciprocal_count + std::size_t{shape_.allowances} * (shape_.worlds + 1));
  }

  Word add_stage(const Stage& stage) {
    std::vector<Word> head(at::stage_variants);
    head[at::stage_world] = static_cast<Word>(stage.world);
    head[at::stage_variant_count] = stage.variants.size();
    for (const Variant& variant : stage.variants) head.push_back(add_variant(variant, stage.depth));
    return add(head);
  }

  Program finish(std::vector<Word> stages) && { return {shape_, std::move(words_), std::move(stages)}; }

 private:
  Word add(const std::vector<Word>& more) {
    require(words_.size() + more.size() <= most_program_words);
    words_.insert(words_.end(), more.begin(), more.end());
    return words_.size() - more.size();
  }

  Word add_variant(const Variant& variant, Depth depth) {
    using enum data::Role;
    const Draft& draft = variant.draft;
    std::vector<Word> head(at::variant_offsets);
    head[at::variant_template_index] = draft.template_index;
    head[at::variant_template_count] = draft.template_count;
    head[at::variant_flags] =
        (draft.shuffles_starters(depth) ? at::shuffles_starters : 0) |
        (draft.shuffles_slots(depth) ? at::shuffles_slots : 0) |
        (draft.shuffles_seats(depth) ? at::shuffles_seats : 0) | (depth >= Depth::Normals ? at::fills_normals : 0) |
        (depth == Depth::Placed || draft.pick_count(depth) > draft.slot_shuffle.items ? at::fills_leftovers : 0);
    head[at::variant_first_medium] = draft.first_medium;
    head[at::variant_first_large] = draft.first_large;

    std::vector<Word> slots;
    for (const auto& [role, name] :
         {std::pair(Normal, at::variant_normals), std::pair(Starter, at::variant_starters),
          std::pair(Pirate, at::variant_pirate_slots), std::pair(Npc, at::variant_trader_slots)}) {
      head[name] = draft.slots_by_role[role].size();
      for (const SlotId id : draft.slots_by_role[role])
        slots.push_back(id | (role == Starter || role == Pirate ? at::goes_first : 0));
    }
    head[at::variant_slots] = add(slots);
    if (!draft.outside_slots.empty()) {
      std::vector<Word> is_outside(draft.slots_by_id.size());
      for (const SlotId id : draft.outside_slots) is_outside[id] = 1;
      head[at::variant_outside] = add(is_outside);
    }

    for (const auto& [seating, name] :
         {std::pair(draft.pirates, at::variant_pirates), std::pair(draft.traders, at::variant_traders)}) {
      require(seating.characters.items <= most_characters);
      head[name] = seating.characters.items;
      head[name + 1] = seating.seated_first.value_or(at::nobody);
    }
    Word phase = at::variant_sizes;
    for (const std::size_t pick : {std::size_t{0}, draft.starter_shuffle.items, draft.slot_shuffle.items}) {
      const bool is_known = pick < draft.picks.size() && draft.picks[pick].size;
      head[phase++] = is_known ? static_cast<Word>(*draft.picks[pick].size) : at::any_size;
    }
    head[at::variant_lists] = add_list(variant, ListKind::Starters);
    head[at::variant_lists + 1] = add_list(variant, ListKind::Others);
    head[at::variant_places] = add_places(variant);
    if (variant.shares) head[at::variant_shares] = add_shares(*variant.shares, draft);

    std::array<Word, at::most_quotas + 1> counters{};
    counters.back() = 128;  // The top bit says that the seed is not exempt.
    for (const auto& [byte, quota] : counted_quotas(variant)) {
      require(quota->picks == draft.starter_shuffle.items || quota->picks == draft.pick_count(depth));
      counters[byte] = 127 - std::clamp(quota->most, -1, 127);
    }
    for (std::size_t byte = 0; byte < counters.size(); ++byte)
      head[at::variant_counters + byte / 4] |= counters[byte] << byte % 4 * 8;
    for (const Shortfall& shortfall : variant.shortfalls) head.push_back(shortfall.offset);
    head.resize(at::variant_offsets + shape_.allowances);
    return add(head);
  }

  Word add_list(const Variant& variant, ListKind kind) {
    const Draft& draft = variant.draft;
    const PickList& list = draft.lists[kind];
    const std::array<Word, 4> starts = size_starts(list);
    const auto quotas = counted_quotas(variant);
    std::vector<Word> words(starts.begin(), starts.end());
    for (int pick = 0; pick <= list.empty_slot(); ++pick) {
      std::array<Word, at::entry_losses> marks{};
      for (const auto& [byte, quota] : quotas) {
        if (kind == ListKind::Starters || quota->picks > draft.starter_shuffle.items)
          marks[byte / 4] |= Word{quota->marks[kind][pick]} << byte % 4 * 8;
      }
      words.insert(words.end(), marks.begin(), marks.end());
      for (const Shortfall& shortfall : variant.shortfalls) {
        Word loss = 0;
        for (std::size_t byte = 0; byte < shortfall.loss_bytes.size(); ++byte)
          loss |= Word{shortfall.loss_bytes[byte][kind][pick]} << 8 * byte;
        words.push_back(loss << shortfall.shift);
      }
      words.resize(words.size() + shape_.allowances - variant.shortfalls.size());

      words.resize(words.size() + shape_.mask_words);
      mark_run(list, pick - (list.own_run[pick] >> 4), list.own_run[pick] & 15, words);
      for (const RunTables& run : list.other_runs) mark_run(list, run.start[pick], run.size[pick], words);
      words.resize(words.size() + shape_.mask_words);
      if (kind == ListKind::Others) continue;
      for (const RunTables& run : draft.starters_in_others)
        mark_run(draft.lists[ListKind::Others], run.start[pick], run.size[pick], words);
    }
    return add(words);
  }

  /// Sets the bits of a run of islands in the mask at the end of `words`.
  void mark_run(const PickList& list, Word start, Word size, std::vector<Word>& words) const {
    const std::array<Word, 4> starts = size_starts(list);
    const Word first_bit = start - *(std::ranges::upper_bound(starts, start) - 1);
    for (Word bit = first_bit; bit < first_bit + size; ++bit)
      words[words.size() - shape_.mask_words + bit / 32] |= 1U << bit % 32;
  }

  Word add_places(const Variant& variant) {
    std::vector<Word> tests{static_cast<Word>(variant.places.size())};
    for (const PlaceTest& test : variant.places) {
      std::vector<Word> holds;
      for (const ByteTable& row : test.holds)
        holds.insert(holds.end(), row.begin(), row.begin() + variant.draft.no_slot() + 1);
      std::array<Word, at::place_words> words{};
      words[at::place_first] = add_locator(test.first, variant.draft);
      words[at::place_second] = test.second ? add_locator(*test.second, variant.draft) : 0;
      words[at::place_holds] = add(holds);
      words[at::place_or_next] = test.or_next ? 1 : 0;
      tests.insert(tests.end(), words.begin(), words.end());
    }
    return add(tests);
  }

  Word add_table(const PickTables& tables, ListKind kind, const Draft& draft) {
    return add({tables[kind].begin(), tables[kind].begin() + draft.lists[kind].empty_slot() + 1});
  }

  Word add_shares(const ShareTest& test, const Draft& draft) {
    std::vector<Word> words(at::share_divisions);
    words[at::share_values] = add_table(test.values, ListKind::Starters, draft);
    words[at::share_values + 1] = add_table(test.values, ListKind::Others, draft);
    words[at::share_division_count] = test.divisions.size();
    for (const std::vector<Zone>& zones : test.divisions) {
      words[at::share_players] = zones.size();
      const std::size_t owners = words.size();
      words.resize(owners + draft.no_slot());
      for (Word player = 0; player < zones.size(); ++player) {
        for (const SlotId slot : zones[player].slots) words[owners + slot] = player;
        words.push_back(zones[player].needed);
      }
    }
    return add(words);
  }

  Word add_locator(const Locator& locator, const Draft& draft) {
    std::vector<Word> head(at::locator_marks);
    head[at::locator_character] = locator.character.value_or(at::nobody);
    for (const ListKind kind : data::all<ListKind>()) head.push_back(add_table(locator.marks, kind, draft));
    return add(head);
  }

  Shape shape_;
  std::vector<Word> words_;
};

}  // namespace

Program encode(const Plan& plan, const std::vector<std::size_t>& stages) {
  Encoder encoder(plan);
  std::vector<Word> starts;
  starts.reserve(stages.size());
  for (const std::size_t stage : stages) starts.push_back(encoder.add_stage(plan.stages[stage]));
  return std::move(encoder).finish(std::move(starts));
}

}  // namespace annoseed::finder::gpu
