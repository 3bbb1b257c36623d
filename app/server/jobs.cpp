#include "app/server/jobs.hpp"

#include <algorithm>

#include "api/home/home.hpp"

namespace annoseed::app {

Job::Job(std::string key, api::Context context, Work work)
    : id_(api::random_id(16)), key_(std::move(key)), thread_(&Job::run, this, std::move(context), std::move(work)) {}

Job::~Job() {
  stop();
  thread_.join();
}

void Job::update(const std::function<void(JobStatus&)>& change) {
  const std::lock_guard lock(mutex_);
  change(status_);
}

void Job::run(api::Context context, const Work& work) {
  context.stop = &stop_;
  context.on_remark = [this](const api::Remark& remark) {
    update([&](JobStatus& now) { now.remarks.push_back(remark); });
  };
  context.on_progress = [this](const api::Progress& progress) {
    update([&](JobStatus& now) { now.progress = progress; });
  };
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

bool Job::is_running() const {
  const std::lock_guard lock(mutex_);
  return status_.state == JobState::Running;
}

void Job::publish(api::FindAnswer answer) {
  answer.found.best = std::vector(answer.shown().begin(), answer.shown().end());  // It may hold millions more.
  const auto shared = std::make_shared<const api::FindAnswer>(std::move(answer));
  update([&](JobStatus& now) { now.found = shared; });
}

std::shared_ptr<Job> Jobs::start(const std::string& key, const api::Context& context, Job::Work work) {
  const std::lock_guard lock(mutex_);
  const auto same = std::ranges::find(jobs_, key, &Job::key);
  if (same != jobs_.end() && (*same)->is_running() && !(*same)->is_stopping()) return *same;
  if (static_cast<std::size_t>(std::ranges::count_if(jobs_, &Job::is_running)) >= most_running) {
    throw TooManyJobs("app.too_many_jobs"_msg(most_running));
  }
  if (jobs_.size() >= most_kept) {
    const auto oldest = std::find_if(jobs_.rbegin(), jobs_.rend(), [](const auto& job) { return !job->is_running(); });
    jobs_.erase(std::next(oldest).base());
  }
  return jobs_.emplace_front(std::make_shared<Job>(key, context, std::move(work)));
}

std::shared_ptr<Job> Jobs::with_id(const std::string& id) const {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find(jobs_, id, &Job::id);
  return found == jobs_.end() ? nullptr : *found;
}

std::shared_ptr<Job> Jobs::latest_with_key(const std::string& key) const {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find(jobs_, key, &Job::key);
  return found == jobs_.end() ? nullptr : *found;
}

void Jobs::stop_all() {
  const std::lock_guard lock(mutex_);
  for (const std::shared_ptr<Job>& job : jobs_) job->stop();
}

}  // namespace annoseed::app
