#include "finder/conditions/kind.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace annoseed::finder {
namespace {

/// "1232", or with a separator between the thousands in either language's way.
std::optional<std::int64_t> parse_figure(std::string_view text) {
  const std::vector<std::string_view> groups = io::split(text, ",. '");
  std::string digits;
  for (const std::string_view group : groups) {
    if (group.empty() || (groups.size() > 1 && (digits.empty() ? group.size() > 3 : group.size() != 3)))
      return std::nullopt;
    digits += group;
  }
  return io::parse_number<std::int64_t>(digits);
}

}  // namespace

ConditionBytes::ConditionBytes(std::string_view tag, const Setup& setup) {
  text(tag);
  for (const WorldSetup& world : setup.worlds) {  // Traders and pirates decide which slots are left over.
    varint(world.traders.size());
    varint(world.pirates.size());
  }
}

bool overlap(const IslandSet& a, const IslandSet& b) {
  return std::ranges::any_of(a, [&](const data::Island* island) { return b.contains(island); });
}

std::vector<Equation> parse_equations(std::string_view text, std::int64_t largest) {
  std::vector<Equation> equations;
  for (text = io::trim(text); !text.empty(); text = io::trim(text, ",; \t")) {
    const std::size_t sign = text.find('=');
    if (sign == std::string_view::npos) return {};
    const std::string_view left = io::trim(text.substr(0, sign));
    text = io::trim(text.substr(sign + 1));
    const std::size_t end = std::min(text.find_first_not_of("0123456789,. '"), text.size());
    const std::string_view figure = io::trim(text.substr(0, end), ", ");
    const bool runs_on = end < text.size() && figure.size() == end && text[end] != ';';
    const std::optional<std::int64_t> number = parse_figure(figure);
    if (runs_on || !number || *number > largest) return {};
    equations.push_back({std::string(left), *number});
    text.remove_prefix(end);
  }
  return equations;
}

}  // namespace annoseed::finder
