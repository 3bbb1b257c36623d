#include <boost/filesystem/operations.hpp>

#include "io/byte_reader.hpp"
#include "io/catalogue.hpp"
#include "io/compression.hpp"
#include "io/parallel.hpp"
#include "io/text.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(io_io)

BOOST_AUTO_TEST_CASE(a_reader_stays_inside_its_bytes) {
  const io::Bytes bytes{0x34, 0x12, 0xAC, 0x02, 0x7F};
  io::ByteReader in(bytes);
  BOOST_TEST(in.read<std::uint16_t>() == 0x1234);
  BOOST_TEST(in.varint() == 300U);
  BOOST_TEST(contains(error_of([&] { in.count(); }), "claims 127 items"));
  BOOST_TEST(contains(error_of([&] { io::slice(bytes, 2, UINT64_MAX); }), "cut off"));
}

BOOST_AUTO_TEST_CASE(inflating_holds_a_stream_to_its_claim) {
  const io::Bytes plain(100'000, 7);
  const io::Bytes stored = io::deflate(plain);
  BOOST_TEST((io::inflate(stored, plain.size(), plain.size()) == plain));
  BOOST_TEST(contains(error_of([&] { io::inflate(stored, 10, 100); }), "does not unpack"));
  BOOST_TEST(contains(error_of([&] { io::inflate(stored, 1ULL << 60, 100); }), "the limit is 100"));
  BOOST_TEST(contains(error_of([&] { io::inflate(stored, 1 << 30, 1 << 30); }), "cannot hold"));
  BOOST_TEST(io::crc32(io::as_bytes("123456789")) == 0xCBF43926);  // The standard's check value.
}

BOOST_AUTO_TEST_CASE(a_failed_write_names_the_file_and_leaves_nothing_behind) {
  const TempFolder folder;
  const std::string kept = folder.write("größe/kept", "old");
  BOOST_TEST(contains(error_of([&] { folder.write("größe", "new"); }), "größe: cannot be written"));
  BOOST_TEST(read_text(kept) == "old");
  BOOST_TEST(std::distance(boost::filesystem::directory_iterator(folder.path()), {}) == 1);
  BOOST_TEST(contains(error_of([&] { read_text(folder / "absent"); }), "absent: no such file"));
}

BOOST_AUTO_TEST_CASE(parallel_jobs_report_the_first_failure) {
  const auto job = [](std::size_t index) {
    if (index >= 5) throw io::FileError("io.text"_msg(io::concat("job ", index)));
  };
  BOOST_TEST(error_of([&] { io::parallel_for(100, job, 4); }) == "job 5");
}

BOOST_AUTO_TEST_CASE(numbers_and_lists_read_as_prose) {
  BOOST_TEST(io::Voice().number(2147483648) == "2,147,483,648");
  BOOST_TEST(io::Voice().number(-100) == "-100");
  BOOST_TEST(io::concat("control.either"_msg(std::vector{"a", "b", "c"})) == "a, b or c");
  BOOST_TEST(!io::parse_number<int>("12x"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
