// Work that outlasts a call: searches and extractions. The front end decides where it runs.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <variant>

#include "api/origin.hpp"
#include "api/seeds/find.hpp"
#include "finder/relay.hpp"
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

/// Without threads, a job's scans go to helpers, and the front end lets the job go on. See finder/relay.hpp.
struct Relayed {
  unsigned helpers = 1;

  static constexpr std::chrono::milliseconds head_start{100};
  /// Each helper has some in reserve, so that it need not wait while the job's worker answers a call.
  static constexpr unsigned orders_per_helper = 3;
};

using Pacing = std::variant<Launch, Relayed>;

class Job {
 public:
  /// Returns whether it came to its end.
  using Work = std::function<bool(Job&, const Context&)>;

  Job(std::string what, const Pacing& pacing, Context context, Work work);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  /// Stops it and waits, so a scan leaves its checkpoint.
  ~Job();

  /// Waits up to `patience` for the end, unless it is relayed.
  JobStatus status(std::chrono::milliseconds patience = {}) const;
  bool is_running() const { return status().state == JobState::Running; }
  void publish(FindAnswer answer, const Origin& origin);
  void stop();

  /// Gives null unless it is relayed and running.
  finder::Relay* relay() const { return relay_.get(); }

  /// A relayed job is due when its scan is done, and now and then for a checkpoint and the best so far.
  bool is_due() const;
  void go_on();

  const std::string id;
  const std::string key;
  std::atomic<bool> is_stopping = false;

 private:
  void run();
  void update(const std::function<void(JobStatus&)>& change);

  Context context_;
  Work work_;
  std::unique_ptr<finder::Relay> relay_;
  std::chrono::steady_clock::time_point due_;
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

  explicit Jobs(Pacing pacing) : pacing_(std::move(pacing)) {}

  /// A relayed scan is so many times as fast as one on the caller's own thread.
  unsigned helpers() const;

  /// `key` says what the work is. Where the same is already running, the id is that job's.
  std::string start(const std::string& key, const Context& context, const Job::Work& work);

  /// Gives null where no job matches.
  std::shared_ptr<Job> latest(const std::function<bool(const Job&)>& matches) const;
  void stop_all();

 private:
  Pacing pacing_;
  mutable std::mutex mutex_;
  std::deque<std::shared_ptr<Job>> jobs_;  // The latest is first.
};

}  // namespace annoseed::api
