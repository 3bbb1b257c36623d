#include "rda/archive.hpp"

#include <algorithm>
#include <utility>

#include "io/byte_reader.hpp"
#include "io/compression.hpp"
#include "io/error.hpp"
#include "io/text.hpp"

namespace annoseed::rda {
namespace {

constexpr std::string_view magic = "Resource File V2.2";
constexpr std::uint64_t first_link_offset = 784;
constexpr std::uint64_t archive_header_size = 792;
constexpr std::uint64_t block_header_size = 32;
constexpr std::uint64_t path_size = 520;
constexpr std::uint64_t entry_size = 560;
constexpr int members_of_a_save = 4;

struct BlockHeader {
  enum Flag : std::uint32_t { Compressed = 1, Encrypted = 2, Resident = 4, Deleted = 8 };

  std::uint32_t flags;
  std::uint32_t file_count;
  std::uint64_t directory_stored;
  std::uint64_t directory_plain;
  std::uint64_t next;

  bool has(Flag flag) const { return (flags & flag) != 0; }
  Coding coding() const { return {has(Compressed), has(Encrypted)}; }
};

BlockHeader read_block_header(const Storage& archive, std::uint64_t offset) {
  const Contents stored = archive.read(offset, block_header_size);
  io::ByteReader in(stored.bytes);
  const BlockHeader header{in.read<std::uint32_t>(), in.read<std::uint32_t>(), in.read<std::uint64_t>(),
                           in.read<std::uint64_t>(), in.read<std::uint64_t>()};
  if (header.flags >= 2 * BlockHeader::Deleted) throw io::FileError("rda.unknown_flags"_msg(header.flags));
  if (header.directory_plain != header.file_count * entry_size) {
    throw io::FileError("rda.wrong_directory_size"_msg(header.directory_plain, header.file_count));
  }
  if (header.next < offset + block_header_size) {
    throw io::FileError("rda.chain_leads_back"_msg(header.next));
  }
  return header;
}

bool is_version_2_0(io::ByteView bytes) {
  constexpr std::size_t utf16_magic_size = 2 * magic.size();
  return bytes.size() >= utf16_magic_size && io::from_utf16(bytes.first(utf16_magic_size)) == "Resource File V2.0";
}

/// The key stream is that of Microsoft's rand(). An odd last byte is not encrypted.
io::Bytes decrypt(io::ByteView stored) {
  io::Bytes plain(stored.begin(), stored.end());
  std::uint32_t state = 0x71C71C71;
  for (std::size_t i = 0; i + 1 < plain.size(); i += 2) {
    state = state * 214013 + 2531011;
    plain[i] ^= state >> 16 & 0xFF;
    plain[i + 1] ^= state >> 24 & 0x7F;
  }
  return plain;
}

Contents whole(const Storage& storage) { return storage.read(0, storage.size()); }

Contents decode(Contents stream, std::uint64_t plain_size, Coding coding, std::uint64_t limit) {
  if (stream.bytes.empty() && plain_size == 0) return stream;
  if (coding.encrypted) {
    if (stream.bytes.size() > limit) {
      throw io::FileError("rda.encrypted_past_limit"_msg(stream.bytes.size(), limit));
    }
    stream = owning(decrypt(stream.bytes));
  }
  if (coding.compressed) return owning(io::inflate(stream.bytes, plain_size, limit));
  if (plain_size != stream.bytes.size()) {
    throw io::FileError("rda.wrong_stored_size"_msg(plain_size, stream.bytes.size()));
  }
  return stream;
}

/// Reads the blocks of one archive, and keeps what they cost in proportion to its size.
class BlockReader {
 public:
  explicit BlockReader(const Storage& archive) : archive_(archive), unclaimed_(archive.size()) {}

  /// Returns the offset of the next block's header.
  std::uint64_t read(std::uint64_t offset, const std::function<void(Entry&&)>& visit) {
    const BlockHeader header = read_block_header(archive_, offset);
    const bool resident = header.has(BlockHeader::Resident);
    const Coding coding = header.coding();

    // A block's parts lie before its header, so they are taken back to front.
    std::uint64_t end = offset;
    const Contents stored_sizes = whole(take_last(end, resident ? 16 : 0));
    const Contents directory = whole(unpack(take_last(end, header.directory_stored), header.directory_plain, coding));
    Storage container = archive_;
    if (resident) {
      io::ByteReader blob_sizes(stored_sizes.bytes);
      const Storage blob = take_last(end, blob_sizes.read<std::uint64_t>());
      container = unpack(blob, blob_sizes.read<std::uint64_t>(), coding);
    }

    for (io::ByteReader in(directory.bytes); in.remaining() > 0; in.take(16)) {  // skips a time and a zero
      visit({.path = io::from_utf16(in.take(path_size)),
             .deleted = header.has(BlockHeader::Deleted),
             .container = container,
             .offset = in.read<std::uint64_t>(),
             .stored_size = in.read<std::uint64_t>(),
             .plain_size = in.read<std::uint64_t>(),
             .coding = resident ? Coding{} : coding});
    }
    return header.next;
  }

 private:
  Storage take_last(std::uint64_t& end, std::uint64_t size) {
    if (size > end || size > unclaimed_) throw io::FileError("rda.no_room"_msg(size));
    unclaimed_ -= size;
    end -= size;
    return archive_.part(end, size);
  }

  /// Decrypts and inflates a part as its flags say. A part that needs neither is not read yet.
  Storage unpack(const Storage& stored, std::uint64_t plain_size, Coding coding) {
    if (!coding.compressed && !coding.encrypted && plain_size == stored.size()) return stored;
    Storage plain(decode(whole(stored), plain_size, coding, unpack_budget_));
    unpack_budget_ -= std::min(unpack_budget_, plain.size());
    return plain;
  }

  Storage archive_;
  std::uint64_t unclaimed_;
  std::uint64_t unpack_budget_ = most_unpacked_bytes;
};

}  // namespace

Contents Entry::read(std::uint64_t unpack_limit) const {
  return decode(container.read(offset, stored_size), plain_size, coding, unpack_limit);
}

bool is_archive(io::ByteView bytes) { return io::as_text(bytes).starts_with(magic); }

void for_each_entry(io::ByteView archive, const std::function<void(Entry&&)>& visit) {
  for_each_entry(Storage(Contents{archive}), visit);
}

void for_each_entry(const Storage& archive, const std::function<void(Entry&&)>& visit) {
  const Contents header = archive.read(0, std::min(archive.size(), archive_header_size));
  if (is_version_2_0(header.bytes)) throw io::FileError("rda.version_2_0"_msg());
  if (!is_archive(header.bytes)) throw io::FileError("rda.not_an_archive"_msg());
  if (archive.size() < archive_header_size) {
    throw io::FileError("rda.header_cut_off"_msg(archive.size(), archive_header_size));
  }
  BlockReader blocks(archive);
  auto offset = io::ByteReader(header.bytes.subspan(first_link_offset)).read<std::uint64_t>();
  int save_members = 0;
  const std::function<void(Entry &&)> count_and_visit = [&](Entry&& entry) {
    save_members += entry.path.ends_with(".a7s") ? 1 : 0;
    visit(std::move(entry));
  };
  while (offset != archive.size()) {
    try {
      offset = blocks.read(offset, count_and_visit);
    } catch (const io::FileError& error) {  // Not io::within, which would format 607,000 places for nothing.
      // Save editors append data behind the last block and leave its link as it was. The game loads such a save.
      if (save_members == members_of_a_save) return;
      throw io::FileError("rda.in_block"_msg(offset, error.message()));
    }
  }
}

}  // namespace annoseed::rda
