#include "data/game.hpp"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <set>

#include "io/error.hpp"

namespace annoseed::data {
namespace {

// In these checks `what` makes a message, and is called only on failure.
void check_range(auto what, std::int64_t value, std::int64_t low, std::int64_t high) {
  if (value < low || value > high) throw io::FileError("game.out_of_range"_msg(what(), value, low, high));
}

void check_count(auto what, std::size_t count, std::size_t limit) {
  if (count > limit) throw io::FileError("game.too_many"_msg(count, what(), limit));
}

// Tables and terminals cannot carry control characters, nor JSON anything but UTF-8.
void check_text(auto what, const std::string& text) {
  if (text.size() > limits::text_bytes) {
    throw io::FileError("game.text_too_long"_msg(text.size(), what(), limits::text_bytes));
  }
  if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; }) ||
      boost::nowide::utf::convert_string<char>(text.data(), text.data() + text.size()) != text) {
    throw io::FileError("game.unprintable"_msg(what()));
  }
}

void check_point(auto what, Point point, int reach) {
  check_range(what, point.x, -reach, reach);
  check_range(what, point.y, -reach, reach);
}

void check_rect(auto what, const Rect& rect, int side) {
  if (rect.x0 < 0 || rect.y0 < 0 || rect.x0 >= rect.x1 || rect.y0 >= rect.y1 || rect.x1 > side || rect.y1 > side) {
    throw io::FileError("game.bad_rectangle"_msg(what(), side));
  }
}

void check_sites(std::optional<int> count) { check_range("game.sites"_msg, count.value_or(0), 0, limits::sites); }

void check_island(const Island& island) {
  constexpr int most_tiles = limits::island_side * limits::island_side;
  if (island.name.empty()) throw io::FileError("game.no_name"_msg());
  check_text("game.name"_msg, island.name);
  check_text("game.base_name"_msg, island.base_name);
  check_text("game.path"_msg, island.path);
  check_range("game.land_tiles"_msg, island.land_tiles, 0, most_tiles);
  check_range("game.harbour_tiles"_msg, island.harbour_tiles.value_or(0), 0, most_tiles);
  check_range("game.land_tiles"_msg, island.largest_area.value_or(0), 0, most_tiles);
  check_text("game.label"_msg, island.label);
  for (const std::optional<int> count : island.sites.counts) check_sites(count);
  check_sites(island.sites.listed);
}

void check_template(const MapTemplate& map) {
  check_text("game.name"_msg, map.name);
  check_text("game.original_name"_msg, map.enlarges);
  check_text("game.path"_msg, map.path);
  check_range("game.extent"_msg, map.extent, 1, limits::world_side);
  check_rect("game.playable"_msg, map.playable, map.extent);
  check_range("game.placed_decorations"_msg, map.more_decorations.value_or(0), 0, limits::decorations);
  check_count("game.slots"_msg, map.slots.size(), limits::elements_per_template);
  check_count("game.fixed_islands"_msg, map.fixed.size(), limits::elements_per_template);
  check_count("game.spawns"_msg, map.spawns.size(), limits::elements_per_template);
  for (const Slot& slot : map.slots) check_point("game.slot_position"_msg, slot.position, limits::world_side);
  for (const Point spawn : map.spawns) check_point("game.spawn_position"_msg, spawn, limits::world_side);
  for (const FixedIsland& fixed : map.fixed) {
    check_text("game.fixed_path"_msg, fixed.path);
    check_text("game.label"_msg, fixed.label);
    check_point("game.fixed_position"_msg, fixed.position, limits::world_side);
    check_range("game.fixed_rotation"_msg, fixed.rotation, 0, 3);
    check_sites(fixed.sites);
    check_sites(fixed.preset_sites);
    for (const Preset preset : fixed.presets) check_sites(preset.site);
    if (fixed.own_fertilities) {
      check_count("game.resources"_msg, fixed.own_fertilities->size(), limits::resources_per_set);
    }
  }
}

void check_shape(const std::string& stem, const Shape& shape) {
  check_text("game.name"_msg, stem);
  check_range("game.square"_msg, shape.square, 1, limits::island_side);
  check_rect("game.active"_msg, shape.active_or_whole(), shape.square);
  for (const Outline& outline : shape.outlines) {
    if (outline.points.size() < 3) throw io::FileError("game.short_outline"_msg());
    for (const Point point : outline.points) check_point("game.outline_point"_msg, point, limits::island_side);
  }
  const Grid<bool>& grid = shape.active_cells;
  for (const int side : {grid.width, grid.height}) {
    check_range("game.grid_side"_msg, side, 0, limits::island_side / Shape::cell_side);
  }
  const int cells = grid.width * grid.height;
  check_range("game.grid_cells"_msg, std::ssize(grid.cells), cells, cells);
}

void check_deposit_counts(const DepositCounts& counts) {
  for (const auto& by_amount : counts) {
    for (const auto& by_size : by_amount) {
      for (const DepositCount count : by_size) {
        for (const int end : {count.least, count.most}) check_range("game.deposit_count"_msg, end, 0, limits::sites);
      }
    }
  }
}

void check_resources(const ResourceRules& rules) {
  for (const std::vector<ResourceSet>& sets : rules.sets) {
    check_count("game.sets"_msg, sets.size(), limits::resource_sets);
    if (!std::ranges::is_sorted(sets, {}, &ResourceSet::guid)) throw io::FileError("game.unsorted_sets"_msg());
    for (const ResourceSet& set : sets) {
      check_text("game.label"_msg, set.label);
      check_count("game.resources"_msg, set.resources.size(), limits::resources_per_set);
    }
  }
  for (const Decorations& decorations : rules.decorations) {
    check_count("game.decorations"_msg, decorations.paths.size(), limits::decorations);
    check_range("game.placed_decorations"_msg, decorations.placed, 0, limits::decorations);
    for (const std::string& path : decorations.paths) check_text("game.path"_msg, path);
  }
  check_deposit_counts(rules.deposit_counts);
  check_deposit_counts(rules.oil_counts);
  check_count("game.resource_names"_msg, rules.names.size(), limits::resource_names);
  for (const ResourceName& name : rules.names) {
    for (const auto& [language, text] : name.texts) {
      check_text("game.name"_msg, language);
      check_text("game.name"_msg, text);
    }
  }
}

}  // namespace

std::string Island::family() const { return base_name.empty() ? stem_of(path) : base_name; }

std::string stem_of(std::string_view path) {
  path.remove_prefix(path.find_last_of("/\\") + 1);
  return std::string(path.substr(0, path.rfind('.')));
}

void validate(const Game& game) {
  check_count("game.islands"_msg, game.islands.size(), limits::islands);
  check_count("game.templates"_msg, game.templates.size(), limits::templates);
  check_count("game.shapes"_msg, game.shapes.size(), limits::shapes);
  std::set<std::pair<Region, std::string>> names;
  for (const Island& island : game.islands) {
    io::within("game.island"_msg(island.name), [&] {
      check_island(island);
      if (!names.emplace(island.region, io::to_lower(island.name)).second) throw io::FileError("game.twice"_msg());
    });
  }
  if (!std::ranges::is_sorted(game.islands, {}, &Island::path)) throw io::FileError("game.unsorted_islands"_msg());
  for (const MapTemplate& map : game.templates) io::within("game.template"_msg(map.name), [&] { check_template(map); });
  std::size_t points = 0;
  for (const auto& entry : game.shapes) {
    io::within("game.shape"_msg(entry.first), [&] { check_shape(entry.first, entry.second); });
    for (const Outline& outline : entry.second.outlines) points += outline.points.size();
  }
  check_count("game.outline_points"_msg, points, limits::outline_points);
  if (game.resources) check_resources(*game.resources);
}

}  // namespace annoseed::data
