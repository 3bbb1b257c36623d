// rda list, rda extract and filedb dump.
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "io/text.hpp"
#include "test/support/format_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_commands_game_files)

namespace fs = boost::filesystem;

std::vector<io::Path> files_below(const io::Path& folder) {
  std::vector<io::Path> files;
  for (const auto& item : fs::recursive_directory_iterator(folder)) {
    if (fs::is_regular_file(item)) files.push_back(item.path());
  }
  return files;
}

BOOST_FIXTURE_TEST_CASE(lists_and_extracts_the_paths_that_match, TempFolder) {
  const std::string archive =
      write("a.rda", write_rda({{RdaBlock::Compressed, {{"Data/Größe.XML", bytes_of("text")}, {"b\n.txt", {}}}}}));
  BOOST_TEST(run({"rda", "list", archive}).out == "b?.txt\nData/Größe.XML\n");
  BOOST_TEST(run({"rda", "list", archive, "--filter", "^data/.*\\.xml$"}).out == "Data/Größe.XML\n");
  BOOST_TEST(run({"rda", "extract", archive, "--filter", "xml", "-o", *this / "out"}).status == 0);
  BOOST_TEST(files_below(*this / "out").size() == 1U);
  BOOST_TEST(read_text(*this / "out/Data/Größe.XML") == "text");

  const Outcome bad_filter = run({"rda", "list", archive, "--filter", "(a"});
  BOOST_TEST(bad_filter.status == 2);
  BOOST_TEST(contains(bad_filter.err, "--filter must be a regular expression"));
}

BOOST_FIXTURE_TEST_CASE(extracting_never_writes_outside_its_folder, TempFolder) {
  FileMap files;
  for (const std::string& path :
       std::vector<std::string>{"fine.txt", "../up", "a/../../up", "..\\back", ".. /up", *this / "absolute", "C:drive",
                                "a/NUL.txt", "com1", "", "link/through"}) {
    files[path] = bytes_of("x");
  }
  const std::string archive = write("a.rda", write_rda({{RdaBlock::Plain, files}}));
  fs::create_directory(path() / "out");
  fs::create_directory_symlink(path(), path() / "out/link");
  const Outcome outcome = run({"rda", "extract", archive, "-o", *this / "out"});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "a.rda: ../up: not written"));
  BOOST_TEST(contains(outcome.err, "10 of 11 files were not written"));
  BOOST_TEST(files_below(path()).size() == 2U);
  BOOST_TEST(read_text(*this / "out/fine.txt") == "x");
}

BOOST_FIXTURE_TEST_CASE(dump_opens_a_page_and_says_what_to_do_with_an_archive, TempFolder) {
  const std::string page = write("0x0.ctt", write_ctt(ctt_document(3, [](int, int) { return 0; })));
  BOOST_TEST(contains(run({"filedb", "dump", page}).out, "<width>03000000</width>"));
  const Outcome archive = run({"filedb", "dump", write("a.a7m", write_rda({}))});
  BOOST_TEST(archive.status == 1);
  BOOST_TEST(contains(archive.err, "a.a7m: is an archive"));
  BOOST_TEST(contains(run({"filedb", "dump", write("a.txt", "some text")}).err, "a.txt: is not a FileDB document"));
}

BOOST_AUTO_TEST_CASE(dump_writes_what_filedbreader_writes) {
  if (skip_without_shared()) return;
  const std::string stem = shared_path("samples/a7tinfo/game/moderate_atoll_ll_01").string();
  BOOST_TEST((run({"filedb", "dump", stem + ".a7tinfo"}).out == read_text(stem + ".decompressed.xml")));

  const std::string nested = shared_path("samples/filedb/game/renamedtags_gamedata.data").string();
  BOOST_TEST(contains(nlohmann::json::parse(run({"filedb", "dump", nested, "--format", "json"}).out).dump(),
                      "\"document\":{"));
}

BOOST_FIXTURE_TEST_CASE(every_sample_reads_but_the_two_cut_off_archives, TempFolder) {
  if (skip_without_shared()) return;
  const auto dumps = [](const io::Path& file) {
    const Outcome dump = run({"filedb", "dump", file.string()});
    BOOST_TEST(dump.err + pugi::xml_document().load_string(dump.out.c_str()).description() == "No error");
  };
  int refused = 0;
  for (const io::Path& file : files_below(shared_path("samples"))) {
    const std::string kind = file.extension().string();
    if (kind == ".rda" || kind == ".a7m" || kind == ".a7t") {
      const Outcome outcome = run({"rda", "extract", file.string(), "-o", *this / file.filename().string()});
      const bool cut_off = file.string().find("cut_off") != std::string::npos;
      BOOST_TEST(outcome.status == (cut_off ? 1 : 0), outcome.err);
      if (cut_off && contains(outcome.err, file.filename().string() + ": is cut off")) ++refused;
    } else if (kind.ends_with("info") || kind == ".tmc" || kind == ".data" || kind == ".bin") {
      dumps(file);
    }
  }
  BOOST_TEST(refused == 2);
  int members = 0;
  for (const io::Path& member : files_below(path())) {
    if (member.extension() != ".data") continue;
    dumps(member);
    ++members;
  }
  BOOST_TEST(members == 7);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
