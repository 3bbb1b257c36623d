#include "io/text.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/nowide/utf/convert.hpp>
#include <cerrno>
#include <cstdlib>
#include <iomanip>

#include "io/error.hpp"

namespace annoseed::io {
namespace {

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

}  // namespace

std::string to_lower(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::string_view trim(std::string_view text, std::string_view blanks) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string with_plain_spaces(std::string text) {
  for (const char* const space : {"\u00A0", "\u2007", "\u2009", "\u202F", "\u3000"})
    boost::replace_all(text, space, " ");
  return text;
}

std::string with_plain_punctuation(std::string text, std::string_view after) {
  constexpr std::pair<std::string_view, char> marks[]{{"，", ','}, {"、", ','}, {"。", '.'}, {"：", ':'},
                                                      {"；", ';'}, {"＝", '='}, {"＋", '+'}};
  for (const auto& [wide, plain] : marks) {
    if (text.find(wide) != std::string::npos) boost::replace_all(text, wide, std::string(1, plain).append(after));
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string with_decimals(double number, int decimals) {
  return concat(std::fixed, std::setprecision(decimals), number);
}

std::string from_utf16(ByteView bytes) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size() && (bytes[i] | bytes[i + 1]) != 0; i += 2) {
    units.push_back(static_cast<char16_t>(bytes[i] | bytes[i + 1] << 8));
  }
  return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

std::string decode_text(std::string_view file) {
  if (file.starts_with("\xFF\xFE")) return from_utf16(as_bytes(file.substr(2)));
  if (file.find('\0') != std::string_view::npos) throw FileError("io.not_text"_msg());
  return std::string(file.substr(file.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

#ifndef __cpp_lib_to_chars
template <>
std::optional<double> parse_number(std::string_view text) {
  // strtod takes more than from_chars does: blanks, a plus sign and hexadecimal digits.
  if (text.empty() || text[0] == '+' || text.find_first_of(" \t\n\v\f\rxX") != std::string_view::npos)
    return std::nullopt;
  const std::string whole(text);
  char* end = nullptr;
  errno = 0;
  const double value = std::strtod(whole.c_str(), &end);
  return errno == 0 && end == whole.c_str() + whole.size() ? std::optional(value) : std::nullopt;
}
#endif

}  // namespace annoseed::io
