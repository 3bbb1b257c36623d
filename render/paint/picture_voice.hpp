#pragma once

#include "io/catalogue.hpp"

namespace annoseed::render {

/// A voice that a picture can letter: the given one, or else English where the embedded font lacks a letter of its
/// language.
struct PictureVoice : io::Voice {
  PictureVoice() = default;
  PictureVoice(const io::Voice& asked);
};

}  // namespace annoseed::render
