// The document itself, its dumps, and every reader of a kind of document.
#include <sstream>

#include "extract/assets/info_files.hpp"
#include "extract/terrain/island_terrain.hpp"
#include "filedb/dump.hpp"
#include "test/fuzz/fuzzer.hpp"

void annoseed::test::fuzz(io::ByteView input) {
  const filedb::Document document(input);
  std::ostringstream text;
  filedb::write_xml(document, text);
  filedb::write_json(document, text);

  data::MapTemplate map;
  allow_refusal([&] { extract::read_template_info(input, map); });
  allow_refusal([&] { extract::read_island_info(input); });

  const extract::IslandGrids grids = extract::read_island_grids(input);
  extract::plan_ground(grids);
  const extract::TileCounts tiles = extract::count_tiles(grids);
  require(tiles.estimate <= tiles.land);
  const data::Terrain terrain = extract::to_terrain(grids);
  require(data::decode_terrain(data::encode_terrain(terrain)) == terrain);
}
