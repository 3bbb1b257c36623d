// Islands as options name them: L4, cape:M3R, new:L8*, L4/L6, large, any, rivers, new:rivers.
#pragma once

#include <string>
#include <vector>

#include "finder/generator/setup.hpp"

namespace annoseed::finder {

struct Selection {
  data::World world = data::World::Old;
  IslandSet islands;  // whether or not the settings have them in the pool
  std::string name;   // in its usual spelling
  bool is_rivers = false;
  IslandSet by_size;  // Only a size names these, so they are no exception to the default rule against rivers.
};

/// Says whether the islands are twins, of which a world has one at most.
bool is_one_family(const IslandSet& islands);

/// One selection, or one to a world for `rivers`. Throws a RequestError that lists the valid names.
std::vector<Selection> select_islands(const data::Game& game, std::string_view text);

}  // namespace annoseed::finder
