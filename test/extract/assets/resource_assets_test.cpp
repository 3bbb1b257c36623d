#include "extract/assets/resource_assets.hpp"

#include "data/pack/borrowing.hpp"
#include "data/pack/pack.hpp"
#include "data/resource_names.hpp"
#include "extract/assets/generator_assets.hpp"
#include "extract/assets/info_files.hpp"
#include "extract/assets/resource_details.hpp"
#include "extract/assets/texts.hpp"
#include "test/support/install_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(extract_assets_resource_assets)

using data::World;

std::string fertility_set(int guid, const std::string& conditions, const std::string& items, int base = 0) {
  return io::concat("<Asset>", base == 0 ? "" : io::concat("<BaseAssetGUID>", base, "</BaseAssetGUID>"),
                    "<Values><Standard><GUID>", guid, "</GUID></Standard><ResourceSetCondition>", conditions,
                    "</ResourceSetCondition><FertilitySet><Fertilities>", items,
                    "</Fertilities></FertilitySet></Values></Asset>");
}

std::string decoration(const std::string& path, const std::string& sub_region) {
  return "<Asset><Values><RandomIsland><FilePath>" + path +
         "</FilePath><IslandRegion>Moderate</IslandRegion><IslandType>Decoration</IslandType><IslandSubRegion>" +
         sub_region + "</IslandSubRegion></RandomIsland></Values></Asset>";
}

std::optional<data::ResourceRules> rules_of(const std::string& assets) {
  extract::FieldBudget budget;
  const extract::AssetField generator = extract::parse_field(
      "<G><MaxDecorationIslands><Moderate><Count>12</Count></Moderate></MaxDecorationIslands></G>", budget);
  const std::string xml = "<AssetList><Assets>" + assets + "</Assets></AssetList>";
  return extract::read_resource_rules(extract::AssetList(xml), generator);
}

const std::string usual =
    "<AllowedRegion>Moderate</AllowedRegion><AllowedIslandType>Normal;Starter</AllowedIslandType>"
    "<AllowedResourceAmounts>Low;High</AllowedResourceAmounts>";
const std::string hops = "<Item><Fertility>1010572</Fertility></Item>";

BOOST_AUTO_TEST_CASE(sets_inherit_and_are_sorted_by_guid) {
  const auto rules =
      rules_of(fertility_set(100, usual, hops + "<Item />") +
               fertility_set(20, "<Priority>5</Priority><AllowedIslandSize>Large</AllowedIslandSize>", "", 100) +
               fertility_set(3, "<AllowedRegion>Arctic</AllowedRegion>", "", 100) +
               fertility_set(4, "<AllowedRegion>Moderate</AllowedRegion>", hops));
  const std::vector<data::ResourceSet>& sets = rules.value().sets[data::ResourceKind::Fertility];
  BOOST_TEST_REQUIRE(sets.size() == 2U);
  BOOST_TEST(sets[0].guid == 20);
  BOOST_TEST(sets[0].priority == 5);
  BOOST_TEST(sets[0].resources == (std::vector{1010572, 0}));
  BOOST_TEST(word_list(sets[0].amounts) == "sparse,plenty");
  BOOST_TEST(word_list(sets[0].sizes) == "large");
  BOOST_TEST(word_list(sets[1].sizes) == "small,medium,large");
}

BOOST_AUTO_TEST_CASE(the_cape_has_decorations_of_its_own) {
  const auto rules = rules_of(fertility_set(1, usual, hops) + decoration("b", "") + decoration("c", "SecondaryRegion") +
                              decoration("a", "PrimaryRegion;SecondaryRegion"));
  BOOST_TEST((rules.value().decorations[World::Old] == data::Decorations{12, {"a", "b"}}));
  BOOST_TEST((rules.value().decorations[World::Cape] == data::Decorations{12, {"a", "c"}}));
  BOOST_TEST((rules.value().decorations[World::New] == data::Decorations{}));
}

BOOST_AUTO_TEST_CASE(a_wrong_number_is_named_and_no_sets_are_no_rules) {
  BOOST_TEST(contains(error_of([] { rules_of(fertility_set(7, usual, "<Item><Fertility>hops</Fertility></Item>")); }),
                      "asset 7: FertilitySet: Fertility is 'hops'"));
  BOOST_TEST(!rules_of(decoration("a", "")).has_value());
}

BOOST_AUTO_TEST_CASE(a_new_resource_is_named_from_the_installs_texts) {
  const auto texts = [](const std::string& name) {
    const std::string xml =
        "<TextExport><Texts><Text><GUID>99</GUID><Text>" + name + "</Text></Text></Texts></TextExport>";
    return io::Bytes(xml.begin(), xml.end());
  };
  const TempFolder folder;
  write_install(folder.path(), {{extract::texts_xml_path(io::Language::English), texts("Sweet\nOlives")},
                                {extract::texts_xml_path(language_called("de")), texts("Süße Oliven")},
                                {"data/config/gui/texts_chinese.xml", texts("甜橄榄")}});
  data::Game game{.resources = rules_of(fertility_set(1, usual, "<Item><Fertility>99</Fertility></Item>"))};
  extract::name_resources(rda::Tree::open(folder.path()), data::builtin_pack().game(), game);
  BOOST_TEST(io::concat(resource_name(game, 99)) == "Sweet Olives");
  BOOST_TEST(io::Voice{language_called("de")}(resource_name(game, 99)) == "Süße Oliven");
  BOOST_TEST(io::Voice{language_called("zh")}(resource_name(game, 99)) == "甜橄榄");
  BOOST_TEST(io::Voice{language_called("fr")}(resource_name(game, 99)) == "Sweet Olives");
  BOOST_TEST(extract::texts_xml_path(language_called("fr")) == "data/config/gui/texts_french.xml");
  BOOST_TEST(io::concat(resource_name(game, 98)) == "no. 98");
}

BOOST_AUTO_TEST_CASE(a_known_fixed_island_keeps_its_type_unless_its_template_gives_one) {
  const data::Game& known = data::builtin_pack().game();
  data::Game game{.templates = {*std::ranges::find(known.templates, World::Cape, &data::MapTemplate::world)},
                  .resources = data::ResourceRules{}};
  std::vector<data::FixedIsland>& fixed = game.templates[0].fixed;
  fixed[0].type = data::IslandType::Normal;
  fixed[1].type.reset();
  fixed[2].type.reset();
  fixed[2].path = "another.a7m";
  borrow_missing(game, known);
  BOOST_TEST((fixed[0].type == data::IslandType::Normal && fixed[1].type == data::IslandType::Npc && !fixed[2].type));
}

BOOST_AUTO_TEST_CASE(the_real_capes_fixed_islands_are_the_builtin_ones) {
  if (skip_without_shared()) return;
  data::MapTemplate cape;
  extract::read_template_info(io::LoadedFile(shared_path("samples/a7tinfo/game/moderate_c_01.a7tinfo")).bytes(), cape);
  const auto& templates = data::builtin_pack().game().templates;
  std::vector<data::FixedIsland> builtin = std::ranges::find(templates, World::Cape, &data::MapTemplate::world)->fixed;
  for (data::FixedIsland& fixed : builtin) {
    fixed.sites.reset();  // They are in the island's own file.
    fixed.preset_sites = fixed.preset_sites.value_or(0);
    fixed.presets.clear();  // They take the island's file too.
  }
  BOOST_TEST((cape.fixed == builtin));
  BOOST_TEST(std::ranges::count(cape.fixed, data::IslandType::Normal, &data::FixedIsland::type) == 10);
}

BOOST_AUTO_TEST_CASE(a_real_island_has_its_slots_and_its_active_cells) {
  if (skip_without_shared()) return;
  const io::LoadedFile file(shared_path("samples/a7minfo/game/colony01_s_07.a7minfo"));
  BOOST_TEST((extract::read_sites(file.bytes()) == data::Sites{{{2, 3, 9}}, 14}));
  const data::Grid<bool> cells = extract::read_island_info(file.bytes()).active_cells;
  BOOST_TEST_REQUIRE(cells.width == 24);
  for (int x = 0; x < 24; ++x) BOOST_TEST(cells.at(x, 0) == (x >= 11 && x <= 20));  // The row's bytes are 00 F8 1F.
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
