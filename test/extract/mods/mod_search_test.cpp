#include "extract/mods/mod_search.hpp"

#include <boost/filesystem/operations.hpp>

#include "data/enums.hpp"
#include "extract/mods/loader_log.hpp"
#include "test/support/mod_fixtures.hpp"
#include "test/support/sentences.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(extract_mods_mod_search)

struct ModsFolder : TempFolder {
  void add(const std::string& folder, const std::string& id, const std::string& more = "") const {
    write(folder + "/modinfo.json", mod_info(id, more));
  }

  extract::ModList found() const { return extract::find_mods({path()}); }

  /// Each by its id, and with its folder and state unless it loads.
  std::string listed() const {
    std::vector<std::string> ids;
    for (const extract::Mod& mod : found().mods) {
      ids.push_back(mod.info.id +
                    (mod.is_active() ? "" : io::concat('(', mod.folder, ' ', data::word(mod.state), ')')));
    }
    return io::join(ids, " ");
  }
};

BOOST_FIXTURE_TEST_CASE(finds_mods_in_folders_collections_mods_and_zips, ModsFolder) {
  write("A plain/DATA/x.dds", "");
  write("Collection/B/ModInfo.Json", mod_info("b"));
  write("Collection/no info/data/x.dds", "");
  add("Collection/B/C shared", "c");
  write("D.ZIP", write_zip({{"modinfo.json", bytes_of("{}")}, {"data\\x.xml", bytes_of("zipped")}}));
  write("Collection/more.zip", write_zip({{"E/", {}}, {"E/modinfo.json", mod_info("e")}, {"F/data/x", {}}}));
  write(".cache/data/x", "");
  write("readme.txt", "");
  BOOST_TEST(listed() == "A plain b c D e");
  BOOST_TEST(found().mods.at(3).files.text("Data/X.xml") == "zipped");
  BOOST_TEST(found().refusals.empty());
}

BOOST_FIXTURE_TEST_CASE(a_mods_own_folder_may_be_given, ModsFolder) {
  add("Mod", "m");
  write("Mod/data/x", "");
  add("Mod/Shared", "s");
  write("Bare/data/x", "");
  BOOST_TEST(extract::find_mods({path() / "Mod", path() / "Mod/.", path() / "Bare"}).mods.size() == 3U);
}

BOOST_FIXTURE_TEST_CASE(names_and_lists_switch_mods_off, ModsFolder) {
  add("-A", "a");
  add(".B", "b");
  add("-Collection/C", "c");
  add("D", "d");
  write("E/data/x", "");
  add("F", "f");
  write("activation.json", R"({"disabledIds": ["d"]})");
  write("Activations.json", "\uFEFF{\"disabledIds\": \"E\"}");
  BOOST_TEST(listed() == "f a(-A off) c(C off) b(.B off) d(D off) E(E off)");
}

BOOST_FIXTURE_TEST_CASE(the_newest_copy_loads_and_a_deprecated_mod_does_not, ModsFolder) {
  add("A", "x", R"("Version": "1.10")");
  add("B", "x", R"("Version": "1.9.7")");
  add("C", "y", R"("Version": "2")");
  add("D", "y", R"("Version": 2.0, "DeprecateIds": "old")");
  add("-E", "x", R"("Version": "3", "DeprecateIds": ["y"])");
  add("F", "old");
  BOOST_TEST(listed() == "x y x(-E off) x(B superseded) y(C superseded) old(F deprecated)");
}

BOOST_FIXTURE_TEST_CASE(loads_those_that_name_others_then_the_rest_then_those_with_a_star, ModsFolder) {
  add("1", "last_b", R"("LoadAfterIds": ["*"])");
  add("2", "last_a", R"("LoadAfterIds": ["*", "last_c", "free_z"])");
  add("3", "last_c", R"("LoadAfterIds": "*")");
  add("4", "free_z", R"("LoadAfterIds": null)");
  add("5", "free_a", R"("LoadAfterIds": [])");
  add("6", "after", R"("LoadAfterIds": ["pulled", "absent", "last_b"])");
  add("7", "pulled");
  add("8", "ring_a", R"("LoadAfterIds": ["ring_b"])");
  add("9", "ring_b", R"("LoadAfterIds": ["ring_a"])");
  BOOST_TEST(listed() == "pulled after ring_b ring_a free_z free_a last_c last_a last_b");
}

BOOST_FIXTURE_TEST_CASE(reads_modinfo_as_editors_save_it, ModsFolder) {
  write("A/modinfo.json",
        utf16("\uFEFF{\r\n// a note\r\n\"modid\": \"a\", \"ModName\": {\"English\": \"Größe\\n!\"}}"));
  write("B/modinfo.json", "{\"ModID\": \"b\", \"CreatorName\": \"J\xF6rg\"}");
  write("C/modinfo.json", "{\n\"ModID\": \"c\",\n}");
  const extract::ModList list = found();
  BOOST_TEST(listed() == "a b C");
  BOOST_TEST(list.mods.at(0).info.name == "Größe !");
  BOOST_TEST(contains(sentences({list.mods.at(2).info_fault.value()}), "modinfo.json: line 3: is not a valid JSON"));
}

BOOST_FIXTURE_TEST_CASE(refuses_bombs_damage_and_ways_out_by_name, ModsFolder) {
  write("bomb.zip", write_zip({{"modinfo.json", mod_info("a")}, {"data/zeros.xml", io::Bytes(40 << 20)}}));
  io::Bytes zip = write_zip({{"modinfo.json", mod_info("b")}});
  zip.resize(zip.size() - 30);
  write("cut.zip", zip);
  write("-cut.zip", zip);
  write("slip.zip", write_zip({{"modinfo.json", mod_info("c")}, {"data/../../x", {}}}));
  const extract::ModList list = found();
  BOOST_TEST(list.mods.empty());
  BOOST_TEST(list.refusals.size() == 3U);
  for (const char* part :
       {"bomb.zip in the mods folder: is refused as a zip bomb: with data/zeros.xml",
        "cut.zip in the mods folder: is damaged", "slip.zip in the mods folder: the path 'data/../../x' leaves"}) {
    BOOST_TEST(contains(sentences(list.refusals), part));
  }
}

BOOST_FIXTURE_TEST_CASE(a_zip_that_lies_about_a_size_unpacks_no_more_than_it_says, ModsFolder) {
  io::Bytes zip = write_zip({{"modinfo.json", mod_info("a")}, {"x.xml", io::Bytes(0x112233, ' ')}});
  const std::string_view size = "\x33\x22\x11";
  for (std::size_t at = 0; (at = io::as_text(zip).find(size)) != std::string_view::npos;) zip[at + 2] = 0;
  write("liar.zip", zip);
  BOOST_TEST(contains(error_of([&] { found().mods.at(0).files.text("x.xml"); }), "x.xml: is damaged"));
}

BOOST_FIXTURE_TEST_CASE(what_lies_in_a_mod_that_is_off_or_left_out_does_not_load, ModsFolder) {
  add("Outer", "outer");
  add("Outer/Inner", "inner");
  add("Outer/a/Shared", "shared");
  write("Outer/cut.zip", "PK");
  add("Outer 2", "other");
  add("Outer 2/Shared", "shared");
  write("activation.json", R"({"disabledIds": ["outer"]})");
  BOOST_TEST(listed() == "other shared shared(Shared off) inner(Inner off) outer(Outer off)");
  BOOST_TEST(found().refusals.empty());
  const extract::ModList without = extract::find_mods({path()}, {"OUTER 2"});
  BOOST_TEST(std::ranges::count(without.mods, extract::ModState::LeftOut, &extract::Mod::state) == 2);
}

BOOST_FIXTURE_TEST_CASE(a_mod_deployed_as_links_is_read_and_links_in_a_circle_end, ModsFolder) {
  namespace fs = boost::filesystem;
  const TempFolder staging;
  fs::create_directories(path() / "Linked/data");
  fs::create_symlink(staging.write("modinfo.json", mod_info("linked")), path() / "Linked/modinfo.json");
  staging.write("config/x.xml", "staged");
  fs::create_directory_symlink(staging.path() / "config", path() / "Linked/data/config");
  fs::create_directory_symlink(path(), staging.path() / "config/back");
  fs::create_directory_symlink(staging.path() / "config", staging.path() / "config/self");
  fs::create_symlink(staging.path() / "gone", path() / "Linked/data/broken.xml");
  const extract::ModList list = found();
  BOOST_TEST_REQUIRE(listed() == "linked");
  BOOST_TEST(list.mods[0].files.text("data/config/x.xml") == "staged");
  BOOST_TEST(list.mods[0].files.all().size() == 2U);
  BOOST_TEST(list.refusals.empty());
}

BOOST_FIXTURE_TEST_CASE(a_zip_that_is_truncated_after_its_listing_gives_a_message, ModsFolder) {
  const std::string zip = write("a.zip", write_zip({{"modinfo.json", mod_info("a")}, {"x.xml", bytes_of("x")}}));
  const extract::ModList list = found();
  boost::filesystem::resize_file(zip, 0);
  BOOST_TEST(contains(error_of([&] { list.mods.at(0).files.text("x.xml"); }), "x.xml: is damaged"));
}

BOOST_FIXTURE_TEST_CASE(the_games_log_is_held_against_the_list, ModsFolder) {
  add("A", "a");
  add("B", "b");
  write("Plain (me, 2)/data/x", "");
  const std::string start = "[2025-01-02 10:00:00.001] [info] Load mods\r\n";
  const std::string both =
      "[2025-01-02 10:00:01.001] [info] Load [Map] A (me) (1.0.0, a) from E:\\mod.io\\4169\\mods\\1\\A (me)\r\n"
      "[2025-01-02 10:00:01.002] [info] Load Plain (me, 2) (unversioned, Plain (me, 2)) from C:\\mods/Plain\r\n";
  const auto said = [&](const std::string& log) { return sentences(compare_with_log(found(), log)); };
  BOOST_TEST(said(start + both + "[t] [info] Load B (2, b) from C:\\B").empty());
  const std::string warnings = said(start + both + "[t] [info] Load C (2, c) from C:\\C");
  BOOST_TEST(contains(warnings, "did not load this mod at its last start: B (b)."));
  BOOST_TEST(contains(warnings, "is not applied here: c"));
  BOOST_TEST(contains(said(start), "did not load these mods"));
  BOOST_TEST(said("").empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
