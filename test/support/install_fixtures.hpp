// A made-up install, small enough to write in every test.
#pragma once

#include "data/game.hpp"
#include "io/file.hpp"
#include "test/support/format_fixtures.hpp"

namespace annoseed::test {

/// Three worlds for the default settings, with islands of 32, 48 and 64 tiles. Its paths are none of the real game's.
/// Equal to what extracting its install gives.
data::Game small_game();

/// assets.xml, and the .a7tinfo, .a7minfo and .a7m files of a game like small_game().
FileMap install_files(const data::Game& game);

/// Writes `game_folder`/maindata/`archive`.
void write_install(const io::Path& game_folder, const FileMap& files = install_files(small_game()),
                   const std::string& archive = "data0.rda");

std::string assets_xml(const data::Game& game);
DbNode template_document(const data::MapTemplate& map);
DbNode island_info_document(const data::Shape& shape);

enum class AreaForm { Dense, Sparse };

/// A gamedata.data. The island is a square plateau, 2 tiles high, 4 tiles from the edges; the sea is 8 deep.
/// Its first `land_tiles` tiles, row by row, are buildable. With a `river`, its last column is one. The sea's first
/// row is harbour, too far out to cost any land.
DbNode gamedata_document(int side, int land_tiles, bool river = false, AreaForm form = AreaForm::Dense);

io::Bytes write_a7m(const DbNode& gamedata);

}  // namespace annoseed::test
