#include "finder/chunk_scanner.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace annoseed::finder {
namespace {

/// Gives the vector kernel that scores the survivors. Where the scan's kernel is a vector kernel, it is that one, so
/// that --kernel decides about all vector code.
const VectorKernel* scoring_kernel(const Kernel& kernel) {
  for (const VectorKernel& each : kernels()) {
    if (&each == &kernel) return &each;
  }
  return kernels().empty() ? nullptr : &kernels().front();
}

SeedList without(const SeedList& seeds, const SeedList& unwanted) {
  SeedList rest;
  rest.reserve(seeds.size());
  std::ranges::set_difference(seeds, unwanted, std::back_inserter(rest));
  return rest;
}

std::optional<Bar> bar_of(const Chunk& chunk) {
  if (!chunk.to_beat) return std::nullopt;
  const bool loses_ties = chunk.to_beat->seed < chunk.seeds[0];
  return Bar{chunk.to_beat->precedence, {chunk.to_beat->score.units + (loses_ties ? 1 : 0)}};
}

}  // namespace

ChunkScanner::ChunkScanner(const ScanJob& job, const Phases& phases, const Kernel* kernel, const SeedList& redraws)
    : job_(job), phases_(phases), redraws_(redraws) {
  if (kernel == nullptr) return;
  // One sieve for all map types takes the first one's rules, which fixed pool islands could make wrong for another.
  const auto fixes_pool_islands = [](const Setup& setup) {
    return std::ranges::any_of(setup.worlds, [](const WorldSetup& world) { return !world.fixed_pool_islands.empty(); });
  };
  if (job.setups.size() > 1 && std::ranges::none_of(job.setups, fixes_pool_islands))
    any_map_ = kernel->make_sieve(job.query, job.setups);
  for (const Setup& setup : job.setups) {
    maps_.push_back({kernel->make_sieve(job.query, {&setup, 1}), kernel->make_sieve(job.query, {&setup, 1})});
    if (const VectorKernel* scoring = scoring_kernel(*kernel)) maps_.back().scorer.emplace(*scoring, job.query, setup);
  }
}

ChunkResult ChunkScanner::scan(const Chunk& chunk) {
  Chunk early = chunk;
  early.lists_hits &= phases_.late.empty();
  ChunkResult result;
  if (maps_.empty()) {
    scan_plainly(early, result);
  } else {
    scan_with_kernel(early, result);
  }
  if (chunk.to_beat)
    std::erase_if(result.contenders, [&](const Hit& hit) { return !ranks_before(hit, *chunk.to_beat); });
  if (!phases_.late.empty()) test_the_best(chunk, result);
  return result;
}

void ChunkScanner::scan_plainly(const Chunk& chunk, ChunkResult& result) const {
  for (const Setup& setup : job_.setups) {
    for (SeedCount i = 0; i < chunk.seeds.size(); ++i) {
      const std::optional<Hit> hit = evaluate_early(setup, chunk.seeds[i]);
      if (!hit) continue;
      result.contenders.push_back(*hit);
      if (chunk.lists_hits) result.hits[hit->map].push_back(hit->seed);
    }
  }
}

void ChunkScanner::scan_with_kernel(const Chunk& chunk, ChunkResult& result) {
  const std::optional<Bar> bar = bar_of(chunk);
  const SeedList on_any_map =
      any_map_ ? sift(*any_map_, chunk.seeds, chunk.lists_hits ? std::nullopt : bar) : SeedList{};
  const SeedSpan candidates = any_map_ ? on_any_map : chunk.seeds;
  for (std::size_t map = 0; map < maps_.size(); ++map) {
    Sieve& for_contenders = *maps_[map].for_contenders;
    if (chunk.lists_hits) {
      const SeedList& hits = result.hits[job_.setups[map].settings.map] = hits_among(candidates, map);
      score(bar ? sift(for_contenders, hits, bar) : hits, map, result.contenders);
    } else {
      score(sift(for_contenders, candidates, bar), map, result.contenders);
    }
  }
}

/// Testing a late condition on one seed costs as much as sifting a thousand. So this tests the chunk's best seeds
/// first, and stops when no other can enter the ranking.
void ChunkScanner::test_the_best(const Chunk& chunk, ChunkResult& result) const {
  std::vector<Hit> waiting = std::exchange(result.contenders, {});
  const auto ranks_after = [](const Hit& a, const Hit& b) { return ranks_before(b, a); };
  std::ranges::make_heap(waiting, ranks_after);
  SeedList seeds;
  for (auto end = waiting.end(); end != waiting.begin() && result.contenders.size() < chunk.ranked;) {
    for (seeds.clear(); end != waiting.begin() && seeds.size() < DrawMemory::seeds_at_once; --end) {
      seeds.push_back(waiting.front().seed);
      std::pop_heap(waiting.begin(), end, ranks_after);
    }
    memory_.seed_ahead(seeds);
    for (const Hit& hit : std::span(end, seeds.size())) test_late(hit, chunk, result);
  }
  for (SeedList& hits : result.hits) std::ranges::sort(hits);
}

void ChunkScanner::test_late(const Hit& hit, const Chunk& chunk, ChunkResult& result) const {
  const Setup& setup = *std::ranges::find(job_.setups, hit.map, [](const Setup& each) { return each.settings.map; });
  LazyWorlds worlds(setup, hit.seed, &memory_);
  const bool holds = all_hold(phases_.late, worlds);
  result.late_effort += worlds.effort();
  if (!holds) return;
  result.contenders.push_back(hit);
  if (chunk.lists_hits) result.hits[hit.map].push_back(hit.seed);
}

/// Gives the seeds that pass the sieve and those with a redraw, which no kernel can judge, in rising order.
SeedList ChunkScanner::sift(Sieve& sieve, SeedSpan seeds, const std::optional<Bar>& bar) const {
  if (seeds.size() == 0) return {};
  SeedList passed = sieve.sift(seeds, bar);
  sort_and_deduplicate(passed);
  const auto judged = std::ssize(passed);
  std::copy_if(std::ranges::lower_bound(redraws_, seeds[0]),
               std::ranges::upper_bound(redraws_, seeds[seeds.size() - 1]), std::back_inserter(passed),
               [&](data::Seed seed) { return seeds.contains(seed); });
  std::ranges::inplace_merge(passed, passed.begin() + judged);
  sort_and_deduplicate(passed);
  return passed;
}

SeedList ChunkScanner::hits_among(SeedSpan seeds, std::size_t map) {
  if (job_.all_are_hits) return seeds.to_list();
  const SeedList passed = sift(*maps_[map].for_hits, seeds, std::nullopt);
  SeedList misses = among_redraws(passed);
  std::erase_if(misses, [&](data::Seed seed) { return evaluate_early(job_.setups[map], seed).has_value(); });
  return without(passed, misses);
}

/// `seeds` have passed a sieve.
void ChunkScanner::score(const SeedList& seeds, std::size_t map, std::vector<Hit>& hits) const {
  constexpr std::size_t fewest_for_a_batch = 4;
  const std::optional<Scorer>& scorer = maps_[map].scorer;
  const SeedList plainly = scorer && seeds.size() >= fewest_for_a_batch ? among_redraws(seeds) : seeds;
  for (const data::Seed seed : plainly) {
    if (const std::optional<Hit> hit = evaluate_early(job_.setups[map], seed)) hits.push_back(*hit);
  }
  if (scorer) scorer->score(without(seeds, plainly), hits);
}

SeedList ChunkScanner::among_redraws(const SeedList& seeds) const {
  SeedList common;
  if (seeds.empty()) return common;
  std::set_intersection(seeds.begin(), seeds.end(), std::ranges::lower_bound(redraws_, seeds.front()), redraws_.end(),
                        std::back_inserter(common));
  return common;
}

std::optional<Hit> ChunkScanner::evaluate_early(const Setup& setup, data::Seed seed) const {
  LazyWorlds worlds(setup, seed, &memory_);
  return all_hold(phases_.early, worlds) ? std::optional(rate(job_.query, worlds)) : std::nullopt;
}

}  // namespace annoseed::finder
