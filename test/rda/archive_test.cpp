#include "rda/archive.hpp"

#include <boost/filesystem/operations.hpp>
#include <boost/nowide/fstream.hpp>

#include "io/compression.hpp"
#include "test/support/format_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(rda_archive)

const FileMap three_files{{"a/odd.txt", bytes_of("seven b")}, {"b/größe.bin", io::Bytes(5000, 42)}, {"empty", {}}};

/// From the start of a block's header.
enum BlockField { Flags = 0, FileCount = 4, DirectoryStored = 8, DirectoryPlain = 16, Next = 24, HeaderSize = 32 };

template <typename Archive>
FileMap read_all(const Archive& archive) {
  FileMap files;
  rda::for_each_entry(archive, [&](const rda::Entry& entry) {
    const rda::Contents contents = entry.read();
    files[entry.path].assign(contents.bytes.begin(), contents.bytes.end());
  });
  return files;
}

std::string refusal(const io::Bytes& archive) {
  return error_of([&] { read_all(archive); });
}

template <typename T>
io::Bytes with_last_header(const io::Bytes& archive, BlockField field, T value) {
  return patched(archive, archive.size() - HeaderSize + field, value);
}

BOOST_AUTO_TEST_CASE(reads_every_kind_of_block) {
  for (std::uint32_t flags = 0; flags < RdaBlock::Deleted; ++flags) {
    BOOST_TEST((read_all(write_rda({{flags, three_files}})) == three_files), "flags " << flags);
  }
}

BOOST_AUTO_TEST_CASE(decrypts_with_the_documented_key_stream) {
  const io::Bytes key_stream_and_odd_byte{0xB2, 0x63, 0xF1, 0x19, 0x21, 0x39, 0xF7, 0x23, 0x55};
  const rda::Entry entry{.container = rda::Storage(rda::Contents{key_stream_and_odd_byte}),
                         .stored_size = 9,
                         .plain_size = 9,
                         .coding = {.encrypted = true}};
  BOOST_TEST(std::ranges::equal(entry.read().bytes, io::Bytes{0, 0, 0, 0, 0, 0, 0, 0, 0x55}));
}

BOOST_AUTO_TEST_CASE(does_not_copy_a_plain_file) {
  const io::Bytes archive = write_rda({{RdaBlock::Plain, {{"a", bytes_of("text")}}}});
  const std::uint8_t* start = nullptr;
  rda::for_each_entry(archive, [&](const rda::Entry& entry) { start = entry.read().bytes.data(); });
  BOOST_TEST(start - archive.data() == 792);
}

BOOST_AUTO_TEST_CASE(follows_offsets_past_4_gb) {
  constexpr std::uint64_t gap = std::uint64_t{5} << 30;
  const io::Bytes archive = write_rda({{RdaBlock::Compressed, three_files}}, gap);
  const TempFolder folder;
  const std::string path = folder.write("sparse.rda", io::ByteView(archive).first(792));
  boost::filesystem::resize_file(path, 792 + gap);
  boost::nowide::ofstream(path, std::ios::binary | std::ios::app) << io::as_text(archive).substr(792);
  BOOST_TEST((read_all(rda::Storage::open(path)) == three_files));
}

BOOST_AUTO_TEST_CASE(names_other_formats) {
  BOOST_TEST(contains(refusal(utf16("Resource File V2.0")), "is an RDA 2.0 archive"));
  BOOST_TEST(contains(refusal(bytes_of("PK")), "is not an RDA archive"));
  BOOST_TEST(contains(refusal({}), "is not an RDA archive"));
}

BOOST_AUTO_TEST_CASE(refuses_an_archive_cut_off_anywhere_in_a_block) {
  const io::Bytes archive = write_rda({{RdaBlock::Plain, {{"a", bytes_of("text")}}}});
  for (std::size_t size = 18; size < archive.size(); ++size) {
    if (size == archive.size() - HeaderSize) continue;  // There the chain seems to end, as it does in a whole archive.
    BOOST_TEST_REQUIRE(contains(refusal({archive.begin(), archive.begin() + size}), "cut off"));
  }
}

BOOST_AUTO_TEST_CASE(ends_a_chain_that_loops) {
  const io::Bytes archive = write_rda({{}, {}});
  BOOST_TEST(contains(refusal(with_last_header<std::uint64_t>(archive, Next, 792)), "leads back to offset 792"));
  BOOST_TEST(contains(refusal(with_last_header<std::uint64_t>(archive, Next, 824)), "leads back to offset 824"));
}

BOOST_AUTO_TEST_CASE(refuses_sizes_that_the_archive_cannot_hold) {
  constexpr std::uint64_t huge = std::uint64_t{1} << 60;
  const io::Bytes archive = write_rda({{RdaBlock::Plain, {{"a", bytes_of("text")}}}});
  const std::size_t entry_numbers = archive.size() - HeaderSize - 40;
  BOOST_TEST(contains(refusal(with_last_header(archive, DirectoryStored, huge)), "has no room for"));
  BOOST_TEST(contains(refusal(with_last_header(archive, DirectoryPlain, huge)), "bytes for 1 files"));
  BOOST_TEST(contains(refusal(with_last_header(archive, FileCount, 0xFFFFFFFF)), "for 4294967295 files"));
  BOOST_TEST(contains(refusal(with_last_header(archive, Flags, 16)), "unknown flags 16"));
  BOOST_TEST(contains(refusal(patched(archive, entry_numbers, huge)), "at offset 1152921504606846976"));
  BOOST_TEST(contains(refusal(patched(archive, entry_numbers + 8, huge)), "needs 1152921504606846976 bytes"));
  BOOST_TEST(contains(refusal(patched(archive, entry_numbers + 16, huge)), "but stores 4"));
}

BOOST_AUTO_TEST_CASE(refuses_blocks_that_share_a_directory) {
  const FileMap files{{"a", {}}, {"b", {}}, {"c", {}}};
  io::Bytes archive = write_rda({{RdaBlock::Plain, files}, {}});
  archive = with_last_header(archive, FileCount, 3);
  archive = with_last_header<std::uint64_t>(archive, DirectoryStored, 3 * 560);
  archive = with_last_header<std::uint64_t>(archive, DirectoryPlain, 3 * 560);
  BOOST_TEST(contains(error_of([&] { rda::for_each_entry(archive, [](const rda::Entry&) {}); }), "has no room for"));
}

BOOST_AUTO_TEST_CASE(refuses_a_decompression_bomb) {
  const io::Bytes megabyte = io::deflate(io::Bytes(1 << 20));
  const auto claiming = [&](std::uint64_t size) {
    const rda::Entry entry{.container = rda::Storage(rda::Contents{megabyte}),
                           .stored_size = megabyte.size(),
                           .plain_size = size,
                           .coding = {.compressed = true}};
    return error_of([&] { entry.read(); });
  };
  BOOST_TEST(claiming(1 << 20) == "no error");
  BOOST_TEST(contains(claiming(1000), "does not unpack to the 1000 bytes"));
  BOOST_TEST(contains(claiming(200 << 20), "cannot hold"));
  BOOST_TEST(contains(claiming(std::uint64_t{1} << 60), "the limit is 268435456"));
}

BOOST_AUTO_TEST_CASE(reads_the_sample_archives) {
  if (skip_without_shared()) return;
  const auto sample = [](const std::string& name) {
    return read_all(io::LoadedFile(shared_path("samples/rda/2.2_" + name + ".rda")).bytes());
  };
  const FileMap plain = sample("multiple_files");
  BOOST_TEST(plain.size() == 4U);
  BOOST_TEST(io::as_text(plain.at("root file.txt")) == "A file on the root level");
  for (const std::string form :
       {"compressed", "encrypted", "compressed_encrypted", "contiguous", "contiguous_compressed_encrypted"}) {
    BOOST_TEST((sample("multiple_files_" + form) == plain), form);
  }
  BOOST_TEST(sample("multiple_blocks").size() == 6U);
  BOOST_TEST(sample("single_file").size() == 1U);
  BOOST_TEST(sample("empty_file").at("path/to/file.txt").empty());
  BOOST_TEST(sample("empty_block").empty());
  BOOST_TEST(sample("no_blocks").empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
