#include "finder/scan.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <mutex>

#include "finder/chunk_scanner.hpp"
#include "finder/kernel/redraw_seeds.hpp"
#include "io/parallel.hpp"

namespace annoseed::finder {
namespace {

/// Hands out chunks and takes their results in, both in the order of the seeds. So the findings never have a hole.
class Coordinator {
 public:
  Coordinator(const ScanJob& job, bool tests_late, const Workers& workers, Pace pace, Findings& findings)
      : job_(job),
        tests_late_(tests_late),
        workers_(workers),
        pace_(pace),
        findings_(findings),
        next_(findings.scanned) {}

  std::optional<Chunk> take() {
    const std::scoped_lock lock(mutex_);
    if (next_ >= job_.seeds.size() || workers_.stopped() || abandoned_) return std::nullopt;
    const Chunk chunk{job_.seeds.part(next_, std::min(chunk_size(), pace_.largest_chunk)), findings_.best.last(),
                      findings_.best.capacity(), findings_.hits.has_value()};
    next_ += chunk.seeds.size();
    open_.emplace(chunk.seeds[0], OpenChunk{chunk.seeds.size()});
    return chunk;
  }

  /// A thread calls this after a failure, so that the others end with their present chunks.
  void abandon() { abandoned_ = true; }

  void finish(const Chunk& chunk, ChunkResult result) {
    const std::scoped_lock lock(mutex_);
    late_chunk_ = std::min(
        {4 * late_chunk_, chunk.seeds.size() * late_effort_per_chunk / (result.late_effort + 1), pace_.largest_chunk});
    open_.at(chunk.seeds[0]).result = std::move(result);
    for (auto first = open_.begin(); first != open_.end() && first->second.result; first = open_.erase(first)) {
      take_in(*first->second.result);
      findings_.scanned += first->second.size;
    }
    if (job_.on_findings) job_.on_findings(findings_);
    if (workers_.on_progress) {
      workers_.on_progress({findings_.scanned, job_.seeds.size(),
                            findings_.hits ? std::optional(count_seeds(*findings_.hits)) : std::nullopt,
                            &findings_.best});
    }
  }

 private:
  static constexpr SeedCount late_effort_per_chunk = 1 << 14;  // about a fifth of a second

  struct OpenChunk {
    SeedCount size = 0;
    std::optional<ChunkResult> result;
  };

  void take_in(const ChunkResult& result) {
    for (const Hit& hit : result.contenders) findings_.best.offer(hit);
    const bool leaves_seeds_untested = tests_late_ && findings_.best.last();
    if (leaves_seeds_untested ||
        (findings_.hits && count_seeds(*findings_.hits) + count_seeds(result.hits) > job_.hit_limit)) {
      findings_.hits.reset();
    }
    if (!findings_.hits) return;
    for (const data::MapType map : data::all<data::MapType>()) {
      std::ranges::copy(result.hits[map], std::back_inserter((*findings_.hits)[map]));
    }
  }

  /// With n seeds done and k ranked, about k in n of the next seeds beat the bar and must be scored, so chunks start
  /// small and grow. Late conditions are tested on a chunk's best seeds first, so with them a chunk is as large as a
  /// prompt stop allows.
  SeedCount chunk_size() const {
    constexpr SeedCount smallest = 128;
    return std::max(tests_late_ ? late_chunk_ : next_ / pace_.threads, smallest);
  }

  const ScanJob& job_;
  bool tests_late_;
  const Workers& workers_;
  Pace pace_;
  Findings& findings_;
  std::mutex mutex_;
  SeedCount next_;
  std::map<data::Seed, OpenChunk> open_;  // by their first seeds
  SeedCount late_chunk_ = late_effort_per_chunk / 8;
  std::atomic<bool> abandoned_ = false;
};

}  // namespace

std::size_t count_seeds(const SeedsByMap& lists) {
  std::size_t count = 0;
  for (const SeedList& list : lists) count += list.size();
  return count;
}

void scan(const ScanJob& job, const Workers& workers, Findings& findings) {
  constexpr SeedCount plain_chunk = 1 << 12;
  if (job.all_are_hits && job.seeds.size() * job.setups.size() > job.hit_limit) findings.hits.reset();
  const Pace pace =
      workers.kernel == nullptr ? Pace{plain_chunk, workers.threads} : workers.kernel->pace(workers.threads);
  const SeedList redraws = workers.kernel == nullptr ? SeedList{} : redraw_seeds(job.setups);
  const Phases phases(job.query.conditions, job.setups);
  Coordinator coordinator(job, !phases.late.empty(), workers, pace, findings);
  const auto work = [&](std::size_t /*thread*/) {
    try {
      ChunkScanner scanner(job, phases, workers.kernel, redraws);
      while (const std::optional<Chunk> chunk = coordinator.take()) coordinator.finish(*chunk, scanner.scan(*chunk));
    } catch (...) {
      coordinator.abandon();
      throw;
    }
  };
  io::parallel_for(pace.threads, work, pace.threads);
}

}  // namespace annoseed::finder
