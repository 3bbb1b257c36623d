#include "finder/kernel/scorer.hpp"

#include <algorithm>

namespace annoseed::finder {

Scorer::Scorer(const VectorKernel& kernel, const Scoring& scoring, Rank rank, const Setup& setup)
    : kernel_(kernel), rank_(rank), map_(setup.settings.map) {
  for (const data::World world : data::all<data::World>()) {
    const WorldSetup& world_setup = setup.worlds[world];
    for (std::size_t i = 0; i < world_setup.templates.size(); ++i) {
      const Draft& draft = drafts_.emplace_back(plan_draft(world_setup, i));
      DraftShares& shares = shares_.emplace_back(
          DraftShares{world, static_cast<std::uint16_t>(world_setup.fixed_rivers(*world_setup.templates[i]))});
      for (const ListKind kind : data::all<ListKind>()) {
        for (const std::size_t index : draft.lists[kind].pool_indices) {
          const data::Island& island = *world_setup.pool[index].island;
          shares.lists[kind].push_back(
              {scoring.worth(world, island), static_cast<std::uint16_t>(island.river ? 1 : 0)});
        }
        shares.lists[kind].emplace_back();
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

void Scorer::add(const BatchOfPicks& batch, std::span<Hit> hits) const {
  const Draft& draft = drafts_[batch.draft];
  const DraftShares& shares = shares_[batch.draft];
  const std::vector<Share>& starters = shares.lists[ListKind::Starters];
  const std::vector<Share>& others = shares.lists[ListKind::Others];
  const std::size_t starter_count = draft.pick_count(Depth::Starters);
  const bool finds_weakest = rank_ == Rank::Fair && shares.world == data::home_world;
  for (std::size_t seed = 0; seed < batch.is_drawn.size(); ++seed) {
    if (batch.is_drawn[seed] == 0) continue;
    Hit hit = hits[seed];
    hit.rivers += shares.fixed_rivers;
    std::optional<data::Score> weakest;
    for (std::size_t step = 0; step < draft.picks.size(); ++step) {
      const std::size_t pick = batch.picks[step * batch.stride + seed];
      const Share& share = (step < starter_count ? starters : others)[pick];
      hit.score += share.worth;
      hit.rivers += share.rivers;
      if (finds_weakest && step < starter_count && pick + 1 < starters.size()) {
        weakest = std::min(weakest.value_or(share.worth), share.worth);
      }
    }
    if (weakest) hit.precedence = *weakest;
    hits[seed] = hit;
  }
}

}  // namespace annoseed::finder
