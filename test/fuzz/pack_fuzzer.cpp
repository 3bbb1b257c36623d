// Checksums and deflate would stop nearly every mutation, so the first byte says which layer the rest of the input is.
#include "data/pack/game_codec.hpp"
#include "data/pack/outline_tracing.hpp"
#include "data/pack/pack_diff.hpp"
#include "data/tables/tables.hpp"
#include "io/byte_reader.hpp"
#include "io/byte_writer.hpp"
#include "io/compression.hpp"
#include "test/fuzz/fuzzer.hpp"

namespace annoseed::test {
namespace {

void use_pack(io::ByteView bytes) {
  const data::Pack pack(bytes, "input");
  data::format_tables(data::with_traced_outlines(pack));
  for (const std::string& stem : pack.terrain_stems()) pack.terrain(stem);
  for (const std::string& stem : pack.plan_stems()) largest_rectangle(pack.plan(stem).value().ground);
  data::diff_packs(pack, pack);
}

void use_plain_game(io::ByteView plain) {
  const data::Game game = data::decode_game(plain, data::pack_format_version);
  const io::Bytes pack = data::write_pack(game, {});
  require(data::Pack(pack, "input").game() == game);
  use_pack(pack);
}

void use_plain_terrain(io::ByteReader in) {
  io::ByteWriter section;
  section.varint(in.varint());
  section.varint(in.remaining());
  section.append(io::deflate(in.take(in.remaining()), io::Repeats::Runs));
  const data::Terrain terrain = data::decode_terrain(section.bytes());
  require(data::decode_terrain(data::encode_terrain(terrain)) == terrain);
  data::trace_outlines(terrain, {});
}

}  // namespace

void fuzz(io::ByteView input) {
  if (input.empty()) return;
  switch (input[0]) {
    case 'G':
      return use_plain_game(input.subspan(1));
    case 'T':
      return use_plain_terrain(io::ByteReader(input.subspan(1)));
    default:
      return use_pack(input);
  }
}

}  // namespace annoseed::test
