// What a player asks of a seed, and the plain answer.
#pragma once

#include <optional>
#include <vector>

#include "finder/conditions/condition.hpp"
#include "finder/query/scoring.hpp"
#include "finder/query/shares.hpp"

namespace annoseed::finder {

enum class Rank : std::uint8_t {
  Total,   // by score
  Fair,    // by the weakest starter of the home world first
  Rivers,  // by the fewest river islands first
  Share,   // by the largest least share of the home world first
};
constexpr auto words(Rank) { return std::array{"total", "fair", "rivers", "share"}; }

struct Query {
  std::vector<Setup> setups;  // one for each map type; they differ only in the home world's templates
  Conditions conditions;
  Scoring scoring;
  Rank rank = Rank::Total;
  Players players;  // among whom Rank::Share shares
  /// A sieve for all the setups adds these to their scores, so that one bar can stand for a bar of each. There is one
  /// for each setup, or none at all.
  std::vector<data::Score> head_starts;
};

/// A seed that meets the conditions on one map type.
struct Hit {
  data::Score
      precedence;  // what ranks before the score: the weakest starter's worth, minus the rivers, the least share, or 0
  data::Score score;
  data::Seed seed = 0;
  std::uint16_t rivers = 0;
  data::MapType map = data::MapType::Corners;

  bool operator==(const Hit&) const = default;
};

/// By precedence, then by score; among equals the lower seed comes first.
bool ranks_before(const Hit& a, const Hit& b);

/// What a hit with so many rivers has before its score, when rivers rank.
constexpr data::Score precedence_of_rivers(int rivers) { return {-rivers * data::Score::units_per_point}; }

/// Runs the plain generator. `setup` is one of the query's.
std::optional<Hit> evaluate(const Query& query, const Setup& setup, data::Seed seed);

/// Gives the seed's standing, whether or not it meets the conditions.
Hit rate(const Query& query, LazyWorlds& worlds);

}  // namespace annoseed::finder
