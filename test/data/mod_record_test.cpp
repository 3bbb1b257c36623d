#include "data/mod_record.hpp"

#include "test/support/sentences.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(data_mod_record)

const data::ModRecord two_mods{
    {{"rivers", "River Slots", "[Map] Rivers", "1.0", true}, {"hats", "Hats", "hats", "", false}},
    {"mods.warning"_msg("hats", "patch.at"_msg("a.xml", 3, "patch.no_root"_msg()))}};

BOOST_AUTO_TEST_CASE(a_stored_warning_comes_out_in_the_readers_language) {
  const data::ModRecord read = data::decode_mod_record(encode_mod_record(two_mods));
  BOOST_TEST((read == two_mods));
  BOOST_TEST(sentences(read.warnings, language_called("de")) == "Mod hats: a.xml, Zeile 3: beginnt nicht mit <ModOps>");
}

BOOST_AUTO_TEST_CASE(a_warning_of_another_version_keeps_its_english_sentence) {
  for (const std::string_view other_id : {"mods.unknown", "patch.no_match"}) {  // The second takes three arguments.
    std::string bytes(io::as_text(encode_mod_record(two_mods)));
    const std::string_view id = "mods.warning";
    bytes.replace(bytes.find(id) - 1, id.size() + 1, static_cast<char>(other_id.size()) + std::string(other_id));
    BOOST_TEST(sentences(data::decode_mod_record(io::as_bytes(bytes)).warnings, language_called("de")) ==
               "mod hats: a.xml, line 3: does not start with <ModOps>");
  }
}

BOOST_AUTO_TEST_CASE(a_record_that_is_cut_off_is_refused) {
  const io::Bytes bytes = encode_mod_record(two_mods);
  for (std::size_t size = 1; size < bytes.size(); ++size) {
    BOOST_CHECK_THROW(data::decode_mod_record(io::ByteView(bytes).first(size)), io::FileError);
  }
}

BOOST_AUTO_TEST_CASE(a_save_is_held_against_the_packs_mods) {
  BOOST_TEST(compare_mods(two_mods, {"[map] rivers"}).empty());
  BOOST_TEST(compare_mods(two_mods, {"River Slots", "hats"}).empty());
  const std::string warnings = sentences(compare_mods(two_mods, {"hats", "Big Maps"}));
  BOOST_TEST(contains(warnings, "does not have under these names: Big Maps;"));
  BOOST_TEST(contains(sentences(compare_mods(two_mods, {"hats"})), "this savegame does not list: River Slots"));
  BOOST_TEST(!contains(sentences(compare_mods(two_mods, {"hats", "3595702"})), "River Slots"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
