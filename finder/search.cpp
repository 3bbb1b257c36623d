#include "finder/search.hpp"

#include <algorithm>
#include <limits>

#include "finder/conditions/condition.hpp"
#include "finder/store/stored_form.hpp"

namespace annoseed::finder {
namespace {

SeedList within_range(SeedList seeds, const Request& request) {
  seeds.erase(std::ranges::upper_bound(seeds, request.last), seeds.end());
  seeds.erase(seeds.begin(), std::ranges::lower_bound(seeds, request.first));
  return seeds;
}

/// The seeds to test on some of the query's map types.
struct MapCandidates {
  std::span<const Setup> setups;
  SeedList seeds;
  bool all_are_hits = false;
};

/// The best baseline for each of the query's setups, or nothing if one has none.
std::optional<std::vector<FoundBaseline>> best_baselines(const Query& query, const Store& store) {
  std::vector<FoundBaseline> best;
  for (const Setup& setup : query.setups) {
    std::vector<FoundBaseline> found = store.baselines_for(query, setup);
    if (found.empty()) return std::nullopt;
    best.push_back(std::move(found[0]));
  }
  return best;
}

/// Gives the number of hits among all seeds, where each baseline has just the query's hits and knows theirs.
std::optional<std::size_t> counted_hits(const std::vector<FoundBaseline>& found) {
  std::size_t count = 0;
  for (const FoundBaseline& each : found) {
    const std::optional<Cut>& cut = each.baseline.key.cut;
    if (each.coverage != Coverage::Hits || (cut && !cut->hits)) return std::nullopt;
    count += cut ? *cut->hits : each.baseline.seeds().size();
  }
  return count;
}

class Searcher {
 public:
  Searcher(const Request& request, const Workers& workers, const Store& store)
      : request_(request),
        query_(request.query),
        workers_(workers),
        store_(store),
        wanted_(request.ranks_every_hit ? std::max(request.top, request.limits.cut_hits) : request.top) {}

  /// The answer is nothing where it would take a scan of more than `most_seeds`.
  std::optional<Answer> run(const Accelerator& accelerator, SeedCount most_seeds) const {
    if (request_.list) {
      const SeedList seeds = within_range(*request_.list, request_);
      return seeds.size() <= most_seeds ? std::optional(from_list(seeds, accelerator)) : std::nullopt;
    }
    if (request_.uses_baselines) {
      if (std::optional<Answer> answer = from_baselines()) return answer;
      if (std::optional<Answer> answer = from_river_free_baselines()) return answer;
    }
    return request_.last - request_.first < most_seeds ? std::optional(from_scan(accelerator)) : std::nullopt;
  }

 private:
  bool is_whole_range() const { return request_.first == 0 && request_.last == request_.limits.last_seed; }

  void scan_all(SeedSpan seeds, const Accelerator& accelerator, Findings& findings,
                const std::function<void(const Findings&)>& on_findings = {}) const {
    Workers workers = workers_;
    const SeedCount left = seeds.size() - std::min(findings.scanned, seeds.size());
    if (const Kernel* const faster = accelerator ? accelerator(left) : nullptr) workers.kernel = faster;
    const bool all_are_hits = std::ranges::all_of(
        query_.setups, [&](const Setup& setup) { return baseline_key(query_, setup).asks_nothing(); });
    scan({query_, query_.setups, seeds, all_are_hits, request_.limits.listed_hits, on_findings}, workers, findings);
  }

  Findings scan_each(const std::vector<MapCandidates>& maps, std::size_t keep) const {
    Findings findings{Ranking(keep)};
    std::size_t scanned = 0;
    for (const MapCandidates& map : maps) {
      findings.scanned = 0;
      scan({query_, map.setups, map.seeds, map.all_are_hits, request_.limits.listed_hits}, workers_, findings);
      scanned += findings.scanned;
    }
    findings.scanned = scanned;
    return findings;
  }

  Answer answer_from(Source source, Findings findings, bool interrupted) const {
    Answer answer{.source = source, .scanned = static_cast<std::size_t>(findings.scanned), .interrupted = interrupted};
    if (findings.hits) answer.hits = count_seeds(*findings.hits);
    if (findings.hits && request_.ranks_every_hit && !interrupted && answer.hits > findings.best.unsorted().size()) {
      std::vector<MapCandidates> maps;
      for (const Setup& setup : query_.setups)
        maps.push_back({{&setup, 1}, std::move((*findings.hits)[setup.settings.map]), true});
      Findings ranked = scan_each(maps, request_.limits.listed_hits);
      answer.interrupted = ranked.scanned < answer.hits;
      if (!answer.interrupted) findings = std::move(ranked);
    }
    answer.best = std::move(findings.best).best_first();
    return answer;
  }

  Answer from_list(const SeedList& seeds, const Accelerator& accelerator) const {
    Findings findings{Ranking(wanted_)};
    scan_all(seeds, accelerator, findings);
    const bool interrupted = findings.scanned < seeds.size();
    return answer_from(Source::List, std::move(findings), interrupted);
  }

  std::optional<Answer> from_baselines() const {
    const auto found = best_baselines(query_, store_);
    if (!found) return std::nullopt;
    std::vector<MapCandidates> maps;
    std::vector<io::Message> origins;
    std::vector<Hit> cut_ends;
    std::size_t total = 0;
    for (std::size_t i = 0; i < found->size(); ++i) {
      const auto& [baseline, coverage, origin, file] = (*found)[i];
      if (i > 0 && std::ranges::equal(baseline.packed_seeds, (*found)[i - 1].baseline.packed_seeds)) {
        // Map types with the same seeds are scanned together, so that each seed is seeded once.
        maps.back().setups = {maps.back().setups.data(), maps.back().setups.size() + 1};
        maps.back().all_are_hits &= coverage == Coverage::Hits;
      } else {
        maps.push_back({{&query_.setups[i], 1}, within_range(baseline.seeds(), request_), coverage == Coverage::Hits});
        total += maps.back().seeds.size();
      }
      if (baseline.key.cut) cut_ends.push_back(baseline.key.cut->last);
      if (std::ranges::count(origins, origin) == 0) origins.push_back(origin);
    }
    // A short range is soon scanned, and that counts its hits.
    if (!cut_ends.empty() && !is_whole_range() && request_.last - request_.first < request_.limits.listed_hits)
      return std::nullopt;
    Findings findings = scan_each(maps, wanted_);
    const bool interrupted = findings.scanned < total;
    if (!cut_ends.empty()) {
      // A cut baseline lacks only hits that rank after its last one. So the results are right if there are enough of
      // them and none ranks after that hit.
      const std::optional<Hit> last = findings.best.last();
      const auto is_passed = [&](const Hit& end) { return !last || ranks_before(end, *last); };
      if (!interrupted && std::ranges::any_of(cut_ends, is_passed)) return std::nullopt;
      findings.hits.reset();
    }
    Answer answer = answer_from(Source::Baseline, std::move(findings), interrupted);
    answer.baselines = origins;
    if (!cut_ends.empty() && is_whole_range() && !interrupted) answer.hits = counted_hits(*found);
    if (answer.hits > request_.limits.listed_hits) answer.hits.reset();
    return answer;
  }

  /// Where the fewest rivers rank first, the best river-free seeds are the best of all. So the river-free baselines
  /// answer, if they have enough hits.
  std::optional<Answer> from_river_free_baselines() const {
    if (query_.rank != Rank::Rivers) return std::nullopt;
    Request river_free = request_;
    Conditions& conditions = river_free.query.conditions;
    conditions.emplace_back(RiverLimit{0});
    if (std::ranges::any_of(query_.setups,
                            [&](const Setup& setup) { return find_dead_end(conditions, setup).has_value(); }))
      return std::nullopt;
    std::optional<Answer> answer = Searcher(river_free, workers_, store_).from_baselines();
    if (!answer || (answer->best.size() < wanted_ && !answer->interrupted)) return std::nullopt;
    answer->hits.reset();
    return answer;
  }

  std::string describe_job(std::size_t keep) const {
    io::ByteWriter out;
    out.append(io::as_bytes(describe_query(query_)));
    for (const std::size_t number :
         {keep, request_.limits.listed_hits, std::size_t{request_.first}, std::size_t{request_.last}}) {
      out.varint(number);
    }
    return std::string(io::as_text(out.bytes()));
  }

  Answer from_scan(const Accelerator& accelerator) const {
    const SeedSpan seeds(request_.first, request_.last);
    const bool leaves_baselines = request_.uses_baselines && is_whole_range();
    // A scan ranks many hits in order to leave a baseline. With late conditions it does not: they are tested on each
    // seed that beats the bar, and so low a bar would cost minutes.
    const bool ranks_deep = leaves_baselines && Phases(query_.conditions, query_.setups).late.empty();
    const std::size_t keep = ranks_deep ? std::max(wanted_, request_.limits.cut_hits) : wanted_;
    const std::string job = describe_job(keep);
    Findings findings{Ranking(keep)};
    store_.load_checkpoint(job, findings);
    const std::size_t resumed_at = findings.scanned;
    using std::chrono::steady_clock;
    steady_clock::time_point due = steady_clock::now() + request_.limits.between_checkpoints;
    scan_all(seeds, accelerator, findings, [&](const Findings& so_far) {
      if (steady_clock::now() < due) return;
      // A folder that cannot be written gets one warning, not one every few seconds.
      const bool is_stored = store_.store_checkpoint(job, so_far);
      due = is_stored ? steady_clock::now() + request_.limits.between_checkpoints : steady_clock::time_point::max();
    });
    const bool interrupted = findings.scanned < seeds.size();
    const bool left_checkpoint = interrupted && store_.store_checkpoint(job, findings);
    if (!interrupted) {
      if (leaves_baselines) store_baselines(findings);
      store_.remove_checkpoint(job);
    }
    Answer answer = answer_from(Source::Scan, std::move(findings), interrupted);
    answer.resumed_at = resumed_at;
    answer.left_checkpoint = left_checkpoint;
    return answer;
  }

  void store_baselines(const Findings& findings) const {
    for (const Setup& setup : query_.setups) {
      BaselineKey key = baseline_key(query_, setup);
      if (findings.hits) {
        store_.store_baseline(key, (*findings.hits)[setup.settings.map]);
      } else {
        key.cut = {describe_ranking(query_), findings.best.last().value()};
        store_.store_baseline(key, findings.best.seeds_on(setup.settings.map));
      }
    }
  }

  const Request& request_;
  const Query& query_;
  const Workers& workers_;
  const Store& store_;
  std::size_t wanted_;
};

}  // namespace

Answer search(const Request& request, const Workers& workers, const Store& store, const Accelerator& accelerator) {
  return Searcher(request, workers, store).run(accelerator, std::numeric_limits<SeedCount>::max()).value();
}

std::optional<Answer> search_at_once(const Request& request, const Workers& workers, const Store& store) {
  // Either takes some hundredths of a second.
  const bool is_slow =
      workers.kernel == nullptr || !Phases(request.query.conditions, request.query.setups).late.empty();
  // Even an answer from a baseline can be slow, if a late condition is rarely met.
  constexpr std::size_t most_late_effort = 1 << 18;  // over a second on one thread
  std::atomic<bool> is_overdue = false;
  const Workers hasty{workers.kernel, workers.threads, &is_overdue,
                      [&](const Progress& progress) { is_overdue = progress.late_effort > most_late_effort; }};
  std::optional<Answer> answer = Searcher(request, hasty, store).run({}, is_slow ? 1 << 14 : 1 << 20);
  return answer && !answer->interrupted ? answer : std::nullopt;
}

}  // namespace annoseed::finder
