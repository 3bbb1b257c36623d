// One item of a field, taken apart: [WORLD:]NAME[*][@SLOT][,OTHER][=AMOUNT:RESOURCES]. Every kind of condition is
// spelt so, and so are weights and islands' values.
#pragma once

#include <map>

#include "api/json/json.hpp"
#include "api/request/values.hpp"
#include "data/game.hpp"

namespace annoseed::api {

/// What shows a term in the form.
enum class Control : std::uint8_t {
  Island,    // the row of one chosen island
  Sentence,  // a sentence with choices in it
  Amount,    // a field for a number
  Label,     // mere words, for what only a query file can say
};
constexpr auto words(Control) { return std::array{"island", "sentence", "amount", "label"}; }

struct Term {
  std::string field;
  std::string text;  // It stays as it was typed until the term is changed.
  std::optional<data::World> world;
  std::string name;  // It may be a choice, as may `other`: "L4/L6*".
  bool either_twin = false;
  int slot = 0;
  std::string other;
  std::string amount;  // Where a word for a resource is unknown, all of those words stay in here.
  std::vector<data::Guid> resources;
  std::map<data::Guid, std::string> counts;  // of the deposits of which one is not enough

  bool is_distance() const { return field == "near" || field == "far"; }
  bool is_limit() const { return field == "min" || field == "max"; }
  bool asks_for_resources() const { return field == "grows" || field == "mines" || field == "reach"; }
  Control control() const;
};

/// "L4/L6*" has "L4" and "L6*".
std::vector<std::string> members_of(const std::string& choice);

Term parse_term(const std::string& field, const std::string& text);

/// Spells the islands' names as the game's data does.
std::vector<Term> terms_of(const Values& values, const std::vector<std::string>& fields, const data::Game& game);

/// Gives the term with the text that its other members spell.
Term spelt(Term term);

/// Both go by `Condition` in answers.yaml.
Json to_json(const Term& term, const io::Voice& voice);
Term term_from_json(const Json& json);

}  // namespace annoseed::api
