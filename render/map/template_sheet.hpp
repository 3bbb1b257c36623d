// A map template as a picture of its slots.
#pragma once

#include "data/layout.hpp"
#include "render/island/island_art.hpp"
#include "render/paint/picture_voice.hpp"

namespace annoseed::render {

/// Draws the world's template, with whatever islands and rocks the world has. `side` is in pixels.
Image draw_template(const ArtLibrary& library, const data::WorldLayout& world, int side, const PictureVoice& voice);

}  // namespace annoseed::render
