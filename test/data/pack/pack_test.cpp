#include "data/pack/pack.hpp"
#include "data/score.hpp"
#include "data/tables/tables.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(data_pack_pack)

io::Bytes tiny_pack() {
  const data::Terrain terrain{2, {-64, 0, 5, 300}, std::vector(4, data::Ground::River)};
  return data::write_pack({.islands = {data::builtin_pack().game().islands[0]}},
                          {{"isle", data::encode_terrain(terrain)}});
}

BOOST_AUTO_TEST_CASE(the_builtin_pack_is_the_tables_and_is_small) {
  const data::Pack& pack = data::builtin_pack();
  BOOST_TEST(pack.size_in_bytes() < 300'000U);
  for (const auto& [name, text] : data::format_tables(pack.game())) {
    BOOST_TEST((text == read_text(source_path("data/tables") / name)), name);
  }
}

BOOST_AUTO_TEST_CASE(terrain_comes_back_as_it_went_in) {
  const io::Bytes bytes = tiny_pack();
  const data::Pack pack(bytes, "tiny");
  BOOST_TEST(pack.terrain("isle").value().heights == (std::vector<std::int16_t>{-64, 0, 5, 300}));
  BOOST_TEST(!pack.terrain("other"));
}

BOOST_AUTO_TEST_CASE(what_only_an_install_knows_comes_back_from_a_pack_and_from_tables) {
  data::Game game = data::builtin_pack().game();
  game.islands[0].sites = {{{7, std::nullopt, 9}}, 20};
  game.shapes.begin()->second.active_cells = {3, 2, {true, false, false, true, true, false}};
  std::ranges::find(game.templates, data::World::Cape, &data::MapTemplate::world)->fixed[1].own_fertilities.emplace();
  const io::Bytes bytes = data::write_pack(game, {}, io::as_bytes("record"));
  const data::Pack pack(bytes, "whole");
  BOOST_TEST((pack.game() == game));
  BOOST_TEST(io::as_text(pack.mod_record()) == "record");
  const TempFolder folder;
  for (const auto& [name, text] : data::format_tables(game)) folder.write(name, text);
  BOOST_TEST((data::read_tables(folder.path()) == game));
}

BOOST_AUTO_TEST_CASE(every_truncation_and_every_altered_byte_is_refused_by_name) {
  const io::Bytes whole = tiny_pack();
  for (std::size_t i = 0; i < whole.size(); ++i) {
    io::Bytes altered = whole;
    altered[i] ^= 0x10;
    BOOST_TEST(contains(error_of([&] { data::Pack(altered, "my.pack").game(); }), "my.pack: "));
    BOOST_TEST(contains(error_of([&] { data::Pack(std::span(whole).first(i), "my.pack").game(); }), "my.pack: "));
  }
}

BOOST_AUTO_TEST_CASE(a_newer_pack_gets_status_1_and_its_name) {
  const TempFolder folder;
  io::Bytes newer = tiny_pack();
  newer[8] = 3;
  const Outcome outcome = run({"find", "--pack", folder.write("newer.pack", newer)});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "newer.pack: has pack format 3"));
}

BOOST_AUTO_TEST_CASE(data_that_would_mislead_the_generator_is_refused) {
  data::Game game = data::builtin_pack().game();
  game.islands[1].name = game.islands[0].name;
  BOOST_TEST(contains(error_of([&] { data::write_pack(game, {}); }), "is listed twice"));
  game.islands[1].name = "a\tb";
  BOOST_TEST(contains(error_of([&] { data::write_pack(game, {}); }), "not printable"));
}

BOOST_AUTO_TEST_CASE(scores_print_exactly) {
  BOOST_TEST(data::Score{560'478'200'000}.text() == "560478.2");
  BOOST_TEST(data::Score{-250'000}.text() == "-0.25");
  BOOST_TEST(data::Score{}.text() == "0.0");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
