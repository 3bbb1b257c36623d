#include "data/pack/pack.hpp"

#include "data/pack/game_codec.hpp"
#include "io/byte_reader.hpp"
#include "io/byte_writer.hpp"
#include "io/compression.hpp"
#include "io/error.hpp"

namespace annoseed::data {
namespace {

constexpr std::string_view pack_magic = "ANNOPACK";
constexpr std::string_view terrain_prefix = "terrain/";
constexpr std::string_view plan_prefix = "plan/";
constexpr std::size_t most_sections = 2 * limits::shapes + 100;
constexpr std::size_t most_game_bytes = 32 << 20;

io::Bytes compressed(io::ByteView plain) {
  io::ByteWriter out;
  out.varint(plain.size());
  out.append(io::deflate(plain));
  return out.release();
}

io::Bytes unpacked(io::ByteView section) {
  io::ByteReader in(section);
  const std::uint64_t plain_size = in.varint();
  return io::inflate(in.take(in.remaining()), plain_size, most_game_bytes);
}

std::uint32_t read_format(io::ByteView bytes) {
  if (!is_pack(bytes)) throw io::FileError("pack.not_a_pack"_msg());
  const auto format = io::ByteReader(bytes.subspan(pack_magic.size())).read<std::uint32_t>();
  if (format < 1 || format > pack_format_version) {
    throw io::FileError("pack.other_format"_msg(format, pack_format_version, format > pack_format_version));
  }
  return format;
}

std::map<std::string, io::ByteView> read_sections(io::ByteView bytes) {
  io::ByteReader in(bytes);
  in.take(pack_magic.size() + sizeof(pack_format_version));
  const auto count = in.read<std::uint32_t>();
  if (count > most_sections) throw io::FileError("pack.too_many_sections"_msg(count, most_sections));

  struct Entry {
    std::string_view name;
    std::uint64_t size;
    std::uint32_t checksum;
  };
  std::vector<Entry> directory(count);
  for (Entry& entry : directory) entry = {in.text(), in.read<std::uint64_t>(), in.read<std::uint32_t>()};
  const std::uint32_t directory_checksum = io::crc32(bytes.first(in.position()));
  if (in.read<std::uint32_t>() != directory_checksum) throw io::FileError("pack.directory_checksum"_msg());

  std::map<std::string, io::ByteView> sections;
  for (const Entry& entry : directory) {
    const io::ByteView section = in.take(entry.size);
    if (io::crc32(section) != entry.checksum) throw io::FileError("pack.section_checksum"_msg(entry.name));
    sections.emplace(entry.name, section);
  }
  if (in.remaining() != 0) throw io::FileError("pack.trailing_bytes"_msg(in.remaining()));
  return sections;
}

}  // namespace

bool is_pack(io::ByteView bytes) { return io::as_text(bytes).starts_with(pack_magic); }

io::Bytes write_pack(const Game& game, const EncodedTerrains& terrains, io::ByteView mod_record,
                     const EncodedPlans& plans) {
  validate(game);
  const io::Bytes game_section = compressed(encode_game(game));
  std::map<std::string, io::ByteView> sections{{"game", game_section}};
  if (!mod_record.empty()) sections.emplace("mods", mod_record);
  for (const auto& [stem, terrain] : terrains) sections.emplace(io::concat(terrain_prefix, stem), terrain);
  for (const auto& [stem, plan] : plans) sections.emplace(io::concat(plan_prefix, stem), plan);

  io::ByteWriter out;
  out.append(io::as_bytes(pack_magic));
  out.write(pack_format_version);
  out.write(static_cast<std::uint32_t>(sections.size()));
  for (const auto& [name, section] : sections) {
    out.text(name);
    out.write<std::uint64_t>(section.size());
    out.write(io::crc32(section));
  }
  out.write(io::crc32(out.bytes()));
  for (const auto& [name, section] : sections) out.append(section);
  return out.release();
}

Pack::Pack(io::ByteView bytes, std::string name) : name_(std::move(name)) { read(bytes); }

void Pack::read(io::ByteView bytes) {
  io::within(name_, [&] {
    bytes_ = bytes;
    format_ = read_format(bytes);
    sections_ = read_sections(bytes);
    if (!sections_.contains("game")) throw io::FileError("pack.no_game"_msg());
    game_ = decode_game(unpacked(sections_.at("game")), format_);
    if (sections_.contains("details")) decode_format_1_details(unpacked(sections_.at("details")), game_);
    if (sections_.contains("resources")) decode_format_1_resources(unpacked(sections_.at("resources")), game_);
    validate(game_);
  });
}

io::ByteView Pack::mod_record() const { return sections_.contains("mods") ? sections_.at("mods") : io::ByteView{}; }

std::vector<std::string> Pack::stems_after(std::string_view prefix) const {
  std::vector<std::string> stems;
  for (const auto& [name, section] : sections_) {
    if (name.starts_with(prefix)) stems.push_back(name.substr(prefix.size()));
  }
  return stems;
}

std::vector<std::string> Pack::terrain_stems() const { return stems_after(terrain_prefix); }

std::vector<std::string> Pack::plan_stems() const { return stems_after(plan_prefix); }

std::optional<Plan> Pack::plan(const std::string& stem) const {
  const auto section = sections_.find(io::concat(plan_prefix, stem));
  if (section == sections_.end()) return std::nullopt;
  return io::within(name_ + ": " + section->first, [&] { return decode_plan(section->second); });
}

std::optional<Terrain> Pack::terrain(const std::string& stem) const {
  const auto section = sections_.find(io::concat(terrain_prefix, stem));
  if (section == sections_.end()) return std::nullopt;
  return io::within(name_ + ": " + section->first, [&] { return decode_terrain(section->second); });
}

}  // namespace annoseed::data
