// Writes the tests' fixtures as the first inputs of each fuzz target: write_corpus FOLDER
#include <iostream>

#include "data/mod_record.hpp"
#include "data/pack/game_codec.hpp"
#include "data/pack/pack.hpp"
#include "extract/terrain/island_terrain.hpp"
#include "io/byte_reader.hpp"
#include "io/compression.hpp"
#include "test/support/install_fixtures.hpp"
#include "test/support/mod_fixtures.hpp"
#include "test/support/save_fixtures.hpp"

namespace annoseed::test {
namespace {

using Inputs = std::vector<io::Bytes>;

Inputs rda_inputs() {
  const FileMap files{{"data/a.txt", bytes_of("odd")}, {"data/größe.bin", io::Bytes(100, 7)}};
  Inputs inputs{write_rda({}), write_rda({{RdaBlock::Plain, files}, {RdaBlock::Deleted, {{"data/a.txt", {}}}}})};
  for (std::uint32_t flags = 0; flags < RdaBlock::Deleted; ++flags) inputs.push_back(write_rda({{flags, files}}));
  return inputs;
}

Inputs filedb_inputs(const data::Game& game) {
  Inputs inputs{nested_filedb(20)};
  for (const int version : {1, 2, 3}) {
    const io::Bytes island_info = write_filedb(island_info_document({32}), version);
    inputs.push_back(island_info);
    inputs.push_back(write_filedb(db_tag("", {db_bytes("Data", island_info), db_tag("A B")}), version));
    inputs.push_back(write_filedb(template_document(game.templates.back()), version));
    inputs.push_back(write_filedb(gamedata_document(12, 9, true, AreaForm::Dense), version));
    inputs.push_back(write_filedb(gamedata_document(18, 60, false, AreaForm::Sparse), version));
  }
  return inputs;
}

Inputs ctt_inputs() {
  const DbNode page = ctt_document(3, [](int x, int y) { return x - y; });
  return {write_filedb(page, 1), write_filedb(page, 3), write_ctt(page)};
}

Inputs assets_inputs(data::Game game) {
  game.islands.resize(3);
  return {bytes_of(assets_xml(game)), bytes_of(assets_xml({.islands = game.islands})),
          bytes_of("<?xml version='1.0'?><Assets><!-- c --><Asset a=\"/>\"><Values><Standard><GUID>1</GUID></Standard>"
                   "<RandomIsland><FilePath>a&amp;&#x42;_river.a7m</FilePath><IslandRegion>Moderate</IslandRegion>"
                   "<IslandType>Normal</IslandType><![CDATA[<]]></RandomIsland></Values></Asset>"
                   "<Asset><BaseAssetGUID>1</BaseAssetGUID><Values /></Asset></Assets>")};
}

/// See pack_fuzzer.cpp for the first byte.
Inputs pack_inputs(data::Game game) {
  game.islands.resize(3);
  game.shapes = {{"rock", {16, {}, {{data::OutlineKind::Coast, {{0, 0}, {4, 0}, {0, 4}}}}}}};
  const io::Bytes terrain =
      data::encode_terrain(to_terrain(extract::read_island_grids(write_a7m(gamedata_document(16, 20, true)))));

  io::ByteWriter plain_game;
  plain_game.write('G');
  plain_game.append(data::encode_game(game));

  io::ByteReader section(terrain);
  io::ByteWriter plain_terrain;
  plain_terrain.write('T');
  plain_terrain.varint(section.varint());
  const std::uint64_t size = section.varint();
  plain_terrain.append(io::inflate(section.take(section.remaining()), size, size));
  return {data::write_pack(game, {{"rock", terrain}}), plain_game.release(), plain_terrain.release()};
}

Inputs seed_list_inputs() {
  return {bytes_of("1\n2147483647\n"), bytes_of("\uFEFF# comment\r\n\r\n 8463 \r\n17,18\r\n1.707.095.715\r\n"),
          utf16("\uFEFF5\r\n6\r\n"), bytes_of("2 1 1 1 / L1R / L2R\n1707095715\n"),
          bytes_of("My seeds\nrank;Seed;score\n1;\"1,707,095,715\";560478,2\n2;8463.00;\n3;1,71E+09;0\n")};
}

Inputs mod_inputs() {
  const io::Bytes info = mod_info("a", R"("Version": 1.0, "ModName": {"English": "A"}, "LoadAfterIds": ["*", null])");
  const data::ModRecord record{{{"a", "A", "a", "1", true}}, {"patch.at"_msg("a.xml", 3, "patch.no_root"_msg())}};
  return {info, write_zip({{"a/modinfo.json", info}, {"a/data/", {}}, {"a/data/b.xml", mod_ops("")}}),
          encode_mod_record(record)};
}

Inputs patch_inputs() {
  Inputs inputs{mod_ops("<Group Condition='!#x'><Include File='../data/a.xml' Condition='!@3' Skip=''/></Group>"),
                mod_ops("<ModOp Type='add' Path='@2' Content='//Item/text()'><B><ModOpContent/></B></ModOp>")};
  for (const std::string path :
       {"//Asset[Values/A='x'][last()]/../Asset", "(//A | /AssetList/Group)[position() < 2 + 1]/@n",
        "//Item[not(contains(string(), 'y')) and count(following::*) > 1]/ancestor::node()//text()"}) {
    inputs.push_back(mod_ops("<ModOp Type='remove' Path=\"" + path + "\"/>"));
  }
  for (const std::string type : {"add", "addNextSibling", "addPrevSibling", "replace", "remove", "merge"}) {
    inputs.push_back(
        mod_ops("<ModOp Type='" + type + "' GUID='1,2' Path='/Values/A/' Condition='~/Values'><Item n='2'/></ModOp>"));
    inputs.push_back(mod_ops("<ModOp Type='" + type + "' Path='//Assets | /*' Content='//Asset[1]'/>"));
  }
  return inputs;
}

Inputs save_inputs() {
  const SaveDocuments save(small_savegame());
  return {save.write(), write_filedb(save.menu, save.version), write_filedb(save.data(), save.version)};
}

void write_corpus(const io::Path& folder) {
  const data::Game game = small_game();
  const std::map<std::string, Inputs> targets{
      {"rda", rda_inputs()},           {"filedb", filedb_inputs(game)}, {"ctt", ctt_inputs()},
      {"assets", assets_inputs(game)}, {"pack", pack_inputs(game)},     {"seed_list", seed_list_inputs()},
      {"mod", mod_inputs()},           {"patch", patch_inputs()},       {"save", save_inputs()}};
  for (const auto& [target, inputs] : targets) {
    for (std::size_t i = 0; i < inputs.size(); ++i)
      io::write_file(folder / target / io::concat("fixture", i), inputs[i]);
  }
}

}  // namespace
}  // namespace annoseed::test

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("usage: write_corpus FOLDER");
  annoseed::test::write_corpus(argv[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
