#include "api/seeds/slow_scan.hpp"
#include "data/menu.hpp"

#include <algorithm>
#include <cmath>

namespace annoseed::api {
namespace {

/// A forecast is good to one digit at best.
std::int64_t roughly(double value) {
  const double unit = std::pow(10, std::floor(std::log10(std::max(value, 1.0))));
  return std::llround(std::round(value / unit) * unit);
}

}  // namespace

io::Message forecast_text(const finder::Forecast& forecast) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  const auto [hits, is_upper_bound, seconds, is_longest_time] = forecast;
  const io::Message found = hits < 1         ? "forecast.hardly_any"_msg()
                            : is_upper_bound ? "forecast.at_most"_msg(roughly(hits))
                                             : "forecast.hits"_msg(roughly(hits));
  const io::Message time = seconds < minute ? "forecast.seconds"_msg(roughly(std::max(seconds, 1.0)))
                           : seconds < hour ? "forecast.minutes"_msg(roughly(seconds / minute))
                                            : "forecast.hours"_msg(roughly(seconds / hour));
  return "forecast.whole"_msg(found, time, is_longest_time);
}

void SlowScanNotes::before_scan(finder::SeedCount seeds_left, const finder::Workers& workers) {
  std::optional<finder::Forecast> forecast = finder::forecast_if_slow(request_, workers);
  if (!forecast) return;
  is_slow_ = true;
  if (!request_.list) forecast->seconds *= static_cast<double>(seeds_left) / (request_.last - request_.first + 1.0);
  context_.note("find.slow_scan"_msg(forecast_text(*forecast)));
}

void SlowScanNotes::during_scan(const finder::Progress& progress) {
  if (!is_slow_) return;
  for (const finder::Hit& hit : progress.best(std::min(request_.top, finder::Request{}.top))) {
    if (told_.emplace(hit.seed, hit.map).second)
      context_.note("find.hit_so_far"_msg(hit.seed, title(hit.map), io::Decimal{hit.score.points(), 1}));
  }
}

}  // namespace annoseed::api
