#include "render/map/chart.hpp"

#include "finder/generator/generator.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(render_map_chart)

using namespace render;
using data::World;

Chart chart_of(const data::Settings& settings, data::Seed seed, World world) {
  static const ArtLibrary library(data::builtin_pack());
  return make_chart(library, finder::generate(finder::set_up(library.pack().game(), settings), seed), world);
}

const Figure& named(const Chart& chart, std::string_view name) {
  BOOST_TEST_REQUIRE(std::ranges::count(chart.figures, name, &Figure::name) == 1, name << " is there once");
  return *std::ranges::find(chart.figures, name, &Figure::name);
}

Vec low_corner(const Figure& figure) {
  const int side = figure.art->shape().square;
  return figure.to_world.bounds({{}, vec(side, side)}).low;
}

const data::Settings real_game{.map = data::MapType::Archipelago, .mode = data::Mode::Multi};

BOOST_AUTO_TEST_CASE(a_step_of_rotation_takes_u_v_to_n_minus_v_u) {
  Vec expected{10, 30};
  for (int rotation = 0; rotation < 4; ++rotation) {
    const Vec placed = placement({{1000, 2000}, 128, rotation})(Vec{10, 30});
    BOOST_TEST(placed.x == 1000 + expected.x);
    BOOST_TEST(placed.y == 2000 + expected.y);
    expected = {128 - expected.y, expected.x};
  }
}

BOOST_AUTO_TEST_CASE(the_active_rectangles_centre_on_the_grid_of_cells_lies_on_the_slots) {
  const data::Shape shape{320, data::Rect{48, 16, 296, 288}};
  for (int rotation = 0; rotation < 4; ++rotation) {
    const Vec centre =
        placement(square_of(shape, {data::Role::Normal, data::Size::Medium, {100, 500}}, rotation))(Vec{168, 152});
    BOOST_TEST(centre.x == 236);
    BOOST_TEST(centre.y == 636);
  }
}

BOOST_AUTO_TEST_CASE(two_turned_starters_lie_where_a_savegame_of_seed_8463_has_them) {
  const Chart old_world = chart_of(real_game, 8463, World::Old);
  BOOST_TEST(length(low_corner(named(old_world, "L6")) - Vec{1040, 608}) <= 8);
  BOOST_TEST(length(low_corner(named(old_world, "L4R")) - Vec{624, 1064}) <= 8);
}

BOOST_AUTO_TEST_CASE(all_starters_lie_within_16_tiles_of_where_the_game_put_them) {
  if (skip_without_shared()) return;
  const std::string table = read_text(shared_path("reference/real-game-8463.tsv"));
  int starters = 0;
  for (const std::string_view line : io::split(io::trim(table), "\n")) {
    const auto cells = io::split(line, "\t");
    const auto world = data::from_word<World>(cells[0]);
    if (!world) continue;
    const Chart chart = chart_of(real_game, 8463, *world);
    const Figure& figure = named(chart, cells[1]);
    if (figure.kind != Kind::Starter) continue;
    ++starters;
    const float miss =
        length(low_corner(figure) - vec(*io::parse_number<int>(cells[2]), *io::parse_number<int>(cells[3])));
    BOOST_TEST(miss <= 16, line << " is missed by " << miss);
  }
  BOOST_TEST(starters == 7);
}

BOOST_AUTO_TEST_CASE(the_continents_lie_in_the_upper_right_with_their_coasts_to_the_sea) {
  for (const auto& [world, name] : {std::pair(World::Cape, "Crown Falls"), std::pair(World::New, "Manola")}) {
    const Chart chart = chart_of({}, 1, world);
    const Vec corner = vec(chart.extent, chart.extent);
    const auto is_in_corner = [&](Vec point) { return length(point - corner) < 8; };
    BOOST_TEST(std::ranges::any_of(named(chart, name).hull(), is_in_corner));
  }
}

BOOST_AUTO_TEST_CASE(the_campaign_has_each_character_once_at_its_fixed_place) {
  const Chart chart = chart_of({.map = data::MapType::Archipelago, .mode = data::Mode::Campaign}, 1, World::New);
  BOOST_TEST(length(low_corner(named(chart, "La Fortune")) - Vec{112, 112}) == 0);
  BOOST_TEST(length(low_corner(named(chart, "Sarmento")) - Vec{832, 752}) == 0);
  BOOST_TEST((named(chart, "La Fortune").kind == Kind::Pirate));
  BOOST_TEST((named(chart, "Sarmento").kind == Kind::Trader));
  BOOST_TEST(length(low_corner(named(chart, "La Isla")) - Vec{1160, 800}) == 0);
}

BOOST_AUTO_TEST_CASE(the_campaigns_old_world_names_its_story_and_counts_only_what_is_on_the_map) {
  const Chart chart = chart_of({.map = data::MapType::Archipelago, .mode = data::Mode::Campaign}, 1, World::Old);
  for (const char* name : {"Ditchwater", "Bright Sands", "Blake", "Kahina", "Bleakworth"}) named(chart, name);
  BOOST_TEST(std::ranges::count(chart.figures, "Story island", &Figure::name) == 0);
  BOOST_TEST(chart.island_count == 21);  // 23 slots, less the pirate's and the one outside
  BOOST_TEST(chart.off_map.size() == 1U);
}

BOOST_AUTO_TEST_CASE(an_island_shows_the_fertilities_of_its_deal_without_empty_places) {
  const ArtLibrary library(data::builtin_pack());
  data::Layout layout = finder::generate(finder::set_up(library.pack().game(), real_game), 8463);
  data::WorldLayout& world = layout.worlds[World::Old];
  world.deal = data::Deal{.islands = std::vector<data::IslandResources>(world.islands.size())};
  world.deal->islands[1].fertilities = {1010569, 0, 1010581};
  const Chart chart = make_chart(library, layout, World::Old);
  BOOST_TEST(named(chart, "L13").fertilities == (std::vector{1010569, 1010581}));
  BOOST_TEST(named(chart, "L6").fertilities.empty());
}

BOOST_AUTO_TEST_CASE(every_builtin_river_has_an_outline) {
  const data::Game& game = data::builtin_pack().game();
  for (const data::Island& island : game.islands) {
    const auto& outlines = data::shape_of(game, island.path).outlines;
    BOOST_TEST((!island.river || std::ranges::count(outlines, data::OutlineKind::River, &data::Outline::kind) > 0),
               island.path);
  }
}

BOOST_AUTO_TEST_CASE(an_island_outside_the_world_is_named_in_the_summary) {
  const ArtLibrary library(data::builtin_pack());
  data::Layout layout = finder::generate(finder::set_up(library.pack().game(), real_game), 8463);
  layout.worlds[World::Old].islands.resize(2);
  layout.worlds[World::Old].islands[1].slot.position.x = 3120;
  const Chart chart = make_chart(library, layout, World::Old);
  BOOST_TEST(summary(chart) == "1 island · 30,004 tiles · no rivers · off the map: L13");
  BOOST_TEST(summary(chart, {language_called("de")}) == "1 Insel · 30.004 Felder · keine Flüsse · außerhalb: L13");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
