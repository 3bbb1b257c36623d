#include "api/seeds/find.hpp"
#include "test/support/find_command.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_commands_find_refusals)

BOOST_FIXTURE_TEST_CASE(a_wrong_or_impossible_request_gets_one_line_and_status_2, FindCommand) {
  for (const auto& [options, message] : std::vector<std::pair<std::string, std::string>>{
           {"--colour red", "has no option --colour; choose from --map,"},
           {"--map ring", "corners, archipelago, atoll, arc, snowflake or random"},
           {"--map-size huge", "large, medium or small"},
           {"--npcs 3", "from 0 to 2"},
           {"--top 0", "all or a whole number"},
           {"--from 2147483648", "from 0 to 2147483647"},
           {"--from 9 --to 8", "--to must be a whole number from 9"},
           {"--kernel abacus", "plain"},
           {"--avoid L99", "'L99' is no island in the Old World; choose from CI, CIR,"},
           {"--want arctic:L1", "old, cape, new or enbesa"},
           {"--score L1=much", "L4=35000"},
           {"--weight new=nan", "new=0.5"},
           {"--score L1=1e9 --weight old=2", "more than the limit"},
           {"--mode campaign --map corners", "only with --map archipelago"},
           {"--difficulty hard --avoid rivers", "every seed has at least 6"},
           {"--difficulty hard --max-rivers 5", "at least 6 rivers, and --rank rivers finds the true fewest"},
           {"--want L1,L1R", "L1 and L1R are twins"},
           {"--mode campaign --want L7", "never appears with --mode campaign"},
           {"--want L3R", "never appears with --difficulty normal"},
           {"--want-starter L5", "never a starter"},
           {"--want L4 --avoid L4*", "contradicts --avoid L4*"},
           {"--want cape:L1,cape:L2,cape:L3,cape:L4", "3 large slots for the 4 large islands wanted"},
           {"--want-starter L1,L2,L3,L4,L6", "4 large starter slots for the 5 wanted"},
           {"--want cape:L5", "cannot fill both kinds"},
       }) {
    BOOST_TEST_CONTEXT(options) {
      const Outcome outcome = find(options);
      BOOST_TEST(outcome.status == 2);
      BOOST_TEST(contains(outcome.err, message));
      BOOST_TEST(std::ranges::count(outcome.err, '\n') == 1);
      BOOST_TEST(outcome.out == "");
    }
  }
}

BOOST_FIXTURE_TEST_CASE(where_river_free_is_impossible_the_default_allows_rivers_and_says_so, FindCommand) {
  const Outcome outcome = find("--difficulty hard --to 999");
  BOOST_TEST(contains(outcome.err, "rivers are allowed here, because no seed can avoid the rivers"));
  BOOST_TEST(contains(outcome.out, "1,000 hits"));
}

BOOST_FIXTURE_TEST_CASE(no_hits_come_with_the_odds_of_each_condition, FindCommand) {
  const auto answer = json("--want new:S6 --avoid cape:S1 --to 99");
  BOOST_TEST(answer["results"].empty());
  BOOST_TEST(answer["odds"].size() == 5U);
  for (const auto& odds : answer["odds"]) {
    // The Cape takes 8 of the 12 small islands.
    if (odds["condition"] != "--avoid cape:S1") continue;
    BOOST_TEST(odds["hits"].get<double>() / odds["trials"].get<double>() == 4.0 / 12,
               boost::test_tools::tolerance(0.1));
  }
  BOOST_TEST(contains(find("--to 99").out, "--avoid old:rivers"));
}

BOOST_FIXTURE_TEST_CASE(a_missing_or_empty_file_gets_status_1, FindCommand) {
  for (const std::string& file : {folder / "absent.txt", folder.write("words.txt", "no numbers here")}) {
    const Outcome outcome = find("", {"--seeds", file});
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(contains(outcome.err, file));
  }
}

BOOST_FIXTURE_TEST_CASE(a_file_of_another_kind_is_told_which_command_reads_it, FindCommand) {
  const std::string pack = source_path("test/data/stored/format-1.pack").string();
  for (const char* option : {"--seeds", "--config"}) BOOST_TEST(contains(find("", {option, pack}).err, "--pack"));
  BOOST_TEST(contains(find("", {"--pack", source_path("examples/most-land.ini").string()}).err, "--config"));
}

BOOST_FIXTURE_TEST_CASE(a_distance_that_the_template_rules_out_gets_the_nearest_figure, FindCommand) {
  const Outcome outcome = find("--near starters,starters=1000");
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(contains(outcome.err, "1,232"));
}

BOOST_FIXTURE_TEST_CASE(every_field_refuses_nonsense_by_its_name, FindCommand) {
  for (const api::FieldSpec& field : api::find_fields()) {
    if (field.type == api::FieldType::Switch || field.type == api::FieldType::Path) continue;
    const Outcome outcome = find("", {"--" + field.name, "-7?"});
    BOOST_TEST(outcome.status == 2, field.name);
    BOOST_TEST(contains(outcome.err, "--" + field.name));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
