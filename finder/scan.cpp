#include "finder/scan.hpp"

#include "finder/coordinator.hpp"
#include "finder/kernel/redraw_seeds.hpp"
#include "io/parallel.hpp"

namespace annoseed::finder {

std::size_t count_seeds(const SeedsByMap& lists) {
  std::size_t count = 0;
  for (const SeedList& list : lists) count += list.size();
  return count;
}

void scan(const ScanJob& job, const Workers& workers, Findings& findings) {
  if (workers.scan_elsewhere) return workers.scan_elsewhere(job, workers, findings);
  if (job.all_are_hits && job.seeds.size() * job.setups.size() > job.hit_limit) findings.hits.reset();
  const SeedList redraws = workers.kernel == nullptr ? SeedList{} : redraw_seeds(job.setups);
  const Phases phases(job.query.conditions, job.setups);
  Coordinator coordinator(job, !phases.late.empty(), workers, findings);
  const auto work = [&](std::size_t /*thread*/) {
    try {
      ChunkScanner scanner(job, phases, workers.kernel, redraws);
      while (const std::optional<Chunk> chunk = coordinator.take()) coordinator.finish(*chunk, scanner.scan(*chunk));
    } catch (...) {
      coordinator.abandon();
      throw;
    }
  };
  // A long scan leaves the processor to the game and to the app's other work. An answer that is waited for does not.
  constexpr SeedCount long_scan = 1 << 24;
  const io::Priority priority = job.seeds.size() > long_scan ? io::Priority::Low : io::Priority::Normal;
  io::parallel_for(coordinator.pace().threads, work, coordinator.pace().threads, priority);
}

}  // namespace annoseed::finder
