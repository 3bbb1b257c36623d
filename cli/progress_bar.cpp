#include "cli/progress_bar.hpp"

#include <algorithm>
#include <iomanip>

#include "cli/text_width.hpp"
#include "io/error.hpp"

namespace annoseed::cli {

void ProgressBar::update(double fraction, const std::string& detail) {
  constexpr int cells = 20;
  constexpr std::size_t widest_line = 79;  // A line that wraps cannot be redrawn.
  if (!console_.err_is_terminal) return;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) return;
  next_draw_ = now + std::chrono::milliseconds(100);

  const int percent = std::clamp(static_cast<int>(fraction * 100), 0, 100);
  const int filled = percent * cells / 100;
  const std::string line = io::concat('[', std::string(filled, '#'), std::string(cells - filled, '.'), "] ",
                                      std::setw(3), percent, "%  ", detail);
  drawn_width_ = std::min(widest_line, std::max(drawn_width_, cells_of(line)));
  console_.err << '\r' << fitted_to(line, drawn_width_) << std::flush;
}

void ProgressBar::erase() {
  const std::scoped_lock lock(mutex_);
  if (drawn_width_ > 0) console_.err << '\r' << std::string(drawn_width_, ' ') << '\r' << std::flush;
  drawn_width_ = 0;
}

}  // namespace annoseed::cli
