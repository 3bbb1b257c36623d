// Answers a query: from a list, from baselines where that is provably the same, or else by a scan.
#pragma once

#include <chrono>

#include "finder/store/store.hpp"

namespace annoseed::finder {

/// Tests lower these limits, to reach them quickly.
struct SearchLimits {
  data::Seed last_seed = data::last_seed;  // where a full scan ends
  std::size_t listed_hits = most_listed_hits;
  std::size_t cut_hits = 100'000;  // the best that are kept when there are more than that
  std::chrono::milliseconds between_checkpoints{4000};
};

struct Request {
  Query query;
  std::size_t top = 15;
  bool ranks_every_hit = false;  // Past the limit on hits, this ranks at least as many as a cut keeps.
  data::Seed first = 0;
  data::Seed last = data::last_seed;
  std::optional<SeedList> list;  // sorted
  bool uses_baselines = true;
  SearchLimits limits;
};

enum class Source : std::uint8_t { Scan, Baseline, List };
constexpr auto words(Source) { return std::array{"scan", "baseline", "list"}; }

struct Answer {
  Source source = Source::Scan;
  std::vector<io::Message> baselines;  // where each came from
  std::vector<Hit> best;               // best first; may be more than were asked for
  std::optional<std::size_t> hits;     // nothing where there are too many to count
  std::size_t scanned = 0;             // seeds tested, those before a checkpoint too
  std::size_t resumed_at = 0;          // how many of them a checkpoint had
  bool interrupted = false;
  bool left_checkpoint = false;
};

/// Offers a kernel, such as the GPU's, that scans so many seeds faster than the workers' own. A search that a baseline
/// answers never calls it.
using Accelerator = std::function<const Kernel*(SeedCount seeds)>;

Answer search(const Request& request, const Workers& workers, const Store& store, const Accelerator& accelerator = {});

/// Gives what `search` would, unless that takes a long scan. A front end may call it at every keystroke.
std::optional<Answer> search_at_once(const Request& request, const Workers& workers, const Store& store);

}  // namespace annoseed::finder
