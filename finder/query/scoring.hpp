#pragma once

#include <map>

#include "data/layout.hpp"
#include "finder/query/measures.hpp"

namespace annoseed::finder {

data::EnumMap<data::World, double> usual_world_weights();

/// What each island is worth. By default its buildable land, and a fifth of that in the New World.
struct Scoring {
  data::EnumMap<data::World, std::map<const data::Island*, double>> values;  // in place of the land tiles
  data::EnumMap<data::World, double> world_weights = usual_world_weights();
  data::EnumMap<data::Size, double> size_weights{{1, 1, 1}};
  data::EnumMap<Measure, double> measure_weights{{1, 0, 0, 0, 0, 0}};  // points for a tile or a slot

  /// Traders and pirates are worth nothing.
  double points(data::World world, const data::Island& island) const;

  /// The points, rounded to a Score once so that sums are exact.
  data::Score worth(data::World world, const data::Island& island) const;

  data::Score total(const data::Layout& layout) const;
};

}  // namespace annoseed::finder
