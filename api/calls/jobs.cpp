#include "api/calls/jobs.hpp"

#include <algorithm>

#include "api/home/home.hpp"
#include "api/seeds/workers.hpp"

namespace annoseed::api {

Job::Job(std::string what, const Pacing& pacing, Context context, Work work)
    : id(random_id(16)), key(std::move(what)), context_(std::move(context)), work_(std::move(work)) {
  context_.stop = &is_stopping;
  context_.on_remark = [this](const Remark& remark) {
    update([&](JobStatus& now) { now.notes.push_back(remark.message); });
  };
  context_.on_progress = [this](const Progress& progress) { update([&](JobStatus& now) { now.progress = progress; }); };
  if (const auto* relayed = std::get_if<Relayed>(&pacing)) {
    const finder::Workers helpers{.threads = relayed->helpers * Relayed::orders_per_helper};
    relay_ = std::make_unique<finder::Relay>(watched(helpers, context_), Relayed::head_start);
    go_on();
  } else {
    running_ = std::get<Launch>(pacing)([this] { run(); });
  }
}

Job::~Job() {
  is_stopping = true;
  if (running_.valid()) running_.wait();
}

void Job::update(const std::function<void(JobStatus&)>& change) {
  const std::lock_guard lock(mutex_);
  change(status_);
}

void Job::run() {
  try {
    const bool is_complete = work_(*this, context_);
    if (relay_ && relay_->has_paused()) {
      is_stopping = false;
      return update([](JobStatus& now) { now.notes.clear(); });  // They speak of a stop.
    }
    update([&](JobStatus& now) { now.state = is_complete ? JobState::Done : JobState::Stopped; });
  } catch (const std::exception& error) {
    update([&](JobStatus& now) {
      now.state = JobState::Failed;
      now.error = io::message_of(error);
    });
  }
  ended_.notify_all();
}

bool Job::is_due() const { return relay_ && (!relay_->is_waiting() || std::chrono::steady_clock::now() >= due_); }

void Job::go_on() {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  constexpr int pause_per_run = 30;  // A run takes one core from the scan.
  const bool is_first = due_ == Clock::time_point();
  const Clock::time_point start = Clock::now();
  context_.scan_elsewhere = relay_->begin_run(is_stopping);
  update([](JobStatus& now) { now.notes.clear(); });
  run();
  const Clock::time_point end = Clock::now();
  due_ = end + std::clamp<Clock::duration>(is_first ? 0ms : pause_per_run * (end - start), 500ms, 4s);
  if (!is_running()) relay_.reset();
}

void Job::stop() {
  is_stopping = true;
  if (relay_) go_on();
}

JobStatus Job::status(std::chrono::milliseconds patience) const {
  std::unique_lock lock(mutex_);
  if (patience.count() > 0 && !context_.scan_elsewhere)
    ended_.wait_for(lock, patience, [this] { return status_.state != JobState::Running; });
  return status_;
}

void Job::publish(FindAnswer answer, const Origin& origin) {
  answer.found.best = std::vector(answer.shown().begin(), answer.shown().end());  // It may hold millions more.
  const auto shared = std::make_shared<const FindAnswer>(std::move(answer));
  update([&](JobStatus& now) {
    now.found = shared;
    now.origin = origin;
  });
}

unsigned Jobs::helpers() const {
  const auto* relayed = std::get_if<Relayed>(&pacing_);
  return relayed == nullptr ? 1 : relayed->helpers;
}

std::string Jobs::start(const std::string& key, const Context& context, const Job::Work& work) {
  const std::lock_guard lock(mutex_);
  const auto same = std::ranges::find(jobs_, key, &Job::key);
  if (same != jobs_.end() && (*same)->is_running() && !(*same)->is_stopping) return (*same)->id;
  if (static_cast<std::size_t>(std::ranges::count_if(jobs_, &Job::is_running)) >= most_running) {
    throw TooManyJobs("app.too_many_jobs"_msg(most_running));
  }
  if (jobs_.size() >= most_kept) {
    const auto oldest = std::find_if(jobs_.rbegin(), jobs_.rend(), [](const auto& job) { return !job->is_running(); });
    jobs_.erase(std::next(oldest).base());
  }
  return jobs_.emplace_front(std::make_shared<Job>(key, pacing_, context, work))->id;
}

std::shared_ptr<Job> Jobs::latest(const std::function<bool(const Job&)>& matches) const {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find_if(jobs_, [&](const auto& job) { return matches(*job); });
  return found == jobs_.end() ? nullptr : *found;
}

void Jobs::stop_all() {
  const std::lock_guard lock(mutex_);
  for (const std::shared_ptr<Job>& job : jobs_) job->is_stopping = true;
}

}  // namespace annoseed::api
