// The plain generator, which every kernel is tested against. docs/contributing/generator.md has the same in words.
#pragma once

#include <string>
#include <vector>

#include "data/layout.hpp"
#include "finder/generator/random.hpp"
#include "finder/generator/setup.hpp"

namespace annoseed::finder {

data::WorldLayout generate_world(const WorldSetup& setup, Draws& draws);

data::Layout generate(const Setup& setup, data::Seed seed);

/// What a player should know about the parts of a layout that are unconfirmed in the game.
std::vector<io::Message> caveats(const data::Layout& layout);

}  // namespace annoseed::finder
