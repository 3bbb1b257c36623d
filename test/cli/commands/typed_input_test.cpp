#include "api/json/json.hpp"
#include "api/request/scoring.hpp"
#include "api/seeds/find.hpp"
#include "app/report.hpp"
#include "test/support/find_command.hpp"

namespace annoseed::test {
BOOST_FIXTURE_TEST_SUITE(cli_commands_typed_input, FindCommand)

BOOST_AUTO_TEST_CASE(a_value_that_could_have_thousands_or_decimals_is_refused) {
  for (const auto& [value, advice] : std::vector<std::pair<std::string, std::string>>{
           {"35.000", "write 35000 or 35\n"},
           {"35,000", "write 35000 or 35\n"},
           {"-1.500", "write -1500 or -1.5\n"},
           {"35,125", "write 35125 or 35.1250\n"},
           {"1,000,000", "not 'L4=1,000,000'"},
       }) {
    const Outcome outcome = find("--score L4=" + value);
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(contains(outcome.err, advice));
  }
  for (const char* const plain : {"L4=0.125", "L4=0,125", "L4=35.5", "L4=35.1250", "L4=35000"}) {
    BOOST_TEST(run({"show", "1", "--score", plain}).status == 0, plain);
  }
  BOOST_TEST(results("--weight new=1.500") == results("--weight new=1.5"));
}

BOOST_AUTO_TEST_CASE(a_number_in_json_is_never_ambiguous) {
  const api::Values values = api::values_from_json(
      "find", api::find_fields(), api::Json::parse(R"({"score": {"L4": 35.125}})"), api::Paths::Refused);
  const finder::Scoring scoring = api::read_scoring(values, data::builtin_pack().game(), {});
  BOOST_TEST(scoring.values[data::World::Old].begin()->second == 35.125);
}

BOOST_AUTO_TEST_CASE(a_no_break_space_is_a_space) {
  const std::string expected = results("--map arc --want L4,L6");
  const std::string file = folder.write("query.ini", "\u00A0map\u00A0=\u00A0arc\u00A0\n\u00A0\nwant = L4,\u202FL6\n");
  BOOST_TEST(results("", {"--config", file}) == expected);
  BOOST_TEST(results("--map arc", {"--want", "L4,\u00A0L6"}) == expected);
}

BOOST_AUTO_TEST_CASE(two_files_or_two_compared_settings_are_refused) {
  const std::string pack = source_path("test/data/stored/format-1.pack").string();
  for (const Outcome& outcome : {run({"compare", "1", "1", "--pack", "builtin", "--pack", pack}),
                                 run({"compare", "1", "1", "--map", "arc", "--map", "atoll"}),
                                 find("", {"--seeds", folder.write("a", "1"), "--seeds", folder.write("b", "2")})}) {
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(contains(outcome.err, "is given as both"));
  }
}

BOOST_AUTO_TEST_CASE(the_best_seed_does_not_beat_100_percent) {
  BOOST_TEST(contains(run({"show", "1707095715"}).out, "more than 99.9%"));
  BOOST_TEST(contains(run({"compare", "1707095715", "1"}).out, " 99.9 "));
}

BOOST_AUTO_TEST_CASE(the_report_of_a_stopped_scan_claims_only_the_seeds_that_were_tried) {
  api::Values values("find", api::find_fields());
  values.add("cache", folder / "cache");
  values.add("rescan", "");
  const std::atomic<bool> stop = true;
  const api::FindAnswer answer = api::find(api::read_find_request(values), {.stop = &stop});
  const std::string page = app::report_page(answer, {}, io::Language::English);
  BOOST_TEST(page.find("stopped before its end") != std::string::npos);
  BOOST_TEST(page.find("2,147,483,648 seeds") == std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
