#include <cmath>
#include <nlohmann/json.hpp>

#include "io/text.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(cli_commands_show)

BOOST_AUTO_TEST_CASE(gives_every_reference_layout) {
  const std::string text = read_text(source_path("test/data/reference/layouts.jsonl"));
  const auto lines = io::split(io::trim(text), "\n");
  BOOST_TEST(lines.size() == 71U);
  for (const std::string_view line : lines) {
    auto expected = nlohmann::json::parse(line);
    // The original scores the campaign's island outside the world.
    for (const nlohmann::json& island : expected["worlds"]["old"]["islands"]) {
      if (island["x"] > 3000)
        expected["score"] =
            (std::round(expected["score"].get<double>() * 10) - 10 * island["tiles"].get<double>()) / 10;
    }
    std::vector<std::string> words{"show", expected["seed"].dump(), "--format", "json"};
    for (const auto& setting : expected["settings"].items()) {
      std::string option = "--" + setting.key();
      std::ranges::replace(option, '_', '-');
      words.push_back(io::concat(option, "=", io::trim(setting.value().dump(), "\"")));
    }
    const auto shown = nlohmann::json::parse(run(words).out);
    BOOST_TEST_CONTEXT(io::join(words, " ")) {
      const nlohmann::json flat = shown.flatten();
      const nlohmann::json expected_flat = expected.flatten();
      for (const auto& item : expected_flat.items()) {
        if (item.key().ends_with("/redraws")) continue;
        if (flat.value(item.key(), nlohmann::json()) != item.value())
          BOOST_ERROR(item.key() << " is not " << item.value());
      }
      for (const char* world : {"old", "cape", "new"}) {
        BOOST_TEST(shown["worlds"][world]["islands"].size() == expected["worlds"][world]["islands"].size());
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(gives_the_islands_of_a_real_game_in_their_order) {
  if (skip_without_shared()) return;
  const auto shown =
      nlohmann::json::parse(run({"show", "8463", "--map", "archipelago", "--mode", "multi", "--format", "json"}).out);
  std::vector<std::string> ours;
  for (const char* world : {"old", "cape"}) {
    for (const auto& island : shown["worlds"][world]["islands"]) {
      ours.push_back(io::concat(world, " ", island["name"].get<std::string>()));
    }
  }
  const std::string text = read_text(shared_path("reference/real-game-8463.tsv"));
  std::vector<std::string> real;
  for (const std::string_view line : io::split(io::trim(text), "\n")) {
    const auto cells = io::split(line, "\t");
    if (cells[0] != "world") real.push_back(io::concat(cells[0], " ", cells[1]));
  }
  BOOST_TEST(ours == real, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(the_table_has_the_score_and_the_menu) {
  const Outcome shown = run({"SHOW", "1707095715", "--Map", "CORNERS"});
  BOOST_TEST(contains(shown.out, "score 560478.2"));
  BOOST_TEST(contains(shown.out, "Choose in the game's menu"));
  BOOST_TEST(shown.err == "");
}

BOOST_AUTO_TEST_CASE(an_island_is_called_what_it_is_whatever_its_slot) {
  int on_pirate_slots = 0;
  for (const char* seed : {"0", "1", "2", "3"}) {
    const auto shown = nlohmann::json::parse(run({"show", seed, "--map", "archipelago", "--format", "json"}).out);
    for (const auto& island : shown["worlds"]["old"]["islands"]) {
      const std::string name = island["name"];
      BOOST_TEST((island["kind"] == "pirate") == (name == "Harlow"), name);
      BOOST_TEST((island["kind"] == "trader") == (name == "Blake" || name == "Kahina" || name == "Bleakworth"), name);
      on_pirate_slots += static_cast<int>(island["role"] == "pirate" && name != "Harlow");
    }
  }
  BOOST_TEST(on_pirate_slots > 0);
}

BOOST_AUTO_TEST_CASE(the_worlds_add_up_to_the_score_and_the_best_seed_beats_all_ordinary_ones) {
  const auto shown = nlohmann::json::parse(run({"show", "1707095715", "--format", "json"}).out);
  const auto tiles = [&](const char* world) { return shown["worlds"][world]["tiles"].get<int>(); };
  BOOST_TEST(5 * (tiles("old") + tiles("cape")) + tiles("new") == 2802391);  // 5 times 560478.2
  BOOST_TEST(shown["worlds"]["new"]["rivers"].get<int>() == 0);
  BOOST_TEST(shown["percentile"].get<double>() > 99.9);
}

BOOST_AUTO_TEST_CASE(compare_gives_what_show_gives_and_marks_what_differs) {
  const auto compared = nlohmann::json::parse(run({"compare", "0", "1707095715", "--format", "json"}).out);
  BOOST_TEST(compared["seeds"][1] == nlohmann::json::parse(run({"show", "1707095715", "--format", "json"}).out));
  BOOST_TEST(contains(run({"compare", "0", "1707095715"}).out, "*  Score"));
  const std::string same = run({"compare", "7", "7"}).out;
  BOOST_TEST(std::ranges::count(same, '*') == 1, same);
  BOOST_TEST(run({"compare", "7"}).status == 2);
}

BOOST_AUTO_TEST_CASE(the_campaigns_slot_outside_the_world_is_pointed_out) {
  BOOST_TEST(contains(run({"show", "8463", "--mode", "campaign"}).out, "lies outside the world"));
  BOOST_TEST(run({"show", "8463"}).out.find("outside the world") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(an_empty_pool_is_warned_of) {
  const Outcome shown = run({"show", "1", "--map", "atoll", "--island-size", "medium"});
  BOOST_TEST(shown.status == 0);
  BOOST_TEST(contains(shown.err, "runs out of medium islands, so 1 slot stays empty"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
