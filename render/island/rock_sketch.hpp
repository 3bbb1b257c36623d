#pragma once

#include "data/game.hpp"

namespace annoseed::render {

/// Gives a rough coast for a decoration of which only the mask is known, which reaches well beyond its rocks.
data::Outline sketch_rock(const data::Shape& shape);

}  // namespace annoseed::render
