#include "api/views/query_form.hpp"

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>
#include <utility>

#include "api/request/conditions.hpp"
#include "api/request/fields.hpp"
#include "api/views/proposal.hpp"
#include "api/views/term.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/query/island_words.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

/// With the default settings this is the least multiple of 100 tiles that leaves a hundred river-free hits.
constexpr int first_game_reach = 600;

/// A preset is a goal: it leaves the islands and the game's settings alone.
struct Preset {
  std::string id;
  std::vector<io::Field> fields;
};

std::vector<Preset> presets(const data::Game& game) {
  std::vector<Preset> all{{"most-land", {{"avoid", "none"}, {"weight", "new=1"}}},
                          {"fair-multiplayer", {{"rank", "share"}}},
                          {"fewest-rivers", {{"rank", "rivers"}}}};
  const Term all_near{.field = "reach",
                      .name = "starter",
                      .amount = std::to_string(first_game_reach),
                      .resources = resources_in(game, data::home_world, data::ResourceKind::Fertility)};
  if (!all_near.resources.empty()) all.insert(all.begin(), Preset{"first-game", {{"reach", spelt(all_near).text}}});
  return all;
}

std::vector<std::string> term_fields() {
  std::vector<std::string> names{"weight", "score"};
  for (const finder::ConditionField& field : finder::Condition::fields()) {
    if (field.form != finder::ConditionField::Form::Count) names.push_back(field.name);
  }
  return names;
}

/// These two items belong to the control for rivers.
bool is_river_switch(const Term& term) {
  return term.field == "avoid" && (io::to_lower(term.text) == "none" || io::to_lower(term.text) == "rivers");
}

bool is_wish(const Term& term) { return data::from_word<finder::Demand>(term.field) && !is_river_switch(term); }

bool is_about_same(const Term& a, const Term& b) {
  return a.world == b.world && io::equal_ignoring_case(a.name, b.name);
}

/// An island has one wish, a slot one island, and a name one amount. Distances and wishes for resources may be many.
bool are_rivals(const Term& a, const Term& b) {
  if (!is_wish(a) || !is_wish(b))
    return a.field == b.field && !a.is_distance() && !a.asks_for_resources() && is_about_same(a, b);
  return is_about_same(a, b) || (a.world == b.world && a.slot > 0 && a.slot == b.slot);
}

/// A query while it is edited.
class QueryDraft {
 public:
  QueryDraft(const Values& values, const data::Game& game)
      : values_(values), game_(game), terms_(terms_of(values, term_fields(), game)) {}

  Values values() const {
    Values all = values_;
    for (const std::string& field : term_fields()) all.erase(field);
    for (const Term& term : terms_) all.add(term.field, term.text);
    return all;
  }

  /// Gives "none", "any" or a count. The default rule avoids rivers only where that can be done.
  std::string rivers() const try {
    if (const auto most = values_.text("max-rivers")) return *most;
    const auto said = std::ranges::find_if(terms_, is_river_switch);
    if (said != terms_.end()) return io::to_lower(said->text) == "none" ? "any" : "none";
    return read_query(values(), game_, {}).by_default.empty() ? "any" : "none";
  } catch (const io::RequestError&) {
    return "none";
  }

  void set_rivers(const std::string& choice) {
    std::erase_if(terms_, is_river_switch);
    values_.erase("max-rivers");
    if (choice == "any" || (choice == "none" && rivers() != choice)) {
      terms_.insert(terms_.begin(), {"avoid", choice == "any" ? "none" : "rivers"});
    } else if (choice != "none" && !choice.empty()) {
      values_.set("max-rivers", choice);
    }
  }

  /// An unknown preset leaves the default goal.
  void set_goal(const std::string& preset) {
    set_rivers("");
    values_.erase("rank");
    std::erase_if(terms_, [](const Term& term) { return term.field == "weight"; });
    for (const auto& [id, fields] : presets(game_)) {
      for (const io::Field& field : fields) {
        const Term term = parse_term(field.name, field.value);
        const bool is_term = values_.spec(field.name).presence == Presence::Repeated;
        std::erase_if(terms_, std::bind_front(is_spelt_alike, term));
        if (id == preset && is_term) terms_.insert(terms_.begin(), term);
        if (id == preset && !is_term) values_.set(field.name, field.value);
      }
    }
    if (!values_.has("rank") || values_.text("rank") != "share") values_.erase("players");
  }

  /// Completes the wish `begun` so that it can be met, and puts it in the place of `old`.
  void add_wish(const Term& begun, const Term& old, const Context& context) {
    QueryDraft rest = *this;
    std::erase_if(rest.terms_, std::bind_front(is_spelt_alike, old));
    const bool was_possible = rest.is_possible();
    const auto suits = [&](const Term& term) {
      QueryDraft with = rest;
      with.put(term);
      return with.terms_.size() > rest.terms_.size() && (!was_possible || with.is_possible());
    };
    put(propose(begun, rest.values(), suits, context), old);
  }

  /// Puts `term` in the place of `old`, or else at the end.
  void put(const Term& term, const Term& old = {}) {
    const auto place = std::ranges::find_if(terms_, std::bind_front(is_spelt_alike, old));
    (place == terms_.end() ? terms_.emplace_back() : *place) = term;
    bool is_there = false;
    std::erase_if(terms_, [&](const Term& other) {
      return is_spelt_alike(term, other) ? std::exchange(is_there, true) : are_rivals(term, other);
    });
    if (!is_wish(term) || term.control() != Control::Island) return;
    if (term.field == "avoid") drop_resources_of(term);
    for (Term& other : terms_) {
      if (!other.asks_for_resources() || !is_about_same(term, other)) continue;
      other.either_twin = term.either_twin;
      other = spelt(other);
    }
  }

  void remove(const Term& term) {
    std::erase_if(terms_, std::bind_front(is_spelt_alike, term));
    if (is_wish(term) && term.control() == Control::Island) drop_resources_of(term);
  }

  /// `term` has one resource, which its island gains or loses.
  void toggle(Term term) {
    if (term.resources.empty()) return;
    const data::Guid guid = term.resources.front();
    term.resources.clear();
    std::erase_if(terms_, [&](const Term& other) {
      if (other.field != term.field || !is_about_same(term, other) || other.resources.empty()) return false;
      term.resources.insert(term.resources.end(), other.resources.begin(), other.resources.end());
      return true;
    });
    if (std::erase(term.resources, guid) == 0) term.resources.push_back(guid);
    if (!term.resources.empty()) terms_.push_back(spelt(term));
  }

 private:
  static bool is_spelt_alike(const Term& a, const Term& b) { return a.field == b.field && a.text == b.text; }

  bool is_possible() const try {
    read_query(values(), game_, {});
    return true;
  } catch (const io::RequestError&) {
    return false;
  }

  void drop_resources_of(const Term& wish) {
    std::erase_if(terms_, [&](const Term& other) { return other.asks_for_resources() && is_about_same(wish, other); });
  }

  Values values_;  // Its fields that have terms are out of date.
  const data::Game& game_;
  std::vector<Term> terms_;
};

Json changed_fields(const Values& before, const Values& after) {
  Json changes = Json::object();
  for (const std::string& name : query_field_names()) {
    if (before.repetitions(name) != after.repetitions(name)) changes[name] = after.repetitions(name);
  }
  return changes;
}

/// Unlike the word "rivers", the default rule spares the river islands that are wanted.
std::vector<std::string> spelt_out(const finder::Clause& by_default, const data::Game& game) {
  if (by_default.islands == finder::select_islands(game, by_default.name).at(0).islands) return {by_default.name};
  std::vector<std::string> names;
  for (const data::Island* island : by_default.islands) names.push_back(qualified_name(by_default.world, island->name));
  return names;
}

}  // namespace

std::vector<std::string> query_field_names() {
  const Values elsewhere("find", map_style_fields() + worker_fields());
  std::vector<std::string> names;
  for (const FieldSpec& field : find_fields()) {
    const bool has_control = field.type != FieldType::Path && field.type != FieldType::Switch;
    if (has_control && !elsewhere.declares(field.name)) names.push_back(field.name);
  }
  return names;
}

Json address_fields(const Values& values) {
  Json fields = Json::object();
  for (const std::string& name : query_field_names()) {
    if (!values.has(name)) continue;
    const FieldSpec& field = values.spec(name);
    const std::string text = field.type == FieldType::List ? io::join(values.list(name), ",") : *values.text(name);
    fields[name] = field.presence == Presence::Repeated ? values.repetitions(name) : std::vector{io::to_lower(text)};
  }
  return fields;
}

Values values_of_address(const Json& fields) try {
  Values values("find", find_fields());
  for (const std::string& name : query_field_names()) {
    for (const std::string& text : fields.value(name, std::vector<std::string>())) values.add(name, text);
  }
  return values;
} catch (const Json::exception& error) {
  throw io::RequestError("app.wrong_json"_msg(error.what()));
}

Json conditions_json(const Values& values, const std::vector<std::string>& fields, const data::Game& game,
                     const io::Voice& voice) {
  Json conditions = Json::array();
  for (const Term& term : terms_of(values, fields, game)) {
    if (!is_river_switch(term)) conditions.push_back(to_json(term, voice));
  }
  return conditions;
}

Json form_json(const Values& values, const data::Game& game, const io::Voice& voice) {
  const QueryDraft form(values, game);
  Json json{{"conditions", conditions_json(values, term_fields(), game, voice)}, {"rivers", form.rivers()}};
  for (const auto& [id, fields] : presets(game)) {
    QueryDraft with_preset = form;
    with_preset.set_goal(id);
    json["presets"].push_back({{"id", id}, {"is_on", changed_fields(form.values(), with_preset.values()).empty()}});
  }
  return json;
}

Json edited_fields(const Values& values, const Json& edit, const Context& context) try {
  QueryDraft form(values, context.pack->game());
  const Term old = edit.contains("remove") ? term_from_json(edit["remove"]) : Term();
  if (!edit.contains("add") && !edit.contains("wish")) form.remove(old);
  if (edit.contains("wish")) form.add_wish(term_from_json(edit["wish"]), old, context);
  for (const Json& added : edit.value("add", Json::array())) form.put(spelt(term_from_json(added)), old);
  if (edit.contains("toggle")) form.toggle(term_from_json(edit["toggle"]));
  if (edit.contains("rivers")) form.set_rivers(edit["rivers"].get<std::string>());
  if (edit.contains("preset")) form.set_goal(edit["preset"].get<std::string>());
  return changed_fields(values, form.values());
} catch (const Json::exception& error) {
  throw io::RequestError("app.wrong_json"_msg(error.what()));
}

Json fields_without(const FindRequest& request, const io::Field& condition) {
  const data::Game& game = request.pack->game();
  const bool is_default = std::ranges::count(request.by_default, condition, &finder::Condition::source) != 0;
  Values rest = request.values;
  rest.erase(condition.name);
  for (const finder::Condition& typed : request.typed) {
    const io::Field source = typed.source();
    if (source.name == condition.name && source != condition) rest.add(source.name, source.value);
  }
  for (const finder::Clause& rule : finder::of_kind<finder::Clause>(request.by_default)) {
    if (!is_default || rule.source() == condition) continue;
    for (const std::string& item : spelt_out(rule, game)) rest.add("avoid", item);
  }
  // The default rule must not come in where the player has dropped a condition on rivers.
  QueryDraft form(rest, game);
  const bool had_rule = !request.by_default.empty() && !is_default;
  if (!had_rule && form.rivers() == "none") form.set_rivers("any");
  return changed_fields(request.values, form.values());
}

}  // namespace annoseed::api
