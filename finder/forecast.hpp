// What a scan will find and how long it will take, told from samples in about a second.
#pragma once

#include "finder/search.hpp"

namespace annoseed::finder {

struct Forecast {
  double hits = 0;
  bool is_upper_bound = false;   // No seed of a sample met some part of the query, so there may be no hit at all.
  double seconds = 0;            // with these workers, as busy as their machine is now
  bool is_longest_time = false;  // It is that of a scan without hits, and one with them is much quicker.
};

Forecast forecast(const Request& request, const Workers& workers);

/// Gives one only where testing the late conditions will take a minute or more, and otherwise costs little.
std::optional<Forecast> forecast_if_slow(const Request& request, const Workers& workers);

}  // namespace annoseed::finder
