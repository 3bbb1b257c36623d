// One line of UTF-8 text in the embedded font. Nothing is hinted, so widths grow exactly with the size.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/paint/mask.hpp"

namespace annoseed::render {

enum class Weight { Regular, Bold };

struct Font {
  float size = 16;  // pixels to the em
  Weight weight = Weight::Regular;
  float tracking = 0;  // ems between letters

  float cap_height() const { return 0.72F * size; }
  Font scaled(float factor) const { return {size * factor, weight, tracking}; }
};

/// Says whether the font has all of `text` in both weights.
bool has_letters(std::string_view text);

float text_width(std::string_view text, const Font& font);

/// `text`, or its start and an ellipsis where it is wider than `room`.
std::string shortened(std::string_view text, const Font& font, float room);

/// `font`, or as much smaller as `text` needs to fit into `room`, but by a third at most.
Font fitted(std::string_view text, const Font& font, float room);

/// `text` in lines that fit into `room`, broken at blanks.
std::vector<std::string> wrapped(std::string_view text, const Font& font, float room);

/// `start` is the left end of the baseline. The mask has room around the letters for a halo.
Mask text_mask(std::string_view text, const Font& font, Vec start);

}  // namespace annoseed::render
