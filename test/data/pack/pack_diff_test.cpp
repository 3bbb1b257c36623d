#include "data/pack/pack_diff.hpp"

#include "test/support/install_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(data_pack_pack_diff)

struct Patch {
  data::Game before = small_game();
  data::Game after = before;
  data::EncodedTerrains old_terrains;
  data::EncodedTerrains new_terrains;
  std::vector<data::Slot>& slots = after.templates[0].slots;

  /// The Old World's.
  data::Island& island(const std::string& name) {
    return *std::ranges::find_if(
        after.islands, [&](const data::Island& i) { return i.region == data::Region::Old && i.name == name; });
  }

  std::string changes() const {
    const io::Bytes old_bytes = data::write_pack(before, old_terrains);
    const io::Bytes new_bytes = data::write_pack(after, new_terrains);
    std::vector<std::string> lines;
    for (const data::Change& change : data::diff_packs({old_bytes, "old"}, {new_bytes, "new"})) {
      lines.push_back(io::concat(word(change.effect), ' ', change.name, ' ', change.text));
    }
    return io::join(lines, "\n");
  }
};

io::Bytes one_tile(std::int16_t height) { return data::encode_terrain({1, {height}, {data::Ground::Buildable}}); }

BOOST_FIXTURE_TEST_CASE(what_only_one_pack_knows_is_no_change, Patch) {
  old_terrains["rock"] = one_tile(1);
  island("L1").harbour_tiles.reset();
  island("L1").tile_source = data::TileSource::Game;
  island("Blake").size = data::Size::Medium;
  island("L2").base_name = "";
  after.shapes["rock"] = {16, std::nullopt, {{data::OutlineKind::Coast, {{0, 0}, {1, 0}, {0, 1}}}}};
  after.shapes.erase("blake");
  after.templates.back().fixed[0] = {"", {720, 720}, 0};
  BOOST_TEST(changes() == "");
}

BOOST_FIXTURE_TEST_CASE(an_order_that_the_generator_ignores_is_no_change, Patch) {
  std::swap(slots[0], slots[1]);
  std::ranges::reverse(after.templates.begin(), after.templates.begin() + 2);
  BOOST_TEST(changes() == "");
}

BOOST_FIXTURE_TEST_CASE(reports_changed_islands, Patch) {
  island("L1").base_name = "alone";
  island("M1").land_tiles = 1234;
  island("S2").modes = {data::Mode::Multi};
  after.islands.erase(std::ranges::find(after.islands, "Blake", &data::Island::name));
  old_terrains["old_s_01"] = one_tile(1);
  new_terrains["old_s_01"] = one_tile(2);
  BOOST_TEST(changes() ==
             "picks old:Blake removed: blake\n"
             "picks old:L1 twins: none instead of L1R\n"
             "picks old:L1R twins: none instead of L1\n"
             "scores old:M1 land tiles: 1,234 instead of 586\n"
             "picks old:S2 modes: multi instead of single,multi,campaign\n"
             "pictures old:S1 its terrain changed");
}

BOOST_FIXTURE_TEST_CASE(a_file_that_moves_can_reorder_the_pool, Patch) {
  island("L2").path = "zz/old_l_02.a7m";
  std::ranges::sort(after.islands, {}, &data::Island::path);
  BOOST_TEST(contains(changes(), "picks old the islands are in another order"));
}

BOOST_FIXTURE_TEST_CASE(a_moved_slot_changes_positions_alone, Patch) {
  slots[1].position.x += 8;
  BOOST_TEST(changes() == "positions old_corners moved: medium normal slot at (520, 40) is now at (528, 40)");
}

BOOST_FIXTURE_TEST_CASE(reports_changed_templates, Patch) {
  std::swap(slots[1], slots[2]);
  slots.pop_back();
  after.templates.back().fixed[0].rotation = 2;
  after.templates.erase(after.templates.begin() + 2);
  BOOST_TEST(changes() ==
             "picks old_corners the normal slots are in another order\n"
             "picks old_corners removed: small pirate slot at (760, 760)\n"
             "picks new_enlarged removed\n"
             "positions cape removed: fixed island rock at (720, 720) with rotation 1\n"
             "positions cape added: fixed island rock at (720, 720) with rotation 2");
}

BOOST_FIXTURE_TEST_CASE(reports_competing_templates_in_another_order, Patch) {
  before.templates[2].enlarges = after.templates[2].enlarges = "";
  std::swap(after.templates[1], after.templates[2]);
  BOOST_TEST(changes() == "picks new the large templates are in another order");
}

BOOST_FIXTURE_TEST_CASE(reports_what_deals_other_resources, Patch) {
  before.resources = data::builtin_pack().game().resources;
  BOOST_TEST(changes() == "");

  after.resources = before.resources;
  std::vector<data::ResourceSet>& sets = after.resources->sets[data::ResourceKind::Fertility];
  std::ranges::find(sets, 141508, &data::ResourceSet::guid)->resources.push_back(1010572);
  sets.erase(std::ranges::find(sets, 141509, &data::ResourceSet::guid));
  after.resources->decorations[data::World::Cape].placed = 3;
  before.templates.back().fixed[0].type = data::IslandType::Normal;
  after.templates.back().fixed[0].type = data::IslandType::Starter;
  BOOST_TEST(changes() ==
             "resources old:fertility:141508 resources: potatoes,grain,hops instead of potatoes,grain\n"
             "resources old:fertility:141509 removed: potatoes,grain\n"
             "resources cape decorations placed: 3 instead of 12\n"
             "resources cape type of fixed island 1: starter instead of normal");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
