#include "extract/terrain/island_grids.hpp"

#include <cstdint>

#include "data/game.hpp"
#include "extract/terrain/coast_lines.hpp"
#include "filedb/document.hpp"
#include "io/error.hpp"
#include "rda/tree.hpp"

namespace annoseed::extract {
namespace {

using filedb::Node;

void expect_square(const Node& grid, std::string_view width_name, std::string_view height_name, int side) {
  const int width = grid.attribute(width_name).integer();
  const int height = grid.attribute(height_name).integer();
  if (width != side || height != side) throw grid.error("terrain.grid_size"_msg(width, height, side));
}

bool holds_data(const Node& grid, std::string_view attribute_name) {
  const auto attribute = grid.find_attribute(attribute_name);
  return attribute && !attribute->bytes().empty();
}

Grid<bool> read_bit_grid(const Node& grid, int side) {
  expect_square(grid, "x", "y", side);
  const std::size_t row_bytes = (side + 31) / 32 * std::size_t{4};
  const io::ByteView bits = grid.attribute("bits").bytes_of_size(row_bytes * side);
  auto mask = Grid<bool>::square(side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) mask.at(x, y) = (bits[y * row_bytes + x / 8] >> (x % 8) & 1) != 0;
  }
  return mask;
}

/// 0 is no area and 1 the unbuildable one.
bool is_buildable_area(int id) { return static_cast<std::uint16_t>(id) > 1; }

Grid<bool> read_dense_areas(const Node& grid, int side) {
  const auto ids = grid.attribute("val").values<std::uint16_t>(static_cast<std::size_t>(side) * side);
  auto mask = Grid<bool>::square(side);
  for (std::size_t i = 0; i < ids.size(); ++i) mask.cells[i] = is_buildable_area(ids[i]);
  return mask;
}

/// A list of blocks: one that opens it with their size and the background, then patches and uniform ones.
Grid<bool> read_sparse_areas(const Node& grid, int side) {
  enum Mode { End = 0, Open = 1, Uniform = 2 };
  Grid<bool> mask;
  data::Point size;
  int blocks_left = 0;
  for (const Node& block : grid.children()) {
    if (!block.is_tag() || block.name() != "block") continue;
    const auto mode = block.find_attribute("mode");  // A patch has none.
    const data::Point xy{block.integer_or_zero("x"), block.integer_or_zero("y")};
    const bool fill = is_buildable_area(block.integer_or_zero("default"));
    if (mode && mode->integer() == End) break;
    if (mask.cells.empty()) {
      if (!mode || mode->integer() != Open || std::min(xy.x, xy.y) < 1 || std::max(xy.x, xy.y) > 256) {
        throw block.error("terrain.first_block"_msg());
      }
      mask = Grid<bool>::square(side, fill);
      size = xy;
      blocks_left = (side / size.x + 1) * (side / size.y + 1);
      continue;
    }
    if (mode && mode->integer() != Uniform) throw block.error("terrain.block_mode"_msg(mode->integer()));
    if (std::min(xy.x, xy.y) < 0 || std::max(xy.x, xy.y) >= side) throw block.error("terrain.block_outside"_msg());
    if (--blocks_left < 0) throw grid.error("terrain.too_many_blocks"_msg());
    const auto ids =
        mode ? std::vector<std::uint16_t>{} : block.attribute("values").values<std::uint16_t>(size.x * size.y);
    for (int y = 0; y < std::min(size.y, side - xy.y); ++y) {
      for (int x = 0; x < std::min(size.x, side - xy.x); ++x) {
        mask.at(xy.x + x, xy.y + y) = mode ? fill : is_buildable_area(ids[y * size.x + x]);
      }
    }
  }
  if (mask.cells.empty()) throw grid.error("terrain.no_blocks"_msg());
  return mask;
}

Grid<bool> read_buildable(const Node& grid, int side) {
  expect_square(grid, "x", "y", side);
  return grid.integer_or_zero("SparseEnabled") != 0 ? read_sparse_areas(grid, side) : read_dense_areas(grid, side);
}

/// The file's last row and column are zeros, not terrain.
HeightField read_height_map(const Node& map, int side) {
  constexpr float units_per_tile = 128;
  const int stored_side = 2 * side + 1;
  expect_square(map, "Width", "Height", stored_side);
  const auto stored =
      map.attribute("HeightMap").values<std::int16_t>(static_cast<std::size_t>(stored_side) * stored_side);
  HeightField field{Grid<float>::square(2 * side), 2};
  for (int y = 0; y < 2 * side; ++y) {
    for (int x = 0; x < 2 * side; ++x) field.samples.at(x, y) = stored[y * stored_side + x] / units_per_tile;
  }
  return field;
}

IslandGrids read_gamedata(io::ByteView file) {
  const filedb::Document document(file);
  const Node session = document.root().tag("GameSessionManager");
  const Node terrain = session.tag("TerrainManager");
  const Node world = session.tag("WorldManager");
  const auto size = terrain.attribute("WorldSize").values<std::int32_t>(2);
  const int side = size[0];
  if (side != size[1] || side < 1 || side > data::limits::island_side) {
    throw terrain.error("terrain.world_size"_msg(size[0], size[1], data::limits::island_side));
  }
  const auto rivers = world.find_tag("RiverGrid");
  const auto heights = terrain.find_tag("HeightMap");
  IslandGrids grids{.side = side, .dry = read_bit_grid(world.tag("Water"), side)};
  grids.river = rivers && holds_data(*rivers, "bits") ? read_bit_grid(*rivers, side) : Grid<bool>::square(side);
  grids.buildable = read_buildable(session.tag("AreaIDs"), side);
  grids.coast = read_coast_band(session, side);
  if (heights && holds_data(*heights, "HeightMap")) grids.heights = read_height_map(*heights, side);
  return grids;
}

}  // namespace

IslandGrids read_island_grids(io::ByteView file) {
  constexpr std::string_view member = "gamedata.data";
  constexpr std::uint64_t most_gamedata_bytes = 128 << 20;  // A large island has under 4 MB.
  if (!rda::is_archive(file)) return read_gamedata(file);
  std::optional<rda::Entry> gamedata;
  rda::for_each_entry(file, [&](const rda::Entry& entry) {
    if (!entry.deleted && rda::normal_path(entry.path) == member) gamedata = entry;
  });
  if (!gamedata) throw io::FileError("terrain.no_member"_msg(member));
  return io::within(member, [&] { return read_gamedata(gamedata->read(most_gamedata_bytes).bytes); });
}

}  // namespace annoseed::extract
