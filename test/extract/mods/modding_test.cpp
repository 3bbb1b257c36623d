#include "extract/mods/modding.hpp"

#include <cstring>

#include "data/shape_key.hpp"
#include "extract/assets/asset_list.hpp"
#include "extract/assets/texts.hpp"
#include "extract/install/extraction.hpp"
#include "extract/install/install_state.hpp"
#include "extract/mods/asset_selection.hpp"
#include "extract/mods/mod_search.hpp"
#include "test/support/install_fixtures.hpp"
#include "test/support/mod_fixtures.hpp"
#include "test/support/sentences.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(extract_mods_modding)

const std::string s1_file = "data/islands/old_s_01/old_s_01.a7m";
const std::string s1_property = "//RandomIsland[FilePath='" + s1_file + "']";
const std::string hard_s1 =
    "<ModOp Type='merge' Path=\"" + s1_property + "\"><IslandDifficulty>Hard</IslandDifficulty></ModOp>";

/// 1000 is the fixture's first asset.
std::string new_island(const std::string& path, int guid = 7, const std::string& region = "Moderate") {
  return io::concat("<ModOp Type='addNextSibling' GUID='1000'><Asset><Values><Standard><GUID>", guid,
                    "</GUID></Standard><RandomIsland><FilePath>", path, "</FilePath><IslandRegion>", region,
                    "</IslandRegion><IslandType>Normal</IslandType></RandomIsland></Values></Asset></ModOp>");
}

FileMap island_at(const std::string& path, int tiles, bool river = false) {
  return {{path, write_a7m(gamedata_document(32, tiles, river))},
          {path + "info", write_filedb(island_info_document({32}), 2)}};
}

struct Modded : TempFolder {
  FileMap game_files = install_files(small_game());
  extract::ModList list;

  void add(const std::string& name, const std::string& operations, const FileMap& files = {}) const {
    write_files(path() / "mods" / name, files);
    if (!operations.empty()) write("mods/" + name + "/" + assets_patch_path, mod_ops(operations));
  }

  rda::Tree install() {
    write_install(path(), game_files);
    rda::Tree tree = extract::open_install(path());
    list = extract::find_mods({path() / "mods"});
    extract::add_loose_files(tree, path());
    extract::apply_mods(tree, list);
    return tree;
  }

  extract::Extraction extracted() { return extract::extract_install(install(), small_game()); }
  std::string warnings() const { return sentences(record_of(list).warnings); }

  std::string changers() const {
    std::vector<std::string> ids;
    for (const extract::Mod& mod : list.mods) {
      if (mod.changes_maps) ids.push_back(mod.info.id);
    }
    return io::join(ids, " ");
  }
};

data::Island island_of(const data::Game& game, const std::string& path) {
  const auto found = std::ranges::find(game.islands, path, &data::Island::path);
  BOOST_TEST_REQUIRE((found != game.islands.end()), path);
  return *found;
}

BOOST_FIXTURE_TEST_CASE(mods_about_other_things_change_nothing_and_warn_of_nothing, Modded) {
  add("ships", "<ModOp Type='merge' GUID='4711' Path='/Values/Ship'><Speed>9</Speed></ModOp><ModOp Type='odd'/>");
  add("arctic", new_island("data/ice.a7m", 7, "Arctic"), island_at("data/ice.a7m", 9));
  add("names", "<ModOp Type='merge' Path='//Values[RandomIsland]/Standard'><Name>x</Name></ModOp>");
  add("copy", "", {{s1_file, game_files.at(s1_file)}, {"data/stray.xml", bytes_of("<")}, {"data/x.dll", {}}});
  BOOST_TEST((extracted().game == small_game()));
  BOOST_TEST(changers() == "");
  BOOST_TEST(warnings() == "");
}

BOOST_FIXTURE_TEST_CASE(a_mod_that_is_off_is_judged_but_not_applied, Modded) {
  add("-patch", hard_s1);
  add("-file", "", island_at(s1_file, 99));
  add("-ships", "<ModOp Type='remove' GUID='4711'/>");
  BOOST_TEST((extracted().game == small_game()));
  BOOST_TEST(changers() == "-file -patch");
  BOOST_TEST(record_of(list).empty());
}

BOOST_FIXTURE_TEST_CASE(patches_add_up_and_the_later_file_wins, Modded) {
  add("a", hard_s1, island_at(s1_file, 50));
  add("b", "", island_at("DATA/Islands/old_s_01/OLD_S_01.a7m", 60));
  const data::Island s1 = island_of(extracted().game, s1_file);
  BOOST_TEST(word_list(s1.difficulties) == "hard");
  BOOST_TEST(s1.land_tiles == 60);
  BOOST_TEST(changers() == "a b");
}

BOOST_FIXTURE_TEST_CASE(a_new_island_has_its_own_name_tiles_and_picture_though_its_file_name_is_taken, Modded) {
  const std::string twin = "data/mod/old_s_01.a7m";
  add("a", new_island(twin), island_at(twin, 77));
  add("b", new_island("data/mod/wet_09.a7m", 8), island_at("data/mod/wet_09.a7m", 40, true));
  const extract::Extraction result = extracted();
  BOOST_TEST(island_of(result.game, twin).name == "S1_2");
  BOOST_TEST(island_of(result.game, twin).land_tiles == 77);
  BOOST_TEST(island_of(result.game, "data/mod/wet_09.a7m").name == "S9R");
  BOOST_TEST(island_of(result.game, "data/mod/wet_09.a7m").river);
  const auto buildable = [&](const std::string& island) {
    return std::ranges::count(data::decode_terrain(result.terrains.at(shape_key(result.game, island))).ground,
                              data::Ground::Buildable);
  };
  BOOST_TEST(buildable(twin) == 77);
  BOOST_TEST(buildable(s1_file) == 32 * 32 / 4 + 10);
}

BOOST_FIXTURE_TEST_CASE(an_island_may_be_a_link_or_lie_where_old_map_mods_put_it, Modded) {
  add("a", new_island("data/link.a7m"),
      {{"data/link.a7m.lnk", bytes_of("\uFEFFdata\\islands\\old_s_01\\old_s_01.a7m\r\n")},
       {"data/link.a7minfo.lnk", bytes_of(s1_file + "info")}});
  add("[Map] b", new_island("mods/[Map] b/data/own.a7m", 8), island_at("data/own.a7m", 20));
  add("c", new_island("data/loose.a7m", 9));
  write_files(path(), island_at("data/loose.a7m", 30));
  const data::Game game = extracted().game;
  BOOST_TEST(island_of(game, "data/link.a7m").land_tiles == 32 * 32 / 4 + 10);
  BOOST_TEST(island_of(game, "mods/[Map] b/data/own.a7m").land_tiles == 20);
  BOOST_TEST(island_of(game, "data/loose.a7m").land_tiles == 30);
  BOOST_TEST(warnings() == "");
}

BOOST_FIXTURE_TEST_CASE(names_the_mod_whose_files_lead_out_loop_or_are_missing, Modded) {
  add("a", "", {{s1_file + ".lnk", bytes_of("../../secret")}});
  add("b", new_island("../../x.a7m"));
  add("c", new_island("data/gone.a7m", 8));
  add("e", "", {{"data/maps/new.a7tinfo.xml", mod_ops("")}, {"data/maps/cape.a7tinfo.xml", bytes_of("<Content/>")}});
  add("d", "", {{"data/maps/cape.a7tinfo.lnk", bytes_of("data/maps/cape.a7tinfo")}});
  BOOST_TEST(contains(error_of([&] { extracted(); }), "d/data/maps/cape.a7tinfo.lnk: its links lead in a circle"));
  BOOST_TEST(contains(warnings(), "mod a: " + s1_file + ".lnk: the path '../../secret' leaves"));
  BOOST_TEST(contains(warnings(), "mod b: the path '../../x.a7m' leaves"));
  BOOST_TEST(contains(warnings(), "mod e: data/maps/new.a7tinfo.xml changes maps in a way"));
  BOOST_TEST(!contains(warnings(), "cape.a7tinfo.xml"));
  BOOST_TEST(contains(warnings(), "mod c: it makes the game use data/gone.a7m,"));
}

BOOST_FIXTURE_TEST_CASE(warns_of_what_fails_on_maps_and_of_every_fault_in_a_map_mod, Modded) {
  add("a", "<ModOp Type='remove' GUID='4711,1000' Path='/Values/Gone'/>", {{"modinfo.json", mod_info("id")}});
  add("b", hard_s1 + "\n<ModOp Type='odd' GUID='4711'/><ModOp Type='remove' GUID='4711'/>");
  add("c", new_island("data/ice.a7m", 1001, "Arctic"));
  install();
  BOOST_TEST(warnings() ==
             io::concat("mod a (id): ", assets_patch_path,
                        ", line 2: nothing matches '/Values/Gone' in 1000, so this operation is left out\n"
                        "mod b: ",
                        assets_patch_path,
                        ", line 3: the Type 'odd' is unknown, so this operation is left out\n"
                        "mod c: it adds a second asset with the GUID 1001; annoseed keeps both, and the game may not"));
}

BOOST_FIXTURE_TEST_CASE(a_field_that_is_not_modelled_is_a_doubt, Modded) {
  add("a", "<ModOp Type='add' Path=\"" + s1_property + "\"><ForcedRotation>_90</ForcedRotation></ModOp>");
  BOOST_TEST(contains(sentences(extracted().doubts), s1_file + " has ForcedRotation set"));
  BOOST_TEST(changers() == "a");
}

BOOST_FIXTURE_TEST_CASE(a_mod_may_replace_assets_xml_whole, Modded) {
  data::Game smaller = small_game();
  smaller.islands.pop_back();
  add("a", "", {{assets_patch_path, bytes_of(assets_xml(smaller))}});
  add("b", hard_s1);
  const data::Game game = extracted().game;
  BOOST_TEST(game.islands.size() == smaller.islands.size());
  BOOST_TEST(word_list(island_of(game, s1_file).difficulties) == "hard");
}

BOOST_FIXTURE_TEST_CASE(a_patch_of_a_templates_defaults_reaches_its_assets, Modded) {
  const std::string templates(extract::templates_xml_path);
  game_files[templates] = bytes_of(
      "<Templates><Template><Name>RandomIsland</Name><Properties><RandomIsland/></Properties></Template></Templates>");
  add("a", "<ModOp Type='remove' Path=\"" + s1_property + "/IslandDifficulty\"/>");
  add("b", "",
      {{templates, mod_ops("<ModOp Type='add' Template='RandomIsland' Path='/Properties/RandomIsland'>"
                           "<IslandDifficulty>Hard</IslandDifficulty></ModOp>")}});
  add("c", "", {{templates, mod_ops("<ModOp Type='add' Path='/Templates'><Template/></ModOp>")}});
  BOOST_TEST(word_list(island_of(extracted().game, s1_file).difficulties) == "hard");
  BOOST_TEST(changers() == "a b");
}

BOOST_FIXTURE_TEST_CASE(texts_are_patched_too, Modded) {
  const std::string texts = extract::texts_xml_path(language_called("de"));
  game_files[texts] =
      bytes_of("<TextExport><Texts><Text><GUID>1</GUID><Text>Öl &amp; Erz</Text></Text></Texts></TextExport>");
  add("a", "",
      {{texts,
        mod_ops("<ModOp Type='add' Path='/TextExport/Texts'><Text><GUID>2</GUID><Text>Tee</Text></Text></ModOp>")}});
  const std::map<std::string, std::string> expected{{"1", "Öl & Erz"}, {"2", "Tee"}};
  BOOST_TEST((extract::read_texts(install(), language_called("de"), {"1", "2", "3"}) == expected));
}

const std::string hat_assets =
    "<Asset><Template>Hat</Template><Values><Standard><GUID>50</GUID></Standard><Brim/></Values></Asset>"
    "<Asset><BaseAssetGUID>50</BaseAssetGUID><Values><Standard><GUID>51</GUID></Standard></Values></Asset>"
    "<Asset><Values><Standard><GUID>52</GUID></Standard></Values></Asset>";

BOOST_AUTO_TEST_CASE(only_the_assets_that_can_matter_are_patched) {
  const std::string island = "<Asset><Values><RandomIsland/></Values></Asset>";
  const auto selected = [&](const std::string& operations) {
    extract::Words watched = extract::generator_words();
    const extract::Patch patch = read_patch(mod_files({{"a.xml", mod_ops(operations)}}), "a.xml", "L", {});
    return extract::select_assets("<L>" + hat_assets + island + "</L>", {patch}, watched);
  };
  BOOST_TEST(selected("<ModOp Type='remove' Path='//*[self::Brim or self::Cap]'/>") == "<L>" + island + "</L>");
  const std::string named = selected("<ModOp Type='remove' Path='@51'/>");
  BOOST_TEST((contains(named, "<Brim/>") && contains(named, ">51<") && !contains(named, ">52<")));
}

BOOST_FIXTURE_TEST_CASE(a_change_of_maps_may_depend_on_any_other_asset, Modded) {
  std::string xml = assets_xml(small_game());
  game_files[assets_patch_path] = bytes_of(xml.insert(xml.rfind("</Assets>"), hat_assets));
  for (const std::string condition : {"@52", "//Brim", "//Asset[Template='Hat']"}) {
    add("a", io::concat("<Group Condition=\"", condition, "\">", hard_s1, "</Group>"));
    BOOST_TEST(word_list(island_of(extracted().game, s1_file).difficulties) == "hard", condition);
  }
}

BOOST_FIXTURE_TEST_CASE(a_world_matters_only_for_the_template_that_it_names, Modded) {
  std::string xml = assets_xml(small_game());
  const std::size_t guid_at = xml.rfind("<GUID>", xml.find("data/maps/cape.a7t")) + std::strlen("<GUID>");
  const std::string cape_map = xml.substr(guid_at, xml.find('<', guid_at) - guid_at);
  game_files[assets_patch_path] = bytes_of(xml.insert(
      xml.rfind("</Assets>"),
      "<Asset><Values><Standard><GUID>180025</GUID></Standard><Session/></Values></Asset>"
      "<Asset><BaseAssetGUID>180025</BaseAssetGUID><Values><Standard><GUID>60</GUID></Standard></Values></Asset>"));
  add("music",
      "<ModOp Type='add' GUID='180025,60' Path='/Values/Session'><Music/></ModOp>"
      "<ModOp Type='remove' GUID='180025,60' Path='/Values/Gone'/>");
  add("named", "<ModOp Type='add' GUID='180025' Path='/Values/Session'><MapTemplateForMultiplayer>" + cape_map +
                   "</MapTemplateForMultiplayer></ModOp>");
  const data::Game game = extracted().game;
  const auto named = std::ranges::find_if(game.templates, [](const data::MapTemplate& map) {
    return map.world == data::World::New && !map.named_for.empty();
  });
  BOOST_TEST_REQUIRE((named != game.templates.end()));
  BOOST_TEST(named->path == "data/maps/cape.a7t");
  BOOST_TEST(word_list(named->named_for) == "multi");
  BOOST_TEST(changers() == "named");
  BOOST_TEST(warnings() == "");
}

BOOST_FIXTURE_TEST_CASE(a_runaway_patch_costs_no_other_mod, Modded) {
  add("a", "<ModOp Type='remove' Path='//*[count(//*[count(//*[count(//*[count(//*) > 0]) > 0]) > 0]) = 0]'/>");
  add("b", hard_s1);
  BOOST_TEST(word_list(island_of(extracted().game, s1_file).difficulties) == "hard");
  BOOST_TEST(warnings().starts_with(io::concat("mod a: ", assets_patch_path, ", line 2: takes too much time")));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
