// The maps of `show` and `find`, and the report as a file. test/browser tries the report in a browser.
#include "test/render/pictures.hpp"

#include <boost/filesystem/directory.hpp>
#include <set>

#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_FIXTURE_TEST_SUITE(cli_commands_pictures, TempFolder)

std::size_t count_files(const std::string& folder) {
  return std::distance(boost::filesystem::directory_iterator(folder), {});
}

BOOST_AUTO_TEST_CASE(show_draws_a_map_and_still_prints_the_islands) {
  const Outcome outcome = run({"show", "1707095715", "-o", *this / "new folder/Karte ü.png"});
  BOOST_TEST(outcome.out == run({"show", "1707095715"}).out);
  const render::Image map = read_png(*this / "new folder/Karte ü.png");
  BOOST_TEST(map.width == 2000);
  const auto is_meadow = [](render::Pixel pixel) { return pixel.green > pixel.red && pixel.green > pixel.blue + 40; };
  // 811,363 buildable tiles at a quarter of a pixel each, and about as much land again that is not buildable.
  BOOST_TEST(std::ranges::count_if(map.cells, is_meadow) > 300'000);
}

BOOST_AUTO_TEST_CASE(each_drawing_option_changes_the_map) {
  std::set<std::string> maps;
  for (const char* option : {"--world=old", "--world=CAPE", "--world=new", "--world=all", "--minimap"}) {
    BOOST_TEST(run({"show", "1", "-o", *this / "map.png", "--size", "1000", option}).status == 0);
    maps.insert(read_text(*this / "map.png"));
  }
  BOOST_TEST(maps.size() == 5U);
  BOOST_TEST(read_png(*this / "map.png").width == 1000);
}

BOOST_AUTO_TEST_CASE(wrong_options_are_refused_before_any_work) {
  const std::string file = write("file", "kept");
  BOOST_TEST(contains(run({"show", "1", "--minimap"}).err, "needs --output"));
  BOOST_TEST(contains(run({"show", "1", "-o", *this / "map.jpg"}).err, "must end in .png"));
  BOOST_TEST(contains(run({"show", "1", "-o", *this / "a.png", "--size", "8001"}).err, "from 1000 to 8000"));
  BOOST_TEST(
      contains(run({"show", "1", "-o", *this / "a.png", "--world", "arctic"}).err, "old, cape, new, enbesa or all"));
  BOOST_TEST(contains(run({"find", "--plot", file}).err, file + ": is a file"));
  BOOST_TEST(contains(run({"find", "--html", file + "/a/b.html"}).err, file + ": is a file"));
  BOOST_TEST(contains(run({"find", "--html", path().string()}).err, "is a folder"));
  BOOST_TEST(contains(run({"find", "--plot", ""}).err, "--plot needs a name"));
  BOOST_TEST(contains(run({"find", "--size", "1500"}).err, "needs --plot"));
}

BOOST_AUTO_TEST_CASE(one_seed_on_two_map_types_gives_two_plots) {
  run({"find", "--map", "corners,atoll", "--seeds", "-", "--avoid", "none", "--weight", "old=0", "--plot",
       *this / "maps", "--size", "1000", "--world", "old"},
      "7");
  BOOST_TEST(count_files(*this / "maps") == 2U);
  BOOST_TEST((read_text(*this / "maps/001-7-corners.png") != read_text(*this / "maps/002-7-atoll.png")));
}

BOOST_AUTO_TEST_CASE(compare_draws_the_seeds_one_below_the_other) {
  run({"show", "2", "-o", *this / "one.png", "--size", "1000", "--world", "cape"});
  run({"compare", "1", "2", "-o", *this / "both.png", "--size", "1000", "--world", "cape"});
  const render::Image one = read_png(*this / "one.png");
  const render::Image both = read_png(*this / "both.png");
  BOOST_TEST_REQUIRE(both.height > one.height);
  BOOST_TEST(std::ranges::equal(one.cells, std::span(both.cells).last(one.cells.size()), {}, &render::Pixel::green,
                                &render::Pixel::green));
}

BOOST_AUTO_TEST_CASE(a_report_on_100_seeds_stays_under_3_mb) {
  run({"find", "--map", "all", "--top", "100", "--html", *this / "report.html"});
  const std::string page = read_text(*this / "report.html");
  BOOST_TEST(page.size() < 3'000'000U);
  BOOST_TEST(page.find("1707095715") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
