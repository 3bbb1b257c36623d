// The languages and their catalogues. Each comes from its file in po/, and no other place lists them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace annoseed::io {

/// The number of one of `catalogues()`.
enum class Language : std::uint8_t { English };

/// One plural form of one entry of a PO file.
struct Entry {
  std::string_view id;
  std::array<std::string_view, 6> when;  // The word that each argument must have. An empty one fits any argument.
  std::size_t count = 0;                 // The argument that chooses the plural form, from 1 on, or 0 for none.
  std::size_t form = 0;
  std::string_view pattern;
};

struct Catalogue {
  std::string_view code;       // It names the file in po/, and is the value of --lang.
  std::string_view own_name;   // "Deutsch"
  std::string_view game_name;  // The game's own texts are in texts_NAME.xml.
  std::string_view decimal_mark;
  std::string_view thousands_mark;
  std::string_view list_mark;  // between the items of a list
  std::size_t (*plural_form)(std::uint64_t count);
  std::span<const Entry> entries;  // They are sorted by id, and those with more conditions come first.
};

/// English, then the others by their codes. po/compile.mjs writes these.
std::span<const Catalogue> catalogues();

const Catalogue& catalogue_of(Language language);

std::vector<Language> languages();

/// The language with the longest code that a tag begins with: "fr-CA" and "FR" are French.
std::optional<Language> language_of(std::string_view tag);

}  // namespace annoseed::io
