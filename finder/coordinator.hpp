// Hands out a scan's chunks and takes their results in, both in the order of the seeds. So the findings never have a
// hole.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>

#include "finder/chunk_scanner.hpp"

namespace annoseed::finder {

class Coordinator {
 public:
  /// All must outlive it.
  Coordinator(const ScanJob& job, bool tests_late, const Workers& workers, Findings& findings);

  std::optional<Chunk> take();
  void finish(const Chunk& chunk, ChunkResult result);

  /// A thread calls this after a failure, so that the others end with their present chunks.
  void abandon() { abandoned_ = true; }

  Pace pace() const { return pace_; }

 private:
  static constexpr SeedCount late_effort_per_chunk = 1 << 14;  // about a tenth of a second

  struct OpenChunk {
    SeedCount size = 0;
    std::optional<ChunkResult> result;
  };

  void take_in(const ChunkResult& result);
  bool has_too_many_hits(std::size_t count) const;
  void guess_bar();
  SeedCount chunk_size() const;

  const ScanJob& job_;
  bool tests_late_;
  const Workers& workers_;
  Pace pace_;
  Findings& findings_;
  std::mutex mutex_;
  SeedCount next_;
  std::map<data::Seed, OpenChunk> open_;  // by their first seeds
  SeedCount late_chunk_ = late_effort_per_chunk / 8;
  std::size_t late_effort_ = 0;
  bool may_guess_;
  SeedCount next_guess_ = 0;
  std::atomic<bool> abandoned_ = false;
};

}  // namespace annoseed::finder
