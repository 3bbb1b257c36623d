#include "cli/dialogue.hpp"

#include <nlohmann/json.hpp>

#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_dialogue)

struct Conversation {
  cli::ExitStatus status;
  std::string screen;
  std::string opened_report;  // its text; empty if none was opened
};

Conversation converse(const std::string& typed, const std::string& report_name = "größe/report.html") {
  const TempFolder folder;
  folder.write("a file", "in the way");
  std::istringstream in(typed);
  std::ostringstream screen;
  std::string opened;
  const cli::ExitStatus status = cli::run_dialogue({in, screen, screen}, folder.path() / report_name,
                                                   [&](const io::Path& report) { opened = read_text(report); });
  return {status, screen.str(), opened};
}

BOOST_AUTO_TEST_CASE(enter_alone_searches_with_the_defaults_and_opens_the_report) {
  const Conversation talk = converse("\n\n\n\n\n\n\n");
  BOOST_TEST((talk.status == cli::ExitStatus::Done));
  BOOST_TEST(contains(talk.screen, "1707095715"));
  BOOST_TEST(contains(talk.opened_report, "1707095715"));
  BOOST_TEST(talk.screen.ends_with("Press Enter to close.\n"));
}

BOOST_AUTO_TEST_CASE(takes_numbers_and_words_and_asks_again_after_others) {
  const Conversation talk = converse("1\r\n7\r\nmoon\r\n ATOLL \r\n1\r\nlarge\r\n\r\n\r\n");
  BOOST_TEST(contains(talk.screen, "Type a number from 1 to 6, or just Enter for corners."));
  const auto atoll = nlohmann::json::parse(run({"find", "--map", "atoll", "--format", "json"}).out);
  BOOST_TEST(contains(talk.screen, atoll["results"][0]["seed"].dump()));
}

BOOST_AUTO_TEST_CASE(a_campaign_has_no_choice_of_map) {
  const Conversation talk = converse("campaign\n");
  BOOST_TEST(contains(talk.screen, "Map size:"));
  BOOST_TEST(!contains(talk.screen, "Map type:"));
}

BOOST_AUTO_TEST_CASE(the_end_of_the_input_starts_no_search) {
  const Conversation talk = converse("\n\n");
  BOOST_TEST((talk.status == cli::ExitStatus::Interrupted));
  BOOST_TEST(!contains(talk.screen, "Searching"));
}

BOOST_AUTO_TEST_CASE(an_error_stays_on_the_screen_and_opens_nothing) {
  const Conversation talk = converse("\n\n\n\n\n\n\n", "a file/report.html");
  BOOST_TEST((talk.status == cli::ExitStatus::BadFile));
  BOOST_TEST(contains(talk.screen, "is a file"));
  BOOST_TEST(contains(talk.screen, "Press Enter to close."));
  BOOST_TEST(talk.opened_report == "");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
