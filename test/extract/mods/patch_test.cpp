// The expected results follow the loader's documentation.
#include "extract/mods/patch_process.hpp"

#include "test/support/mod_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(extract_mods_patch)

std::string asset(int guid, const std::string& values = "") {
  return io::concat("<Asset><Values><Standard><GUID>", guid, "</GUID></Standard>", values, "</Values></Asset>");
}

std::string asset_list(const std::string& assets) { return "<AssetList><Assets>" + assets + "</Assets></AssetList>"; }

const std::string ship = "<Ship><Speed>5</Speed><Cargo><Item>a</Item><Item>b</Item></Cargo></Ship>";

struct Patching {
  std::string original = asset_list(asset(1, ship) + asset(2, "<Port/>") + asset(3));
  FileMap files;
  std::string problems;
  bool is_apart = false;

  std::string whole(const std::string& operations) {
    files["data/x/patch.xml"] = mod_ops(operations);
    extract::PatchJob job{{{original}, read_patch(mod_files(files), "data/x/patch.xml", "AssetList", {"Other mod"})}};
    const extract::PatchResult result =
        is_apart ? run_job_apart(job).at(1) : run_job(job, [](std::size_t, std::size_t) {}).at(1);
    problems.clear();
    for (const extract::Miss& miss : result.misses) {
      problems += io::concat(describe(miss, job.patches[1].operations.at(miss.operation)), '\n');
    }
    return result.changes.value();
  }

  /// What follows an asset's Standard.
  std::string values(const std::string& operations, int guid = 1) {
    const std::string xml = whole(operations);
    const std::string start = io::concat(guid, "</GUID></Standard>");
    const std::size_t at = xml.find(start) + start.size();
    return xml.substr(at, xml.find("</Values>", at) - at);
  }

  bool holds(const std::string& condition) {
    return values("<ModOp Type='add' GUID='3' Path='/Values' Condition=\"" + condition + "\"><Y/></ModOp>", 3) ==
           "<Y/>";
  }
};

BOOST_FIXTURE_TEST_CASE(adds_inside_before_and_after, Patching) {
  const auto cargo = [&](const std::string& type, const std::string& path) {
    const std::string all =
        values("<ModOp Type='" + type + "' GUID='1' Path='/Values/Ship/Cargo" + path + "'><X/><Y/></ModOp>");
    return all.substr(all.find("<Cargo>") + 7, all.find("</Cargo>") - all.find("<Cargo>") - 7);
  };
  BOOST_TEST(cargo("add", "/") == "<Item>a</Item><Item>b</Item><X/><Y/>");
  BOOST_TEST(cargo("addNextSibling", "/Item") == "<Item>a</Item><X/><Y/><Item>b</Item><X/><Y/>");
  BOOST_TEST(cargo("ADDPREVSIBLING", "/Item[position() < last()]") == "<X/><Y/><Item>a</Item><Item>b</Item>");
  BOOST_TEST(cargo("replace", "/Item[2]") == "<Item>a</Item><X/><Y/>");
  BOOST_TEST(cargo("remove", "/Item[1]") == "<Item>b</Item>");
  BOOST_TEST(problems == "");
}

BOOST_FIXTURE_TEST_CASE(removes_matches_that_lie_in_one_another, Patching) {
  BOOST_TEST(values("<ModOp Type='remove' Path='//Ship | //Item | //Cargo'/>") == "");
  BOOST_TEST(whole("<ModOp Type='replace' GUID='1, 3'/>") == asset_list(asset(2, "<Port/>")));
}

BOOST_FIXTURE_TEST_CASE(merges_by_name_in_any_order_and_never_removes, Patching) {
  const auto merged = [&](const std::string& content) {
    return values("<ModOp Type='merge' GUID='1' Path='/Values/Ship'>" + content + "</ModOp>");
  };
  BOOST_TEST(
      merged("<Cargo><Item/><Item>c</Item><Item>d</Item></Cargo><Flag/><Speed unit='kn'>9</Speed>") ==
      "<Ship><Speed unit=\"kn\">9</Speed><Cargo><Item>a</Item><Item>c</Item><Item>d</Item></Cargo><Flag/></Ship>");
  BOOST_TEST(merged("<Cargo/><Speed/>") == ship);
  BOOST_TEST(merged("<Ship><Speed>7</Speed></Ship>") == merged("<Speed>7</Speed>"));
  BOOST_TEST(contains(merged("<Ship/><Flag/>"), "</Cargo><Ship/><Flag/></Ship>"));
}

BOOST_FIXTURE_TEST_CASE(every_way_to_name_an_asset_finds_it, Patching) {
  for (const char* where :
       {"GUID='2' Path='/Values/Port'", "GUID='2' Path='Values/Port'", "GUID='2' Path='//Port'", "Path='@2/Port'",
        "GUID='9' Path='/Values/Port | //Port'", "Path=\"//Values[Standard/GUID='2']/Port\"",
        "Path=\"//Asset[Values/Standard/GUID='2']/Values/Port/\"", "Path=\"//Asset[Values/Standard/GUID = 2]//Port\"",
        "Path='/AssetList/Assets/Asset[2]/Values/*[2]'", "GUID='1' Path='following-sibling::Asset[1]/Values/Port'"}) {
    BOOST_TEST(values(io::concat("<ModOp Type='add' ", where, ">x</ModOp>"), 2) == "<Port>x</Port>", where);
  }
  for (const char* where : {"Path=\"//Assets[Asset/Values/Standard/GUID='2']\"", "GUID='2' Path='../../Assets'"}) {
    BOOST_TEST(whole(io::concat("<ModOp Type='add' ", where, '>', asset(4), "</ModOp>")) ==
               asset_list(asset(1, ship) + asset(2, "<Port/>") + asset(3) + asset(4)));
  }
}

BOOST_FIXTURE_TEST_CASE(later_operations_see_added_renumbered_and_removed_assets, Patching) {
  BOOST_TEST(whole("<ModOp Type='addPrevSibling' GUID='1'>" + asset(7) +
                   "</ModOp><ModOp Type='merge' Path='@7/Standard'><GUID>8</GUID></ModOp>"
                   "<ModOp Type='add' Path='@8'><New/></ModOp><ModOp Type='remove' GUID='1,2'/>\n"
                   "<ModOp Type='remove' GUID='1,7'/>") == asset_list(asset(8, "<New/>") + asset(3)));
  BOOST_TEST(problems ==
             "data/x/patch.xml, line 3: nothing matches '/' in 1, so this operation is left out\n"
             "data/x/patch.xml, line 3: nothing matches '/' in 7, so this operation is left out\n");
}

BOOST_FIXTURE_TEST_CASE(a_template_is_found_by_its_name, Patching) {
  original = "<Templates><Template><Name>A</Name></Template><Template><Name>it's</Name></Template></Templates>";
  BOOST_TEST(whole("<ModOp Type='remove' Template=\"it's\"/><ModOp Type='add' Template='A' Path='/'><P/></ModOp>") ==
             "<Templates><Template><Name>A</Name><P/></Template></Templates>");
}

BOOST_FIXTURE_TEST_CASE(conditions, Patching) {
  for (const char* condition :
       {"//Ship", "@1", "@1/Ship[Speed &gt; 4]", "/Values/Standard", "~/Values", "#Other mod"}) {
    BOOST_TEST(holds(condition), condition);
    BOOST_TEST(!holds(io::concat('!', condition)), condition);
  }
  for (const char* condition : {"//Train", "@9", "/Values/Ship", "~/Values/Ship", "#Absent"}) {
    BOOST_TEST(!holds(condition), condition);
    BOOST_TEST(holds(io::concat('!', condition)), condition);
  }
  BOOST_TEST(problems == "");
}

BOOST_FIXTURE_TEST_CASE(content_is_copied_or_wrapped, Patching) {
  BOOST_TEST(values("<ModOp Type='add' Path='@3' Content='@1/Ship'/>", 3) == ship);
  BOOST_TEST(values("<ModOp Type='add' Path='@3' Content='//Item/text()'><G><ModOpContent/></G></ModOp>", 3) ==
             "<G>a</G><G>b</G>");
  BOOST_TEST(contains(values("<ModOp Type='replace' GUID='1' Path='/Values/Ship/Speed/text()' "
                             "Content='/Values/Standard/GUID/text()'/>"),
                      "<Speed>1</Speed>"));
  BOOST_TEST(problems == "");
}

BOOST_FIXTURE_TEST_CASE(groups_and_includes_run_in_place_unless_skipped, Patching) {
  const auto add = [](const std::string& name) { return "<ModOp Type='add' Path='@3'><" + name + "/></ModOp>"; };
  files["Data/X/Sub/B.include.xml"] = mod_ops(add("B") + "<Include File='..\\..\\..\\c.xml'/>");
  files["c.xml"] = utf16("\uFEFF<!-- a note --><modops>" + add("C") + "</modops>");
  BOOST_TEST(values(add("A") + "<Include File='sub/b.include.xml'/><Group Condition='@3/C'>" + add("D") +
                        "</Group><Include File='/c.xml'/><Include File='/c.xml' Skip='0'/>"
                        "<Include File='/c.xml' Condition='!@1'/><Group Skip=''>" +
                        add("E") + "</Group><ImyaTweaks/>",
                    3) == "<A/><B/><C/><D/><C/>");
  BOOST_TEST(problems == "");
}

BOOST_FIXTURE_TEST_CASE(a_fault_names_its_line_and_the_rest_goes_on, Patching) {
  BOOST_TEST(values("<ModOp Type='append' Path='@3'/>\n<ModOp Type='add' Path='//a['/>\n<Include File='gone.xml'/>\n"
                    "<ModOp Type='remove' Path='@3/Ship'/><ModOp Type='remove' Path='@3/Ship' AllowNoMatch='0'/>\n"
                    "<ModOp Type='add' Path='@3'><A/></ModOp>\n</Group>",
                    3) == "<A/>");
  BOOST_TEST(problems ==
             "data/x/patch.xml, line 7: is not well-formed XML\n"
             "data/x/patch.xml, line 2: the Type 'append' is unknown, so this operation is left out\n"
             "data/x/patch.xml, line 3: '//a[' is not an XPath that selects nodes\n"
             "data/x/patch.xml, line 4: data/x/gone.xml: no such file\n"
             "data/x/patch.xml, line 5: nothing matches '@3/Ship', so this operation is left out\n");
}

BOOST_FIXTURE_TEST_CASE(refuses_an_include_that_leaves_the_mod_or_loops, Patching) {
  for (const char* file : {"../../../x.xml", "/../x.xml", "C:\\x.xml"}) {
    whole(io::concat("<Include File='", file, "'/>"));
    BOOST_TEST(contains(problems, io::concat("line 2: the path '", file, "' leaves the mod's folder")));
  }
  files["data/x/b.xml"] = mod_ops("\n<Include File='PATCH.xml'/>");
  whole("<Include File='b.xml'/>");
  BOOST_TEST(contains(problems, "data/x/b.xml, line 3: includes data/x/patch.xml in a loop"));
}

BOOST_FIXTURE_TEST_CASE(refuses_includes_that_multiply_and_groups_without_end, Patching) {
  for (int i = 0; i < 3; ++i) {
    std::string includes;
    for (int k = 0; k < 500; ++k) includes += i < 2 ? io::concat("<Include File='", i + 1, ".xml'/>") : "<Group/>";
    files[io::concat("data/x/", i, ".xml")] = mod_ops(includes);
  }
  whole("<Include File='0.xml'/>");
  BOOST_TEST(contains(problems, "more than the limit of 200,000 operations"));
  std::string groups;
  for (int i = 0; i < 100'000; ++i) groups += "<Group>";
  whole(groups);
  BOOST_TEST(contains(problems, "nested deeper than the limit of 200"));
}

BOOST_FIXTURE_TEST_CASE(the_helper_process_is_stopped_for_time_and_for_memory, Patching) {
  is_apart = true;
  BOOST_TEST(values("<ModOp Type='add' Path='@3' Content='@1/Ship'/>", 3) == ship);

  std::string nested = "//*";
  for (int i = 0; i < 12; ++i) nested = "//*[count(" + nested + ") > 0]";
  const std::string large = "<A>" + std::string(1 << 20, 'x') + "</A>";
  std::string many;
  for (int i = 0; i < 1000; ++i) many += "<B/>";
  for (const std::string& operation :
       {"<ModOp Type='remove' Path='" + nested + "'/>", "<ModOp Type='add' Path='//B'>" + large + "</ModOp>"}) {
    BOOST_TEST(whole(io::concat("<ModOp Type='add' Path='@3'>", many, "</ModOp>\n", operation)) == original);
    BOOST_TEST(contains(problems, "patch.xml, line 3: takes too much time or memory"));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
