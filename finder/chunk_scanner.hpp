// One thread's work in a scan: sieves narrow a chunk down, and what is left is scored.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "finder/kernel/scorer.hpp"
#include "finder/scan.hpp"

namespace annoseed::finder {

/// A thread's share of the seeds, with what was known when it got them.
struct Chunk {
  SeedSpan seeds;
  std::optional<Hit> to_beat;
  std::size_t ranked = 0;  // The ranking holds this many hits, so only the chunk's best so many matter.
  bool lists_hits = false;
};

struct ChunkResult {
  SeedsByMap hits;  // empty unless the chunk lists them
  std::vector<Hit> contenders;
  std::size_t late_effort = 0;  // of testing the late conditions, as LazyWorlds counts it
};

class ChunkScanner {
 public:
  /// `redraws` are redraw_seeds(job.setups) where there is a kernel. All must outlive it.
  ChunkScanner(const ScanJob& job, const Phases& phases, const Kernel* kernel, const SeedList& redraws);

  ChunkResult scan(const Chunk& chunk);

 private:
  struct MapTools {
    std::unique_ptr<Sieve> for_hits;
    std::unique_ptr<Sieve> for_contenders;
    std::optional<Scorer> scorer;
  };

  void scan_plainly(const Chunk& chunk, ChunkResult& result) const;
  void scan_with_kernel(const Chunk& chunk, ChunkResult& result);
  void test_the_best(const Chunk& chunk, ChunkResult& result) const;
  void test_late(const Hit& hit, const Chunk& chunk, ChunkResult& result) const;
  SeedList sift(Sieve& sieve, SeedSpan seeds, const std::optional<Bar>& bar) const;
  SeedList hits_among(SeedSpan seeds, std::size_t map);
  void score(const SeedList& seeds, std::size_t map, std::vector<Hit>& hits) const;
  SeedList among_redraws(const SeedList& seeds) const;

  std::optional<Hit> evaluate_early(const Setup& setup, data::Seed seed) const;

  const ScanJob& job_;
  const Phases& phases_;
  const SeedList& redraws_;
  mutable DrawMemory memory_;
  std::unique_ptr<Sieve> any_map_;
  std::vector<MapTools> maps_;  // for each of the job's setups; empty without a kernel
};

}  // namespace annoseed::finder
