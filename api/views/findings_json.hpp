#pragma once

#include "api/json/json.hpp"
#include "api/seeds/find.hpp"

namespace annoseed::api {

/// The page and the report show no more.
constexpr std::size_t most_rows = 1000;

/// Gives how many seeds the request names, on each map type.
std::uint64_t seeds_searched(const FindAnswer& answer);

/// The results' table, and the sentences above it.
Json findings_json(const FindAnswer& answer, const io::Voice& voice, std::size_t rows = most_rows);

}  // namespace annoseed::api
