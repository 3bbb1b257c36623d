// Work that outlasts a call: searches and extractions. The front end decides where it runs.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

#include "api/origin.hpp"
#include "api/seeds/find.hpp"
#include "io/error.hpp"

namespace annoseed::api {

enum class JobState : std::uint8_t { Running, Done, Stopped, Failed };
constexpr auto words(JobState) { return std::array{"running", "done", "stopped", "failed"}; }

struct JobStatus {
  JobState state = JobState::Running;
  Progress progress{0, 0};
  std::vector<io::Message> notes;
  std::optional<io::Message> error;
  std::shared_ptr<const FindAnswer> found;  // While a search runs, this is the best so far.
  Origin origin;                            // The search is for this data.
};

/// Runs the work, at once or on a thread.
using Launch = std::function<std::future<void>(std::function<void()>)>;

class Job {
 public:
  /// Returns whether it came to its end.
  using Work = std::function<bool(Job&, const Context&)>;

  Job(std::string what, const Launch& launch, const Context& context, const Work& work);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  /// Stops it and waits, so a scan leaves its checkpoint.
  ~Job();

  /// Waits up to `patience` for the end.
  JobStatus status(std::chrono::milliseconds patience = {}) const;
  bool is_running() const { return status().state == JobState::Running; }
  void publish(FindAnswer answer, const Origin& origin);

  const std::string id;
  const std::string key;
  std::atomic<bool> is_stopping = false;

 private:
  void run(Context context, const Work& work);
  void update(const std::function<void(JobStatus&)>& change);

  mutable std::mutex mutex_;
  mutable std::condition_variable ended_;
  JobStatus status_;
  std::future<void> running_;
};

class TooManyJobs : public io::RequestError {
 public:
  using io::RequestError::RequestError;
};

class Jobs {
 public:
  static constexpr std::size_t most_running = 8;
  static constexpr std::size_t most_kept = 64;

  explicit Jobs(Launch launch) : launch_(std::move(launch)) {}

  /// `key` says what the work is. Where the same is already running, the id is that job's.
  std::string start(const std::string& key, const Context& context, const Job::Work& work);

  /// Gives null where no job matches.
  std::shared_ptr<Job> latest(const std::function<bool(const Job&)>& matches) const;
  void stop_all();

 private:
  Launch launch_;
  mutable std::mutex mutex_;
  std::deque<std::shared_ptr<Job>> jobs_;  // The latest is first.
};

}  // namespace annoseed::api
