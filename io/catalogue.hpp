// Turns messages into sentences with the catalogues of po/. docs/contributing/translating.md describes their patterns.
#pragma once

#include "io/languages.hpp"
#include "io/message.hpp"

namespace annoseed::io {

/// Empty for an id that the catalogues do not have.
std::span<const Entry> entries_of(std::string_view id, Language language = Language::English);

/// How a front end speaks.
struct Voice {
  Language language = Language::English;
  /// Without it, a field goes by its bare name.
  std::string (*name_field)(const Field&, const Voice&) = nullptr;
  /// Where the catalogue has the id with this ending, "@app", that entry is taken.
  std::string_view dialect;

  /// Throws std::out_of_range where no entry of the message's id fits its arguments.
  std::string operator()(const Message& message) const;
  /// With the language's separator between thousands.
  std::string number(std::int64_t value) const;
  std::string number(Decimal value) const;
};

/// For reading what a user writes: the words of an entry, which has commas between them if there are several.
std::vector<std::string> words_of(const Message& message, Language language);
std::vector<std::string> words_in_every_language(const Message& message);

}  // namespace annoseed::io
