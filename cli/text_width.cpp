#include "cli/text_width.hpp"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <span>
#include <utility>

#include "io/text.hpp"

namespace annoseed::cli {
namespace {

using LetterRange = std::pair<char32_t, char32_t>;  // Both ends are inclusive.

// POSIX's wcwidth is not on Windows, and elsewhere knows these only under a UTF-8 locale.
/// The main blocks of what Unicode's annex 11 calls wide and fullwidth: Hangul, kana, Han, their punctuation, emoji.
constexpr LetterRange wide_letters[]{{0x1100, 0x115F},   {0x2E80, 0x303E},   {0x3041, 0xA4CF},  {0xAC00, 0xD7A3},
                                     {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},   {0xFF01, 0xFF60},  {0xFFE0, 0xFFE6},
                                     {0x1F300, 0x1F64F}, {0x1F900, 0x1F9FF}, {0x20000, 0x3FFFD}};
/// Combining accents, joiners and variation selectors.
constexpr LetterRange widthless_letters[]{{0x0300, 0x036F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}};

std::size_t cells_of_letter(char32_t letter) {
  const auto is_in = [&](std::span<const LetterRange> ranges) {
    return std::ranges::any_of(ranges,
                               [&](LetterRange range) { return letter >= range.first && letter <= range.second; });
  };
  if (letter < widthless_letters[0].first) return 1;
  return is_in(wide_letters) ? 2 : is_in(widthless_letters) ? 0 : 1;
}

std::u32string letters_of(std::string_view text) {
  return boost::nowide::utf::convert_string<char32_t>(text.data(), text.data() + text.size());
}

std::string utf8_of(std::u32string_view letters) {
  return boost::nowide::utf::convert_string<char>(letters.data(), letters.data() + letters.size());
}

bool may_break_between(char32_t left, char32_t right) {
  constexpr std::u32string_view opening = U"（“《「(";
  constexpr std::u32string_view closing = U"，。、；：！？）”》」),.;: ";
  if (left == ' ') return true;
  const bool is_beside_wide = cells_of_letter(left) == 2 || cells_of_letter(right) == 2;
  return is_beside_wide && opening.find(left) == std::u32string_view::npos &&
         closing.find(right) == std::u32string_view::npos;
}

}  // namespace

std::size_t cells_of(std::string_view text) {
  std::size_t cells = 0;
  for (const char32_t letter : letters_of(text)) cells += cells_of_letter(letter);
  return cells;
}

std::string fitted_to(std::string_view text, std::size_t cells) {
  std::u32string kept;
  for (const char32_t letter : letters_of(text)) {
    if (cells_of_letter(letter) > cells) break;
    cells -= cells_of_letter(letter);
    kept += letter;
  }
  return utf8_of(kept).append(cells, ' ');
}

std::vector<std::string> wrapped_to(std::string_view text, std::size_t cells) {
  const std::u32string letters = letters_of(text);
  std::vector<std::string> lines(1);
  for (std::size_t start = 0, end = 1; start < letters.size(); ++end) {
    if (end < letters.size() && !may_break_between(letters[end - 1], letters[end])) continue;
    const std::string word = utf8_of(letters.substr(start, end - start));
    if (!lines.back().empty() && cells_of(lines.back()) + cells_of(io::trim(word)) > cells) {
      lines.back() = std::string(io::trim(lines.back()));
      lines.emplace_back();
    }
    lines.back() += word;
    start = end;
  }
  return lines;
}

}  // namespace annoseed::cli
