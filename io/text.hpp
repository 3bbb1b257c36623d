#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "io/bytes.hpp"

namespace annoseed::io {

template <typename... Parts>
std::string concat(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

/// ASCII letters only: the game's paths and our option words have no others that differ by case.
std::string to_lower(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text, std::string_view blanks = " \t\r\n");

/// Turns the no-break spaces that web pages, chats and word processors put in into ordinary ones.
std::string with_plain_spaces(std::string text);

/// Turns the full-width marks of a Chinese keyboard into ASCII's, each with `after` behind it.
std::string with_plain_punctuation(std::string text, std::string_view after = "");

/// Cuts at each of the `separators`, and keeps empty parts.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

std::string with_decimals(double number, int decimals);

/// UTF-16LE to UTF-8, up to the first NUL.
std::string from_utf16(ByteView bytes);

/// A text file as UTF-8, without its byte-order mark. Notepad and PowerShell also save UTF-16, always with a mark.
/// Throws a FileError for binary data.
std::string decode_text(std::string_view file);

/// Nothing unless all of `text` is a number that fits T.
template <typename T>
std::optional<T> parse_number(std::string_view text) {
  T value{};
  const char* const end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return value;
}

#ifndef __cpp_lib_to_chars  // Emscripten's from_chars reads only whole numbers.
template <>
std::optional<double> parse_number(std::string_view text);
#endif

}  // namespace annoseed::io
