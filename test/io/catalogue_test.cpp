#include "io/catalogue.hpp"

#include <regex>
#include <set>

#include "data/enums.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
namespace {

/// What the English entries of an id refer to. po/compile.mjs holds the other languages to the English.
struct References {
  std::set<std::size_t> arguments;
  std::set<std::string> ids;

  void add(const std::string& id) {
    ids.insert(id);
    for (const io::Entry& entry : io::entries_of(id)) {
      for (std::size_t i = 0; i < entry.when.size(); ++i) {
        if (!entry.when[i].empty()) arguments.insert(i + 1);
      }
      if (entry.count != 0) arguments.insert(entry.count);
      for (const std::string_view part : io::split(entry.pattern, "{")) {
        if (part.data() == entry.pattern.data()) continue;
        const std::string_view name = io::split(part, ":}")[0];
        if (name.starts_with('+')) add(std::string(name.substr(1)));
        if (const auto number = io::parse_number<std::size_t>(name)) arguments.insert(*number);
      }
    }
  }
};

const io::Voice german_voice{language_called("de")};
const io::Voice french_voice{language_called("fr")};
const io::Voice chinese_voice{language_called("zh")};

}  // namespace

BOOST_AUTO_TEST_SUITE(io_catalogue)

BOOST_AUTO_TEST_CASE(every_message_has_entries_with_all_its_arguments) {
  BOOST_REQUIRE(io::first_message_use() != nullptr);
  for (const io::MessageUse* use = io::first_message_use(); use != nullptr; use = use->next) {
    std::set<std::size_t> expected;
    for (std::size_t i = 1; i <= use->argument_count; ++i) expected.insert(i);
    References references;
    references.add(std::string(use->id));
    BOOST_TEST((references.arguments == expected), use->id << " needs " << use->argument_count << " arguments");
    for (const std::string& id : references.ids) BOOST_TEST(!io::entries_of(id).empty(), id << " has no entry");
    references.add(io::concat(use->id, "@app"));
    BOOST_TEST((references.arguments == expected), use->id << "@app uses an argument too many");
  }
}

BOOST_AUTO_TEST_CASE(every_entry_is_used_and_has_only_known_placeholders) {
  References used;
  for (const io::MessageUse* use = io::first_message_use(); use != nullptr; use = use->next) {
    for (const char* const dialect : {"", "@app"}) used.add(io::concat(use->id, dialect));
  }
  const std::regex placeholder(R"(\{(\d(:[^{}]+)?|\+[\w.]+|@[\w-]*(=(\w+|\{\d\}))?)\})");
  for (const io::Catalogue& catalogue : io::catalogues()) {
    for (const io::Entry& entry : catalogue.entries) {
      BOOST_TEST(used.ids.contains(std::string(entry.id)), entry.id << " is never used");
      const std::string rest = std::regex_replace(std::string(entry.pattern), placeholder, "");
      BOOST_TEST(rest.find_first_of("{}") == std::string::npos, entry.pattern << " has a stray brace");
    }
  }
}

BOOST_AUTO_TEST_CASE(a_text_that_is_not_ours_falls_back_to_english_and_then_to_any_language) {
  BOOST_TEST(german_voice("io.text"_msg(io::Translations{{"de", "Oliven"}, {"en", "olives"}})) == "Oliven");
  BOOST_TEST(german_voice("io.text"_msg(io::Translations{{"cs", "olivy"}, {"en", "olives"}})) == "olives");
  BOOST_TEST(german_voice("io.text"_msg(io::Translations{{"cs", "olivy"}})) == "olivy");
}

BOOST_AUTO_TEST_CASE(patterns_choose_plurals_and_decline_enums) {
  BOOST_TEST(io::Voice()("slots.allowed"_msg(data::Size::Large, 1, 2)) ==
             "1 large slot but only 2 allowed islands for them");
  BOOST_TEST(german_voice("slots.allowed"_msg(data::Size::Large, 3, 1)) ==
             "3 Plätze für große Inseln, aber nur 1 erlaubte Insel dafür");
  BOOST_TEST(german_voice("world.unknown"_msg("x", data::choices<data::World>())) ==
             "die Welt in 'x' muss old, cape, new oder enbesa sein");
}

BOOST_AUTO_TEST_CASE(numbers_have_their_languages_separators) {
  BOOST_TEST(io::Voice().number(io::Decimal{-1234567.25, 2}) == "-1,234,567.25");
  BOOST_TEST(german_voice.number(io::Decimal{-234567.25, 2}) == "-234.567,25");
  BOOST_TEST(french_voice.number(io::Decimal{-234567.25, 2}) == "-234\u00A0567,25");
  BOOST_TEST(chinese_voice.number(io::Decimal{-234567.25, 2}) == "-234,567.25");
}

BOOST_AUTO_TEST_CASE(lists_and_plurals_follow_the_language) {
  const std::vector list{"a", "b", "c"};
  BOOST_TEST(french_voice("control.either"_msg(list)) == "a, b ou c");
  BOOST_TEST(chinese_voice("control.either"_msg(list)) == "a、b或c");
  BOOST_TEST(chinese_voice("control.either"_msg(std::vector{"a"})) == "a");
  BOOST_TEST(french_voice("plan.tiles"_msg(0)) == "0 case");
  BOOST_TEST(french_voice("plan.tiles"_msg(2)) == "2 cases");
}

BOOST_AUTO_TEST_CASE(a_tag_names_a_language_by_its_whole_first_part) {
  const auto code_of = [](std::string_view tag) {
    const std::optional<io::Language> language = io::language_of(tag);
    return language ? catalogue_of(*language).code : "none";
  };
  for (const char* const tag : {"fr", "FR", "fr-CA"}) BOOST_TEST(code_of(tag) == "fr");
  for (const char* const tag : {"zh-CN", "zh-Hans-SG", "zh-TW"}) BOOST_TEST(code_of(tag) == "zh");
  for (const char* const tag : {"", "f", "frr", "x-fr"}) BOOST_TEST(code_of(tag) == "none");
}

BOOST_AUTO_TEST_CASE(an_argument_is_never_read_as_a_pattern) {
  BOOST_TEST(io::Voice()("io.at"_msg("{2}", "{@map}|")) == "{2}: {@map}|");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace annoseed::test
