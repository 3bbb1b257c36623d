#include "api/views/term.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/views/voice.hpp"
#include "data/resource_names.hpp"
#include "data/worlds.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

/// In the other fields, a name without a world is from the home world.
bool covers_all_worlds(const std::string& field) { return field == "min" || field == "max" || field == "weight"; }

/// Takes the last `mark` and all that follows it off the text.
std::string cut_off(std::string& text, char mark) {
  const std::size_t at = text.rfind(mark);
  if (at == std::string::npos) return "";
  std::string end(io::trim(text.substr(at + 1)));
  text = std::string(io::trim(text.substr(0, at)));
  return end;
}

std::vector<data::Guid> resources_named(const std::string& words) {
  std::vector<data::Guid> guids;
  for (const std::string_view word : io::split(words, ",")) {
    std::optional<data::Guid> guid = io::parse_number<data::Guid>(io::trim(word));
    for (const data::KnownResource& known : data::known_resources()) {
      if (io::equal_ignoring_case(io::trim(word), data::resource_word(known.guid))) guid = known.guid;
    }
    if (!guid) return {};
    guids.push_back(*guid);
  }
  return guids;
}

std::vector<std::string> items_of(const Values& values, const std::string& field) {
  std::vector<std::string> items;
  if (values.spec(field).type != FieldType::List) {
    for (const std::string& text : values.repetitions(field)) {
      for (const std::string_view item : io::split(text, ";")) items.emplace_back(io::trim(item));
    }
    return items;
  }
  for (const std::string& item : values.list(field)) {
    // Digits alone are the end of a number that has a comma.
    if (!items.empty() && items.back().find('=') != std::string::npos && io::parse_number<unsigned>(item)) {
      items.back() += ',' + item;
    } else {
      items.push_back(item);
    }
  }
  return items;
}

}  // namespace

Term parse_term(const std::string& field, const std::string& text) {
  Term term{field, text};
  std::string& name = term.name = text;
  term.amount = cut_off(name, '=');
  term.other = cut_off(name, ',');
  const std::size_t colon = name.find(':');
  if (colon != std::string::npos) term.world = data::from_word<data::World>(name.substr(0, colon));
  if (term.world) name.erase(0, colon + 1);
  if (!term.world && !covers_all_worlds(field)) term.world = data::home_world;
  if (term.other.empty()) {
    term.slot = io::parse_number<int>(cut_off(name, '@')).value_or(0);
    term.either_twin = name.ends_with('*');
    if (term.either_twin) name.pop_back();
  }
  if (field == "grows" || field == "mines") term.resources = resources_named(term.amount);
  return term;
}

std::vector<Term> terms_of(const Values& values, const std::vector<std::string>& fields, const data::Game& game) {
  std::vector<Term> terms;
  for (const std::string& field : fields) {
    for (const std::string& item : items_of(values, field)) {
      std::string& name = terms.emplace_back(parse_term(field, item)).name;
      const auto island = std::ranges::find_if(
          game.islands, [&](const auto& each) { return io::equal_ignoring_case(each.name, name); });
      if (island != game.islands.end()) name = island->name;
    }
  }
  return terms;
}

Term spelt(Term term) {
  std::vector<std::string> words(term.resources.size());
  std::ranges::transform(term.resources, words.begin(), data::resource_word);
  if (!words.empty()) term.amount = io::join(words, ",");
  const bool has_prefix = term.world && (term.world != data::home_world || covers_all_worlds(term.field));
  term.text = io::concat(has_prefix ? word(*term.world) + ":" : "", term.name, term.either_twin ? "*" : "",
                         term.slot > 0 ? io::concat('@', term.slot) : "", term.other.empty() ? "" : ",", term.other,
                         term.amount.empty() ? "" : "=", term.amount);
  return term;
}

Json to_json(const Term& term, const io::Voice& voice) {
  return {{"field", term.field},
          {"text", term.text},
          {"label", condition_label({term.field, term.text}, voice)},
          {"world", term.world ? word(*term.world) : ""},
          {"name", term.name},
          {"either_twin", term.either_twin},
          {"slot", term.slot},
          {"other", term.other},
          {"amount", term.amount},
          {"resources", term.resources}};
}

Term term_from_json(const Json& json) {
  Term term{json.at("field").get<std::string>(), json.value("text", "")};
  term.world = data::from_word<data::World>(json.value("world", ""));
  term.name = json.value("name", "");
  term.either_twin = json.value("either_twin", false);
  term.slot = json.value("slot", 0);
  term.other = json.value("other", "");
  term.amount = json.value("amount", "");
  term.resources = json.value("resources", term.resources);
  return term;
}

}  // namespace annoseed::api
