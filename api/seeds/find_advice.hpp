// What a player should know about an answer of `find`, and what to try where it has no hit.
#pragma once

#include "api/seeds/find.hpp"

namespace annoseed::api {

/// Fills in the answer's odds and advice, and makes the remarks.
void advise(FindAnswer& answer, const finder::Workers& workers, const Context& context);

struct UnequalShares {
  io::Message text;
  bool has_more_maps = false;  // Other map types are left to search.
};

/// Says so where even the most even of the best hits has a gap of over a fifth of its least share.
std::optional<UnequalShares> unequal_shares(const FindAnswer& answer);

/// "1 seed in about 300"
io::Message frequency_of(const finder::Odds& odds);

/// "745 hits, from the baseline of a full scan (built in), in 0.01 s."
io::Message origin_of(const FindAnswer& answer);

/// "by score", or what comes before that.
io::Message ranking_of(const FindAnswer& answer);

/// Gives by how many per cent a hit beats an ordinary seed, or nothing where that scores 0 or less.
std::optional<double> lead_of(const FindAnswer& answer, const finder::Hit& hit);

/// "+6.5%": in per cent of the typical score, or in points where that gives no scale.
io::Message against_typical(const FindAnswer& answer, const finder::Hit& hit);

/// The `show` command for a hit, with the request's settings, pack and scoring.
std::string show_command(const FindAnswer& answer, const finder::Hit& hit);

}  // namespace annoseed::api
