#include "cli/text_width.hpp"

#include "io/text.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_text_width)

BOOST_AUTO_TEST_CASE(a_wide_character_fills_two_cells_and_an_accent_none) {
  BOOST_TEST(cli::cells_of("Größe") == 5U);
  BOOST_TEST(cli::cells_of("种子，L4") == 8U);
  BOOST_TEST(cli::cells_of("cafe\u0301") == 4U);
}

BOOST_AUTO_TEST_CASE(a_text_is_cut_between_characters) {
  BOOST_TEST(cli::fitted_to("a种子", 4) == "a种 ");
  BOOST_TEST(cli::fitted_to("été", 2) == "ét");
  BOOST_TEST(cli::fitted_to("été", 5) == "été  ");
}

BOOST_AUTO_TEST_CASE(lines_break_at_blanks_and_between_wide_characters) {
  const auto wrapped = [](std::string_view text) { return io::join(cli::wrapped_to(text, 8), "|"); };
  BOOST_TEST(wrapped("one more line, unbreakable a") == "one more|line,|unbreakable|a");
  BOOST_TEST(wrapped("un autre\u00A0: oui") == "un|autre\u00A0:|oui");
  BOOST_TEST(wrapped("地图类型群岛") == "地图类型|群岛");
  BOOST_TEST(wrapped("地图类型，群岛") == "地图类|型，群岛");
  BOOST_TEST(wrapped("地图类（群岛）") == "地图类|（群岛）");
  BOOST_TEST(wrapped("地图 new:L8") == "地图|new:L8");
  BOOST_TEST(wrapped("").empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
