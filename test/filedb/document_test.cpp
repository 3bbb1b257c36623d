#include "filedb/document.hpp"

#include <nlohmann/json.hpp>
#include <sstream>

#include "filedb/dump.hpp"
#include "io/text.hpp"
#include "test/support/format_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(filedb_document)

const DbNode example = db_tag(
    "",
    {db_tag("Map", {db_numbers("Map", -7), db_numbers<std::int16_t>("Short", -2), db_numbers<std::uint8_t>("Byte", 200),
                    db_bytes("Long", io::Bytes(300, 1)), db_tag("", {db_bytes("", {})}), db_tag("Map")})});

std::string refusal(const io::Bytes& bytes) {
  return error_of([&] { filedb::Document{bytes}; });
}

std::string dumped(const io::Bytes& bytes, void (*write)(const filedb::Document&, std::ostream&)) {
  std::ostringstream text;
  write(filedb::Document(bytes), text);
  return text.str();
}

BOOST_AUTO_TEST_CASE(reads_all_three_versions_without_copying) {
  for (const int version : {1, 2, 3}) {
    const io::Bytes bytes = write_filedb(example, version);
    const filedb::Document document(bytes);
    const filedb::Node map = document.root().tag("Map");
    BOOST_TEST(document.version() == version);
    BOOST_TEST(map.children().size() == 6U);
    BOOST_TEST(map.attribute("Map").integer() == -7);
    BOOST_TEST(map.tag("Map").children().empty());
    BOOST_TEST(map.integer_or_zero("Short") == -2);
    BOOST_TEST(map.integer_or_zero("Byte") == 200);
    BOOST_TEST(map.integer_or_zero("Absent") == 0);
    BOOST_TEST(map.tag("").attribute("").bytes().empty());
    const io::ByteView value = map.attribute("Long").bytes();
    BOOST_TEST(value.size() == 300U);
    BOOST_TEST(static_cast<std::size_t>(value.data() - bytes.data()) == io::as_text(bytes).find(std::string(300, 1)));
  }
}

BOOST_AUTO_TEST_CASE(reads_a_version_1_dictionary_of_more_than_127_names) {
  DbNode root = db_tag("");
  for (int i = 0; i < 200; ++i) root.children.push_back(db_numbers(io::concat("n", i), i));
  const io::Bytes bytes = write_filedb(root, 1);
  BOOST_TEST(filedb::Document(bytes).root().attribute("n199").integer() == 199);
}

BOOST_AUTO_TEST_CASE(a_complaint_starts_with_the_nodes_path) {
  const io::Bytes bytes = write_filedb(example, 2);
  const filedb::Document document(bytes);
  const filedb::Node map = document.root().tag("Map");
  BOOST_TEST(error_of([&] { document.root().tag("Size"); }) == "the document has no Size");
  BOOST_TEST(error_of([&] { map.tag("").attribute("Size"); }) == "Map/# has no Size");
  BOOST_TEST(error_of([&] { map.attribute("Long").values<std::int32_t>(2); }) == "Map/Long has 300 bytes instead of 8");
}

BOOST_AUTO_TEST_CASE(refuses_a_document_cut_off_anywhere) {
  for (const int version : {1, 2, 3}) {
    io::Bytes bytes = write_filedb(example, version);
    while (bytes.size() > 9) {  // The first 8 bytes of version 2 happen to be an empty document of version 1.
      bytes.pop_back();
      BOOST_TEST_REQUIRE(refusal(bytes) != "no error");
    }
  }
}

BOOST_AUTO_TEST_CASE(refuses_deep_nesting) {
  BOOST_TEST(refusal(nested_filedb(200)) == "no error");
  BOOST_TEST(refusal(nested_filedb(201)) == "is nested deeper than the limit of 200");
  BOOST_TEST(refusal(nested_filedb(1'000'000)) == "is nested deeper than the limit of 200");
}

BOOST_AUTO_TEST_CASE(refuses_sizes_that_the_document_cannot_hold) {
  const DbNode root = db_tag("", {db_bytes("a", io::Bytes(16))});
  const std::uint64_t first_bytes_of_2_to_60 = 0x8080808080808080;
  const io::Bytes version_1 =
      patched<std::uint8_t>(patched(write_filedb(root, 1), 2, first_bytes_of_2_to_60), 10, 0x10);
  BOOST_TEST(contains(refusal(version_1), "needs 1152921504606846976 bytes"));
  const io::Bytes version_3 = write_filedb(root, 3);
  BOOST_TEST(contains(refusal(patched(version_3, 0, 0xFFFFFFFF)), "needs 4294967295 bytes"));
  BOOST_TEST(contains(refusal(patched(version_3, 4, 0x10000)), "node id 65536"));
  BOOST_TEST(contains(refusal(patched(version_3, 32, 0xFFFFFFFF)), "its dictionary: cut off"));
}

BOOST_AUTO_TEST_CASE(xml_is_well_formed_for_any_name) {
  const DbNode root = db_tag("", {db_tag("Delayed Construction", {db_numbers<std::int16_t>("2nd", 0xAB01)}),
                                  db_tag("<a&\xFF>"), db_bytes("", {}), db_tag(" ")});
  BOOST_TEST(dumped(write_filedb(root, 2), filedb::write_xml) == R"(<Content>
  <DelayedConstruction>
    <_2nd>01AB</_2nd>
  </DelayedConstruction>
  <_a___ />
  <None></None>
  <_ />
</Content>)");
}

BOOST_AUTO_TEST_CASE(dumps_open_a_nested_document_of_another_version) {
  const io::Bytes inner = write_filedb(db_tag("", {db_numbers<std::uint8_t>("a \"b\"", 15)}), 1);
  const io::Bytes outer = write_filedb(db_tag("", {db_bytes("Data", inner), db_numbers("Data", 1), db_tag("")}), 2);
  BOOST_TEST(
      contains(dumped(outer, filedb::write_xml), "<Data>\n    <Content>\n      <a_b_>0F</a_b_>\n    </Content>"));
  BOOST_TEST(nlohmann::json::parse(dumped(outer, filedb::write_json)).dump() == nlohmann::json::parse(R"({
    "version": 2, "children": [
      {"name": "Data", "document": {"version": 1, "children": [{"name": "a \"b\"", "hex": "0F"}]}},
      {"name": "Data", "hex": "01000000"},
      {"name": "", "children": []}]})")
                                                                                    .dump());
}

BOOST_AUTO_TEST_CASE(documents_inside_documents_are_opened_only_four_deep) {
  io::Bytes bytes = write_filedb(example, 1);
  for (int i = 0; i < 100; ++i) bytes = write_filedb(db_tag("", {db_bytes("Data", bytes)}), 1);
  const std::string xml = dumped(bytes, filedb::write_xml);
  BOOST_TEST(std::ranges::count(io::split(xml, "<>"), "Content") == 4);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
