#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "cli/console.hpp"

namespace annoseed::cli {

/// A line that redraws itself on a terminal and is erased at the end. Silent in a pipe.
class ProgressBar {
 public:
  explicit ProgressBar(const Console& console) : console_(console) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  /// `fraction` runs from 0 to 1. Any thread may call this, as often as it likes.
  void update(double fraction, const std::string& detail);

  void erase();

 private:
  const Console& console_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_draw_;
  std::size_t drawn_width_ = 0;
};

}  // namespace annoseed::cli
