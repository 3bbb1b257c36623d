#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <set>

#include "test/support/find_command.hpp"
#include "test/support/format_fixtures.hpp"

namespace annoseed::test {
BOOST_FIXTURE_TEST_SUITE(cli_commands_outputs, FindCommand)

BOOST_AUTO_TEST_CASE(no_output_is_an_input_or_another_output) {
  const std::string pack_bytes = read_text(source_path("test/data/stored/format-1.pack"));
  const std::string pack = folder.write("pack.png", pack_bytes);
  const std::string list = folder.write("list.txt", "8463\n");
  const std::string query = folder.write("query.ini", "top = 1\n");
  const std::string selfish = folder.write("selfish.ini", "save = " + folder / "selfish.ini");
  const std::string table = folder.write("islands.tsv", pack_bytes);
  const std::string archive = folder.write("a.rda", write_rda({{RdaBlock::Plain, {{"a.rda", {}}}}}));
  boost::filesystem::create_symlink(list, folder / "link");
  for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{
           {"find", "--seeds", list, "--save", list},
           {"find", "--seeds", list, "--save", folder / "./list.txt"},
           {"find", "--seeds", list, "--html", folder / "link"},
           {"find", "--pack", pack, "--save", pack},
           {"find", "--config", query, "--save", query},
           {"find", "--config", selfish},
           {"find", "--save", folder / "new", "--html", folder / "./new"},
           {"show", "1", "--pack", pack, "-o", pack},
           {"compare", "1", "2", "--pack", pack, "-o", pack},
           {"thumbnail", pack, "--island", "L1", "-o", pack},
           {"save", list, "--report", list},
           {"rda", "extract", archive, "-o", folder.path().string()},
           {"pack", "export", table, "-o", folder.path().string()},
       }) {
    const Outcome outcome = run(words);
    BOOST_TEST(outcome.status == 2, io::join(words, " "));
    BOOST_TEST(contains(outcome.err, "would overwrite it"));
  }
  BOOST_TEST(read_text(list) == "8463\n");
  BOOST_TEST(read_text(query) == "top = 1\n");
  BOOST_TEST((read_text(pack) == pack_bytes && read_text(table) == pack_bytes));
}

BOOST_AUTO_TEST_CASE(a_symbolic_link_is_written_through) {
  folder.write("there/old.txt", "old");
  for (const std::string name : {"old.txt", "absent.txt"}) {
    boost::filesystem::create_symlink("there/" + name, folder / name);
    BOOST_TEST(find("--avoid none --from 7 --to 7", {"--save", folder / name}).status == 0);
    BOOST_TEST(boost::filesystem::is_symlink(folder / name));
    BOOST_TEST(read_text(folder / ("there/" + name)).ends_with("\n7\n"));
  }
  boost::filesystem::create_symlink("loop", folder / "loop");
  BOOST_TEST(find("", {"--save", folder / "loop"}).status == 1);
}

BOOST_AUTO_TEST_CASE(a_used_folder_keeps_one_ranking_and_the_players_files) {
  std::set<std::string> expected{"notes.txt", "001-8463-atoll - best.png", "1-8463-atoll.png", "001-8463-beach.png"};
  for (const std::string& name : expected) folder.write("maps/" + name, "the player's");
  const auto files_after = [&](const std::string& options) {
    BOOST_TEST(find(options + " --world cape --size 1000", {"--plot", folder / "maps"}).status == 0);
    std::set<std::string> names;
    for (const auto& file : boost::filesystem::directory_iterator(folder / "maps"))
      names.insert(file.path().filename().string());
    return names;
  };
  BOOST_TEST(files_after("--avoid none --to 1").size() == expected.size() + 2);
  expected.insert("001-7-corners.png");
  BOOST_TEST(files_after("--avoid none --from 7 --to 7") == expected, boost::test_tools::per_element());
  expected.erase("001-7-corners.png");
  BOOST_TEST(files_after("--to 1") == expected, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
