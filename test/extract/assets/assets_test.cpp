#include "data/pack/pack.hpp"
#include "extract/assets/generator_assets.hpp"
#include "extract/assets/island_names.hpp"
#include "io/text.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(extract_assets_assets)

std::string asset(int guid, const std::string& property, const std::string& fields, int base = 0) {
  return io::concat("<Asset>", base == 0 ? "" : io::concat("<BaseAssetGUID>", base, "</BaseAssetGUID>"),
                    "<Values><Standard><GUID>", guid, "</GUID></Standard><", property, '>', fields, "</", property,
                    "></Values></Asset>\r\n");
}

std::string island_fields(const std::string& path, const std::string& region = "Moderate",
                          const std::string& type = "Normal") {
  return "<FilePath>" + path + "</FilePath><IslandRegion>" + region + "</IslandRegion><IslandType>" + type +
         "</IslandType>";
}

const std::string used_template =
    "<TemplateFilename>maps/a.a7t</TemplateFilename><TemplateRegion>Moderate</TemplateRegion>"
    "<IsUsedByMapGenerator>1</IsUsedByMapGenerator>";

extract::GeneratorAssets read(const std::string& assets) {
  return extract::read_generator_assets(
      extract::AssetList("<AssetList><Assets>\r\n" + assets + "</Assets></AssetList>"));
}

std::string refusal(const std::string& assets) {
  return error_of([&] { read(assets); });
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

BOOST_AUTO_TEST_CASE(absent_fields_have_the_games_defaults) {
  const auto assets = read(asset(1, "RandomIsland", island_fields("a.a7m")) + asset(2, "MapTemplate", used_template));
  BOOST_TEST(word_list(assets.islands.at(0).island.modes) == "single,multi,campaign");
  BOOST_TEST(assets.islands.at(0).island.difficulties.empty());
  BOOST_TEST(word(assets.templates.at(0).map_size) == "small");
  BOOST_TEST(word(assets.templates.at(0).map_type.value()) == "random");
  BOOST_TEST(!assets.templates.at(0).campaign);
}

BOOST_AUTO_TEST_CASE(an_asset_inherits_what_it_does_not_say) {
  const auto assets =
      read(asset(3, "RandomIsland", "<FilePath>c.a7m</FilePath><IslandBaseName />", 2) + asset(2, "Text", "", 1) +
           asset(1, "RandomIsland",
                 island_fields("a.a7m", "Colony01", "Starter;Normal") + "<IslandBaseName>x</IslandBaseName>"));
  std::vector<std::string> seen;
  for (const auto& [island, participant, unmodelled] : assets.islands) {
    seen.push_back(io::join({island.path, word(island.region), word_list(island.roles), island.base_name}, " "));
  }
  BOOST_TEST(io::join(seen, "|") == "c.a7m new normal,starter |a.a7m new normal,starter x|a.a7m new normal,starter x");
}

BOOST_AUTO_TEST_CASE(passes_over_what_the_seeded_worlds_do_not_use) {
  const auto assets = read(
      "<!-- " + asset(1, "RandomIsland", island_fields("commented.a7m")) + " -->" +
      asset(2, "RandomIsland", island_fields("rock.a7m", "Moderate", "Normal;Decoration")) +
      asset(3, "RandomIsland", island_fields("ice.a7m", "Arctic")) +
      asset(4, "Session", "<MapTemplate>110933</MapTemplate><Item><Asset>7</Asset></Item><Text a='/>'>&bad;</Text>") +
      asset(5, "MapTemplate", "<TemplateRegion>Moderate</TemplateRegion><TemplateSize>Huge</TemplateSize>") +
      asset(6, "Text", "", 6) +
      asset(7, "RandomIsland", "<New><Field /></New>" + island_fields(" fish &amp; größe.a7m\r\n")));
  BOOST_TEST(assets.templates.empty());
  BOOST_TEST_REQUIRE(assets.islands.size() == 1U);
  BOOST_TEST(assets.islands[0].island.path == "fish & größe.a7m");
}

BOOST_AUTO_TEST_CASE(templates_that_share_a_file_get_names_of_their_own) {
  const auto assets = read(asset(1, "MapTemplate", used_template) + asset(2, "MapTemplate", "", 1));
  BOOST_TEST(assets.templates.at(0).name == "a");
  BOOST_TEST(assets.templates.at(1).name == "a#2");
}

BOOST_AUTO_TEST_CASE(a_map_derived_from_the_cape_does_not_replace_it) {
  const std::string derived = asset(1, "MapTemplate", "<TemplateFilename>test.a7t</TemplateFilename>", 110933);
  const std::string cape =
      asset(110933, "MapTemplate", used_template + "<TemplateSubRegion>SecondaryRegion</TemplateSubRegion>");
  const auto templates = read(derived + cape).templates;
  BOOST_TEST_REQUIRE(templates.size() == 1U);
  BOOST_TEST(templates[0].path == "maps/a.a7t");
}

BOOST_AUTO_TEST_CASE(the_capes_session_names_its_template) {
  const auto templates =
      read(asset(110933, "MapTemplate", used_template + "<TemplateSubRegion>SecondaryRegion</TemplateSubRegion>") +
           asset(5, "MapTemplate", "<TemplateFilename>mod.a7t</TemplateFilename>") +
           asset(110934, "Session", "<MapTemplate>5</MapTemplate>"))
          .templates;
  BOOST_TEST_REQUIRE(templates.size() == 1U);
  BOOST_TEST((templates[0].path == "mod.a7t" && templates[0].world == data::World::Cape));
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_asset_and_field_or_the_line) {
  BOOST_TEST(refusal(asset(9, "MapTemplate", used_template + "<TemplateSize>Huge</TemplateSize>")) ==
             "asset 9: MapTemplate: TemplateSize is 'Huge', not Small, Medium or Large");
  BOOST_TEST(refusal(asset(9, "RandomIsland", island_fields(""))) == "asset 9: RandomIsland: has no FilePath");
  BOOST_TEST(contains(refusal(asset(1, "MapTemplate", "", 2) + asset(2, "Text", "", 1)),
                      "asset 1: its BaseAssetGUID leads in a circle"));
  BOOST_TEST(contains(refusal(asset(1, "RandomIsland", island_fields(std::string(1001, 'a')))), "limit of 1000 bytes"));
  BOOST_TEST(contains(refusal(asset(1, "RandomIsland", "<a b></a>")), "line 2: is not well-formed"));
  BOOST_TEST(refusal("\n<a></b>") == "line 3: is not well-formed XML");
}

BOOST_AUTO_TEST_CASE(refuses_a_file_cut_off_anywhere) {
  const std::string xml = "<Assets a='1'><!-- c --><![CDATA[d]]>" + asset(1, "Text", "<e />") + "</Assets>";
  for (std::size_t size = 1; size < xml.size(); ++size) {
    BOOST_TEST_REQUIRE(error_of([&] { extract::AssetList(std::string_view(xml).substr(0, size)); }) != "no error");
  }
}

BOOST_AUTO_TEST_CASE(refuses_deep_nesting_however_it_is_disguised) {
  BOOST_TEST(
      contains(refusal(asset(1, "RandomIsland", repeated("<a>", 1'000'000))), "nested deeper than the limit of 200"));
  for (const char* tag : {"<a b='/>'>", "<a\" b=\"/>\">", "<a=\" b=\"/>\">", "<a \" =\"/>\">", "<a><!--</a>-->",
                          "<a><?b </a>?>", "<a><![CDATA[</a>]]>"}) {
    BOOST_TEST(contains(refusal(asset(1, "RandomIsland", repeated(tag, 50'000))), "nested deeper"));
  }
  BOOST_TEST(
      contains(refusal(asset(1, "RandomIsland", repeated("<a>", 300) + repeated("</a>", 300))), "nested deeper"));
}

BOOST_AUTO_TEST_CASE(the_naming_pattern_gives_every_known_pool_island_its_name) {
  std::vector<extract::IslandAsset> assets;
  for (const data::Island& island : data::builtin_pack().game().islands) {
    if (!island.is_character() && island.region != data::Region::Arctic) assets.push_back({island});
  }
  const std::vector<extract::IslandAsset> expected = assets;
  for (extract::IslandAsset& unnamed : assets) unnamed.island.name.clear();
  extract::name_islands(assets, {});
  for (std::size_t i = 0; i < assets.size(); ++i) BOOST_TEST(assets[i].island.name == expected[i].island.name);
}

BOOST_AUTO_TEST_CASE(a_new_island_takes_no_name_from_a_known_one) {
  const auto large = [](const std::string& path, bool river = false) {
    return extract::IslandAsset{{.size = data::Size::Large, .river = river, .path = path}};
  };
  std::vector<extract::IslandAsset> assets{
      large("a/mod_l_01.a7m"), large("a/mod_l_01_river_02.a7m", true),
      large("b/known.a7m"),    large("b/known_river.a7m", true),
      large("c/ö.a7m"),        {{.roles = {data::Role::Pirate}}, "Third_party_04_Pirate_LaFortune"}};
  extract::name_islands(
      assets, {.islands = {{.name = "L1", .path = "B\\Known.a7m"}, {.name = "L1R", .path = "b/known_river.a7m"}}});
  std::vector<std::string> names;
  for (const extract::IslandAsset& named : assets) names.push_back(named.island.name);
  BOOST_TEST(io::join(names, " ") == "L1_2 L1_2R L1 L1R L LaFortune");
}

BOOST_AUTO_TEST_CASE(reads_the_real_excerpts) {
  if (skip_without_shared()) return;
  const auto sample = [](const std::string& name) {
    return extract::read_generator_assets(
        extract::AssetList(read_text(shared_path("samples/assets/" + name + ".xml"))));
  };
  const extract::SizeLimits limits = sample("2019/MapGenerator").size_limits.value();
  BOOST_TEST(word(limits.size_of({0, 0, 192, 192}).value()) == "small");
  BOOST_TEST(word(limits.size_of({24, 24, 296, 216}).value()) == "medium");
  BOOST_TEST(word(limits.size_of({0, 0, 8, 273}).value()) == "large");
  BOOST_TEST(!limits.size_of({0, 0, 385, 8}));

  const auto islands = sample("2019/RandomIsland").islands;
  const auto not_in_campaign = [](const auto& found) { return !found.island.modes.contains(data::Mode::Campaign); };
  BOOST_TEST(std::ranges::count_if(islands, not_in_campaign) == 6);  // Two more have no region.

  for (const char* name : {"2019/MapTemplate", "2022/MapTemplate"}) {
    const auto templates = sample(name).templates;
    BOOST_TEST(std::ranges::count(templates, data::World::Old, &data::MapTemplate::world) == 5 * 3 * 3 + 1);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
