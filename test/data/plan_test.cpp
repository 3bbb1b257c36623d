#include "data/plan.hpp"

#include <numeric>

#include "data/pack/pack.hpp"
#include "data/placement.hpp"
#include "data/tables/tables.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(data_plan)

using data::Ground;

/// The rows run from the top.
data::Plan drawn_plan(const std::vector<std::string>& rows) {
  const int side = static_cast<int>(rows.size());
  data::Plan plan{data::Grid<Ground>::square(side)};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      plan.ground.at(x, y) = static_cast<Ground>(data::ground_letters.find(rows[side - 1 - y][x]));
  }
  return plan;
}

const std::vector<std::string> cut_island{"LLRLLL", "LLRLLL", "L.RLLL", ".LRLLL", "LL.LL.", "HHH..L"};

BOOST_AUTO_TEST_CASE(pieces_join_along_edges_and_a_river_parts_them) {
  data::Pieces pieces = pieces_of(drawn_plan(cut_island).ground, Ground::Buildable);
  BOOST_TEST(pieces.numbers.at(4, 4) == pieces.largest());
  std::ranges::sort(pieces.sizes);
  BOOST_TEST(pieces.sizes == (std::vector{0, 1, 3, 5, 14}));
}

BOOST_AUTO_TEST_CASE(the_largest_rectangle_is_all_building_land) {
  BOOST_TEST((largest_rectangle(drawn_plan(cut_island).ground) == data::Rect{3, 2, 6, 6}));
  BOOST_TEST((largest_rectangle(drawn_plan({"L...", "L...", "LLL.", "LLLH"}).ground) == data::Rect{0, 0, 3, 2}));
  BOOST_TEST((largest_rectangle(drawn_plan({"HR", ".."}).ground) == data::Rect{}));
}

BOOST_AUTO_TEST_CASE(a_plan_turns_counter_clockwise_with_its_slots) {
  data::Plan plan = drawn_plan({"...", "..R", "LLH"});
  plan.slots = {{data::SlotKind::Oil, {2, 0}}};
  data::Plan expected = drawn_plan({".RH", "..L", "..L"});
  expected.slots = {{data::SlotKind::Oil, {2, 2}}};
  BOOST_TEST((turned(plan, 1) == expected));
}

BOOST_AUTO_TEST_CASE(a_plan_comes_back_from_its_bytes_and_damage_is_refused) {
  data::Plan plan = drawn_plan(cut_island);
  plan.slot_source = data::SlotSource::Own;
  plan.slots = {{data::SlotKind::River, {2, 5}}};
  BOOST_TEST((data::decode_plan(encode_plan(plan)) == plan));
  io::Bytes narrower = encode_plan(plan);
  narrower[0] = 5;
  BOOST_TEST(contains(error_of([&] { data::decode_plan(narrower); }), "damaged"));
  BOOST_TEST(contains(error_of([&] { data::decode_plan(io::Bytes{0xFF, 0x7F, 0}); }), "16383"));
}

BOOST_AUTO_TEST_CASE(the_built_in_plans_have_the_published_figures) {
  if (skip_without_shared()) return;
  const std::string table = read_text(shared_path("game-facts/island-sites.tsv"));
  int islands = 0;
  for (const std::string_view line : io::split(io::trim(table), "\n")) {
    const std::vector<std::string_view> cells = io::split(line, "\t");
    if (cells[0] == "island") continue;
    const data::Plan plan = data::builtin_pack().plan(std::string(cells[0])).value();
    const data::Pieces land = pieces_of(plan.ground, Ground::Buildable);
    const std::string figures =
        io::concat(std::accumulate(land.sizes.begin(), land.sizes.end(), 0), ' ', land.largest_size(), ' ',
                   std::ranges::count(plan.ground.cells, Ground::Harbour));
    BOOST_TEST(figures == io::concat(cells[7], ' ', cells[8], ' ', cells[10]), cells[0] << ": " << figures);
    for (const data::Island& island : data::builtin_pack().game().islands) {
      if (data::stem_of(island.path) == cells[0]) BOOST_TEST(island.largest_area.value() == land.largest_size());
    }
    ++islands;
  }
  BOOST_TEST(islands == 136);
}

BOOST_AUTO_TEST_CASE(a_pack_without_plans_takes_the_built_in_one_only_for_the_same_island) {
  data::Game game = data::builtin_pack().game();
  game.shapes.at("moderate_l_07").active->x0 += 8;
  const io::Bytes terrain = encode_terrain(data::Terrain{1, {5}, {Ground::Buildable}});
  const io::Bytes plain = data::write_pack(game, {{"moderate_l_06", terrain}});
  const io::Bytes modded = data::write_pack(game, {{"moderate_l_06", terrain}}, io::as_bytes("record"));
  BOOST_TEST((best_plan(data::Pack(plain, "plain"), "moderate_l_06") == data::builtin_pack().plan("moderate_l_06")));
  BOOST_TEST(!best_plan(data::Pack(plain, "plain"), "moderate_l_07"));
  BOOST_TEST(best_plan(data::Pack(modded, "modded"), "moderate_l_06").value().ground.width == 1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
