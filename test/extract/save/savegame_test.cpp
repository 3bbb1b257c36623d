#include "extract/save/savegame.hpp"

#include <random>

#include "extract/save/save_search.hpp"
#include "test/support/save_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(extract_save_savegame)

using namespace extract;

Savegame read_bytes(const io::Bytes& bytes, SaveParts parts = SaveParts::Worlds) {
  return read_savegame(rda::Storage(rda::Contents{bytes}), parts);
}

std::string refusal_of(const io::Bytes& bytes) {
  return error_of([&] { read_bytes(bytes); });
}

io::Bytes with_data(io::Bytes member) {
  FileMap members = SaveDocuments(small_savegame()).members();
  members["data.a7s"] = std::move(member);
  return write_save(members);
}

BOOST_AUTO_TEST_CASE(the_sample_gives_every_line_of_its_reference) {
  if (skip_without_shared()) return;
  const Savegame save = read_savegame(shared_path("samples/a7s/seed-8463.a7s"));
  BOOST_TEST(save.seed == 8463U);
  BOOST_TEST(
      (save.settings == data::Settings{.map = data::MapType::Archipelago, .mode = data::Mode::Multi, .dlc12 = false}));
  BOOST_TEST(save.dlcs.size() == 11U);
  const std::map<int, std::string> names{{180023, "old"}, {110934, "cape"}, {180025, "new"}, {112132, "enbesa"}};
  std::string table = "world\tisland\tkind\tx\ty\trotation\tfertilities\tdeposits\n";
  for (const SavedWorld& world : save.worlds) {
    for (const SavedIsland& island : world.islands) {
      std::vector<std::string> fertilities;
      std::vector<std::string> deposits;
      for (const int guid : island.fertilities) fertilities.push_back(std::to_string(guid));
      for (const auto& [guid, count] : island.deposits) deposits.push_back(io::concat(guid, ':', count));
      table += io::concat(names.at(world.session), '\t', data::stem_of(island.path), '\t', data::word(island.kind),
                          '\t', island.position.x, '\t', island.position.y, '\t', island.rotation, '\t',
                          fertilities.empty() ? "-" : io::join(fertilities, ","), '\t',
                          deposits.empty() ? "-" : io::join(deposits, ","), '\n');
    }
  }
  const std::string expected = read_text(shared_path("reference/save-8463.tsv"));
  BOOST_TEST(io::split(table, "\n") == io::split(expected, "\n"), boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(what_was_written_is_read_in_both_versions_and_from_a_repacked_archive) {
  SaveDocuments documents(small_savegame());
  for (const int version : {2, 3}) {
    documents.version = version;
    for (const std::uint32_t flags : {0U, 1U, 3U, 5U}) {
      BOOST_TEST((read_bytes(write_save(documents.members(), flags)) == small_savegame()), version << ", " << flags);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_map_is_found_behind_large_parts_and_decoys_are_passed_over) {
  SaveDocuments documents(small_savegame());
  std::vector<DbNode>& managers = documents.worlds[0].second.at("GameSessionManager").children;
  managers.insert(managers.begin(), db_tag("Terrain", {db_bytes("Grid", io::Bytes(3'000'001))}));
  DbNode data = documents.data();
  DbNode decoy = data.at("MetaGameManager/GameSessions");
  decoy.name = "Blueprints";
  decoy.children.push_back(
      db_tag("", {db_tag("Picture", {db_bytes("Pixels", io::Bytes(999, 0xFF)), db_bytes("Mask", io::Bytes(64))})}));
  data.at("MetaGameManager").children.push_back(decoy);
  BOOST_TEST((read_bytes(with_data(save_member(write_filedb(data, 3)))) == small_savegame()));
}

BOOST_AUTO_TEST_CASE(the_campaign_is_known_by_its_map) {
  Savegame save = small_savegame();
  save.worlds[0].template_name = "campaign_chapter01_moderate_01";
  const data::Settings settings = read_bytes(SaveDocuments(save).write()).settings;
  BOOST_TEST(
      (settings.mode == data::Mode::Campaign && settings.map == data::MapType::Archipelago && settings.npcs == 2));
}

BOOST_AUTO_TEST_CASE(a_list_of_mods_may_be_of_tags_and_in_utf8) {
  SaveDocuments documents(small_savegame());
  documents.menu.at("GameSetupManager/ActiveMods").children = {
      db_tag("", {db_bytes("ModVersion", bytes_of("1.2")), db_bytes("ModID", bytes_of("rivers"))}),
      db_tag("", {db_numbers("Id", 4169), db_bytes("Name", utf16("Inseln"))})};
  BOOST_TEST(io::join(read_bytes(documents.write()).mods, ",") == "rivers,Inseln");
}

BOOST_AUTO_TEST_CASE(the_menu_is_read_without_the_large_member) {
  const io::Bytes bytes = with_data(bytes_of("not even zlib"));
  BOOST_TEST(read_bytes(bytes, SaveParts::Menu).seed == 2'022'036'380U);
  BOOST_TEST(contains(refusal_of(bytes), "data.a7s: its compressed data does not unpack"));
}

BOOST_AUTO_TEST_CASE(a_save_cut_off_anywhere_says_so_and_that_the_game_may_be_writing_it) {
  const io::Bytes whole = SaveDocuments(small_savegame()).write();
  for (std::size_t size = 0; size < whole.size(); size += 7) {
    const std::string refusal = refusal_of({whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(size)});
    BOOST_TEST(contains(refusal, "is cut off or damaged. If the game is saving right now"), size << ": " << refusal);
  }
}

BOOST_AUTO_TEST_CASE(a_changed_byte_in_the_worlds_never_gives_another_map) {
  const io::Bytes member = SaveDocuments(small_savegame()).members()["data.a7s"];
  const FileMap members = SaveDocuments(small_savegame()).members();
  std::mt19937 random(12);
  for (int trial = 0; trial < 200; ++trial) {
    FileMap damaged = members;
    damaged["data.a7s"][random() % member.size()] ^= 1U << (random() % 8);
    const std::string refusal = error_of([&] { BOOST_TEST((read_bytes(write_save(damaged)) == small_savegame())); });
    BOOST_TEST((refusal == "no error" || refusal.find("cut off or damaged") != std::string::npos), refusal);
  }
}

BOOST_AUTO_TEST_CASE(a_world_that_is_no_document_is_not_left_out_in_silence) {
  DbNode data = SaveDocuments(small_savegame()).data();
  data.at("MetaGameManager/GameSessions").children[3].at("SessionData/BinaryData").value.pop_back();
  BOOST_TEST(contains(refusal_of(with_data(save_member(write_filedb(data, 3)))), "one of its worlds is not"));
}

BOOST_AUTO_TEST_CASE(other_games_early_versions_and_other_files_are_named) {
  SaveDocuments documents(small_savegame());
  documents.version = 1;
  BOOST_TEST(contains(refusal_of(documents.write()), "load it in the game and save it again"));
  documents.version = 3;
  documents.meta.at("CorporationVersionName").value = utf16("Anno 117 - Pax Romana");
  BOOST_TEST(refusal_of(documents.write()) ==
             "is a savegame of Anno 117 - Pax Romana; annoseed reads only those of Anno 1800");
  BOOST_TEST(contains(refusal_of(write_save({{"gamedata.data", {}}})), "is not a savegame"));
  BOOST_TEST(contains(refusal_of(io::Bytes(100, 'x')), "is not a savegame"));
}

BOOST_AUTO_TEST_CASE(bombs_are_refused_before_they_are_unpacked) {
  const io::Bytes zeros = save_member(io::Bytes(9 << 20));
  BOOST_TEST(contains(refusal_of(with_data(patched(zeros, zeros.size() - 4, 4'000'000'000U))),
                      "far more than a savegame's do"));
  BOOST_TEST(contains(refusal_of(with_data(zeros)), "unpacks to more than the limit"));
  FileMap members = SaveDocuments(small_savegame()).members();
  members["meta.a7s"] = zeros;
  BOOST_TEST(contains(refusal_of(write_save(members)), "meta.a7s: unpacks to more than the limit of 8,388,608 bytes"));
}

BOOST_AUTO_TEST_CASE(saves_are_found_below_accounts_and_that_place_is_known) {
  const TempFolder folder;
  const std::string save = folder.write("Anno 1800/accounts/1/Me/Autosave 1.A7S", "");
  folder.write("Anno 1800/accounts/1/accountdata.a7s", "");
  folder.write("Anno 1800/accounts/1/Me/notes.txt", "");
  BOOST_TEST((saves_below(folder.path()) == std::vector<io::Path>{save}));
  BOOST_TEST(is_among_saves(folder / "Anno 1800/accounts/1/Me/new/map.png"));
  BOOST_TEST(!is_among_saves(folder / "Anno 1800/accounts/../map.png"));
}

BOOST_AUTO_TEST_CASE(what_an_editor_has_appended_is_passed_over) {
  for (const std::size_t appended : {1, 31, 32, 5000}) {
    io::Bytes bytes = SaveDocuments(small_savegame()).write();
    bytes.insert(bytes.end(), appended, 'x');
    BOOST_TEST((read_bytes(bytes) == small_savegame()), appended);
  }
}

BOOST_AUTO_TEST_CASE(both_lists_of_mods_are_read_and_a_mod_may_be_a_number) {
  SaveDocuments documents(small_savegame());
  documents.menu.at("GameSetupManager/ActiveMods").children = {
      db_numbers<std::int64_t>("count", 2), db_numbers<std::int64_t>("Mod", 3'595'702), db_numbers("Mod", 0x363636)};
  documents.menu.at("GameSetupManager")
      .children.push_back(db_tag("ActiveLocalMods", {db_bytes("Mod", utf16("Hats")), db_bytes("", bytes_of("caps"))}));
  BOOST_TEST(io::join(read_bytes(documents.write()).mods, ",") == "3595702,3552822,Hats,caps");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
