#include "api/saves/check.hpp"

#include <boost/filesystem/directory.hpp>

#include "api/saves/game_names.hpp"
#include "api/saves/game_report.hpp"
#include "data/landmarks.hpp"
#include "data/pack/pack.hpp"
#include "finder/generator/generator.hpp"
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
        BOOST_TEST((check.deal && check.deal->islands.is_whole() && check.deal->islands.of > 0));
      }
    }
  }
  BOOST_TEST(worlds >= 3);
}

BOOST_AUTO_TEST_CASE(the_game_of_seed_8463_has_its_published_figures) {
  const WorldCheck old_world = check_of(real_game(), 0);
  const WorldCheck cape = check_of(real_game(), 1);
  BOOST_TEST(verdict(old_world)[0] == "save.as_predicted"_msg(22, 22));
  BOOST_TEST(verdict(cape)[0] == "save.as_predicted"_msg(14, 14));
  BOOST_TEST(old_world.turned + cape.turned == 5);
  BOOST_TEST(old_world.deal->extra_draws == std::vector{1});
  BOOST_TEST(cape.deal->extra_draws == std::vector{0});
  BOOST_TEST((check_of(real_game(), 2).cause == Cause::OlderGame));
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

BOOST_AUTO_TEST_CASE(fertilities_that_no_deal_gives_are_reported) {
  extract::Savegame save = real_game();
  save.worlds[0].islands[0].fertilities = {1010572};
  BOOST_TEST(verdict(check_of(save)).back() == "save.no_deal_fits"_msg(17, 18, 12));
}

/// The Old World as a game would save it that did just what we predict.
extract::Savegame obedient_game(const data::Settings& settings) {
  const data::Game& game = data::builtin_pack().game();
  const data::WorldLayout layout = finder::generate(finder::set_up(game, settings), 7).worlds[data::World::Old];
  const data::MapTemplate& map = *layout.map_template;
  extract::SavedWorld world{180023, map.name, map.extent, map.playable, {}};
  for (const data::FixedIsland& fixed : identified_fixed_islands(game, map))
    world.islands.push_back({fixed.path, fixed.position});
  for (const data::PlacedIsland& placed : layout.islands) {
    world.islands.push_back({placed.island->path, square_of(game, placed).corner, placed.rotation,
                             placed.island->is_character() ? SavedKind::Character : SavedKind::Normal});
  }
  return {.seed = 7, .settings = settings, .worlds = {world}};
}

BOOST_AUTO_TEST_CASE(a_campaign_counts_neither_its_fixed_islands_nor_its_slot_outside) {
  const WorldCheck check = check_of(obedient_game({.map = data::MapType::Archipelago, .mode = data::Mode::Campaign}));
  BOOST_TEST(verdict(check)[0] == "save.as_predicted"_msg(22, 22));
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
