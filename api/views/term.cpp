#include "api/views/term.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "api/views/voice.hpp"
#include "data/pack/pack.hpp"
#include "data/resource_names.hpp"
#include "data/worlds.hpp"
#include "finder/query/measures.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

/// In the other terms, a name without a world is from the home world.
bool covers_all_worlds(const Term& term) {
  const bool is_sum = data::from_word<finder::Measure>(term.name) || io::equal_ignoring_case(term.name, "rivers");
  return term.field == "weight" || (term.is_limit() && is_sum);
}

/// Takes the last `mark` and all that follows it off the text.
std::string cut_off(std::string& text, char mark) {
  const std::size_t at = text.rfind(mark);
  if (at == std::string::npos) return "";
  std::string end(io::trim(text.substr(at + 1)));
  text = std::string(io::trim(text.substr(0, at)));
  return end;
}

/// Regions have different resources of one name, such as oil.
std::optional<data::Guid> resource_named(std::string_view name, data::World world) {
  std::optional<data::Guid> guid = io::parse_number<data::Guid>(name);
  for (const data::KnownResource& known : data::known_resources()) {
    if (!io::equal_ignoring_case(name, known.word)) continue;
    const auto has_it = [&](const data::ResourceSet& set) {
      return set.region == region_of(world) && std::ranges::count(set.resources, known.guid) > 0;
    };
    if (!guid || std::ranges::any_of(data::builtin_pack().game().resources.value().sets[known.kind], has_it))
      guid = known.guid;
  }
  return guid;
}

/// Moves the resources out of the term's amount, if it knows them all.
Term with_resources(const Term& whole) {
  Term term = whole;
  std::string list = std::exchange(term.amount, "");
  if (term.field == "reach") {
    const std::size_t colon = list.find(':');
    if (colon == std::string::npos) return whole;
    term.amount = io::trim(list.substr(0, colon));
    list.erase(0, colon + 1);
  }
  for (const std::string_view item : io::split(list, ",;+")) {
    std::string name(io::trim(item));
    const std::string count = cut_off(name, ':');
    const std::optional<data::Guid> guid = resource_named(name, term.world.value_or(data::home_world));
    if (!guid) return whole;
    term.resources.push_back(*guid);
    if (!count.empty()) term.counts[*guid] = count;
  }
  return term;
}

std::string as_game_spells(const std::string& choice, const data::Game& game) {
  std::vector<std::string> members = members_of(choice);
  for (std::string& member : members) {
    const std::string name(io::trim(member, "*"));
    const auto island =
        std::ranges::find_if(game.islands, [&](const auto& each) { return io::equal_ignoring_case(each.name, name); });
    if (island != game.islands.end()) member.replace(member.find(name), name.size(), island->name);
  }
  return io::join(members, "/");
}

std::vector<std::string> items_of(const Values& values, const std::string& field) {
  std::vector<std::string> items;
  if (values.spec(field).type != FieldType::List) {
    for (const std::string& text : values.repetitions(field)) {
      const char* const separators = Term{field}.asks_for_resources() ? "" : ";";
      for (const std::string_view item : io::split(text, separators)) items.emplace_back(io::trim(item));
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

Control Term::control() const {
  if (field == "weight" || field == "score") return Control::Amount;
  if (io::equal_ignoring_case(name, "rivers")) return Control::Label;
  if (is_limit()) return covers_all_worlds(*this) ? Control::Amount : Control::Sentence;
  if (is_distance()) return Control::Sentence;
  if (asks_for_resources()) {
    const bool has_unknown_words = field == "reach" ? amount.find(':') != std::string::npos : !amount.empty();
    return has_unknown_words ? Control::Label : Control::Sentence;
  }
  if (members_of(name).size() == 1 && !data::from_word<data::Size>(name) && !io::equal_ignoring_case(name, "any"))
    return Control::Island;
  return slot > 0 ? Control::Label : Control::Sentence;
}

std::vector<std::string> members_of(const std::string& choice) {
  std::vector<std::string> members;
  for (const std::string_view member : io::split(choice, "/")) {
    if (!io::trim(member).empty()) members.emplace_back(io::trim(member));
  }
  return members;
}

Term parse_term(const std::string& field, const std::string& text) {
  Term term{field, text};
  std::string& name = term.name = text;
  term.amount = cut_off(name, '=');
  term.other = cut_off(name, ',');
  const std::size_t colon = name.find(':');
  if (colon != std::string::npos) term.world = data::from_word<data::World>(name.substr(0, colon));
  if (term.world) name.erase(0, colon + 1);
  if (!term.world && !covers_all_worlds(term)) term.world = data::home_world;
  if (term.other.empty()) {
    term.slot = io::parse_number<int>(cut_off(name, '@')).value_or(0);
    term.either_twin = name.ends_with('*') && members_of(name).size() == 1;
    if (term.either_twin) name.pop_back();
  }
  return term.asks_for_resources() ? with_resources(term) : term;
}

std::vector<Term> terms_of(const Values& values, const std::vector<std::string>& fields, const data::Game& game) {
  std::vector<Term> terms;
  for (const std::string& field : fields) {
    for (const std::string& item : items_of(values, field)) {
      Term& term = terms.emplace_back(parse_term(field, item));
      term.name = as_game_spells(term.name, game);
      term.other = as_game_spells(term.other, game);
    }
  }
  return terms;
}

Term spelt(Term term) {
  std::vector<std::string> items;
  for (const data::Guid guid : term.resources) {
    const std::string& count = term.counts[guid];
    items.push_back(data::resource_word(guid) + (count.empty() || count == "1" ? "" : ":" + count));
  }
  if (!items.empty()) term.amount = (term.field == "reach" ? term.amount + ":" : "") + io::join(items, ",");
  const bool has_prefix = term.world && (term.world != data::home_world || covers_all_worlds(term));
  term.text = io::concat(has_prefix ? word(*term.world) + ":" : "", term.name, term.either_twin ? "*" : "",
                         term.slot > 0 ? io::concat('@', term.slot) : "", term.other.empty() ? "" : ",", term.other,
                         term.amount.empty() ? "" : "=", term.amount);
  return parse_term(term.field, term.text);
}

Json to_json(const Term& term, const io::Voice& voice) {
  Json counts = Json::object();
  for (const auto& [guid, count] : term.counts) counts[std::to_string(guid)] = count;
  return {{"field", term.field},
          {"control", data::word(term.control())},
          {"text", term.text},
          {"label", condition_label({term.field, term.text}, voice)},
          {"world", term.world ? word(*term.world) : ""},
          {"name", term.name},
          {"members", members_of(term.name + (term.either_twin ? "*" : ""))},
          {"either_twin", term.either_twin},
          {"slot", term.slot},
          {"other", term.other},
          {"others", members_of(term.other)},
          {"amount", term.amount},
          {"resources", term.resources},
          {"counts", counts}};
}

Term term_from_json(const Json& json) {
  Term term{json.at("field").get<std::string>(), json.value("text", "")};
  term.world = data::from_word<data::World>(json.value("world", ""));
  const auto choice = [&](const char* whole, const char* members) {
    const std::string text = json.value(whole, "");
    return text.empty() ? io::join(json.value(members, std::vector<std::string>()), "/") : text;
  };
  term.name = choice("name", "members");
  term.either_twin = json.value("either_twin", false);
  term.slot = json.value("slot", 0);
  term.other = choice("other", "others");
  term.amount = json.value("amount", "");
  term.resources = json.value("resources", term.resources);
  const Json counts = json.value("counts", Json::object());
  for (const data::Guid guid : term.resources) term.counts[guid] = counts.value(std::to_string(guid), "");
  return term;
}

}  // namespace annoseed::api
