#include "data/pack/outline_tracing.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

#include "io/error.hpp"

namespace annoseed::data {
namespace {

Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
std::int64_t cross(Point a, Point b) { return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x; }
std::int64_t dot(Point a, Point b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; }

/// Negative for a clockwise ring, which is a hole.
std::int64_t signed_area(const Ring& ring) {
  std::int64_t twice = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) twice += cross(ring[i], ring[(i + 1) % ring.size()]);
  return twice / 2;
}

double squared_distance_to_segment(Point point, Point from, Point to) {
  const Point along = to - from;
  if (dot(point - from, along) <= 0) return static_cast<double>(dot(point - from, point - from));
  if (dot(point - to, along) >= 0) return static_cast<double>(dot(point - to, point - to));
  const auto area = static_cast<double>(cross(along, point - from));
  return area * area / static_cast<double>(dot(along, along));
}

/// Douglas and Peucker's method: keeps the corners without which the ring would move by a tile or more.
Ring simplified(const Ring& ring) {
  constexpr std::size_t longest_span = 256;  // On a jagged span the method takes quadratic time.
  std::vector<bool> keep(ring.size());
  std::vector<std::pair<std::size_t, std::size_t>> spans;
  for (std::size_t from = 0; from < ring.size(); from += longest_span) {
    keep[from] = true;
    spans.emplace_back(from, std::min(from + longest_span, ring.size()));
  }
  while (!spans.empty()) {
    const auto [from, to] = spans.back();
    spans.pop_back();
    std::size_t farthest = from;
    double farthest_distance = 0;
    for (std::size_t i = from + 1; i < to; ++i) {
      const double distance = squared_distance_to_segment(ring[i], ring[from], ring[to % ring.size()]);
      if (distance > farthest_distance) farthest = i;
      farthest_distance = std::max(farthest_distance, distance);
    }
    if (farthest_distance < 1) continue;
    keep[farthest] = true;
    spans.insert(spans.end(), {{from, farthest}, {farthest, to}});
  }
  Ring kept;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    if (keep[i]) kept.push_back(ring[i]);
  }
  return kept;
}

}  // namespace

std::vector<Ring> borders(int side, const TileTest& inside) {
  // The tile that touches `corner` in the diagonal direction `towards`.
  const auto tile_is_inside = [&](Point corner, Point towards) {
    const Point tile{corner.x - (towards.x < 0 ? 1 : 0), corner.y - (towards.y < 0 ? 1 : 0)};
    return std::min(tile.x, tile.y) >= 0 && std::max(tile.x, tile.y) < side && inside(tile.x, tile.y);
  };
  constexpr Point east{1, 0};
  std::vector<bool> lower_edge_walked(static_cast<std::size_t>(side) * side);
  const auto walk_from = [&](Point start) {
    Ring ring;
    Point corner = start;
    Point heading = east;
    do {
      if (heading == east) lower_edge_walked[corner.y * side + corner.x] = true;
      corner = corner + heading;
      const Point left{-heading.y, heading.x};
      const bool turns_right = tile_is_inside(corner, heading - left);  // Tiles that share a corner belong together.
      if (!turns_right && tile_is_inside(corner, heading + left)) continue;
      ring.push_back(corner);
      heading = turns_right ? Point{} - left : left;
    } while (corner != start || heading != east);
    return ring;
  };
  std::vector<Ring> rings;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      if (inside(x, y) && !tile_is_inside({x, y}, {1, -1}) && !lower_edge_walked[y * side + x]) {
        rings.push_back(walk_from({x, y}));
      }
    }
  }
  return rings;
}

std::vector<Outline> trace_outlines(const Terrain& terrain, Point centre) {
  constexpr int smallest_area = 12;
  const auto ground = [&](int x, int y) { return terrain.ground[y * terrain.side + x]; };
  const EnumMap<OutlineKind, TileTest> inside{{
      [&](int x, int y) { return terrain.heights[y * terrain.side + x] > 0 || ground(x, y) == Ground::River; },
      [&](int x, int y) { return ground(x, y) == Ground::River; },
  }};
  std::vector<Outline> outlines;
  for (const OutlineKind kind : all<OutlineKind>()) {
    for (const Ring& border : borders(terrain.side, inside[kind])) {
      if (signed_area(border) < smallest_area) continue;
      Ring ring = simplified(border);
      for (Point& point : ring) point = point - centre;
      if (ring.size() >= 3) outlines.push_back({kind, std::move(ring)});
    }
  }
  return outlines;
}

Game with_traced_outlines(const Pack& pack) {
  Game game = pack.game();
  for (auto& [stem, shape] : game.shapes) {
    const Rect active = shape.active_or_whole();
    if (const std::optional<Terrain> terrain = pack.terrain(stem)) {
      shape.outlines = trace_outlines(*terrain, {(active.x0 + active.x1) / 2, (active.y0 + active.y1) / 2});
    }
  }
  io::within(pack.name(), [&] { validate(game); });
  return game;
}

}  // namespace annoseed::data
