#include "api/pictures/terrain_input.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>

#include "data/pack/pack.hpp"
#include "data/shape_key.hpp"
#include "extract/install/game_files.hpp"
#include "extract/terrain/ctt_mosaic.hpp"
#include "extract/terrain/ctt_page.hpp"
#include "extract/terrain/island_terrain.hpp"
#include "io/error.hpp"
#include "render/island/island_art.hpp"

namespace annoseed::api {
namespace {

render::Relief relief_from(extract::HeightField field) {
  const int side = field.samples.width;
  return {{side, side, std::move(field.samples.cells)}, field.samples_per_tile};
}

render::Relief relief_from(extract::IslandGrids grids) {
  data::Terrain terrain = to_terrain(grids);
  render::Relief relief = relief_from(std::move(*grids.heights));
  relief.ground = {terrain.side, terrain.side, std::move(terrain.ground)};
  return relief;
}

/// A map's .a7t has the same parts as an island's .a7m, but they hold only the level floor of its sea.
bool is_empty_sea(const extract::IslandGrids& grids) {
  if (!grids.heights) return false;
  const auto [lowest, highest] = std::ranges::minmax(grids.heights->samples.cells);
  return lowest == highest;
}

/// Loose files say neither how large their island is nor where it belongs, but their path often names it.
std::string stem_named_in(const io::Path& path) {
  std::string stem;
  for (const io::Path& part : boost::filesystem::canonical(path)) {
    const std::string name = io::to_lower(part.stem().string());
    if (data::builtin_pack().game().shapes.contains(name)) stem = name;
  }
  return stem;
}

data::Region region_by_name(const io::Path& path) {
  const std::string stem = stem_named_in(path);
  return stem.empty() ? data::Region::Old : render::home_region(data::builtin_pack().game(), stem);
}

}  // namespace

TerrainInput read_island_file(const io::Path& path) {
  const io::LoadedFile file(path);
  const auto read = [&] {
    extract::IslandGrids grids = extract::read_island_grids(file.bytes());
    if (is_empty_sea(grids)) throw io::FileError("thumbnail.no_island"_msg(grids.side));
    return relief_from(std::move(grids));
  };
  return {io::within(path.string(), read), region_by_name(path)};
}

TerrainInput read_page_file(const io::Path& path, int level) {
  const io::LoadedFile file(path);
  return {io::within(path.string(), [&] { return relief_from(extract::read_ctt_page(file.bytes(), level)); }),
          region_by_name(path)};
}

std::optional<int> level_of_page(const io::Path& path) {
  const std::string folder = boost::filesystem::canonical(path).parent_path().filename().string();
  return folder.size() == 1 && folder <= "7" ? io::parse_number<int>(folder) : std::nullopt;
}

TerrainInput read_pages_folder(const io::Path& folder, int side) {
  const io::Path below = folder / "normalmaps";
  const rda::Tree files = rda::Tree::of_folder(boost::filesystem::is_directory(below) ? below : folder);
  const auto& shapes = data::builtin_pack().game().shapes;
  const auto known = shapes.find(stem_named_in(folder));
  const extract::CttPyramid pyramid(files, "",
                                    known == shapes.end() ? std::nullopt : std::optional(known->second.square));
  return {relief_from(pyramid.mosaic(pyramid.level_for(side))), region_by_name(folder)};
}

TerrainInput read_installed_island(const io::Path& install, const std::string& name, int side) {
  const rda::Tree files = rda::Tree::open(install, rda::Tree::Archives::GameData);
  extract::Warnings about_other_islands;
  const data::Game game = extract::read_game_files(files, data::builtin_pack().game(), about_other_islands);
  const std::string path = extract::island_path(game, name);
  extract::IslandGrids grids = files.read(path, extract::read_island_grids);
  const std::string pages = extract::normalmaps_folder(path);
  if (!grids.heights || !files.paths(pages).empty()) {
    const extract::CttPyramid pyramid(files, pages, grids.side);
    grids.heights = pyramid.mosaic(pyramid.level_for(side));
  }
  return {relief_from(std::move(grids)), render::home_region(game, shape_key(game, path))};
}

}  // namespace annoseed::api
