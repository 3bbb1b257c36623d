// What a player is told before and during a scan that takes long.
#pragma once

#include <set>

#include "api/context.hpp"
#include "finder/forecast.hpp"

namespace annoseed::api {

/// Says how many hits to expect and how long the scan will take.
io::Message forecast_text(const finder::Forecast& forecast);

/// Where a wish is so rare that its scan takes minutes or hours, this notes the time before and the hits as they come.
class SlowScanNotes {
 public:
  /// Both must outlive it.
  SlowScanNotes(const finder::Request& request, const Context& context) : request_(request), context_(context) {}

  void before_scan(finder::SeedCount seeds_left, const finder::Workers& workers);
  void during_scan(const finder::Progress& progress);

 private:
  const finder::Request& request_;
  const Context& context_;
  bool is_slow_ = false;
  std::set<std::pair<data::Seed, data::MapType>> told_;
};

}  // namespace annoseed::api
