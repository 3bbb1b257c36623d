#include "render/map/world_map.hpp"

#include <numbers>

#include "render/map/sheet.hpp"
#include "render/map/title_card.hpp"
#include "test/render/pictures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(render_map_world_map)

using namespace render;

enum class Source { Outline, Terrain, Square, Nothing };

/// A world of 1000 tiles with one island in the middle, whose only land is a block at u 260 to 380, v 200 to 280 of
/// its 384. No turn or mirror image of that block meets the block.
struct OneIsland {
  explicit OneIsland(Source source) : bytes(pack_bytes(source)), pack(bytes, "test"), library(pack) {}

  static io::Bytes pack_bytes(Source source) {
    data::Game game{.islands = {{.name = "L1", .size = data::Size::Large, .path = "a/block.a7m"}},
                    .templates = {{.name = "world", .extent = 1000, .playable = {0, 0, 1000, 1000}}}};
    data::EncodedTerrains terrains;
    if (source != Source::Nothing) game.shapes["block"].square = 384;
    if (source == Source::Outline)
      game.shapes["block"].outlines = {{.points = {{68, 8}, {188, 8}, {188, 88}, {68, 88}}}};
    if (source == Source::Terrain) {
      data::Terrain terrain{384};
      for (int i = 0; i < 384 * 384; ++i) {
        const bool is_land = i % 384 >= 260 && i % 384 < 380 && i / 384 >= 200 && i / 384 < 280;
        terrain.heights.push_back(is_land ? 16 : -64);
        terrain.ground.push_back(is_land ? data::Ground::Buildable : data::Ground::Unbuildable);
      }
      terrains["block"] = encode_terrain(terrain);
    }
    return write_pack(game, terrains);
  }

  /// The pixels of the places that lie so many tiles right of and above the middle of the picture's world.
  std::vector<Pixel> look(int rotation, Orientation orientation, const Polygon& places) const {
    data::Layout layout;
    const data::Slot slot{data::Role::Normal, data::Size::Large, {308, 308}};
    layout.worlds[data::World::Old] = {pack.game().templates.data(), {{pack.game().islands.data(), slot, rotation}}};
    const Sheet sheet = plan_sheet(pack.game(), {make_chart(library, layout, data::World::Old)}, orientation);
    const Image image = draw_map(library, {layout}, {1000, data::World::Old, orientation});
    std::vector<Pixel> pixels;
    for (const Vec place : places) {
      pixels.push_back(
          pixel_at(image, (sheet.panels[0].box.centre() + Vec{place.x, -place.y} * sheet.units_per_tile) / 2));
    }
    return pixels;
  }

  /// A letter a place: Land or water.
  std::string land_at(int rotation, Orientation orientation, const Polygon& places) const {
    std::string seen;
    for (const Pixel pixel : look(rotation, orientation, places)) seen += shows_water(pixel) ? '.' : 'L';
    return seen;
  }

  io::Bytes bytes;
  data::Pack pack;
  ArtLibrary library;
};

// A point of the block and its three turns counter-clockwise, then their mirror images.
const Polygon eight_ways{{160, 64},  {-64, 160}, {-160, -64}, {64, -160},
                         {160, -64}, {64, 160},  {-160, 64},  {-64, -160}};

BOOST_AUTO_TEST_CASE(an_island_turns_counter_clockwise_and_is_never_mirrored) {
  for (const Source source : {Source::Outline, Source::Terrain}) {
    const OneIsland world(source);
    BOOST_TEST(world.land_at(0, Orientation::Upright, eight_ways) == "L.......");
    BOOST_TEST(world.land_at(1, Orientation::Upright, eight_ways) == ".L......");
    BOOST_TEST(world.land_at(2, Orientation::Upright, eight_ways) == "..L.....");
    BOOST_TEST(world.land_at(3, Orientation::Upright, eight_ways) == "...L....");
  }
}

BOOST_AUTO_TEST_CASE(the_minimap_is_turned_an_eighth_counter_clockwise) {
  Polygon places;
  for (const Vec way : eight_ways) places.push_back(Vec{way.x - way.y, way.x + way.y} / std::numbers::sqrt2_v<float>);
  BOOST_TEST(OneIsland(Source::Outline).land_at(0, Orientation::Minimap, places) == "L.......");
  BOOST_TEST(OneIsland(Source::Terrain).land_at(1, Orientation::Minimap, places) == ".L......");
}

BOOST_AUTO_TEST_CASE(an_island_without_a_picture_still_shows) {
  for (const Source source : {Source::Square, Source::Nothing}) {
    const std::vector<Pixel> pixels = OneIsland(source).look(0, Orientation::Upright, {{10, 33}, {10, 170}});
    BOOST_TEST(pixels[0].green > pixels[1].green + 15);
  }
}

BOOST_AUTO_TEST_CASE(scores_keep_their_sign_and_decimals) {
  BOOST_TEST(score_with_commas({560'478'200'000}) == "560,478.2");
  BOOST_TEST(score_with_commas({-1'234'000'000}) == "-1,234.0");
  BOOST_TEST(score_with_commas({-250'000}) == "-0.25");
  BOOST_TEST(score_with_commas({560'478'200'000}, {language_called("de")}) == "560.478,2");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
