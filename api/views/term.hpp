// One item of a field, taken apart: [WORLD:]NAME[*][@SLOT][,OTHER][=AMOUNT]. Every kind of condition is spelt so, and
// so are weights and islands' values.
#pragma once

#include "api/json/json.hpp"
#include "api/request/values.hpp"
#include "data/game.hpp"

namespace annoseed::api {

struct Term {
  std::string field;
  std::string text;  // It stays as it was typed until the term is changed.
  std::optional<data::World> world;
  std::string name;
  bool either_twin = false;
  int slot = 0;
  std::string other;
  std::string amount;
  std::vector<data::Guid> resources;  // These are the amount's, where each of its words is known.
};

Term parse_term(const std::string& field, const std::string& text);

/// Spells the islands' names as the game's data does.
std::vector<Term> terms_of(const Values& values, const std::vector<std::string>& fields, const data::Game& game);

/// Gives the term with the text that its other members spell.
Term spelt(Term term);

/// Both go by `Condition` in answers.yaml.
Json to_json(const Term& term, const io::Voice& voice);
Term term_from_json(const Json& json);

}  // namespace annoseed::api
