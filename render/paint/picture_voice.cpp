#include "render/paint/picture_voice.hpp"

#include <algorithm>

#include "render/paint/lettering.hpp"

namespace annoseed::render {

PictureVoice::PictureVoice(const io::Voice& asked) : io::Voice(asked) {
  const io::Catalogue& catalogue = catalogue_of(language);
  const bool is_lettered = has_letters(catalogue.thousands_mark) && has_letters(catalogue.list_mark) &&
                           std::ranges::all_of(catalogue.entries, has_letters, &io::Entry::pattern);
  if (!is_lettered) language = io::Language::English;
}

}  // namespace annoseed::render
