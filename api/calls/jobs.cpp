#include "api/calls/jobs.hpp"

#include <algorithm>

#include "api/home/home.hpp"

namespace annoseed::api {

Job::Job(std::string what, const Launch& launch, const Context& context, const Work& work)
    : id(random_id(16)), key(std::move(what)), running_(launch([this, context, work] { run(context, work); })) {}

Job::~Job() {
  is_stopping = true;
  if (running_.valid()) running_.wait();
}

void Job::update(const std::function<void(JobStatus&)>& change) {
  const std::lock_guard lock(mutex_);
  change(status_);
}

void Job::run(Context context, const Work& work) {
  context.stop = &is_stopping;
  context.on_remark = [this](const Remark& remark) {
    update([&](JobStatus& now) { now.notes.push_back(remark.message); });
  };
  context.on_progress = [this](const Progress& progress) { update([&](JobStatus& now) { now.progress = progress; }); };
  try {
    const bool is_complete = work(*this, context);
    update([&](JobStatus& now) { now.state = is_complete ? JobState::Done : JobState::Stopped; });
  } catch (const std::exception& error) {
    update([&](JobStatus& now) {
      now.state = JobState::Failed;
      now.error = io::message_of(error);
    });
  }
  ended_.notify_all();
}

JobStatus Job::status(std::chrono::milliseconds patience) const {
  std::unique_lock lock(mutex_);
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
  return jobs_.emplace_front(std::make_shared<Job>(key, launch_, context, work))->id;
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
