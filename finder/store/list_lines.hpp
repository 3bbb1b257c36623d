// What the readers of seed lists share.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "finder/store/seed_list.hpp"
#include "io/catalogue.hpp"
#include "io/error.hpp"

namespace annoseed::finder {

/// How far down a list may begin.
constexpr int most_title_lines = 50;

inline bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

/// "Seed", "seeds" and the like, in any language.
inline bool is_word_for_seed(std::string_view word) {
  static const std::vector<std::string> words = io::words_in_every_language("seed_list.words_for_seed"_msg());
  return std::ranges::any_of(words, [&](const std::string& each) { return io::equal_ignoring_case(word, each); });
}

/// A line without what chats and forums put before a seed: bullets, "1." and "Seed:".
inline std::string_view without_list_marks(std::string_view line) {
  constexpr std::array marks{"", "-", "+", ">", "=", "\u2022", "\u2013", "\u2014"};
  for (;;) {
    line = io::trim(line, " \t");
    const std::size_t end = line.find_first_of(" \t:");
    if (end == std::string_view::npos || end + 1 == line.size()) return line;
    const std::string_view first = line.substr(0, end + 1);
    const std::string word = io::to_lower(io::trim(first, " \t*_:.()[]"));
    const bool is_rank = is_digits(word) && word.size() <= 3 && first.find_first_of(":.)]") != std::string_view::npos;
    const bool is_time = first.ends_with(':') && is_rank && is_digits(line.substr(end + 1, 1));
    if (is_time || (!is_rank && std::ranges::count(marks, word) == 0 && !is_word_for_seed(word))) return line;
    line.remove_prefix(first.size());
  }
}

/// Lines that have something on them, whichever way they end.
class ListLines {
 public:
  explicit ListLines(std::string_view text) : rest_(text) {}

  std::optional<std::string_view> next_even_a_comment() {
    constexpr std::size_t longest_line = 1 << 20;
    while (!rest_.empty()) {
      const std::size_t end =
          std::ranges::find_if(rest_, [](char c) { return c == '\r' || c == '\n'; }) - rest_.begin();
      const std::string_view line = rest_.substr(0, end);
      rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
      ++number_;
      if (line.size() > longest_line) throw error("seed_list.long_line"_msg(longest_line));
      if (!content_of(line).empty()) return line;
    }
    return std::nullopt;
  }

  std::optional<std::string_view> next() {
    std::optional<std::string_view> line = next_even_a_comment();
    while (line && is_comment(*line)) line = next_even_a_comment();
    return line;
  }

  static bool is_comment(std::string_view line) { return content_of(line).starts_with('#'); }

  /// About the line that was read last.
  io::FileError error(const io::Message& cause) const { return io::FileError("seed_list.line"_msg(number_, cause)); }

  /// Throws where `cell`, which is from that line, is no seed or one too many.
  void add_seed(std::string_view cell, SeedList& seeds) const {
    if (seeds.size() == most_seeds_in_a_list) throw error("seed_list.too_many"_msg(most_seeds_in_a_list));
    const std::optional<data::Seed> seed = parse_seed(cell);
    if (!seed) {
      const bool is_rounded = io::to_lower(cell).find("e+") != std::string::npos;
      throw error(is_rounded ? "seed_list.rounded"_msg(cell.substr(0, 40))
                             : "seed_list.not_a_seed"_msg(cell.substr(0, 40), data::last_seed));
    }
    seeds.push_back(*seed);
  }

 private:
  static std::string_view content_of(std::string_view line) { return io::trim(line, " \t;,\"\x1A"); }

  std::string_view rest_;
  std::size_t number_ = 0;
};

}  // namespace annoseed::finder
