#include <limits>
#include <numeric>

#include "extract/terrain/ctt_mosaic.hpp"
#include "extract/terrain/ctt_page.hpp"
#include "extract/terrain/island_terrain.hpp"
#include "test/support/format_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(extract_terrain_ctt)

constexpr double stored_step = 256.0 / 65535;

DbNode flat_page(int top_side, double height) {
  return ctt_document(top_side, [&](int, int) { return height; });
}

std::string refusal(const io::Bytes& file) {
  return error_of([&] { extract::decode_ctt(file); });
}

/// A page of an island whose height at tile (x, y) is x / 2 - y / 4.
io::Bytes sloping_page(int level, int page_x, int page_y) {
  const auto tile = [&](int page, int top_sample) {
    return (512 * page + 8 * top_sample + 3.5 - 8) * (1 << level) / 32;
  };
  return write_ctt(ctt_document(66, [&](int x, int y) { return tile(page_x, x) / 2 - tile(page_y, y) / 4; }));
}

BOOST_AUTO_TEST_CASE(a_code_of_the_finest_layer_moves_its_sample_by_a_256th) {
  DbNode page = flat_page(4, 3);
  page.at("HeightMap/Deltas//Data/map").value[32 * 20 + 10] += 16;
  const extract::Grid<float> heights = extract::decode_ctt(write_ctt(page, 1));
  BOOST_TEST(heights.width == 32);
  BOOST_CHECK_SMALL(heights.at(11, 20) - 3.0, stored_step);
  BOOST_CHECK_SMALL(heights.at(10, 20) - heights.at(11, 20) - 16.0 / 256, 0.0002);
  BOOST_TEST(extract::read_ctt_page(write_ctt(page), 0).samples.at(2, 12) == heights.at(10, 20));
}

BOOST_AUTO_TEST_CASE(refuses_damaged_pages) {
  const auto with = [](std::string_view path, io::Bytes value) {
    DbNode page = flat_page(4, 0);
    page.at(path).value = std::move(value);
    return refusal(write_ctt(page));
  };
  BOOST_TEST(refusal(bytes_of("PNG")) == "is not a .ctt file");
  BOOST_TEST(contains(refusal(patched(write_ctt(flat_page(4, 0)), 4, 0xFFFFFFFF)), "the limit is 16777216"));
  BOOST_TEST(contains(with("HeightMap/Downsampled/width", packed<int>({1 << 30})), "Downsampled is 1073741824 x 4"));
  BOOST_TEST(contains(with("HeightMap/Downsampled/map", {}), "Downsampled/map has 0 bytes instead of 32"));
  BOOST_TEST(contains(with("HeightMap/Deltas//QuantBits", packed<int>({0})), "has 0 QuantBits"));
  for (const float scale : {0.0F, std::numeric_limits<float>::quiet_NaN()}) {
    BOOST_TEST(contains(with("HeightMap/Deltas//ScaleFactor", packed<float>({scale})), "has a ScaleFactor of"));
  }
  DbNode coarsest_first = flat_page(4, 0);
  std::ranges::reverse(coarsest_first.at("HeightMap/Deltas").children);
  BOOST_TEST(contains(refusal(write_ctt(coarsest_first)), "is 32 samples wide instead of 8"));
}

BOOST_AUTO_TEST_CASE(a_mosaic_fills_gaps_from_coarser_levels) {
  const TempFolder folder;
  folder.write("2/0x0.ctt", sloping_page(2, 0, 0));
  folder.write("1/0x1.ctt", sloping_page(1, 0, 1));
  folder.write("0/1x0.ctt", write_ctt(flat_page(66, 50)));
  folder.write("0/readme.txt", "not a page");
  const rda::Tree files = rda::Tree::of_folder(folder.path());
  const extract::CttPyramid pyramid(files, "", 40);
  const extract::HeightField field = pyramid.mosaic(0);
  BOOST_TEST_REQUIRE(field.samples.width == 40 * 32);
  double worst = 0;
  for (int y = 32; y < field.samples.width; y += 7) {  // A page's edge is reflected, which bends the slope there.
    for (int x = 32; x < field.samples.width; x += 7) {
      const bool on_flat_page = x / 512 == 1 && y < 512;
      worst = std::max(worst, std::abs(field.samples.at(x, y) - (on_flat_page ? 50 : (x / 2.0 - y / 4.0) / 32)));
    }
  }
  BOOST_TEST(worst < 0.03);

  const extract::Normal normal = field.normal(200, 700);
  BOOST_CHECK_SMALL(normal.x / normal.up + 0.5, 0.01);
  BOOST_CHECK_SMALL(normal.y / normal.up - 0.25, 0.01);

  BOOST_TEST(extract::CttPyramid(files, "").side_in_tiles() == 64);
  BOOST_TEST(pyramid.level_for(100) == 2);
  BOOST_TEST(pyramid.level_for(640) == 1);
  BOOST_TEST(pyramid.level_for(641) == 0);
}

BOOST_AUTO_TEST_CASE(a_mosaic_stays_within_its_limit) {
  const TempFolder folder;
  folder.write("7/0x0.ctt", "read only when drawn");
  const rda::Tree files = rda::Tree::of_folder(folder.path());
  const extract::CttPyramid pyramid(files, "");
  BOOST_TEST(pyramid.level_for(1'000'000) == 3);
  BOOST_TEST(contains(error_of([&] { pyramid.mosaic(0); }), "span 65536 samples; the limit is 8192"));
  BOOST_TEST(contains(error_of([&] { pyramid.mosaic(7); }), "0x0.ctt: is not a .ctt file"));
  BOOST_TEST(contains(error_of([&] { extract::CttPyramid(files, "other/"); }), "has no pages"));
}

BOOST_AUTO_TEST_CASE(real_pages_give_the_reference_heights) {
  if (skip_without_shared()) return;
  struct Reference {
    std::string path;
    std::array<double, 3> min_max_mean;
    std::array<double, 6> heights;
  };
  constexpr std::array<std::array<int, 2>, 6> places{
      {{527, 0}, {8, 8}, {264, 264}, {300, 100}, {200, 220}, {519, 519}}};
  for (const Reference& page : std::vector<Reference>{
           {"unknown_island/0x1", {-8.0028, 0.5117, -5.3724}, {-2.8753, -7.9982, -5.9583, -7.3513, -7.9961, 0.4862}},
           {"colony01_s_05/normalmaps/0/0x5",
            {-8.0024, 1.2664, -6.2077},
            {-5.2791, -7.9982, -7.0497, -7.9982, -7.6487, 0.6142}},
           {"colony01_s_05/normalmaps/4/0x0",
            {-8.0128, 4.1897, -6.3478},
            {-7.9982, -7.9982, 1.4186, -8.0005, 0.9017, -7.9982}},
           {"colony01_s_07/normalmaps/1/3x2",
            {0.6901, 21.0402, 10.8046},
            {2.7874, 4.0871, 12.3745, 16.0702, 17.0605, 0.6901}},
           {"colony01_s_07/normalmaps/4/0x0",
            {-8.0079, 20.9944, -5.9291},
            {-7.9982, -7.9982, 0.6854, -2.8148, 5.4298, -7.9982}}}) {
    BOOST_TEST_INFO_SCOPE(page.path);
    const io::LoadedFile file(shared_path("samples/ctt/" + page.path + ".ctt"));
    const extract::Grid<float> whole = extract::decode_ctt(file.bytes());
    for (std::size_t i = 0; i < places.size(); ++i) {
      BOOST_CHECK_SMALL(whole.at(places[i][0], places[i][1]) - page.heights[i], 0.0002);
    }
    const std::vector<float> inner = extract::read_ctt_page(file.bytes(), 0).samples.cells;
    BOOST_CHECK_SMALL(std::ranges::min(inner) - page.min_max_mean[0], 0.0002);
    BOOST_CHECK_SMALL(std::ranges::max(inner) - page.min_max_mean[1], 0.0002);
    BOOST_CHECK_SMALL(std::accumulate(inner.begin(), inner.end(), 0.0) / (512 * 512) - page.min_max_mean[2], 0.0002);
  }
  const io::LoadedFile cliff(shared_path("samples/ctt/colony01_s_07/normalmaps/1/3x2.ctt"));
  const extract::Normal normal = extract::read_ctt_page(cliff.bytes(), 1).normal(300 - 8, 100 - 8);
  BOOST_CHECK_SMALL(normal.x - 0.918, 0.001);
  BOOST_CHECK_SMALL(normal.up - 0.313, 0.001);
  BOOST_CHECK_SMALL(normal.y + 0.243, 0.001);
}

BOOST_AUTO_TEST_CASE(a_real_mosaic_agrees_with_the_islands_height_map_at_every_level) {
  if (skip_without_shared()) return;
  const io::LoadedFile a7m(shared_path("samples/a7m/game/colony01_s_07.a7m"));
  const extract::Grid<float> expected = extract::read_island_grids(a7m.bytes()).heights->samples;
  const rda::Tree files = rda::Tree::of_folder(shared_path("samples/ctt/colony01_s_07"));
  const extract::CttPyramid pyramid(files, "normalmaps/", 192);
  constexpr double tolerance = (3.4 + 2) / 256;  // the mean loss of level 4, and a step of the height map
  for (int level = 0; level <= 4; ++level) {
    const extract::Grid<float> mosaic = pyramid.mosaic(level).samples;
    const int step = 16 >> level;
    double error = 0;
    for (int y = 0; y < expected.width; ++y) {
      for (int x = 0; x < expected.width; ++x) error += std::abs(mosaic.at(x * step, y * step) - expected.at(x, y));
    }
    BOOST_TEST(error / expected.cells.size() < tolerance, "level " << level << ": " << error / expected.cells.size());
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
