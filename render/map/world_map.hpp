// A seed's worlds as one picture.
#pragma once

#include <optional>
#include <vector>

#include "data/layout.hpp"
#include "render/map/chart.hpp"
#include "render/map/title_card.hpp"
#include "render/paint/image.hpp"
#include "render/paint/picture_voice.hpp"

namespace annoseed::render {

struct MapStyle {
  static constexpr int least_width = 1000;  // Below this the labels cannot be read.
  static constexpr int most_width = 8000;

  int width = 2000;                  // pixels; the height follows from the worlds
  std::optional<data::World> world;  // nothing for all
  Orientation orientation = Orientation::Upright;
  io::Voice voice;  // It becomes a PictureVoice only for drawing, as the web site must fetch the fonts for that.
};

/// The worlds that `style` asks for.
std::vector<Chart> make_charts(const ArtLibrary& library, const data::Layout& layout, const MapStyle& style);

/// All of `charts`, of which there must be one at least.
Image draw_map(const data::Game& game, std::vector<Chart> charts, const Heading& heading, const MapStyle& style);
Image draw_map(const ArtLibrary& library, const data::ScoredLayout& scored, const MapStyle& style);

}  // namespace annoseed::render
