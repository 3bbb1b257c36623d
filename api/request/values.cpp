#include "api/request/values.hpp"

#include <algorithm>

#include "finder/store/seed_list.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

bool switch_is_on(const FieldSpec& field, const std::string& value) {
  const std::string word = io::to_lower(value);
  if (word.empty() || word == "on" || word == "true" || word == "yes" || word == "1") return true;
  if (word == "off" || word == "false" || word == "no" || word == "0") return false;
  throw io::RequestError("request.not_a_choice"_msg(std::vector{"on", "off"}, value).about(field.name));
}

Fields::const_iterator find_field(const Fields& fields, std::string_view name) {
  return std::ranges::find(fields, normal_name(name), [](const FieldSpec& field) { return normal_name(field.name); });
}

}  // namespace

std::int64_t whole_number(const FieldSpec& field, const std::string& text) {
  std::optional<std::int64_t> number = io::parse_number<std::int64_t>(io::trim(text));
  if (!number) number = finder::parse_seed(io::trim(text));
  if (number && *number >= field.least && *number <= field.most) return *number;
  throw io::RequestError(
      "request.not_a_number"_msg(field.most == field.least + 1, field.least, field.most, text).about(field.name));
}

bool Values::declares(std::string_view name) const { return find_field(fields_, name) != fields_.end(); }

const FieldSpec& Values::spec(std::string_view name) const {
  if (const auto found = find_field(fields_, name); found != fields_.end()) return *found;
  std::vector<io::Field> known;
  for (const FieldSpec& field : fields_) known.push_back({field.name});
  throw io::RequestError("request.unknown_field"_msg(verb_, known).about(normal_name(name)));
}

void Values::add(std::string_view name, std::string value) {
  const FieldSpec& field = spec(name);
  if (field.type != FieldType::Path) value = io::with_plain_punctuation(io::with_plain_spaces(std::move(value)));
  if (field.type == FieldType::Switch && !switch_is_on(field, value)) return;
  given_[field.name].push_back(std::move(value));
}

void Values::set(std::string_view name, std::string value) {
  erase(name);
  add(name, std::move(value));
}

void Values::erase(std::string_view name) { given_.erase(spec(name).name); }

void Values::add_beneath(const Values& earlier) {
  for (const auto& [name, values] : earlier.given_) {
    if (!declares(name) || (has(name) && spec(name).presence != Presence::Repeated)) continue;
    std::vector<std::string>& mine = given_[spec(name).name];
    mine.insert(mine.begin(), values.begin(), values.end());
  }
}

std::vector<std::string> Values::repetitions(std::string_view name) const {
  const auto found = given_.find(std::string(name));
  return found == given_.end() ? std::vector<std::string>{} : found->second;
}

void Values::require_one(std::string_view name) const {
  const std::vector<std::string> given = repetitions(name);
  const auto first = std::ranges::adjacent_find(given, std::not_equal_to());
  if (first != given.end()) throw io::RequestError("request.given_twice"_msg(verb_, first[0], first[1]).about(name));
}

std::optional<std::string> Values::text(std::string_view name) const {
  if (spec(name).type == FieldType::Path) require_one(name);
  return has(name) ? repetitions(name).back() : spec(name).fallback;
}

std::string Values::required_text(std::string_view name) const {
  if (const std::optional<std::string> given = text(name)) return *given;
  const FieldSpec& field = spec(name);
  const io::Field missing{field.name, field.is_operand() ? "" : field.placeholder};
  throw io::RequestError("request.missing"_msg(verb_, missing, field.help).about(field.name));
}

std::vector<std::string> Values::list(std::string_view name) const {
  std::vector<std::string> items;
  for (const std::string& value : repetitions(name)) {
    for (const std::string_view item : io::split(value, ",; \t")) {
      if (!items.empty() && (item.starts_with('=') || items.back().ends_with('='))) {
        items.back() += item;
      } else if (!item.empty()) {
        items.emplace_back(item);
      }
    }
  }
  return items;
}

std::optional<std::int64_t> Values::number(std::string_view name) const {
  const FieldSpec& field = spec(name);
  const std::optional<std::string> given = field.presence == Presence::Required ? required_text(name) : text(name);
  return given ? std::optional(whole_number(field, *given)) : std::nullopt;
}

std::vector<std::int64_t> Values::numbers(std::string_view name) const {
  std::vector<std::int64_t> list;
  for (const std::string& given : repetitions(name)) list.push_back(whole_number(spec(name), given));
  return list;
}

std::string Values::chosen_word(std::string_view name) const {
  const FieldSpec& field = spec(name);
  const std::string given = required_text(name);
  std::string word = io::to_lower(io::trim(given));
  if (std::ranges::count(field.choices, word) != 0) return word;
  throw io::RequestError("request.not_a_choice"_msg(field.choices, given).about(field.name));
}

}  // namespace annoseed::api
