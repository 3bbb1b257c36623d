#include "finder/relay.hpp"

#include <algorithm>
#include <stdexcept>

#include "finder/coordinator.hpp"
#include "finder/kernel/redraw_seeds.hpp"
#include "finder/store/baseline.hpp"

namespace annoseed::finder {
namespace {

/// Gives what a helper must know of a scan before it can take a chunk.
std::string brief_of(const ScanJob& job, const Kernel* kernel) {
  io::ByteWriter out;
  out.text(describe_query(job.query));
  out.varint(job.setups.data() - job.query.setups.data());
  out.varint(job.setups.size());
  out.varint(job.all_are_hits ? 1 : 0);
  out.text(kernel == nullptr ? "" : kernel->name);
  return std::string(io::as_text(out.bytes()));
}

/// A search scans for the query as it was asked, or for its river-free hits.
Query described_query(Query asked, std::string_view description) {
  if (describe_query(asked) != description) asked.conditions.emplace_back(RiverLimit{0});
  if (describe_query(asked) != description) throw std::logic_error("the order is for another query");
  return asked;
}

void write_hits(const std::vector<Hit>& hits, io::ByteWriter& out) {
  out.varint(hits.size());
  for (const Hit& hit : hits) write_hit(hit, out);
}

std::vector<Hit> read_hits(io::ByteReader& in) {
  std::vector<Hit> hits(in.count());
  for (Hit& hit : hits) hit = read_hit(in);
  return hits;
}

void write_chunk(const Chunk& chunk, io::ByteWriter& out) {
  write_seeds(chunk.seeds.is_range() ? SeedList{} : chunk.seeds.to_list(), out);
  out.write(chunk.seeds[0]);
  out.write(chunk.seeds[chunk.seeds.size() - 1]);
  write_hits(chunk.to_beat ? std::vector{*chunk.to_beat} : std::vector<Hit>{}, out);
  out.varint(chunk.ranked);
  out.varint(chunk.lists_hits ? 1 : 0);
}

/// The chunk may be a view of `list`.
Chunk read_chunk(io::ByteReader& in, SeedList& list) {
  list = read_seeds(in);
  const SeedSpan range{in.read<data::Seed>(), in.read<data::Seed>()};
  Chunk chunk{list.empty() ? range : SeedSpan(list)};
  for (const Hit& hit : read_hits(in)) chunk.to_beat = hit;
  chunk.ranked = in.varint();
  chunk.lists_hits = in.varint() != 0;
  return chunk;
}

/// With a scan's brief and its list of seeds, this tells it from the other scans of a search.
std::string describe_start(const ScanJob& job, const Findings& start) {
  io::ByteWriter out;
  out.varint(job.seeds.size());
  out.varint(job.seeds.size() == 0 ? 0 : job.seeds[0]);
  out.varint(start.best.capacity());
  // A scan that begins in the middle has read its own checkpoint. Any other may build on the scan before it.
  const bool builds_on_another = start.scanned == 0;
  write_hits(builds_on_another ? start.best.unsorted() : std::vector<Hit>{}, out);
  out.varint(builds_on_another && start.hits ? count_seeds(*start.hits) : 0);
  return std::string(io::as_text(out.bytes()));
}

}  // namespace

/// It outlasts the run that began it, and so has its own copy of everything.
struct Relay::Scan {
  Scan(const ScanJob& given, Workers helpers, const Findings& start)
      : brief(brief_of(given, helpers.kernel)),
        beginning(describe_start(given, start)),
        query(given.query),
        list(given.seeds.is_range() ? SeedList{} : given.seeds.to_list()),
        job{query,
            std::span(query.setups).subspan(given.setups.data() - given.query.setups.data(), given.setups.size()),
            list.empty() ? given.seeds : SeedSpan(list), given.all_are_hits, given.hit_limit},
        workers(std::move(helpers)),
        findings(start) {}

  bool is_done() const { return findings.scanned >= job.seeds.size(); }

  std::string brief;
  std::string beginning;
  Query query;
  SeedList list;
  ScanJob job;
  Workers workers;
  Findings findings;
  std::optional<Coordinator> coordinator;
};

Relay::Relay(Workers helpers, std::chrono::milliseconds head_start)
    : helpers_(std::move(helpers)), head_start_(head_start) {}

Relay::~Relay() = default;

Relay::Scan& Relay::scan_for(const ScanJob& job, const Workers& workers, const Findings& start) {
  const std::string brief = brief_of(job, workers.kernel);
  const std::string beginning = describe_start(job, start);
  const std::span list(job.seeds.list(), job.seeds.is_range() ? 0 : static_cast<std::size_t>(job.seeds.size()));
  for (const std::unique_ptr<Scan>& known : scans_) {
    if (known->brief == brief && known->beginning == beginning && std::ranges::equal(known->list, list)) return *known;
  }
  helpers_.kernel = workers.kernel;
  Scan& begun = *scans_.emplace_back(std::make_unique<Scan>(job, helpers_, start));
  const auto due = std::chrono::steady_clock::now() + head_start_;
  std::atomic<bool> is_due = workers.stopped() || head_start_.count() == 0;
  scan(begun.job,
       {workers.kernel, 1, &is_due, [&](const Progress&) { is_due = std::chrono::steady_clock::now() > due; }},
       begun.findings);
  const bool tests_late = !Phases(begun.query.conditions, begun.job.setups).late.empty();
  begun.coordinator.emplace(begun.job, tests_late, begun.workers, begun.findings);
  return begun;
}

Scanner Relay::begin_run(std::atomic<bool>& stop) {
  awaited_ = nullptr;
  return [this, &stop](const ScanJob& job, const Workers& workers, Findings& findings) {
    if (has_paused()) return;
    Scan& kept = scan_for(job, workers, findings);
    findings = kept.findings;
    if (!kept.is_done() && !stop.exchange(true)) awaited_ = &kept;
  };
}

bool Relay::is_waiting() const { return has_paused() && !awaited_->is_done(); }

std::optional<io::Bytes> Relay::take_order() {
  const std::optional<Chunk> chunk = has_paused() ? awaited_->coordinator->take() : std::nullopt;
  if (!chunk) return std::nullopt;
  open_orders_.emplace(++orders_taken_, OpenOrder{awaited_, *chunk});
  io::ByteWriter out;
  out.varint(orders_taken_);
  out.text(awaited_->brief);
  write_chunk(*chunk, out);
  return out.release();
}

void Relay::take_result(io::ByteView result) {
  io::ByteReader in(result);
  const std::uint64_t number = in.varint();
  ChunkResult found;
  for (SeedList& hits : found.hits) hits = read_seeds(in);
  found.contenders = read_hits(in);
  found.late_effort = in.varint();
  const OpenOrder& order = open_orders_.at(number);
  order.scan->coordinator->finish(order.chunk, std::move(found));
  open_orders_.erase(number);
}

struct OrderScanner::Tools {
  Tools(const Query& asked, std::string_view given_brief) : brief(given_brief) {
    io::ByteReader in(io::as_bytes(brief));
    query = described_query(asked, in.text());
    const std::size_t first_setup = in.varint();
    const std::span<const Setup> setups = std::span(query.setups).subspan(first_setup, in.varint());
    job.emplace(ScanJob{query, setups, {0, data::last_seed}, in.varint() != 0});
    phases.emplace(query.conditions, setups);
    const auto named = std::ranges::find(kernels(), in.text(), &Kernel::name);
    const Kernel* const kernel = named == kernels().end() ? nullptr : &*named;
    if (kernel != nullptr) redraws = redraw_seeds(setups);
    scanner.emplace(*job, *phases, kernel, redraws);
  }

  std::string brief;
  Query query;
  std::optional<ScanJob> job;
  std::optional<Phases> phases;
  SeedList redraws;
  std::optional<ChunkScanner> scanner;
};

OrderScanner::OrderScanner(Query query) : query_(std::move(query)) {}

OrderScanner::~OrderScanner() = default;

io::Bytes OrderScanner::scan(io::ByteView order) {
  io::ByteReader in(order);
  io::ByteWriter out;
  out.varint(in.varint());
  const std::string_view brief = in.text();
  if (!tools_ || tools_->brief != brief) tools_ = std::make_unique<Tools>(query_, brief);
  SeedList list;
  const ChunkResult found = tools_->scanner->scan(read_chunk(in, list));
  for (const SeedList& hits : found.hits) write_seeds(hits, out);
  write_hits(found.contenders, out);
  out.varint(found.late_effort);
  return out.release();
}

}  // namespace annoseed::finder
