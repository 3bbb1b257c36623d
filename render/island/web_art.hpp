// Pictures for the page.
#pragma once

#include <string>

#include "render/map/marker.hpp"

namespace annoseed::render {

/// The part of the island's own square that its pictures show, upright.
data::Rect web_tiles(const IslandArt& art);

/// With opacity. A continent comes coarser than asked for.
std::string web_png(const IslandArt& art, float pixels_per_tile);

/// For a report: two JPEGs as data: URLs, because PNGs would be several times as large.
struct WebArt {
  std::string colour;
  std::string opacity;
};

WebArt web_art(const IslandArt& art, float pixels_per_tile);

/// A data: URL.
std::string svg_url(const std::string& svg);

/// Likewise.
std::string web_sign(const std::vector<MarkerLayer>& layers);

/// As CSS and SVG take it.
std::string web_colour(Colour colour);

}  // namespace annoseed::render
