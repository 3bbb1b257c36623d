// From an install to all that a pack holds.
#pragma once

#include <functional>

#include "data/pack/pack.hpp"
#include "extract/install/game_files.hpp"
#include "rda/tree.hpp"

namespace annoseed::extract {

struct Extraction {
  data::Game game;
  data::EncodedTerrains terrains;
  data::EncodedPlans plans;
  Warnings warnings;  // in the same order on every run
  Warnings doubts;    // those of them that concern maps, and not only pictures
};

/// Called from any thread, after each island.
using IslandProgress = std::function<void(std::size_t done, std::size_t total)>;

/// `known` lends its islands' names and tile counts. What only a picture needs may be missing, with a warning.
Extraction extract_install(const rda::Tree& install, const data::Game& known, const IslandProgress& progress = {});

}  // namespace annoseed::extract
