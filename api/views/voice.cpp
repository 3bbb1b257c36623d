#include "api/views/voice.hpp"

#include <map>

#include "api/request/fields.hpp"
#include "api/request/settings.hpp"
#include "api/views/start_json.hpp"
#include "api/views/term.hpp"
#include "data/landmarks.hpp"
#include "data/menu.hpp"
#include "data/pack/pack.hpp"
#include "data/resource_names.hpp"
#include "data/worlds.hpp"
#include "finder/query/query.hpp"

namespace annoseed::api {
namespace {

std::map<std::string, io::Message> control_labels() {
  std::map<std::string, io::Message> labels{{"want", "control.want"_msg()},
                                            {"want-starter", "control.want-starter"_msg()},
                                            {"avoid", "control.avoid"_msg()},
                                            {"max-rivers", "control.max-rivers"_msg()},
                                            {"near", "control.near"_msg()},
                                            {"far", "control.far"_msg()},
                                            {"min", "control.min"_msg()},
                                            {"max", "control.max"_msg()},
                                            {"grows", "control.grows"_msg()},
                                            {"mines", "control.mines"_msg()},
                                            {"reach", "control.reach"_msg()},
                                            {"players", "control.players"_msg()},
                                            {"extra-draws", "control.extra-draws"_msg()},
                                            {"rank", "control.rank"_msg()},
                                            {"top", "control.top"_msg()},
                                            {"weight", "control.weight"_msg()},
                                            {"score", "control.score"_msg()},
                                            {"from", "control.from"_msg()},
                                            {"to", "control.to"_msg()},
                                            {"seeds", "control.seeds"_msg()},
                                            {"SEED", "control.seed"_msg()}};
  for (const data::MenuChoice& choice : data::menu_choices({})) labels.emplace(choice.field, choice.label);
  return labels;
}

/// Gives what the game's menu calls a setting's value, or nothing for another field or a value that it lacks.
std::optional<io::Message> menu_word(const io::Field& field) try {
  Values values("show", settings_fields());
  values.add(field.name, field.value);
  for (const data::MenuChoice& choice : data::menu_choices(read_settings(values))) {
    if (choice.field == field.name) return choice.value;
  }
  return std::nullopt;
} catch (const io::RequestError&) {
  return std::nullopt;
}

std::map<std::string, io::Message> landmark_titles() {
  const data::Game& game = data::builtin_pack().game();
  std::map<std::string, io::Message> titles;
  for (const data::MapTemplate& map : game.templates) {
    for (const data::Landmark& landmark : landmarks(game, map)) titles.emplace(landmark.name, landmark.title);
  }
  return titles;
}

/// Words the name of an island, of the starters, or of what a limit or a weight is about.
io::Message subject_words(const std::string& name) {
  if (name == "starter" || name == "starters") return "control.some_starters"_msg(name == "starters");
  if (const auto measure = data::from_word<finder::Measure>(name)) return measure_label(*measure);
  if (const auto size = data::from_word<data::Size>(name)) return "control.islands_of_size"_msg(*size);
  if (const auto world = data::from_word<data::World>(name)) return title(*world);
  static const std::map<std::string, io::Message> titles = landmark_titles();
  return titles.contains(name) ? titles.at(name) : data::short_name(name);
}

/// In a choice, a size means some island of that size.
io::Message choice_words(const std::string& choice) {
  std::vector<io::Message> members;
  for (const std::string& member : members_of(choice)) {
    const std::string name(io::trim(member, "*"));
    const bool is_size = data::from_word<data::Size>(name) || io::equal_ignoring_case(name, "any");
    const io::Message text = is_size ? "control.some_island"_msg(io::to_lower(name)) : subject_words(name);
    members.push_back(name == member ? text : "control.either_twin"_msg(text));
  }
  return "control.either"_msg(members);
}

std::vector<io::Message> resource_words(const Term& term) {
  std::vector<io::Message> names;
  for (const data::Guid guid : term.resources) {
    const io::Message name = data::resource_name({}, guid);
    names.push_back(term.counts.contains(guid) ? "control.so_many"_msg(term.counts.at(guid), name) : name);
  }
  return names;
}

/// "cape:L4=hops,grain" becomes "L4 (Cape Trelawney) with hops and grain".
io::Message term_words(const Term& term) {
  const bool is_amount = term.control() == Control::Amount;
  const bool is_plural = (is_amount || term.is_limit()) && data::from_word<data::Size>(term.name);
  io::Message text = is_plural ? subject_words(term.name) : choice_words(term.name + (term.either_twin ? "*" : ""));
  if (!term.other.empty()) text = "control.between"_msg(text, choice_words(term.other));
  const bool is_obvious = term.world == data::home_world && !(is_amount && term.is_limit());
  if (term.world && !is_obvious) text = "control.in_world"_msg(text, title(*term.world));
  if (term.slot > 0) return "control.on_slot"_msg(text, term.slot);
  if (!term.resources.empty()) text = "control.with"_msg(text, resource_words(term));
  if (term.amount.empty()) return text;
  const std::optional<std::int64_t> whole = io::parse_number<std::int64_t>(term.amount);
  const io::Argument amount = whole ? io::Argument(*whole) : io::Argument(term.amount);
  const bool is_in_tiles = whole && (term.is_distance() || term.field == "reach");
  return is_in_tiles ? "control.apart"_msg(text, amount) : "control.amount"_msg(text, amount);
}

io::Message value_words(const io::Field& field) {
  if (const auto word = menu_word(field)) return *word;
  const auto rank = data::from_word<finder::Rank>(field.value);
  if (field.name == "rank" && rank) return "control.ranks"_msg(*rank);
  if (field.name == "extra-draws") return "control.certainty"_msg(field.value == "predicted");
  return term_words(parse_term(field.name, field.value));
}

std::string quoted_label(const io::Field& field, const io::Voice& voice) {
  return voice("control.quoted"_msg(condition_label(field, voice)));
}

}  // namespace

std::string condition_label(const io::Field& field, const io::Voice& voice) {
  static const std::map<std::string, io::Message> labels = control_labels();
  if (field == io::Field{"avoid", "none"}) return voice("control.rivers_welcome"_msg());
  if (field.name == "avoid" && field.value.ends_with("rivers")) {
    const std::optional<data::World> world = data::parse_qualified_name(field.value).world;
    return voice(world ? "control.no_rivers_in"_msg(title(*world)) : "control.no_rivers"_msg());
  }
  const auto label = labels.find(field.name);
  const io::Message control = label == labels.end() ? "io.text"_msg(field.name) : label->second;
  return voice(field.value.empty() ? control : io::at(control, value_words(field)));
}

io::Voice page_voice(io::Language language) { return {language, quoted_label, "@app"}; }

}  // namespace annoseed::api
