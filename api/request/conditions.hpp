// Reads condition_fields().
#pragma once

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "finder/query/query.hpp"

namespace annoseed::api {

struct ResolvedQuery {
  finder::Query query;
  finder::Conditions typed;       // what the player asked for
  finder::Conditions by_default;  // what the query has besides: no unwanted rivers
};

/// Settings, conditions, scoring and rank. Refuses what provably cannot be, and leaves out such map types with a note.
ResolvedQuery read_query(const Values& values, const data::Game& game, const Context& context);

/// Refuses a number for which the home world has no seats.
finder::Players read_players(const Values& values, const finder::Setup& setup);

}  // namespace annoseed::api
