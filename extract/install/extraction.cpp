#include "extract/install/extraction.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>

#include "data/pack/borrowing.hpp"
#include "data/shape_key.hpp"
#include "data/worlds.hpp"
#include "extract/assets/info_files.hpp"
#include "extract/assets/island_names.hpp"
#include "extract/assets/resource_details.hpp"
#include "extract/terrain/island_terrain.hpp"
#include "io/error.hpp"
#include "io/parallel.hpp"

namespace annoseed::extract {
namespace {

/// What an island's own files gave, up to the first failure.
struct IslandSurvey {
  std::optional<data::Shape> shape;
  std::optional<TileCounts> tiles;
  bool has_river = false;
  int harbour_tiles = 0;
  int largest_area = 0;
  io::Bytes plan;  // empty where nothing can be built
  io::Bytes terrain;
  std::optional<io::Message> failure;
};

IslandSurvey survey_island(const rda::Tree& install, const std::string& path) {
  IslandSurvey survey;
  try {
    survey.shape = install.read(path + "info", read_island_info);
    IslandGrids grids = install.read(path, read_island_grids);
    survey.tiles = count_tiles(grids);
    data::Plan plan{plan_ground(grids)};
    survey.harbour_tiles = static_cast<int>(std::ranges::count(plan.ground.cells, data::Ground::Harbour));
    survey.largest_area = pieces_of(plan.ground, data::Ground::Buildable).largest_size();
    survey.has_river = std::ranges::count(grids.river.cells, true) > 0;
    if (grids.side != survey.shape->square) {
      throw io::FileError("extract.sides_differ"_msg(path, grids.side, survey.shape->square));
    }
    if (auto slots = install.read(path + "info", read_slots)) {
      plan.slot_source = data::SlotSource::Own;
      plan.slots = std::move(*slots);
    }
    if (survey.largest_area > 0) survey.plan = encode_plan(plan);
    add_heights_from_pages(grids, install, path);
    survey.terrain = data::encode_terrain(to_terrain(grids));
  } catch (const io::FileError& error) {
    survey.failure = error.message();
  }
  return survey;
}

std::set<std::string> decoration_files(const data::Game& game) {
  std::set<std::string> paths;
  if (!game.resources) return paths;
  for (const data::Decorations& decorations : game.resources->decorations)
    paths.insert(decorations.paths.begin(), decorations.paths.end());
  return paths;
}

/// Each file once, the pools' islands first.
std::vector<std::string> island_files(const data::Game& game) {
  std::vector<std::string> paths;
  std::set<std::string> seen{""};
  const auto add = [&](const std::string& path) {
    if (seen.insert(path).second) paths.push_back(path);
  };
  for (const data::Island& island : game.islands) {
    if (!island.is_character()) add(island.path);
  }
  for (const data::Island& island : game.islands) add(island.path);
  for (const data::MapTemplate& map : game.templates) {
    for (const data::FixedIsland& fixed : map.fixed) add(fixed.path);
  }
  for (const std::string& path : decoration_files(game)) add(path);
  if (paths.size() > data::limits::shapes) {
    throw io::FileError("extract.too_many_islands"_msg(paths.size(), data::limits::shapes));
  }
  return paths;
}

/// The estimate is some 0.2% off, so one that is 2% off means that the island has changed.
bool confirms(int estimate, int count_from_game) {
  return std::abs(estimate - count_from_game) * 50 <= count_from_game;
}

void settle_tiles(data::Island& island, const IslandSurvey& survey, const data::Game& known) {
  const data::Island* same = known_island(island, known);
  const data::TileSource known_source = same != nullptr ? same->tile_source : data::TileSource::None;
  if (!survey.tiles && known_source == data::TileSource::None) {
    throw io::FileError("extract.cannot_score"_msg(survey.failure.value(), island.name));
  }
  const bool keep_known =
      !survey.tiles || (known_source == data::TileSource::Game && confirms(survey.tiles->estimate, same->land_tiles));
  island.land_tiles = keep_known ? same->land_tiles : survey.tiles->estimate;
  island.tile_source = keep_known ? known_source : data::TileSource::Estimate;
  if (!survey.tiles) return;
  island.harbour_tiles = survey.harbour_tiles;
  island.largest_area = survey.largest_area;
}

/// The game's own river islands say so in their file names. A mod's need not.
void mark_river(data::Island& island, const std::vector<data::Island>& islands) {
  island.river = true;
  const auto has_the_name = [&](const data::Island& other) {
    return other.region == island.region && io::equal_ignoring_case(other.name, island.name + "R");
  };
  if (std::ranges::none_of(islands, has_the_name)) island.name += 'R';
}

void add_pictures(Extraction& result, const std::vector<std::string>& paths,
                  std::map<std::string, IslandSurvey>& surveys) {
  const std::set<std::string> decorations = decoration_files(result.game);
  std::map<std::string, std::string> path_by_stem;
  for (const std::string& path : paths) {
    IslandSurvey& survey = surveys.at(path);
    const auto [first, is_new] = path_by_stem.emplace(data::stem_of(path), rda::normal_path(path));
    if (!is_new && first->second == rda::normal_path(path)) continue;
    const std::string key = is_new ? first->first : data::namesake_key(path);
    if (survey.shape) result.game.shapes.insert_or_assign(key, *survey.shape);
    if (!survey.plan.empty()) result.plans.emplace(key, std::move(survey.plan));
    if (!survey.failure) {
      result.terrains.emplace(key, std::move(survey.terrain));
    } else if (!decorations.contains(path)) {  // A rock is drawn well enough from its mask.
      result.warnings.push_back("extract.no_picture"_msg(*survey.failure, first->first));
    }
  }
}

}  // namespace

Extraction extract_install(const rda::Tree& install, const data::Game& known, const IslandProgress& progress) {
  Extraction result;
  result.game = read_game_files(install, known, result.warnings);
  result.doubts = result.warnings;

  const std::vector<std::string> paths = island_files(result.game);
  std::map<std::string, IslandSurvey> surveys;
  for (const std::string& path : paths) surveys[path];
  std::atomic<std::size_t> done = 0;
  io::parallel_for(paths.size(), [&](std::size_t i) {
    surveys.at(paths[i]) = survey_island(install, paths[i]);
    if (progress) progress(++done, paths.size());
  });

  for (data::Island& island : result.game.islands) {
    if (island.is_character()) continue;
    const IslandSurvey& survey = surveys.at(island.path);
    settle_tiles(island, survey, known);
    if (survey.has_river && !island.river && is_usual(island.region) && known_island(island, known) == nullptr)
      mark_river(island, result.game.islands);
  }
  add_pictures(result, paths, surveys);
  borrow_missing(result.game, known);
  borrow_absent_worlds(result.game, known);
  io::within(install.name(), [&] { data::validate(result.game); });
  return result;
}

}  // namespace annoseed::extract
