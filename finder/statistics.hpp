// Figures from samples of seeds that put a result, or the lack of one, in proportion.
#pragma once

#include <string>
#include <vector>

#include "finder/scan.hpp"

namespace annoseed::finder {

/// The median score of seeds 0 to 500, whatever the conditions.
data::Score typical_score(const Query& query, const Setup& setup);

/// The scores of the first 20,000 seeds, whatever the conditions.
class OrdinarySeeds {
 public:
  OrdinarySeeds(const Scoring& scoring, const Setup& setup);

  /// Gives the share, 0 to 100, that score lower. It is good to about 0.7.
  double percentile(data::Score score) const;

 private:
  std::vector<data::Score> scores_;
};

struct Odds {
  io::Field condition;
  std::size_t hits = 0;
  std::size_t trials = 0;
};

/// How often each condition holds alone, the rarest first.
std::vector<Odds> odds_alone(const Query& query, const Workers& workers);

}  // namespace annoseed::finder
