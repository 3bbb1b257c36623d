#include "finder/query/scoring.hpp"

#include <cmath>

#include "io/error.hpp"

namespace annoseed::finder {

data::EnumMap<data::World, double> usual_world_weights() {
  data::EnumMap<data::World, double> weights;
  for (const data::World world : data::all<data::World>()) weights[world] = data::world_facts[world].weight;
  return weights;
}

double Scoring::points(data::World world, const data::Island& island) const {
  if (island.is_character()) return 0;
  const auto given = values[world].find(&island);
  double value = 0;
  for (const Measure measure : data::all<Measure>()) {
    const bool is_given = measure == Measure::Land && given != values[world].end();
    value += measure_weights[measure] * (is_given ? given->second : amount_of(measure, island).value_or(0));
  }
  return value * world_weights[world] * size_weights[island.size];
}

data::Score Scoring::worth(data::World world, const data::Island& island) const {
  return {std::llround(points(world, island) * data::Score::units_per_point)};
}

data::Score Scoring::total(const data::Layout& layout) const {
  data::Score sum;
  for (const data::World world : data::all<data::World>()) {
    for (const data::PlacedIsland& placed : layout.worlds[world].islands) {
      if (placed.is_scored()) sum += worth(world, *placed.island);
    }
  }
  return sum;
}

}  // namespace annoseed::finder
