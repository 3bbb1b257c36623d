#include "io/languages.hpp"

#include "io/text.hpp"

namespace annoseed::io {

const Catalogue& catalogue_of(Language language) { return catalogues()[static_cast<std::size_t>(language)]; }

std::vector<Language> languages() {
  std::vector<Language> all(catalogues().size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Language>(i);
  return all;
}

std::optional<Language> language_of(std::string_view tag) {
  const std::string subtags = to_lower(tag) + '-';
  std::optional<Language> found;
  for (const Language language : languages()) {
    if (subtags.starts_with(std::string(catalogue_of(language).code) + '-')) found = language;
  }
  return found;
}

}  // namespace annoseed::io
