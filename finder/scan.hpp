// Goes through seeds on all threads. The findings are the same for every kernel and thread count.
#pragma once

#include <atomic>
#include <functional>
#include <span>

#include "finder/kernel/kernels.hpp"
#include "finder/query/ranking.hpp"

namespace annoseed::finder {

/// The most hits that a scan lists, a baseline holds and `--top all` ranks.
constexpr std::size_t most_listed_hits = 5'000'000;

using SeedsByMap = data::EnumMap<data::MapType, SeedList>;

std::size_t count_seeds(const SeedsByMap& lists);

struct Findings {
  Ranking best;
  std::optional<SeedsByMap> hits = SeedsByMap{};  // all of them, sorted; nothing once there are too many
  SeedCount scanned = 0;                          // the position in the job's seeds up to which all is done
};

struct Progress {
  SeedCount scanned = 0;
  SeedCount total = 0;
  std::optional<std::size_t> hits;   // nothing once there are too many to list
  const Ranking* ranking = nullptr;  // valid only during the call
  std::size_t late_effort = 0;       // of testing the late conditions, as LazyWorlds counts it

  /// So far, best first.
  std::vector<Hit> best(std::size_t count) const { return ranking->top(count); }
};

struct ScanJob;
struct Workers;
using Scanner = std::function<void(const ScanJob&, const Workers&, Findings&)>;

struct Workers {
  const Kernel* kernel = nullptr;  // the plain generator, where there is none
  unsigned threads = 1;
  const std::atomic<bool>* stop = nullptr;
  std::function<void(const Progress&)> on_progress;  // called by one thread at a time
  Scanner scan_elsewhere;                            // It takes the place of the threads. See relay.hpp.

  bool stopped() const { return stop != nullptr && *stop; }
};

struct ScanJob {
  const Query& query;
  std::span<const Setup> setups;  // some of the query's
  SeedSpan seeds;                 // sorted
  bool all_are_hits = false;      // A baseline has shown that all these seeds are hits, so they need only be ranked.
  std::size_t hit_limit = most_listed_hits;
  /// It is called after each chunk, by one thread at a time, with findings from which a scan could go on.
  std::function<void(const Findings&)> on_findings;
};

/// Goes on from `findings.scanned`, to the end or until told to stop. The data must be within the kernel's limits.
/// Late conditions are tested only on seeds that could enter the ranking, so once it is full, hits go unlisted.
void scan(const ScanJob& job, const Workers& workers, Findings& findings);

}  // namespace annoseed::finder
