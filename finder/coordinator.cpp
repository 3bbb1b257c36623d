#include "finder/coordinator.hpp"

#include <algorithm>
#include <iterator>

namespace annoseed::finder {

constexpr SeedCount plain_chunk = 1 << 12;
constexpr SeedCount first_guess = 1 << 12;  // seeds

Coordinator::Coordinator(const ScanJob& job, bool tests_late, const Workers& workers, Findings& findings)
    : job_(job),
      tests_late_(tests_late),
      workers_(workers),
      pace_(workers.kernel == nullptr ? Pace{plain_chunk, workers.threads} : workers.kernel->pace(workers.threads)),
      findings_(findings),
      next_(findings.scanned),
      may_guess_(job.seeds.is_range() && !tests_late && job.seeds.size() > first_guess) {
  guess_bar();
}

std::optional<Chunk> Coordinator::take() {
  const std::scoped_lock lock(mutex_);
  if (next_ >= job_.seeds.size() || workers_.stopped() || abandoned_) return std::nullopt;
  const Chunk chunk{job_.seeds.part(next_, std::min(chunk_size(), pace_.largest_chunk)), findings_.best.last(),
                    findings_.best.capacity(), findings_.hits.has_value()};
  next_ += chunk.seeds.size();
  open_.emplace(chunk.seeds[0], OpenChunk{chunk.seeds.size()});
  return chunk;
}

void Coordinator::finish(const Chunk& chunk, ChunkResult result) {
  const std::scoped_lock lock(mutex_);
  late_chunk_ = std::min(
      {4 * late_chunk_, chunk.seeds.size() * late_effort_per_chunk / (result.late_effort + 1), pace_.largest_chunk});
  late_effort_ += result.late_effort;
  open_.at(chunk.seeds[0]).result = std::move(result);
  for (auto first = open_.begin(); first != open_.end() && first->second.result; first = open_.erase(first)) {
    findings_.scanned += first->second.size;
    take_in(*first->second.result);
  }
  guess_bar();
  if (job_.on_findings) job_.on_findings(findings_);
  if (workers_.on_progress) {
    workers_.on_progress({findings_.scanned, job_.seeds.size(),
                          findings_.hits ? std::optional(count_seeds(*findings_.hits)) : std::nullopt, &findings_.best,
                          late_effort_});
  }
}

void Coordinator::take_in(const ChunkResult& result) {
  for (const Hit& hit : result.contenders) findings_.best.offer(hit);
  const bool leaves_seeds_untested = tests_late_ && findings_.best.last();
  if (leaves_seeds_untested ||
      (findings_.hits && has_too_many_hits(count_seeds(*findings_.hits) + count_seeds(result.hits)))) {
    findings_.hits.reset();
  }
  if (!findings_.hits) return;
  for (const data::MapType map : data::all<data::MapType>()) {
    std::ranges::copy(result.hits[map], std::back_inserter((*findings_.hits)[map]));
  }
}

/// Hits are spread evenly over a range, so many of them foretell their total to a hundredth.
bool Coordinator::has_too_many_hits(std::size_t count) const {
  constexpr std::size_t telling_hits = 10'000;
  constexpr double margin = 1.25;
  const double total =
      static_cast<double>(count) * static_cast<double>(job_.seeds.size()) / static_cast<double>(findings_.scanned);
  return count > job_.hit_limit ||
         (job_.seeds.is_range() && count >= telling_hits && total > margin * static_cast<double>(job_.hit_limit));
}

/// A long ranking would have a low bar for much of the scan. The guess needs no place in a checkpoint, as it is the
/// ranking's last hit. Where it has proved too high, the scan starts over without one.
void Coordinator::guess_bar() {
  Ranking& best = findings_.best;
  if (!may_guess_ || findings_.hits || findings_.scanned < std::max(first_guess, next_guess_)) return;
  best.guess_bar(static_cast<double>(findings_.scanned) / static_cast<double>(job_.seeds.size()));
  next_guess_ = std::min(findings_.scanned + findings_.scanned / 4, job_.seeds.size());
  if (findings_.scanned < job_.seeds.size() || best.is_full() || !best.last()) return;
  best = Ranking(best.capacity());
  findings_.scanned = next_ = 0;
  may_guess_ = false;
}

/// With n seeds done and k ranked, about k in n of the next seeds beat the bar and must be scored, so chunks start
/// small and grow. Late conditions are tested on a chunk's best seeds first, so with them a chunk is as large as a
/// prompt stop allows.
SeedCount Coordinator::chunk_size() const {
  constexpr SeedCount smallest = 128;
  return std::max(tests_late_ ? late_chunk_ : next_ / pace_.threads, smallest);
}

}  // namespace annoseed::finder
