#include "extract/mods/mod_info.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "extract/mods/mod_files.hpp"
#include "io/error.hpp"

namespace annoseed::extract {
namespace {

using Json = nlohmann::json;

Json parse_object(std::string_view text) {
  constexpr std::size_t most_bytes = 16 << 20;  // Some hold their banner as Base64.
  if (text.size() > most_bytes) throw io::FileError("mods.large_file"_msg(most_bytes));
  std::size_t fault = 0;
  try {
    Json json = Json::parse(text, nullptr, true, true);
    if (json.is_object()) return json;
  } catch (const Json::parse_error& error) {
    fault = error.byte;
  } catch (const Json::out_of_range&) {  // a number such as 1e999
    fault = 0;
  }
  throw io::FileError(
      "mods.not_json"_msg(1 + std::ranges::count(text.substr(0, fault - std::min<std::size_t>(fault, 1)), '\n')));
}

const Json& member(const Json& object, std::string_view key) {
  static const Json absent;
  if (!object.is_object()) return absent;
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (io::equal_ignoring_case(item.key(), key)) return item.value();
  }
  return absent;
}

std::string text_of(const Json& value) {
  if (value.is_number()) return value.dump();
  return value.is_string() ? display_text(value.get_ref<const std::string&>()) : "";
}

/// A single text counts as a list of one, and null as none.
std::vector<std::string> texts_of(const Json& value) {
  std::vector<std::string> texts;
  for (const Json& item : value) texts.push_back(text_of(item));
  std::erase(texts, "");
  return texts;
}

}  // namespace

ModInfo read_mod_info(std::string_view json) {
  const Json info = parse_object(json);
  const Json& name = member(info, "ModName");
  return {.id = text_of(member(info, "ModID")),
          .name = text_of(name.is_object() ? member(name, "English") : name),
          .version = text_of(member(info, "Version")),
          .load_after = texts_of(member(info, "LoadAfterIds")),
          .deprecates = texts_of(member(info, "DeprecateIds"))};
}

std::vector<std::string> read_disabled_ids(std::string_view json) {
  return texts_of(member(parse_object(json), "disabledIds"));
}

}  // namespace annoseed::extract
