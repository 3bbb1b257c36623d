#include <nlohmann/json.hpp>
#include <set>

#include "api/csv.hpp"
#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "finder/kernel/kernels.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_commands)

BOOST_AUTO_TEST_CASE(every_command_has_help_with_an_example) {
  for (const cli::Command& command : cli::commands()) {
    std::vector<std::string> words;
    for (const std::string_view word : io::split(command.name, " ")) words.emplace_back(word);
    words.emplace_back("--help");
    BOOST_TEST(contains(run(words).out, "\n  annoseed " + command.name));
    BOOST_TEST(contains(run({"--help"}).out, cli::terminal_voice()(command.summary)));
  }
  BOOST_TEST(run({"pack", "burn"}).status == 2);
  BOOST_TEST(contains(run({"show", "-5"}).err, "SEED must be a whole number from 0 to 2147483647"));
}

BOOST_AUTO_TEST_CASE(islands_follows_the_settings) {
  BOOST_TEST(contains(run({"islands", "--format", "csv"}).out, "old,L7,large,0,29693,"));
  const std::string campaign = run({"islands", "--mode", "campaign", "--format", "json"}).out;
  BOOST_TEST(contains(campaign, "moderate_l_06.a7m"));
  BOOST_TEST(campaign.find("moderate_l_07") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(all_islands_has_every_region_and_what_a_distance_can_name) {
  const auto usual = nlohmann::json::parse(run({"islands", "--format", "json"}).out);
  const auto all = nlohmann::json::parse(run({"islands", "--all", "--format", "json"}).out);
  for (const nlohmann::json& island : usual) BOOST_TEST(std::count(all.begin(), all.end(), island) == 1);
  std::set<std::string> regions;
  std::set<std::string> places;
  const TempFolder cache;
  for (const nlohmann::json& row : all) {
    if (row["kind"] == "pool") regions.insert(row["region"].get<std::string>());
    for (const nlohmann::json& world : row.value("worlds", nlohmann::json::array())) {
      const std::string place = world.get<std::string>() + ":" + row["name"].get<std::string>();
      places.insert(place);
      const Outcome found = run({"find", "--near", place + ",any=3000", "--to", "9", "--cache", cache.path().string()});
      BOOST_TEST(found.status == 0, place << ": " << found.err);
    }
  }
  BOOST_TEST((regions == std::set<std::string>{"old", "new", "enbesa", "arctic"}));
  for (const char* const place : {"old:Blake", "cape:Nate", "cape:CrownFalls", "new:LaFortune", "enbesa:Ketema"})
    BOOST_TEST(places.contains(place), place);
  BOOST_TEST(contains(run({"islands", "--all", "--format", "csv"}).out, ",trader,cape\n"));
  BOOST_TEST(contains(run({"islands", "--all", "--mode", "campaign"}).out, "Ditchwater"));
}

BOOST_AUTO_TEST_CASE(bench_has_a_row_for_every_kernel) {
  const auto rows =
      nlohmann::json::parse(run({"bench", "--seconds", "0", "--kernel", "plain", "--format", "json"}).out);
  BOOST_TEST(rows.at(0).at("kernel").dump() == "\"plain\"");
  BOOST_TEST(rows.at(0).contains("unfiltered"));
  BOOST_TEST(io::split(io::trim(run({"bench", "--list"}).out), "\n").size() == finder::kernels().size() + 1);
}

BOOST_AUTO_TEST_CASE(csv_keeps_text_as_text) {
  std::ostringstream out;
  api::write_csv_row({"a,\"b\"", "=SUM(1)", "-1.5"}, out);
  BOOST_TEST(out.str() == "\"a,\"\"b\"\"\",'=SUM(1),-1.5\n");
}

BOOST_AUTO_TEST_CASE(the_progress_bar_shows_only_on_a_terminal) {
  for (const bool terminal : {true, false}) {
    std::stringstream stream;
    const cli::Console console{stream, stream, stream, terminal};
    cli::ProgressBar(console).update(0.5, "half");
    BOOST_TEST((stream.str().find("50%  half") != std::string::npos) == terminal);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
