#include "data/game.hpp"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <set>

#include "io/error.hpp"

namespace annoseed::data {
namespace {

void check_range(std::string_view what, std::int64_t value, std::int64_t low, std::int64_t high) {
  if (value < low || value > high) throw io::FileError(what, " is ", value, "; the limits are ", low, " to ", high);
}

void check_count(std::string_view what, std::size_t count, std::size_t limit) {
  if (count > limit) throw io::FileError("has ", count, " ", what, "; the limit is ", limit);
}

// Tables and terminals cannot carry control characters, nor JSON anything but UTF-8.
void check_text(std::string_view what, const std::string& text) {
  check_count(io::concat("bytes in its ", what), text.size(), limits::text_bytes);
  if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; }) ||
      boost::nowide::utf::convert_string<char>(text.data(), text.data() + text.size()) != text) {
    throw io::FileError("its ", what, " is not printable UTF-8");
  }
}

void check_point(std::string_view what, Point point, int reach) {
  check_range(what, point.x, -reach, reach);
  check_range(what, point.y, -reach, reach);
}

void check_rect(std::string_view what, const Rect& rect, int side) {
  if (rect.x0 < 0 || rect.y0 < 0 || rect.x0 >= rect.x1 || rect.y0 >= rect.y1 || rect.x1 > side || rect.y1 > side) {
    throw io::FileError(what, " is empty or lies outside the square of ", side, " tiles");
  }
}

void check_island(const Island& island) {
  constexpr int most_tiles = limits::island_side * limits::island_side;
  if (island.name.empty()) throw io::FileError("has no name");
  check_text("name", island.name);
  check_text("base name", island.base_name);
  check_text("path", island.path);
  check_range("land_tiles", island.land_tiles, 0, most_tiles);
  check_range("harbour_tiles", island.harbour_tiles.value_or(0), 0, most_tiles);
}

void check_template(const MapTemplate& map) {
  check_text("name", map.name);
  check_text("original's name", map.enlarges);
  check_text("path", map.path);
  check_range("extent", map.extent, 1, limits::world_side);
  check_rect("the playable area", map.playable, map.extent);
  check_count("slots", map.slots.size(), limits::elements_per_template);
  check_count("fixed islands", map.fixed.size(), limits::elements_per_template);
  check_count("spawns", map.spawns.size(), limits::elements_per_template);
  for (const Slot& slot : map.slots) check_point("a slot's position", slot.position, limits::world_side);
  for (const Point spawn : map.spawns) check_point("a spawn's position", spawn, limits::world_side);
  for (const FixedIsland& fixed : map.fixed) {
    check_text("fixed island's path", fixed.path);
    check_point("a fixed island's position", fixed.position, limits::world_side);
    check_range("a fixed island's rotation", fixed.rotation, 0, 3);
  }
}

void check_shape(const std::string& stem, const Shape& shape) {
  check_text("name", stem);
  check_range("square", shape.square, 1, limits::island_side);
  check_rect("the active rectangle", shape.active_or_whole(), shape.square);
  for (const Outline& outline : shape.outlines) {
    if (outline.points.size() < 3) throw io::FileError("has an outline of fewer than 3 points");
    for (const Point point : outline.points) check_point("an outline's point", point, limits::island_side);
  }
}

}  // namespace

std::string Island::family() const { return base_name.empty() ? stem_of(path) : base_name; }

std::string stem_of(std::string_view path) {
  path.remove_prefix(path.find_last_of("/\\") + 1);
  return std::string(path.substr(0, path.rfind('.')));
}

void validate(const Game& game) {
  check_count("islands", game.islands.size(), limits::islands);
  check_count("templates", game.templates.size(), limits::templates);
  check_count("shapes", game.shapes.size(), limits::shapes);
  std::set<std::pair<Region, std::string>> names;
  for (const Island& island : game.islands) {
    io::within("island " + island.name, [&] {
      check_island(island);
      if (!names.emplace(island.region, io::to_lower(island.name)).second) throw io::FileError("is listed twice");
    });
  }
  if (!std::ranges::is_sorted(game.islands, {}, &Island::path)) throw io::FileError("islands are not sorted by path");
  for (const MapTemplate& map : game.templates) io::within("template " + map.name, [&] { check_template(map); });
  std::size_t points = 0;
  for (const auto& entry : game.shapes) {
    io::within("shape " + entry.first, [&] { check_shape(entry.first, entry.second); });
    for (const Outline& outline : entry.second.outlines) points += outline.points.size();
  }
  check_count("outline points", points, limits::outline_points);
}

}  // namespace annoseed::data
