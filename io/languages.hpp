// The table of languages. Another language is a row here and a file in po/.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace annoseed::io {

struct LanguageFacts {
  const char* code;            // It names the file in po/, and is the value of --lang.
  std::string_view game_name;  // The game's own texts are in texts_NAME.xml.
  std::string_view decimal_mark;
  std::string_view thousands_mark;
};

inline constexpr std::array languages{
    LanguageFacts{"en", "english", ".", ","},
    LanguageFacts{"de", "german", ",", "."},
};

/// The number of a row of `languages`.
enum class Language : std::uint8_t { English, German };

constexpr const LanguageFacts& facts_of(Language language) { return languages[static_cast<std::size_t>(language)]; }

constexpr auto words(Language) {
  std::array<const char*, languages.size()> codes{};
  for (std::size_t i = 0; i < codes.size(); ++i) codes[i] = languages[i].code;
  return codes;
}

/// One plural form of one entry of a PO file.
struct Entry {
  std::string_view id;
  std::array<std::string_view, 6> when;  // The word that each argument must have. An empty one fits any argument.
  std::size_t count = 0;                 // The argument that chooses the plural form, from 1 on, or 0 for none.
  std::size_t form = 0;
  std::string_view pattern;
};

struct Catalogue {
  std::string_view code;
  std::size_t (*plural_form)(std::uint64_t count);
  std::span<const Entry> entries;  // They are sorted by id, and those with more conditions come first.
};

/// po/compile.mjs writes these.
std::span<const Catalogue> catalogues();

}  // namespace annoseed::io
