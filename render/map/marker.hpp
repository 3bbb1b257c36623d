// The badges of starter islands, traders, pirates and players.
#pragma once

#include <vector>

#include "render/map/chart.hpp"
#include "render/paint/pen.hpp"

namespace annoseed::render {

constexpr std::array marked_kinds{Kind::Starter, Kind::Trader, Kind::Pirate};

inline bool has_marker(Kind kind) { return std::ranges::count(marked_kinds, kind) != 0; }

/// In the square from (-1, -1) to (1, 1), y down.
struct MarkerLayer {
  Colour colour;
  std::vector<Polygon> polygons;
};

/// The lowest first.
std::vector<MarkerLayer> marker_layers(Kind kind);

/// Players count from 1. Each has a colour and a shape, so that either tells them apart.
Colour player_colour(int player);
std::vector<MarkerLayer> player_layers(int player);

/// For a legend: "Starter island".
io::Message marker_meaning(Kind kind);

void paint_layers(const Pen& pen, const std::vector<MarkerLayer>& layers, Vec centre, float radius);

}  // namespace annoseed::render
