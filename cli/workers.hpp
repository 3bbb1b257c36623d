// The threads and the kernel of a scan, its progress bar and Ctrl+C.
#pragma once

#include <chrono>

#include "cli/arguments.hpp"
#include "cli/progress_bar.hpp"
#include "finder/scan.hpp"

namespace annoseed::cli {

std::vector<Option> worker_options();

/// Nothing stands for the plain generator.
const finder::Kernel* read_kernel(const Arguments& arguments);
std::string kernel_name(const finder::Kernel* kernel);

/// While one exists, Ctrl+C asks its workers to stop.
class WatchedWorkers {
 public:
  WatchedWorkers(const Arguments& arguments, const Console& console);
  WatchedWorkers(const WatchedWorkers&) = delete;
  WatchedWorkers& operator=(const WatchedWorkers&) = delete;
  ~WatchedWorkers();

  finder::Workers workers;
  ProgressBar bar;

 private:
  struct Mark {
    std::chrono::steady_clock::time_point time;
    finder::Progress progress;
  };

  void show(const finder::Progress& progress);

  Mark older_;
  Mark newer_;
  void (*previous_handler_)(int);
};

}  // namespace annoseed::cli
