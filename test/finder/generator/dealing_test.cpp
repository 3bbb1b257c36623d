#include "finder/generator/dealing.hpp"

#include <hwy/highway.h>

#include <map>
#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "data/pack/pack.hpp"
#include "data/resource_names.hpp"
#include "finder/generator/fast_dealer.hpp"
#include "finder/generator/generator.hpp"
#include "test/support/sentences.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_generator_dealing)

using data::World;

const data::Settings real_settings{.map = data::MapType::Archipelago, .mode = data::Mode::Multi, .dlc12 = false};

data::Layout dealt(const data::Game& game, const data::Settings& settings, data::Seed seed, data::ExtraDraws extra) {
  const finder::Setup setup = finder::set_up(game, settings);
  data::Layout layout = finder::generate(setup, seed);
  finder::deal_resources(setup, layout, extra);
  return layout;
}

std::string numbers(const std::vector<data::Guid>& guids) {
  std::vector<std::string> list;
  for (const data::Guid guid : guids) list.push_back(std::to_string(guid));
  return io::join(list, ",");
}

/// The New World as it was before update 16, when the real game was played.
data::Game game_with_old_pool() {
  data::Game game = data::builtin_pack().game();
  const std::set<std::string> pool{"L1R", "L2R", "L3R", "L4R", "L5R", "M1R", "M2R", "M3R",
                                   "M4R", "M5R", "M6R", "S1",  "S2",  "S3",  "S4"};
  const auto is_in_pool = [](const data::Island& i) { return i.region == data::Region::New && !i.is_character(); };
  std::erase_if(game.islands, [&](const data::Island& i) { return is_in_pool(i) && !pool.contains(i.name); });
  for (data::Island& island : game.islands) {
    if (!is_in_pool(island)) continue;
    island.difficulties = data::EnumSet<data::Difficulty>::full();
    if (island.name == "L3R" || island.name == "L4R") island.roles = {data::Role::Normal};
  }
  for (data::ResourceSet& set : game.resources->sets[data::ResourceKind::Fertility]) {
    std::erase_if(set.resources, data::needs_dlc12);
  }
  return game;
}

BOOST_AUTO_TEST_CASE(the_starters_of_a_real_game_get_what_they_had) {
  const data::Layout layout = dealt(data::builtin_pack().game(), real_settings, 8463, {{1, 0, 0}});
  const data::Deal& old_world = layout.worlds[World::Old].deal.value();
  BOOST_TEST(numbers(old_world.islands[0].fertilities) == "1010569,1010571,1010570");
  BOOST_TEST(numbers(old_world.islands[1].fertilities) == "1010569,1010571,1010581");
  BOOST_TEST(numbers(old_world.islands[2].fertilities) == "1010569,1010571,120013");
  BOOST_TEST(numbers(old_world.islands[3].fertilities) == "1010569,1010571,120017");
  BOOST_TEST(numbers(old_world.islands[0].deposits) == "1010501,101061,1010503,102498");
  const data::Deal& cape = layout.worlds[World::Cape].deal.value();
  BOOST_TEST(numbers(cape.fixed[0].fertilities) == "120013,1010569,1010571,1010572");
  BOOST_TEST(numbers(cape.islands[0].fertilities) == "1010569,1010571,120013");
}

BOOST_AUTO_TEST_CASE(every_island_of_that_game_gets_its_fertilities) {
  if (skip_without_shared()) return;
  const data::Game game = game_with_old_pool();
  const data::Layout layout = dealt(game, real_settings, 8463, {{1, 0, 0}});
  const std::string table = read_text(shared_path("reference/save-8463.tsv"));
  data::EnumMap<World, std::vector<std::string>> real;
  for (const std::string_view line : io::split(table, "\n")) {
    const std::vector<std::string_view> cells = io::split(line, "\t");
    const auto world = data::from_word<World>(cells[0]);
    if (world && cells[6] != "-") real[*world].push_back(io::concat(cells[1], ' ', cells[6]));
  }
  for (const World world : data::all<World>()) {
    const data::WorldLayout& made = layout.worlds[world];
    std::vector<std::string> ours;
    const auto add = [&](const std::string& path, const data::IslandResources& has) {
      if (!has.fertilities.empty()) ours.push_back(data::stem_of(path) + " " + numbers(has.fertilities));
    };
    for (std::size_t i = 0; i < made.deal->fixed.size(); ++i)
      add(made.map_template->fixed[i].path, made.deal->fixed[i]);
    for (std::size_t i = 0; i < made.islands.size(); ++i) add(made.islands[i].island->path, made.deal->islands[i]);
    BOOST_TEST(ours == real[world], boost::test_tools::per_element());
  }
  BOOST_TEST(real[World::Old].size() + real[World::Cape].size() + real[World::New].size() == 18U + 25U + 12U);
}

/// With the numbers of slots that the savegame lists for its Old World. The small islands' are split as S7's of the New
/// World are: 3 for clay and 9 for oil.
data::Game game_with_sites() {
  const std::map<std::string, std::pair<int, int>> mines_and_clay{
      {"L2R", {14, 9}},  {"L4R", {13, 9}}, {"L5", {11, 9}}, {"L6", {10, 6}}, {"L7", {11, 9}}, {"L11", {12, 9}},
      {"L12R", {13, 9}}, {"L13", {15, 9}}, {"M1", {8, 6}},  {"M2", {8, 6}},  {"M3R", {6, 6}}, {"M4", {7, 6}},
      {"M7", {7, 6}},    {"M9", {10, 6}},  {"S6", {5, 3}},  {"S7", {4, 3}},  {"S8", {3, 3}},  {"S9", {4, 3}}};
  data::Game game = data::builtin_pack().game();
  for (data::Island& island : game.islands) {
    const auto known = mines_and_clay.find(island.name);
    if (island.region != data::Region::Old || known == mines_and_clay.end()) continue;
    island.sites = data::EnumMap<data::Site, int>{{known->second.first, known->second.second, 9}};
  }
  return game;
}

BOOST_AUTO_TEST_CASE(deposits_are_counted_only_where_all_that_it_takes_is_known) {
  const data::Game game = game_with_sites();
  const auto first_starter = [&](const data::Game& source, const data::Settings& settings, data::Seed seed) {
    return dealt(source, settings, seed, {{1, 0, 0}}).worlds[World::Old].deal->islands[0];
  };
  BOOST_TEST(io::concat(describe_deposits(game, first_starter(game, real_settings, 8463))) ==
             "3 iron, 2 clay and 3 zinc, with oil");
  BOOST_TEST(io::concat(describe_deposits(game, first_starter(data::builtin_pack().game(), real_settings, 8463))) ==
             "iron, clay and zinc, with oil");
  BOOST_TEST(!first_starter(game, real_settings, 8464).ores.has_value());
  data::Settings plenty = real_settings;
  plenty.minerals = data::Amount::Plenty;
  BOOST_TEST(!first_starter(game, plenty, 8463).ores.has_value());
}

BOOST_AUTO_TEST_CASE(every_island_of_that_old_world_gets_its_numbers_of_deposits) {
  if (skip_without_shared()) return;
  const data::Game game = game_with_sites();
  const data::WorldLayout world = dealt(game, real_settings, 8463, {{1, 0, 0}}).worlds[World::Old];
  const std::string table = read_text(shared_path("reference/save-8463.tsv"));
  const std::vector<std::string_view> lines = io::split(table, "\n");
  BOOST_TEST_REQUIRE(world.islands.size() == 22U);
  for (std::size_t i = 0; i < world.islands.size(); ++i) {
    if (world.islands[i].island->is_character()) continue;
    std::multiset<data::Guid> real;
    for (const std::string_view entry : io::split(io::split(lines[i + 1], "\t").back(), ",")) {
      const std::vector<std::string_view> parts = io::split(entry, ":");
      const data::Guid guid = io::parse_number<int>(parts[0]).value();
      for (int left = io::parse_number<int>(parts[1]).value(); left > 0 && !data::is_oil(guid); --left)
        real.insert(guid);
    }
    const std::vector<data::Guid>& ores = world.deal->islands[i].ores.value();
    BOOST_TEST((std::multiset(ores.begin(), ores.end()) == real), world.islands[i].island->name);
  }
}

BOOST_AUTO_TEST_CASE(both_dealers_give_the_reference_deals) {
  if (skip_without_shared()) return;
  const std::string lines = read_text(shared_path("reference/resources.jsonl"));
  int cases = 0;
  for (const std::string_view line : io::split(io::trim(lines), "\n")) {
    const nlohmann::json expected = nlohmann::json::parse(line);
    const nlohmann::json& s = expected["settings"];
    const auto choice = [&]<typename Enum>(Enum, const char* key) {
      return data::from_word<Enum>(s[key].get<std::string>()).value();
    };
    const data::Settings settings{choice(data::MapType{}, "map"),
                                  choice(data::Size{}, "map_size"),
                                  choice(data::Size{}, "island_size"),
                                  choice(data::Difficulty{}, "difficulty"),
                                  choice(data::Mode{}, "mode"),
                                  s["dlc12"] == "on",
                                  s["npcs"],
                                  s["pirates"],
                                  s["new_npcs"],
                                  s["new_pirates"],
                                  choice(data::Amount{}, "fertility"),
                                  choice(data::Amount{}, "minerals")};
    const int extra = s["extra_draws"];
    const data::Layout layout = dealt(data::builtin_pack().game(), settings, expected["seed"], {{extra, extra, extra}});
    const finder::Setup setup = finder::set_up(data::builtin_pack().game(), settings);
    for (const World world : data::all<World>()) {
      const data::WorldLayout& made = layout.worlds[world];
      nlohmann::json ours;
      for (std::size_t i = 0; i < made.islands.size(); ++i) {
        if (made.islands[i].island->is_character()) continue;
        const data::IslandResources& has = made.deal->islands[i];
        ours[made.islands[i].island->name] = {{"fertilities", has.fertilities}, {"mine_set", has.mine_set}};
      }
      BOOST_TEST(ours.dump() == expected["worlds"][word(world)].dump());
      BOOST_TEST((finder::FastDealer(setup, layout.worlds[world], layout.seed).deal(extra) == made.deal));
    }
    ++cases;
  }
  BOOST_TEST(cases == 26);
}

BOOST_AUTO_TEST_CASE(the_fast_dealer_equals_the_plain_one) {
  std::mt19937 random(13);
  for (int round = 0; round < 200; ++round) {
    const data::Settings settings{.map = static_cast<data::MapType>(random() % 6),
                                  .map_size = static_cast<data::Size>(random() % 3),
                                  .island_size = static_cast<data::Size>(random() % 3),
                                  .dlc12 = random() % 2 == 0,
                                  .fertility = static_cast<data::Amount>(random() % 3),
                                  .minerals = static_cast<data::Amount>(random() % 3)};
    const int extra = static_cast<int>(random() % 4);
    const data::Layout layout = dealt(data::builtin_pack().game(), settings, random() / 2, {{extra, extra, extra}});
    const finder::Setup setup = finder::set_up(data::builtin_pack().game(), settings);
    for (const World world : data::all<World>()) {
      BOOST_TEST(
          (finder::FastDealer(setup, layout.worlds[world], layout.seed).deal(extra) == layout.worlds[world].deal),
          layout.seed);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_skipped_shuffle_ends_where_a_real_one_does_in_every_instruction_set) {
  constexpr std::size_t size = 300'000;  // About five redraws.
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    int redraws = 0;
    for (const data::Seed seed : {0U, 8463U, data::last_seed}) {
      finder::Draws draws(seed);
      finder::Random plain(draws, 70);
      std::vector<int> items(size);
      plain.shuffle(items);
      redraws += plain.redraws();
      finder::LongDraws fast;
      fast.start(seed);
      const std::size_t end = fast.after_shuffle(70, size);
      BOOST_TEST(end == plain.drawn());
      std::mt19937 standard(seed);
      standard.discard(end);
      BOOST_TEST(fast[end] == standard());
    }
    BOOST_TEST(redraws > 3);
  }
  hwy::SetSupportedTargetsForTest(0);
}

BOOST_AUTO_TEST_CASE(a_pack_without_resources_gives_maps_and_says_how_to_get_more) {
  const data::Pack pack(source_path("test/data/stored/format-1.pack"));
  const data::Layout layout = dealt(pack.game(), {}, 1, {});
  BOOST_TEST(!layout.worlds[World::Old].deal.has_value());
  BOOST_TEST(contains(sentences(finder::deal_caveats(finder::set_up(pack.game(), {}), layout)), "extract` again"));
}

BOOST_AUTO_TEST_CASE(says_what_is_unconfirmed_and_nothing_else) {
  BOOST_TEST(!finder::unconfirmed_deal(real_settings).has_value());
  BOOST_TEST(!finder::unconfirmed_deal({}, {World::Old}).has_value());
  BOOST_TEST(contains(io::concat(finder::unconfirmed_deal({.difficulty = data::Difficulty::Hard}).value()),
                      "unconfirmed for Hard islands and the enlarged New World."));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
