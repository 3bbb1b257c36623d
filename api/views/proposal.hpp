// A new wish starts as one that can be met: it is tried on the best hits of the query that it joins.
#pragma once

#include <functional>

#include "api/context.hpp"
#include "api/views/term.hpp"

namespace annoseed::api {

/// Gives the fertilities or the deposits that a world's islands get with some settings.
std::vector<data::Guid> resources_in(const data::Game& game, data::World world, data::ResourceKind kind);

/// Completes a wish that has a field, and keeps its world, its islands and its resources where it can. `query` is what
/// the wish joins, and `suits` may turn a wish down. Throws a RequestError where no such wish can be met.
Term propose(const Term& begun, const Values& query, const std::function<bool(const Term&)>& suits,
             const Context& context);

}  // namespace annoseed::api
