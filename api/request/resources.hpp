// Reads the fields about fertilities and mines.
#pragma once

#include "api/request/values.hpp"
#include "finder/conditions/resource_clause.hpp"

namespace annoseed::api {

/// `grows` and `mines`. Refuses them where the pack has no resources.
std::vector<finder::ResourceClause> read_resource_clauses(const Values& values, const data::Game& game);

}  // namespace annoseed::api
