#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "data/pack/pack.hpp"
#include "test/render/pictures.hpp"
#include "test/support/install_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_FIXTURE_TEST_SUITE(cli_commands_island, TempFolder)

using nlohmann::json;

Outcome run_line(const std::string& line, const std::vector<std::string>& more = {}) {
  std::vector<std::string> words;
  for (const std::string_view word : io::split(line, " ")) words.emplace_back(word);
  words.insert(words.end(), more.begin(), more.end());
  return run(words);
}

json answer_to(const std::string& line, std::vector<std::string> more = {}) {
  more.insert(more.end(), {"--format", "json"});
  const Outcome outcome = run_line(line, more);
  BOOST_TEST_REQUIRE(outcome.status == 0, outcome.err);
  return json::parse(outcome.out);
}

const std::string real_game = " --seed 8463 --map archipelago --mode multi --dlc12 off";

/// Reads a layout as its users do: the unmarked tiles that the blockers enclose are harbour where they touch grey.
struct Layout {
  std::string ground;  // with y down: L, H or .
  std::vector<json> labelled;

  Layout(const io::Path& path, int side) {
    data::Grid<data::Ground> unmarked = data::Grid<data::Ground>::square(side, data::Ground::Buildable);
    std::map<std::pair<int, int>, int> reds;
    const json file = json::parse(read_text(path));
    for (const json& object : file.at("Objects")) {
      if (!object.at("Label").get<std::string>().empty()) {
        labelled.push_back(object);
        continue;
      }
      const std::string position = object.at("Position");
      const int x = std::stoi(position);
      const int y = std::stoi(position.substr(position.find(',') + 1));
      unmarked.at(x, y) = data::Ground::Unbuildable;
      reds[{x, y}] = object.at("Color").at("R");
    }
    const data::Pieces pieces = pieces_of(unmarked, data::Ground::Buildable);
    std::string kinds(pieces.sizes.size(), 'L');
    for (const auto& [tile, red] : reds) {
      if (red != 192) continue;
      for (const int step : {-1, 1}) {
        kinds[pieces.numbers.nearest(tile.first + step, tile.second)] = 'H';
        kinds[pieces.numbers.nearest(tile.first, tile.second + step)] = 'H';
      }
    }
    kinds[0] = kinds[pieces.numbers.at(0, 0)] = '.';
    for (const int number : pieces.numbers.cells) ground += kinds[number];
    for (const auto& [tile, red] : reds) {
      if (red == 30) ground[tile.second * side + tile.first] = 'H';
    }
  }
};

BOOST_AUTO_TEST_CASE(gives_an_islands_figures_and_slots) {
  const json plan = answer_to("island new:l6");
  BOOST_TEST((plan.at("tiles") == 20870));
  BOOST_TEST((plan.at("largest_area") == 20932));
  BOOST_TEST((plan.at("harbour_tiles") == 5266));
  BOOST_TEST((plan.at("slots").at(2) == json::parse(R"({"kind": "mine", "x": 99.5, "y": 90.5})")));
  BOOST_TEST((answer_to("island new:M2R").at("areas") == 4));
  BOOST_TEST((answer_to("island CrownFalls").at("largest_area") == 70401));
  BOOST_TEST((answer_to("island colony01_s_07").at("name") == "S7"));
  BOOST_TEST(contains(run_line("island arctic:M1").out, "Slots: unknown"));
}

BOOST_AUTO_TEST_CASE(a_seed_or_a_savegame_tells_the_turn_and_what_the_slots_hold) {
  const std::string report = source_path("test/data/games/8463-archipelago.txt").string();
  for (const json& plan : {answer_to("island L4R" + real_game), answer_to("island L4R --savegame", {report})}) {
    BOOST_TEST((plan.at("rotation") == 1));
    BOOST_TEST((plan.at("slots").at(5).at("deposit") == 1010505));
    BOOST_TEST(plan.at("slots").at(2).at("deposit").is_null());
  }
  const json twin = answer_to("island L6" + real_game);  // The order of its slots is not known.
  BOOST_TEST((twin.at("rotation") == 3));
  BOOST_TEST(!twin.at("slots").at(0).contains("deposit"));
  BOOST_TEST(contains(run_line("island L6" + real_game).out, "5 oil"));
}

BOOST_AUTO_TEST_CASE(says_what_is_wrong_with_a_request) {
  for (const auto& [line, complaint] :
       std::map<std::string, std::string>{{"island L99", "no island 'L99'"},
                                          {"island moon:L1", "no island 'moon:L1'"},
                                          {"island Blake", "no building area"},
                                          {"island L4" + real_game, "that game has no L4"},
                                          {"island L4 --map arc", "needs --seed"},
                                          {"island L4 -o plan.jpg", ".png or .ad"}}) {
    const Outcome outcome = run_line(line);
    BOOST_TEST(outcome.status == 2, line);
    BOOST_TEST(contains(outcome.err, complaint));
  }
}

BOOST_AUTO_TEST_CASE(a_layout_encloses_the_tiles_of_the_published_ones) {
  if (skip_without_shared()) return;
  for (const auto& [stem, side] :
       std::map<std::string, int>{{"colony01_s_05", 192}, {"colony01_s_07", 192}, {"colony01_m_02_river_01", 320}}) {
    BOOST_TEST_REQUIRE(run({"island", stem, "-o", *this / "plan.ad"}).status == 0);
    const io::Path published = shared_path("samples/ad/" + stem + ".ad");
    BOOST_TEST((Layout(*this / "plan.ad", side).ground == Layout(published, side).ground), stem);
    const auto keys_in = [](const io::Path& path) {
      const json file = json::parse(read_text(path));
      std::set<std::string> keys{file.at("FileVersion").dump()};
      for (const auto& member : file.at("Objects").back().items()) keys.insert(member.key());
      return keys;
    };
    BOOST_TEST((keys_in(*this / "plan.ad") == keys_in(published)));
  }
}

BOOST_AUTO_TEST_CASE(a_layout_is_turned_as_in_the_game_and_names_the_deposits) {
  const json plan = answer_to("island L4R" + real_game, {"-o", *this / "plan.ad"});
  const int side = plan.at("side");
  const Layout layout(*this / "plan.ad", side);
  BOOST_TEST(std::ranges::count(layout.ground, 'L') == 29453);
  BOOST_TEST(std::ranges::count(layout.ground, 'H') == 7420);
  BOOST_TEST_REQUIRE(layout.labelled.size() == 12U);
  // A quarter turn takes tile (x, y) to (side - 1 - y, x), and a layout counts y from the top.
  const int x = plan.at("slots").at(0).at("x");
  const int y = plan.at("slots").at(0).at("y");
  BOOST_TEST((layout.labelled[0].at("Position") == io::concat(side - 1 - y - 1, ',', side - 1 - x - 1)));
  BOOST_TEST((layout.labelled[0].at("Label") == "clay"));
}

BOOST_AUTO_TEST_CASE(a_picture_has_each_tile_at_six_pixels) {
  BOOST_TEST_REQUIRE(run({"island", "new:S7", "-o", *this / "plan.png"}).status == 0);
  const render::Image image = read_png(*this / "plan.png");
  const auto is_land = [](render::Pixel pixel) {
    return pixel.green > 205 && pixel.blue < 185 && pixel.red < pixel.green;
  };
  const auto tiles = std::ranges::count_if(image.cells, is_land) / 25;  // The grid takes a row and a column of each.
  BOOST_TEST((3000 < tiles && tiles < 3376 * 36 / 25), tiles);
}

BOOST_AUTO_TEST_CASE(an_install_gives_the_plan_of_an_island_that_we_do_not_know) {
  write_install(path() / "game");
  BOOST_TEST_REQUIRE(run({"extract", *this / "game", "-o", *this / "own.pack"}).status == 0);
  const json plan = answer_to("island S2 --pack", {*this / "own.pack"});
  BOOST_TEST((plan.at("largest_area") == 276));
  BOOST_TEST((plan.at("harbour_tiles") == 32));
  BOOST_TEST((plan.at("largest_rectangle") == json::parse(R"({"x": 4, "y": 4, "width": 24, "height": 11})")));
}

BOOST_AUTO_TEST_CASE(the_largest_area_is_a_measure_and_a_world_has_totals) {
  const json shown = answer_to("show 8463 --map archipelago --mode multi --weight land=0,area=1,cape=0,new=0");
  const json& world = shown.at("worlds").at("old");
  int area = 0;
  int oil = 0;
  for (const json& island : world.at("islands")) area += island.value("largest_area", 0);
  for (const json& total : world.at("deposit_counts"))
    oil += total.at("guid") == 102498 ? total.at("least").get<int>() : 0;
  BOOST_TEST((shown.at("score") == area));
  BOOST_TEST(area < world.at("tiles").get<int>());  // It has rivers.
  BOOST_TEST(oil == 21);                            // as in the real game
}

BOOST_AUTO_TEST_CASE(a_loose_template_is_filled_as_the_game_fills_it) {
  const data::MapTemplate& map =
      *std::ranges::find(data::builtin_pack().game().templates, "moderate_archipel_ll_01", &data::MapTemplate::name);
  const std::string file = write("mine.a7tinfo", write_filedb(template_document(map), 1));
  const auto island_at = [](const json& slots, int x, int y) {
    return std::ranges::find_if(slots, [&](const json& slot) { return slot.at("x") == x && slot.at("y") == y; })
        ->at("island");
  };
  // These settings would give another template.
  const json filled =
      answer_to("template --seed 8463 --map atoll --mode multi", {file, "-o", *this / "map.png", "--size", "500"});
  const json shown = answer_to("show 8463 --map archipelago --mode multi");
  for (const json& island : shown.at("worlds").at("old").at("islands")) {
    BOOST_TEST((island_at(filled.at("slots"), island.at("x"), island.at("y")) == island.at("name")));
  }
  BOOST_TEST(read_png(*this / "map.png").width == 500);
  BOOST_TEST(answer_to("template", {file}).at("slots").at(0).at("island").is_null());
  BOOST_TEST(contains(run({"template", write("bad.a7tinfo", "nothing")}).err, "bad.a7tinfo"));
}

BOOST_AUTO_TEST_CASE(a_thumbnail_can_have_a_transparent_sea) {
  BOOST_TEST_REQUIRE(
      run_line("thumbnail builtin --island L6 --size 64 --transparent -o", {*this / "isle.png"}).status == 0);
  const render::Image image = read_png(*this / "isle.png");
  BOOST_TEST(image.at(0, 0).opacity < 32);
  BOOST_TEST(image.at(32, 32).opacity == 255);
}

BOOST_AUTO_TEST_CASE(a_diff_says_whose_maps_changed) {
  data::Game game = data::builtin_pack().game();
  // It keeps its place in the pool, so only the seeds that have it change.
  for (data::Island& island : game.islands) {
    if (island.region == data::Region::Old && island.name == "L4R") island.path.insert(island.path.size() - 4, "b");
  }
  const std::vector<std::string> files{write("new.pack", data::write_pack(game, {})), "--seeds",
                                       write("seeds.txt", "8463\n1707095715\n")};
  const auto change_of = [&](int seed, const std::string& settings) {
    const json answer = answer_to("pack diff builtin " + settings, files);
    for (const json& changed : answer.at("changed_seeds")) {
      if (changed.at("seed") == seed) return changed.at("worlds").value("old", "elsewhere");
    }
    return std::string("nothing");
  };
  BOOST_TEST(change_of(8463, "--map archipelago --mode multi") == "picks");
  BOOST_TEST(change_of(1707095715, "--map corners") == "nothing");  // It has no river.
  BOOST_TEST(contains(run_line("pack diff builtin builtin --seeds", {files[2]}).out, "changed: 0 of 2"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
