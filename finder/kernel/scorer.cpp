#include "finder/kernel/scorer.hpp"
#include "finder/kernel/share_test.hpp"

#include <algorithm>

namespace annoseed::finder {

Scorer::Scorer(const VectorKernel& kernel, const Query& query, const Setup& setup)
    : kernel_(kernel), rank_(query.rank), map_(setup.settings.map) {
  for (const data::World world : data::all<data::World>()) {
    const WorldSetup& world_setup = setup.worlds[world];
    for (std::size_t i = 0; i < world_setup.templates.size(); ++i) {
      Draft& draft = drafts_.emplace_back(plan_draft(world_setup, i));
      DraftParts& parts = parts_.emplace_back(
          DraftParts{world, static_cast<std::uint16_t>(world_setup.fixed_rivers(*world_setup.templates[i]))});
      if (rank_ == Rank::Share && world == data::home_world) {
        draft.keeps_slots = true;
        parts.divisions = divisions_of(*draft.map, query.players);
        parts.template_slots = template_slots(draft);
      }
      for (const ListKind kind : data::all<ListKind>()) {
        for (const std::size_t index : draft.lists[kind].pool_indices) {
          const data::Island& island = *world_setup.pool[index].island;
          parts.lists[kind].push_back(
              {query.scoring.worth(world, island), static_cast<std::uint16_t>(island.river ? 1 : 0)});
        }
        parts.lists[kind].emplace_back();
      }
    }
  }
}

void Scorer::score(SeedSpan seeds, std::vector<Hit>& hits) const {
  if (seeds.size() == 0) return;
  const std::size_t first = hits.size();
  for (SeedCount i = 0; i < seeds.size(); ++i) hits.push_back({.seed = seeds[i], .map = map_});
  const std::span<Hit> ours = std::span(hits).subspan(first);
  kernel_.code.list_picks(drafts_, seeds, [&](const BatchOfPicks& batch) { add(batch, ours.subspan(batch.start)); });
  if (rank_ != Rank::Rivers) return;
  for (Hit& hit : ours) hit.precedence = precedence_of_rivers(hit.rivers);
}

void Scorer::find_least_shares(const Draft& draft, const DraftParts& parts, const BatchOfPicks& batch,
                               std::span<Hit> hits) {
  std::vector<data::Score> values(draft.slots_by_id.size());
  for (std::size_t seed = 0; seed < batch.is_drawn.size(); ++seed) {
    if (batch.is_drawn[seed] == 0) continue;
    std::ranges::fill(values, data::Score{});
    for (std::size_t step = 0; step < draft.picks.size(); ++step) {
      const std::size_t at = step * batch.stride + seed;
      values[parts.template_slots[batch.slots[at]]] += parts.lists[draft.list_of(step)][batch.picks[at]].worth;
    }
    hits[seed].precedence = fairest(parts.divisions, values).least_share(values);
  }
}

void Scorer::add(const BatchOfPicks& batch, std::span<Hit> hits) const {
  const Draft& draft = drafts_[batch.draft];
  const DraftParts& parts = parts_[batch.draft];
  if (!parts.divisions.empty()) find_least_shares(draft, parts, batch, hits);
  const std::vector<Part>& starters = parts.lists[ListKind::Starters];
  const std::vector<Part>& others = parts.lists[ListKind::Others];
  const std::size_t starter_count = draft.pick_count(Depth::Starters);
  const bool finds_weakest = rank_ == Rank::Fair && parts.world == data::home_world;
  for (std::size_t seed = 0; seed < batch.is_drawn.size(); ++seed) {
    if (batch.is_drawn[seed] == 0) continue;
    Hit hit = hits[seed];
    hit.rivers += parts.fixed_rivers;
    std::optional<data::Score> weakest;
    for (std::size_t step = 0; step < draft.picks.size(); ++step) {
      const std::size_t pick = batch.picks[step * batch.stride + seed];
      const Part& part = (step < starter_count ? starters : others)[pick];
      hit.score += part.worth;
      hit.rivers += part.rivers;
      if (finds_weakest && step < starter_count && pick + 1 < starters.size()) {
        weakest = std::min(weakest.value_or(part.worth), part.worth);
      }
    }
    if (weakest) hit.precedence = *weakest;
    hits[seed] = hit;
  }
}

}  // namespace annoseed::finder
