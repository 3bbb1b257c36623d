// Which seeds give another map with another pack.
#pragma once

#include <vector>

#include "data/pack/pack_diff.hpp"
#include "data/settings.hpp"

namespace annoseed::api {

struct ChangedSeed {
  data::Seed seed = 0;
  /// Each world's greatest change: Picks, Positions or Resources. A world that is the same has none.
  data::EnumMap<data::World, std::optional<data::Effect>> worlds;
};

/// Leaves out what only one of the packs can tell: a world, its places or its resources.
std::vector<ChangedSeed> changed_seeds(const data::Game& before, const data::Game& after,
                                       const data::Settings& settings, const std::vector<data::Seed>& seeds);

}  // namespace annoseed::api
