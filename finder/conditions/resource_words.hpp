// Fertilities, mines and deals as a request names them.
#pragma once

#include <string_view>
#include <vector>

#include "finder/conditions/reach.hpp"
#include "finder/conditions/resource_clause.hpp"

namespace annoseed::finder {

// Each of these throws a RequestError about its field.

/// "L4=hops,pepper", "cape:starter=Zink", "new:starters=120039". A resource goes by its name in any language, an
/// unambiguous part of one, or its GUID. A part is sought in English and German first.
ResourceClause parse_resource_clause(const data::Game& game, data::ResourceKind kind, std::string_view text);

/// "starter=600:hops,zinc", "new:large=500:gold:3,cotton".
Reach parse_reach(const data::Game& game, std::string_view text);

/// For a search: "predicted,0,1,2". Gives each once, the numbers rising and the prediction last.
std::vector<data::DrawCount> parse_extra_draws(std::string_view text);

/// For a map: "1" for all worlds, or "old=1,cape=predicted". A world that is left out gets the prediction.
data::ExtraDraws parse_extra_draws_by_world(std::string_view text);

}  // namespace annoseed::finder
