#include "finder/query/measures.hpp"

namespace annoseed::finder {

std::optional<int> amount_of(Measure measure, const data::Island& island) {
  switch (measure) {
    case Measure::Land:
      return island.land_tiles;
    case Measure::Harbour:
      return island.harbour_tiles;
    case Measure::Mines:
      return island.sites.counts[data::Site::Mine];
    case Measure::Clay:
      return island.sites.counts[data::Site::Clay];
    case Measure::Oil:
      return island.sites.counts[data::Site::Oil];
    case Measure::Area:
      return island.largest_area;
  }
  return std::nullopt;
}

std::vector<std::string> unmeasured_islands(Measure measure, const Setup& setup, data::World world) {
  std::vector<std::string> names;
  for (const PoolIsland& entry : setup.worlds[world].pool) {
    if (!amount_of(measure, *entry.island)) names.push_back(data::qualified_name(world, entry.island->name));
  }
  return names;
}

io::Message lack_of(Measure measure, const std::vector<std::string>& islands) {
  return "measure.unknown"_msg("measure.name"_msg(measure), islands);
}

}  // namespace annoseed::finder
