#include <cmath>
#include <numeric>
#include <tuple>

#include "data/pack/outline_tracing.hpp"
#include "extract/assets/resource_details.hpp"
#include "extract/terrain/island_terrain.hpp"
#include "test/support/install_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(extract_terrain_island)

using data::Ground;

extract::IslandGrids grids_of(const DbNode& gamedata) { return extract::read_island_grids(write_filedb(gamedata, 2)); }

extract::IslandGrids sample_grids(const std::string& path) {
  return extract::read_island_grids(io::LoadedFile(shared_path("samples/" + path)).bytes());
}

BOOST_AUTO_TEST_CASE(gives_each_tile_its_height_and_ground) {
  const data::Terrain terrain = to_terrain(grids_of(gamedata_document(40, 33, true)));  // 40 pads the rows of bits.
  const auto is = [&](int x, int y, int height, Ground ground) {
    return terrain.heights[y * 40 + x] == height && terrain.ground[y * 40 + x] == ground;
  };
  BOOST_TEST(terrain.side == 40);
  BOOST_TEST(is(7, 0, -64, Ground::Harbour));
  BOOST_TEST(is(39, 39, -64, Ground::Unbuildable));
  BOOST_TEST(is(5, 5, 16, Ground::Buildable));
  BOOST_TEST(is(6, 5, 16, Ground::Unbuildable));
  BOOST_TEST(is(35, 20, 16, Ground::River));
}

BOOST_AUTO_TEST_CASE(land_just_above_the_sea_stays_land) {
  extract::IslandGrids grids = grids_of(gamedata_document(16, 0));
  grids.heights->samples.at(1, 1) = 1.0F / 128;
  grids.heights->samples.at(3, 1) = 0;
  BOOST_TEST(to_terrain(grids).heights[0] == 1);
  BOOST_TEST(to_terrain(grids).heights[1] == 0);
}

BOOST_AUTO_TEST_CASE(sparse_areas_equal_dense_ones) {
  const extract::IslandGrids dense = grids_of(gamedata_document(72, 2500, true, AreaForm::Dense));
  const extract::IslandGrids sparse =
      extract::read_island_grids(write_a7m(gamedata_document(72, 2500, true, AreaForm::Sparse)));
  BOOST_TEST((sparse.buildable.cells == dense.buildable.cells));
  BOOST_TEST(count_tiles(sparse).land == 2500);
}

BOOST_AUTO_TEST_CASE(the_estimate_leaves_out_land_within_three_tiles_of_harbour) {
  using Mask = data::Grid<bool>;
  extract::IslandGrids grids{20, Mask::square(20, true), Mask::square(20, false), Mask::square(20, true)};
  grids.dry.at(10, 10) = false;
  grids.dry.at(0, 0) = false;
  grids.river.at(19, 19) = true;
  const extract::TileCounts tiles = count_tiles(grids);
  BOOST_TEST(tiles.harbour == 2);
  BOOST_TEST(tiles.land == 400 - 2 - 1);
  BOOST_TEST(tiles.estimate == 400 - 7 * 7 - 4 * 4 - 1);
}

/// A plateau whose four lowest rows are a beach, with harbour water below them and a straight coast line at y = 6.5.
DbNode gamedata_with_coast(float from_x, float to_x, int knots = 2) {
  DbNode curve = db_tag("BezierCurve");
  for (int i = 0; i < knots; ++i)
    curve.children.push_back(db_tag("", {db_numbers<float>("p", i % 2 == 0 ? from_x : to_x, 0, 6.5)}));
  const DbNode line = db_tag("", {db_tag("BezierPath", {db_tag("Path", {curve})}), db_tag("CoastLine")});
  const DbNode area = db_tag("", {db_tag("AreaObjectManager", {db_tag("EditorObject", {db_tag("objects", {line})})})});
  DbNode gamedata = gamedata_document(32, 24 * 24);
  gamedata.at("GameSessionManager")
      .children.push_back(db_tag("AreaManagerData", {db_tag("", {db_bytes("Data", write_filedb(area, 1))})}));
  return gamedata;
}

BOOST_AUTO_TEST_CASE(a_harbour_begins_at_its_coast_line) {
  const auto land_with_line_to = [](float x) {
    extract::IslandGrids grids = grids_of(gamedata_with_coast(4, x));
    for (int i = 0; i < 4 * 32; ++i) grids.buildable.cells[i] = true;
    return std::ranges::count(plan_ground(grids).cells, Ground::Buildable);
  };
  BOOST_TEST(land_with_line_to(28) == 20 * 24);              // The line covers rows 5 to 7, and row 4 is seaward of it.
  BOOST_TEST(land_with_line_to(10) == 24 * 24 - 3 * 7 - 1);  // One that is too short takes only its own tiles.
}

BOOST_AUTO_TEST_CASE(a_coast_line_that_cannot_be_is_refused) {
  for (const float x : {1e9F, std::nanf("")}) {
    BOOST_TEST(contains(error_of([&] { grids_of(gamedata_with_coast(4, x)); }), "/p puts a coast line far outside"));
  }
  BOOST_TEST(contains(error_of([] { grids_of(gamedata_with_coast(-60, 60, 1000)); }), "longer than any island's"));
}

BOOST_AUTO_TEST_CASE(real_terrain_gives_the_building_area_and_harbours_of_the_published_outlines) {
  if (skip_without_shared()) return;
  for (const auto& [path, land, harbour] : {std::tuple("filedb/game/colony01_s_05_gamedata.data", 5052, 2632),
                                            std::tuple("a7m/game/colony01_s_07.a7m", 3376, 1219),
                                            std::tuple("filedb/game/brokentags_gamedata.data", 11372, 3065)}) {
    const data::Grid<Ground> ground = plan_ground(sample_grids(path));
    BOOST_TEST(std::abs(std::ranges::count(ground.cells, Ground::Buildable) - land) * 200 <= land, path);
    BOOST_TEST(std::abs(std::ranges::count(ground.cells, Ground::Harbour) - harbour) * 50 <= harbour, path);
  }
}

BOOST_AUTO_TEST_CASE(real_files_give_the_built_in_slots_and_presets) {
  if (skip_without_shared()) return;
  const io::LoadedFile island(shared_path("samples/a7minfo/mod/moderate_c_01.a7minfo"));
  const io::LoadedFile map(shared_path("samples/a7tinfo/game/moderate_c_01.a7tinfo"));
  const data::Pack& pack = data::builtin_pack();
  std::vector<data::PlanSlot> slots = extract::read_slots(island.bytes()).value();
  std::erase_if(slots, [](const data::PlanSlot& slot) { return slot.kind == data::SlotKind::River; });  // the mod's
  BOOST_TEST((slots == pack.plan("moderate_c_01").value().slots));
  const data::FixedIsland& known =
      std::ranges::find(pack.game().templates, "moderate_c_01", &data::MapTemplate::name)->fixed[0];
  BOOST_TEST(known.presets.size() == 42U);
  BOOST_TEST(
      (extract::read_presets(map.bytes(), known.position, extract::read_site_ids(island.bytes())) == known.presets));
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_field) {
  const auto with = [](const std::string& path, io::Bytes value) {
    DbNode gamedata = gamedata_document(32, 100, false, AreaForm::Sparse);
    gamedata.at("GameSessionManager/" + path).value = std::move(value);
    return error_of([&] { extract::read_island_grids(write_a7m(gamedata)); });
  };
  BOOST_TEST(with("WorldManager/Water/bits", {1}) ==
             "gamedata.data: GameSessionManager/WorldManager/Water/bits has 1 bytes instead of 128");
  BOOST_TEST(contains(with("TerrainManager/WorldSize", packed<int>({1 << 30, 1 << 30})), "square of 1 to 2048"));
  BOOST_TEST(contains(with("TerrainManager/HeightMap/Width", packed<int>({64})), "is 64 x 65 instead of 65 x 65"));
  BOOST_TEST(contains(with("AreaIDs/block/x", packed<std::int16_t>({0})), "block size of 1 to 256"));
  BOOST_TEST(contains(error_of([] { extract::read_island_grids(write_rda({})); }), "holds no gamedata.data"));
}

BOOST_AUTO_TEST_CASE(refuses_sparse_blocks_outside_the_grid_or_without_end) {
  const auto with_blocks = [](int count, int x) {
    DbNode gamedata = gamedata_document(32, 100, false, AreaForm::Sparse);
    std::vector<DbNode>& blocks = gamedata.at("GameSessionManager/AreaIDs").children;
    blocks.insert(blocks.end() - 1, count, db_tag("block", {db_numbers("mode", 2), db_numbers("x", x)}));
    return error_of([&] { grids_of(gamedata); });
  };
  BOOST_TEST(contains(with_blocks(1, 32), "lies outside the grid"));
  BOOST_TEST(contains(with_blocks(1, -16), "lies outside the grid"));
  BOOST_TEST(contains(with_blocks(100, 0), "more blocks than fit"));
}

struct RealIsland {
  std::string path;
  std::array<long, 6> tiles;    // dry, river, buildable, harbour, land, estimate
  std::array<long, 9> heights;  // side, min, max, index of max, sum, and at (0, 0), (N, N), (100, 150), (150, 100)
};

const std::vector<RealIsland> real_islands{{"filedb/game/community_island_gamedata.data",
                                            {50061, 0, 32326, 3920, 28406, 27907},
                                            {320, -1097, 5162, 216 + 515 * 640, -21447975, -1023, 275, -291, 789}},
                                           {"filedb/game/brokentags_gamedata.data",
                                            {28857, 1318, 15735, 2764, 11653, 11320},
                                            {320, -1442, 4276, 166 + 207 * 640, -187481100, -1023, -352, -309, -292}},
                                           {"filedb/game/ggj_gamedata.data",
                                            {55123, 3353, 30688, 4405, 22937, 22443},
                                            {384, -1023, 5066, 306 + 286 * 768, -149365492, -1023, 594, -991, -925}},
                                           {"filedb/game/renamedtags_gamedata.data",
                                            {7313, 0, 1054, 886, 168, 144},
                                            {128, -1023, 2380, 62 + 109 * 256, -17212882, -1023, 39, -301, -169}},
                                           {"filedb/game/goodwill_gamedata.data",
                                            {6553, 0, 4447, 2028, 2419, 2192},
                                            {192, -1280, 1725, 191 + 152 * 384, -87392000, -1022, 403, -855, -639}},
                                           {"filedb/game/filedb_gamedata.data",
                                            {47652, 0, 33032, 6128, 26904, 26125},
                                            {320, -1023, 5051, 407 + 92 * 640, -19647724, -1023, 212, -261, -268}},
                                           {"filedb/game/colony01_s_05_gamedata.data",
                                            {7693, 0, 7665, 2339, 5326, 5046},
                                            {192, -1023, 545, 64 + 163 * 384, -95920452, -1023, 89, -353, -1023}},
                                           {"a7m/game/colony01_s_07.a7m",
                                            {7727, 0, 4598, 1099, 3499, 3370},
                                            {192, -1023, 2685, 213 + 141 * 384, -82150808, -1023, 1329, -935, -746}}};

BOOST_AUTO_TEST_CASE(real_islands_give_the_reference_counts_and_heights) {
  if (skip_without_shared()) return;
  for (const RealIsland& island : real_islands) {
    BOOST_TEST_INFO_SCOPE(island.path);
    const extract::IslandGrids grids = sample_grids(island.path);
    const extract::TileCounts counts = count_tiles(grids);
    const auto set_in = [](const extract::Grid<bool>& mask) {
      return std::count(mask.cells.begin(), mask.cells.end(), true);
    };
    const std::array<long, 6> tiles{set_in(grids.dry), set_in(grids.river), set_in(grids.buildable),
                                    counts.harbour,    counts.land,         counts.estimate};
    BOOST_TEST(tiles == island.tiles, boost::test_tools::per_element());

    const extract::Grid<float>& map = grids.heights->samples;
    const auto raw = [](double height) { return std::lround(height * 128); };
    const auto highest = std::ranges::max_element(map.cells);
    const std::array<long, 9> heights{grids.side,
                                      raw(std::ranges::min(map.cells)),
                                      raw(*highest),
                                      highest - map.cells.begin(),
                                      raw(std::accumulate(map.cells.begin(), map.cells.end(), 0.0)),
                                      raw(map.at(0, 0)),
                                      raw(map.at(grids.side, grids.side)),
                                      raw(map.at(100, 150)),
                                      raw(map.at(150, 100))};
    BOOST_TEST(heights == island.heights, boost::test_tools::per_element());

    const data::Terrain terrain = to_terrain(grids);
    const io::Bytes encoded = data::encode_terrain(terrain);
    BOOST_TEST(encoded.size() <= 0.6 * grids.side * grids.side);
    BOOST_TEST((data::decode_terrain(encoded) == terrain));
  }
}

BOOST_AUTO_TEST_CASE(reads_a_mods_island_which_is_one_stored_block) {
  if (skip_without_shared()) return;
  BOOST_TEST(count_tiles(sample_grids("a7m/mod/colony01_s_07_skinned.a7m")).estimate == 3370);
}

BOOST_AUTO_TEST_CASE(a_traced_coast_lies_where_the_games_picture_has_it) {
  if (skip_without_shared()) return;
  const auto bounds = [](const std::vector<data::Outline>& outlines) {
    const auto size = [](const data::Outline& outline) { return outline.points.size(); };
    const std::vector<data::Point> coast = std::ranges::max(outlines, {}, size).points;
    const auto [left, right] = std::ranges::minmax(coast, {}, &data::Point::x);
    const auto [bottom, top] = std::ranges::minmax(coast, {}, &data::Point::y);
    return std::array{left.x, right.x, bottom.y, top.y};
  };
  const auto pictured = bounds(data::builtin_pack().game().shapes.at("community_island").outlines);
  const auto traced = bounds(data::trace_outlines(to_terrain(sample_grids(real_islands[0].path)), {160, 168}));
  for (std::size_t i = 0; i < 4; ++i) BOOST_TEST(std::abs(traced[i] - pictured[i]) <= 3);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
