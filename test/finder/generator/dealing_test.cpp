#include "finder/generator/dealing.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "data/pack/pack.hpp"
#include "data/placement.hpp"
#include "data/resource_names.hpp"
#include "finder/generator/decks.hpp"
#include "finder/generator/generator.hpp"
#include "finder/generator/lazy_worlds.hpp"
#include "finder/generator/placing.hpp"
#include "finder/generator/slot_contents.hpp"
#include "test/support/sentences.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_generator_dealing)

using data::World;

const data::Settings real_settings{.map = data::MapType::Archipelago, .mode = data::Mode::Multi, .dlc12 = false};

data::Layout dealt(const data::Game& game, const data::Settings& settings, data::Seed seed,
                   data::ExtraDraws extra = {}) {
  const finder::Setup setup = finder::set_up(game, settings, data::EnumSet<World>::full());
  data::Layout layout = finder::generate(setup, seed);
  finder::place_and_deal(setup, layout, extra);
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
  for (data::MapTemplate& map : game.templates) map.more_decorations = 0;
  return game;
}

BOOST_AUTO_TEST_CASE(the_starters_of_a_real_game_get_what_they_had) {
  const data::Layout layout = dealt(data::builtin_pack().game(), real_settings, 8463);
  const data::Deal& old_world = layout.worlds[World::Old].deal.value();
  BOOST_TEST(numbers(old_world.islands[0].fertilities) == "1010569,1010571,1010570");
  BOOST_TEST(numbers(old_world.islands[1].fertilities) == "1010569,1010571,1010581");
  BOOST_TEST(numbers(old_world.islands[2].fertilities) == "1010569,1010571,120013");
  BOOST_TEST(numbers(old_world.islands[3].fertilities) == "1010569,1010571,120017");
  BOOST_TEST(numbers(old_world.islands[0].sure_deposits()) == "1010501,101061,1010503,102498");
  const data::Deal& cape = layout.worlds[World::Cape].deal.value();
  BOOST_TEST(old_world.extra_draws == 1);
  BOOST_TEST(io::concat(describe_deposits(data::builtin_pack().game(), old_world.islands[0].deposits)) ==
             "3 iron, 2 clay, 3 zinc, 5 oil");
  BOOST_TEST(numbers(cape.fixed[0].fertilities) == "120013,1010569,1010571,1010572");
  BOOST_TEST(numbers(cape.islands[0].fertilities) == "1010569,1010571,120013");
}

/// "moderate_l_06 1040,608 3 1010569,1010571,1010570", for each island and rock of a world.
std::multiset<std::string> everything_in(const data::Game& game, const data::WorldLayout& made) {
  std::multiset<std::string> lines;
  const auto add = [&](const std::string& path, data::Point corner, int rotation,
                       const std::vector<data::Guid>& grows) {
    lines.insert(io::concat(data::stem_of(path), ' ', corner.x, ',', corner.y, ' ', rotation, ' ',
                            grows.empty() ? "-" : numbers(grows)));
  };
  for (std::size_t i = 0; i < made.deal->fixed.size(); ++i) {
    const data::FixedIsland& fixed = made.map_template->fixed[i];
    add(fixed.path, fixed.position, fixed.rotation, made.deal->fixed[i].fertilities);
  }
  for (std::size_t i = 0; i < made.islands.size(); ++i) {
    const data::Square square = square_of(game, made.islands[i]);
    add(made.islands[i].island->path, square.corner, square.rotation, made.deal->islands[i].fertilities);
  }
  for (const data::Decoration& rock : made.decorations) add(rock.path, rock.corner, rock.rotation, {});
  return lines;
}

std::vector<std::vector<std::string>> real_rows(World world) {
  const std::string table = read_text(shared_path("reference/save-8463.tsv"));
  std::vector<std::vector<std::string>> rows;
  for (const std::string_view line : io::split(table, "\n")) {
    const std::vector<std::string_view> cells = io::split(line, "\t");
    if (cells[0] == word(world)) rows.emplace_back(cells.begin(), cells.end());
  }
  return rows;
}

BOOST_AUTO_TEST_CASE(all_places_turns_rocks_and_fertilities_of_that_game_are_predicted) {
  if (skip_without_shared()) return;
  const data::Game game = game_with_old_pool();
  const data::Layout layout = dealt(game, real_settings, 8463);
  std::size_t things = 0;
  for (const World world : data::all<World>()) {
    std::multiset<std::string> real;
    for (const auto& row : real_rows(world))
      real.insert(io::concat(row[1], ' ', row[3], ',', row[4], ' ', row[5], ' ', row[6]));
    BOOST_TEST(everything_in(game, layout.worlds[world]) == real, boost::test_tools::per_element());
    things += real.size();
  }
  BOOST_TEST(things == 138U);
}

BOOST_AUTO_TEST_CASE(every_deposit_of_that_game_is_within_its_predicted_range) {
  if (skip_without_shared()) return;
  const data::Game game = game_with_old_pool();
  const data::Layout layout = dealt(game, real_settings, 8463);
  int exact = 0;
  for (const World world : data::all<World>()) {
    const data::WorldLayout& made = layout.worlds[world];
    for (const auto& row : real_rows(world)) {
      const auto placed =
          std::ranges::find(made.islands, row[1], [](const auto& each) { return data::stem_of(each.island->path); });
      if (placed == made.islands.end() || row[7] == "-") continue;
      std::map<data::Guid, int> real;
      for (const std::string_view entry : io::split(row[7], ",")) {
        const std::vector<std::string_view> parts = io::split(entry, ":");
        real[io::parse_number<int>(parts[0]).value()] = io::parse_number<int>(parts[1]).value();
      }
      const data::IslandResources& has = made.deal->islands[placed - made.islands.begin()];
      for (const auto& [guid, least, most] : has.deposits) {
        BOOST_TEST((least <= real[guid] && real[guid] <= most), row[1] << ' ' << guid);
        real.erase(guid);
      }
      BOOST_TEST(real.empty(), row[1]);
      exact += has.ores ? 1 : 0;
    }
  }
  BOOST_TEST(exact >= 23);
}

BOOST_AUTO_TEST_CASE(the_deposits_of_that_game_lie_on_their_very_slots) {
  const data::Game game = game_with_old_pool();
  const finder::Setup setup = finder::set_up(game, real_settings, data::EnumSet<World>::full());
  const data::Layout layout = dealt(game, real_settings, 8463);
  const std::string table = read_text(source_path("test/data/reference/8463-slots.txt"));
  int islands = 0;
  for (const std::string_view line : io::split(io::trim(table), "\n")) {
    if (line.starts_with('#')) continue;
    const std::vector<std::string_view> cells = io::split(line, " ");
    const std::string stem(cells[1]);
    const data::WorldLayout& world = layout.worlds[data::from_word<World>(cells[0]).value()];
    const auto placed =
        std::ranges::find(world.islands, stem, [](const auto& each) { return data::stem_of(each.island->path); });
    const std::size_t recipient =
        stem == "moderate_c_01" ? 0 : finder::recipient_of(world, placed - world.islands.begin());
    const auto contents = finder::slot_contents(setup, 8463, world, recipient, data::builtin_pack().plan(stem).value());
    std::vector<std::string> filled;
    for (std::size_t i = 0; contents && i < contents->size(); ++i) {
      if (contents->at(i) != 0) filled.push_back(io::concat(i, ':', contents->at(i)));
    }
    BOOST_TEST(io::join(filled, ",") == cells[2], stem << " has " << io::join(filled, ","));
    ++islands;
  }
  BOOST_TEST(islands == 15);
}

BOOST_AUTO_TEST_CASE(an_island_with_unknown_sites_leaves_ranges_for_those_after_it) {
  data::Game game = data::builtin_pack().game();
  for (data::Island& island : game.islands) {
    if (island.name != "L6") island.sites.listed.reset();
    if (island.name == "L13") island.sites = {};
  }
  const data::Deal deal = dealt(game, real_settings, 8463).worlds[World::Old].deal.value();
  BOOST_TEST(deal.islands[1].sure_deposits().empty());  // L13
  // L4R is a large starter, which draws 4 to 6 springs.
  BOOST_TEST(contains(io::concat(describe_deposits(game, deal.islands[2].deposits)), "4–6 oil"));
  BOOST_TEST(!deal.islands[2].ores);
}

BOOST_AUTO_TEST_CASE(the_reference_worlds_are_predicted) {
  if (skip_without_shared()) return;
  const std::string lines = read_text(shared_path("reference/worlds.jsonl"));
  int cases = 0;
  for (const std::string_view line : io::split(io::trim(lines), "\n")) {
    const nlohmann::json expected = nlohmann::json::parse(line);
    std::vector<std::string> words{"show", expected["seed"].dump(), "--format", "json"};
    for (const auto& [key, value] : expected["settings"].items()) {
      words.push_back("--" + boost::replace_all_copy(key, "_", "-"));
      words.push_back(value.is_string() ? value.get<std::string>() : value.dump());
    }
    const nlohmann::json shown = nlohmann::json::parse(run(words).out);
    for (const auto& [name, world] : expected["worlds"].items()) {
      const nlohmann::json& ours = shown["worlds"][name];
      BOOST_TEST(ours["extra_draws"] == world["extra_draws"]);
      BOOST_TEST(ours["decorations"] == world["decorations"]);
      BOOST_TEST(ours["islands"].size() == world["islands"].size());
      for (const nlohmann::json& island : ours["islands"]) {
        for (const auto& [key, value] : world["islands"].at(island["name"].get<std::string>()).items())
          BOOST_TEST(island[key] == value, expected["seed"] << name << key);
      }
    }
    ++cases;
  }
  BOOST_TEST(cases == 36);
}

BOOST_AUTO_TEST_CASE(the_new_world_has_the_decorations_of_today) {
  const data::Game& game = data::builtin_pack().game();
  constexpr data::EnumMap<data::Size, std::pair<int, int>> plain_and_enlarged{{{8, 11}, {9, 13}, {10, 15}}};
  for (const data::Size size : data::all<data::Size>()) {
    for (const bool dlc12 : {false, true}) {
      const data::Layout layout = dealt(game, {.map_size = size, .dlc12 = dlc12}, 1);
      BOOST_TEST(finder::decoration_count(game, *layout.worlds[World::New].map_template) ==
                 (dlc12 ? plain_and_enlarged[size].second : plain_and_enlarged[size].first));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_world_without_the_masks_of_its_fixed_islands_stays_on_its_slots) {
  const data::Layout layout =
      dealt(data::builtin_pack().game(), {.map = data::MapType::Archipelago, .mode = data::Mode::Campaign}, 1);
  BOOST_TEST(!layout.worlds[World::Old].islands[0].move);
  BOOST_TEST(layout.worlds[World::Old].deal->extra_draws == 0);
  BOOST_TEST(layout.worlds[World::Cape].is_placed());
}

BOOST_AUTO_TEST_CASE(the_shortcuts_of_a_search_place_and_deal_as_the_plain_generator_does) {
  std::mt19937 random(13);
  for (int round = 0; round < 200; ++round) {
    const data::Settings settings{.map = static_cast<data::MapType>(random() % 6),
                                  .map_size = static_cast<data::Size>(random() % 3),
                                  .island_size = static_cast<data::Size>(random() % 3),
                                  .dlc12 = random() % 2 == 0,
                                  .fertility = static_cast<data::Amount>(random() % 3),
                                  .minerals = static_cast<data::Amount>(random() % 3)};
    const int extra = static_cast<int>(random() % 6) - 2;
    const data::Layout layout =
        dealt(data::builtin_pack().game(), settings, random() / 2, {{extra, extra, extra, extra}});
    const finder::Setup setup = finder::set_up(data::builtin_pack().game(), settings, data::EnumSet<World>::full());
    finder::LazyWorlds worlds(setup, layout.seed);
    for (const World world : data::all<World>()) {
      const data::WorldLayout& plain = layout.worlds[world];
      BOOST_TEST((worlds.dealer(world).deal(extra) == plain.deal), layout.seed);
      BOOST_TEST(worlds.predicted_extra_draws(world) == plain.predicted_extra_draws);
      const auto corner = &data::Decoration::corner;
      BOOST_TEST(std::ranges::equal(worlds.layout(world).decorations, plain.decorations, {}, corner, corner));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_pack_without_resources_gives_maps_and_says_how_to_get_more) {
  const data::Pack pack(source_path("test/data/stored/format-1.pack"));
  const data::Layout layout = dealt(pack.game(), {}, 1, {});
  BOOST_TEST(!layout.worlds[World::Old].deal.has_value());
  BOOST_TEST(contains(sentences(finder::deal_caveats(finder::set_up(pack.game(), {}), layout)), "extract` again"));
}

BOOST_AUTO_TEST_CASE(says_what_is_unconfirmed_and_nothing_else) {
  BOOST_TEST(finder::unconfirmed_in_deal({}, {World::Old}).empty());
  BOOST_TEST(contains(io::concat("deal.unconfirmed"_msg(
                          finder::unconfirmed_in_deal({.difficulty = data::Difficulty::Hard}, {World::New}))),
                      "unconfirmed for Hard islands and today's New World."));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
