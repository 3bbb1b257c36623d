#include "api/saves/check.hpp"

#include <boost/filesystem/directory.hpp>

#include "api/saves/game_names.hpp"
#include "api/saves/game_report.hpp"
#include "data/landmarks.hpp"
#include "data/pack/pack.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"
#include "finder/generator/placing.hpp"
#include "io/catalogue.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(api_saves_check)

using namespace api;
using extract::SavedKind;

extract::Savegame real_game() {
  return read_game_report(read_text(source_path("test/data/games/8463-archipelago.txt")));
}

WorldCheck check_of(const extract::Savegame& save, std::size_t world = 0) {
  return check_world(data::builtin_pack().game(), save, save.worlds[world],
                     searched_world(save.worlds[world].session).value());
}

BOOST_AUTO_TEST_CASE(every_real_game_that_players_have_reported_is_predicted) {
  int worlds = 0;
  for (const auto& file : boost::filesystem::directory_iterator(source_path("test/data/games"))) {
    const extract::Savegame save = read_game_report(read_text(file.path()));
    for (std::size_t i = 0; i < save.worlds.size(); ++i) {
      if (!searched_world(save.worlds[i].session)) continue;
      ++worlds;
      BOOST_TEST_CONTEXT(file.path().filename() << ", " << session_word(save.worlds[i].session)) {
        const WorldCheck check = check_of(save, i);
        BOOST_TEST((!check.cause || check.cause == Cause::OlderGame));
        BOOST_TEST((check.is_whole() && check.fertilities && check.fertilities->of > 0));
      }
    }
  }
  BOOST_TEST(worlds >= 4);
}

std::string foreseen(const WorldCheck& check) { return io::Voice()(verdict(check).front()); }

BOOST_AUTO_TEST_CASE(the_game_of_seed_8463_has_its_published_figures) {
  const std::array<std::array<int, 4>, 4> figures{{{22, 12, 18, 1}, {14, 12, 24, 0}, {14, 8, 12, 0}, {12, 10, 13, 0}}};
  int moved = 0;
  int turned = 0;
  for (std::size_t world = 0; world < figures.size(); ++world) {
    const auto [islands, rocks, fertile, extra_draws] = figures[world];
    const WorldCheck check = check_of(real_game(), world);
    const auto all = [](int count) { return io::concat(count, " of ", count); };
    BOOST_TEST(foreseen(check) == io::concat("Foreseen: ", all(islands), " islands, ", all(islands), " places, ",
                                             all(islands), " rotations, ", all(rocks),
                                             " decorations and the fertilities of ", all(fertile), " islands."));
    BOOST_TEST((check.extra_draws == extra_draws && check.predicted_extra_draws == extra_draws));
    BOOST_TEST((check.cause == (world == 2 ? std::optional(Cause::OlderGame) : std::nullopt)));
    moved += check.moved;
    turned += check.turned;
  }
  BOOST_TEST(moved == 21);
  BOOST_TEST(turned == 5);
}

BOOST_AUTO_TEST_CASE(one_cell_one_turn_or_one_fertility_is_a_difference) {
  const auto with = [](const std::function<void(std::vector<extract::SavedIsland>&)>& change) {
    extract::Savegame save = real_game();
    change(save.worlds[0].islands);
    const WorldCheck check = check_of(save);
    BOOST_TEST((check.is_worth_reporting() && check.cause && check.remedies.empty()));
    return foreseen(check);
  };
  BOOST_TEST(contains(with([](auto& islands) { islands[0].position.x += 8; }), "21 of 22 places, 22 of 22 rotations"));
  BOOST_TEST(contains(with([](auto& islands) { islands[0].rotation ^= 2; }), "22 of 22 places, 21 of 22 rotations"));
  BOOST_TEST(contains(with([](auto& islands) { islands.back().rotation ^= 2; }), "11 of 12 decorations"));
  BOOST_TEST(contains(with([](auto& islands) { islands[0].fertilities[2] = 1010572; }), "of 17 of 18 islands"));
}

BOOST_AUTO_TEST_CASE(the_right_islands_on_each_others_slots_are_not_as_predicted) {
  extract::Savegame save = real_game();
  std::swap(save.worlds[0].islands[0].path, save.worlds[0].islands[1].path);
  const WorldCheck check = check_of(save);
  BOOST_TEST(check.islands.right == 20);
  BOOST_TEST(io::join(check.missing, " ") == "L6 L13");
  BOOST_TEST(check.unexpected == (std::vector<std::size_t>{0, 1}));
  BOOST_TEST((check.cause == Cause::Unexplained));
}

BOOST_AUTO_TEST_CASE(each_cause_is_told_from_the_others) {
  extract::Savegame save = real_game();
  save.worlds[0].islands.push_back({"data/mod/atlantis.a7m", {900, 900}});
  BOOST_TEST(check_of(save).islands.of == 23);
  BOOST_TEST((check_of(save).cause == Cause::UnknownContent));
  save.mods = {"Atlantis"};
  BOOST_TEST((check_of(save).cause == Cause::Mods));
  save = real_game();
  save.settings.map = data::MapType::Atoll;
  BOOST_TEST((check_of(save).cause == Cause::OtherTemplate));
  save = real_game();
  save.seed += 1;
  BOOST_TEST((check_of(save, 2).cause != Cause::OlderGame));
}

/// One world as a game would save it that follows `setup`.
extract::Savegame played_game(const finder::Setup& setup, data::World world, data::Seed seed,
                              data::DrawCount extra_draws = {}) {
  const data::Game& game = *setup.game;
  finder::Draws draws(seed);
  data::WorldLayout layout = finder::generate_world(setup.worlds[world], draws);
  finder::place_world(setup, layout, draws);
  const data::Deal deal = finder::deal_world(setup, layout, draws, extra_draws);
  const data::MapTemplate& map = *layout.map_template;
  extract::SavedWorld saved{data::world_facts[world].guid, map.name, 4096, map.playable, {}};
  if (map.campaign) saved.extent = map.extent;
  for (const data::FixedIsland& fixed : identified_fixed_islands(game, map))
    saved.islands.push_back(
        {fixed.path, fixed.position, 0, SavedKind::Other, deal.fixed[saved.islands.size()].fertilities});
  for (std::size_t i = 0; i < layout.islands.size(); ++i) {
    const data::Island& island = *layout.islands[i].island;
    const data::Square square = square_of(game, layout.islands[i]);
    saved.islands.push_back({island.path, square.corner, square.rotation,
                             island.is_character() ? SavedKind::Character : SavedKind::Normal,
                             deal.islands[i].fertilities});
  }
  for (const data::Decoration& rock : layout.decorations)
    saved.islands.push_back({rock.path, rock.corner, rock.rotation, SavedKind::Decoration});
  return {.seed = seed, .settings = setup.settings, .worlds = {saved}};
}

extract::Savegame obedient_game(const data::Settings& settings) {
  return played_game(finder::set_up(data::builtin_pack().game(), settings), data::World::Old, 7);
}

/// Plays seeds by other rules until one shows it.
WorldCheck first_disagreement(const finder::Setup& setup, data::World world) {
  for (data::Seed seed = 1; seed < 100; ++seed) {
    WorldCheck check = check_of(played_game(setup, world, seed));
    if (!check.is_whole()) return check;
  }
  return {};
}

BOOST_AUTO_TEST_CASE(a_game_that_follows_another_rule_has_that_doubt_named) {
  using enum data::World;
  finder::Setup setup = finder::set_up(data::builtin_pack().game(), {});
  setup.placing = {.edge = 15};
  BOOST_TEST((first_disagreement(setup, Cape).remedies == std::vector<Remedy>{{Doubt::Edge, {15}}}));
  setup.placing = {.turns = {0, 3, 2, 1}};
  const std::vector<Remedy> orders = first_disagreement(setup, Cape).remedies;
  BOOST_TEST(std::ranges::count(orders, Remedy{Doubt::TurnOrder, {3, 2, 1}}) == 1);
  BOOST_TEST(std::ranges::count(orders, Doubt::TurnOrder, &Remedy::doubt) == std::ssize(orders));

  data::Game game = data::builtin_pack().game();
  for (data::MapTemplate& map : game.templates) map.more_decorations = 2;
  const WorldCheck fewer = first_disagreement(finder::set_up(game, {}), New);
  BOOST_TEST((fewer.cause == Cause::Doubt));
  BOOST_TEST(io::Voice()(verdict(fewer).back()) == "Everything comes out if the number of decorations is 10.");

  game = data::builtin_pack().game();
  for (data::MapTemplate& map : game.templates) {
    if (!map.enlarges.empty()) map.extent = 1856;
  }
  BOOST_TEST((first_disagreement(finder::set_up(game, {}), New).remedies ==
              std::vector<Remedy>{{Doubt::PlainExtent, {1856}}}));
}

BOOST_AUTO_TEST_CASE(another_number_of_extra_draws_is_found) {
  const finder::Setup setup = finder::set_up(data::builtin_pack().game(), {});
  const WorldCheck check = check_of(played_game(setup, data::World::Old, 1707095715, -2));
  BOOST_TEST(!check.is_whole());
  BOOST_TEST(verdict(check).back() == "save.other_draws"_msg(-2, 0));
}

BOOST_AUTO_TEST_CASE(a_campaign_counts_neither_its_fixed_islands_nor_its_slot_outside) {
  const WorldCheck check = check_of(obedient_game({.map = data::MapType::Archipelago, .mode = data::Mode::Campaign}));
  BOOST_TEST(foreseen(check).starts_with("Foreseen: 22 of 22 islands and the fertilities"));
}

BOOST_AUTO_TEST_CASE(bleakworth_alone_is_recognised_in_kahinas_place) {
  extract::Savegame save = obedient_game({.npcs = 1});
  for (extract::SavedIsland& island : save.worlds[0].islands) {
    if (data::stem_of(island.path) == "moderate_3rdparty08_01") island.path = "moderate_3rdparty07_01.a7m";
  }
  BOOST_TEST((check_of(save).cause == Cause::OtherTrader));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
