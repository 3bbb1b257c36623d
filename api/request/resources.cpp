#include "api/request/resources.hpp"

#include "finder/conditions/resource_words.hpp"
#include "finder/generator/dealing.hpp"
#include "io/error.hpp"

namespace annoseed::api {

std::vector<finder::ResourceClause> read_resource_clauses(const Values& values, const data::Game& game) {
  std::vector<finder::ResourceClause> clauses;
  for (const data::ResourceKind kind : data::all<data::ResourceKind>()) {
    for (const std::string& text : values.repetitions(finder::field_of(kind))) {
      clauses.push_back(finder::parse_resource_clause(game, kind, text));
    }
  }
  return clauses;
}

}  // namespace annoseed::api
