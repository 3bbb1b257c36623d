#include "finder/store/stored_form.hpp"

#include <algorithm>
#include <iomanip>

#include "data/placement.hpp"
#include "finder/scan.hpp"
#include "io/compression.hpp"
#include "io/error.hpp"

namespace annoseed::finder {
namespace {

std::string text_of(const io::ByteWriter& out) { return std::string(io::as_text(out.bytes())); }

}  // namespace

std::string describe_maps(const WorldSetup& world) {
  io::ByteWriter out;
  out.varint(world.templates.size());
  for (const data::MapTemplate* map : world.templates) {
    out.varint(map->slots.size());
    for (const data::Slot& slot : map->slots) {
      constexpr int outside = 0x80;
      out.write(static_cast<std::uint8_t>(static_cast<int>(slot.role) | (lies_outside(*map, slot) ? outside : 0)));
      out.write(static_cast<std::uint8_t>(slot.size));
      out.write(static_cast<std::int16_t>(slot.position.x));
      out.write(static_cast<std::int16_t>(slot.position.y));
    }
  }
  out.varint(world.pool.size());
  for (const auto& [island, family] : world.pool) {
    out.text(island->name);
    out.write(static_cast<std::uint8_t>(island->size));
    out.write(island->roles.bits);
    out.write<std::uint8_t>(island->river ? 1 : 0);
    out.varint(family);
  }
  return text_of(out);
}

std::string describe_maps(const Setup& setup) {
  std::string maps;
  for (const WorldSetup& world : setup.described_worlds()) maps += describe_maps(world);
  return maps;
}

std::string_view take_one_world(std::string_view& maps) {
  constexpr std::size_t slot_bytes = 6;
  constexpr std::size_t island_bytes = 3;  // between its name and its family
  io::ByteReader in(io::as_bytes(maps));
  for (std::size_t templates = in.count(); templates > 0; --templates) in.take(in.count() * slot_bytes);
  for (std::size_t islands = in.count(); islands > 0; --islands) {
    in.text();
    in.take(island_bytes);
    in.varint();
  }
  const std::string_view world = maps.substr(0, in.position());
  maps.remove_prefix(world.size());
  return world;
}

std::string describe_characters(const WorldSetup& world) {
  return {static_cast<char>(world.traders.size()), static_cast<char>(world.pirates.size())};
}

std::string describe_ranking(const Query& query) {
  io::ByteWriter out;
  out.write(static_cast<std::uint8_t>(query.rank));
  if (query.rank == Rank::Share) out.varint(query.players.value_or(0));
  for (const data::World world : query.setups[0].present_worlds()) {
    const WorldSetup& setup = query.setups[0].worlds[world];
    out.text(describe_characters(setup));
    for (const PoolIsland& entry : setup.pool) out.write(query.scoring.worth(world, *entry.island).units);
    for (const Setup& each : query.setups) {
      const WorldSetup& part = each.worlds[world];
      if (part.fixed_pool_islands.empty()) continue;
      for (const data::MapTemplate* map : part.templates) out.varint(part.fixed_rivers(*map));
    }
  }
  return text_of(out);
}

void write_rules(const std::vector<RuleSet>& rules, io::ByteWriter& out) {
  out.varint(rules.size());
  for (const RuleSet set : rules) out.write(set.bits);
}

std::vector<RuleSet> read_rules(io::ByteReader& in) {
  std::vector<RuleSet> rules(in.count());
  for (RuleSet& set : rules) set.bits = in.read<std::uint8_t>();
  return rules;
}

void write_hit(const Hit& hit, io::ByteWriter& out) {
  out.write(hit.precedence.units);
  out.write(hit.score.units);
  out.write(hit.seed);
  out.write(hit.rivers);
  out.write(static_cast<std::uint8_t>(hit.map));
}

Hit read_hit(io::ByteReader& in) {
  const Hit hit{{in.read<std::int64_t>()},
                {in.read<std::int64_t>()},
                in.read<data::Seed>(),
                in.read<std::uint16_t>(),
                static_cast<data::MapType>(in.read<std::uint8_t>())};
  if (hit.map > data::MapType::Random) throw io::FileError("store.unknown_map"_msg());
  return hit;
}

void write_seeds(const SeedList& seeds, io::ByteWriter& out) {
  out.varint(seeds.size());
  data::Seed next = 0;
  for (const data::Seed seed : seeds) {
    out.varint(seed - next);
    next = seed + 1;
  }
}

SeedList read_seeds(io::ByteReader& in) {
  const std::size_t count = in.count();
  if (count > most_listed_hits) throw io::FileError("store.too_many_seeds"_msg(count, most_listed_hits));
  SeedList seeds(count);
  std::uint64_t next = 0;
  for (data::Seed& seed : seeds) {
    next += std::min<std::uint64_t>(in.varint(), UINT32_MAX);
    if (next > data::last_seed) throw io::FileError("store.seed_too_large"_msg());
    seed = static_cast<data::Seed>(next++);
  }
  return seeds;
}

io::Bytes seal(std::string_view magic, std::uint32_t format, io::ByteView body) {
  io::ByteWriter out;
  out.append(io::as_bytes(magic));
  out.write(format);
  out.write(io::crc32(body));
  out.text(io::as_text(body));
  return out.release();
}

void Sealed::verify() const {
  if (io::crc32(body) != checksum) throw io::FileError("store.wrong_checksum"_msg());
}

Sealed read_sealed(std::string_view magic, std::uint32_t newest_format, io::ByteReader& in) {
  if (io::as_text(in.take(magic.size())) != magic) throw io::FileError("store.wrong_magic"_msg(magic));
  const auto format = in.read<std::uint32_t>();
  if (format < 1 || format > newest_format) throw io::FileError("store.wrong_format"_msg(format, newest_format));
  return {format, in.read<std::uint32_t>(), io::as_bytes(in.text())};
}

std::string short_hash(std::string_view text) {
  return io::concat(std::hex, std::setfill('0'), std::setw(8), io::crc32(io::as_bytes(text)));
}

}  // namespace annoseed::finder
