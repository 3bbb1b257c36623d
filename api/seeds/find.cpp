#include "api/seeds/find.hpp"

#include <algorithm>
#include <chrono>

#include "api/seeds/find_advice.hpp"
#include "api/seeds/find_files.hpp"
#include "api/seeds/slow_scan.hpp"
#include "api/seeds/workers.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"
#include "finder/kernel/plan.hpp"
#include "finder/store/folder_store.hpp"
#include "seeds/shipped.hpp"

namespace annoseed::api {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

const finder::Setup& setup_of(const finder::Query& query, const finder::Hit& hit) {
  return *std::ranges::find(query.setups, hit.map, [](const finder::Setup& setup) { return setup.settings.map; });
}

finder::FolderStore store_for(const FindRequest& request, const Context& context) {
  return {request.cache_folder, seeds::shipped_baselines(), [&](const io::Message& message) { context.warn(message); }};
}

finder::Workers workers_for(const FindRequest& request, const Context& context) {
  finder::Workers workers = request.workers;
  if (const auto limit = workers.kernel == nullptr ? std::nullopt : finder::broken_kernel_limit(request.search.query)) {
    context.note(*limit);
    workers.kernel = nullptr;
  }
  return workers;
}

/// `outline` is the answer without its findings.
void pass_on_best(const FindAnswer& outline, const BestSoFar& on_best, finder::Workers& workers) {
  constexpr double seconds_between = 0.25;
  const Clock::time_point start = Clock::now();
  workers.on_progress = [&, start, latest = start,
                         measure = workers.on_progress](const finder::Progress& progress) mutable {
    if (measure) measure(progress);
    if (seconds_since(latest) < seconds_between) return;
    latest = Clock::now();
    FindAnswer answer = outline;
    answer.found.best = progress.best(outline.request->search.top);
    answer.found.hits = progress.hits;
    answer.found.scanned = progress.scanned;
    answer.seconds = seconds_since(start);
    on_best(std::move(answer));
  };
}

}  // namespace

std::span<const finder::Hit> FindAnswer::shown() const {
  return std::span(found.best).first(std::min(request->search.top, found.best.size()));
}

data::Layout FindAnswer::islands_of(const finder::Hit& hit) const {
  data::Layout layout = finder::generate(setup_of(query(), hit), hit.seed);
  if (query().rank == finder::Rank::Share)
    finder::share_out(query().scoring, query().players, layout.worlds[data::home_world]);
  return layout;
}

data::ExtraDraws FindAnswer::extra_draws() const {
  data::ExtraDraws counts;
  for (const data::World world : data::all<data::World>()) {
    const auto searched = finder::searched_extra_draws(query().conditions, world);
    if (searched && searched->back()) counts[world] = searched->front();
  }
  return counts;
}

data::ScoredLayout FindAnswer::layout_of(const finder::Hit& hit) const {
  data::ScoredLayout scored{islands_of(hit), hit.score};
  finder::place_and_deal(setup_of(query(), hit), scored.layout, extra_draws());
  return scored;
}

std::vector<data::ScoredLayout> FindAnswer::layouts(std::size_t count) const {
  std::vector<data::ScoredLayout> list;
  for (const finder::Hit& hit : shown().first(std::min(count, shown().size()))) list.push_back(layout_of(hit));
  return list;
}

std::optional<finder::Answer> find_at_once(const FindRequest& request) {
  const Context silent;
  return finder::search_at_once(request.search, workers_for(request, silent), store_for(request, silent));
}

FindAnswer find(FindRequest request, const Context& context, const BestSoFar& on_best) {
  const finder::Workers unwatched = workers_for(request, context);
  FindAnswer answer{.request = std::make_shared<const FindRequest>(std::move(request)),
                    .kernel = kernel_name(unwatched.kernel)};
  for (const finder::Setup& setup : answer.query().setups) {
    answer.typical_scores[setup.settings.map] = finder::typical_score(answer.query(), setup);
  }

  finder::Workers workers = watched(unwatched, context);
  finder::GpuChoice gpu(workers.kernel == nullptr ? finder::GpuUse::Never : read_gpu_use(answer.request->values),
                        answer.request->cache_folder);
  const auto name_device = [&](FindAnswer& named) {
    named.device = gpu.device_at_work();
    if (named.device) named.kernel = "gpu";
  };
  const BestSoFar on_named_best = [&](FindAnswer so_far) {
    name_device(so_far);
    on_best(std::move(so_far));
  };
  if (on_best) pass_on_best(answer, on_named_best, workers);
  SlowScanNotes slow_scan(answer.request->search, context);
  workers.on_progress = [&, others = workers.on_progress](const finder::Progress& progress) {
    slow_scan.during_scan(progress);
    if (others) others(progress);
  };
  const auto before_scan = [&](finder::SeedCount seeds) {
    if (answer.request->notes_slow_scan) slow_scan.before_scan(seeds, unwatched);
    return gpu.kernel_for(seeds, workers.threads);
  };
  const Clock::time_point start = Clock::now();
  answer.found = finder::search(answer.request->search, workers, store_for(*answer.request, context), before_scan);
  answer.seconds = seconds_since(start);
  name_device(answer);
  for (const io::Message& note : gpu.notes()) context.note(note);

  if (!answer.found.interrupted) write_find_files(answer, context);
  advise(answer, unwatched, context);
  return answer;
}

}  // namespace annoseed::api
