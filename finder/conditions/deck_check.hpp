// What the sets of fertilities and mines allow, whatever the seed.
#pragma once

#include "finder/conditions/resource_clause.hpp"

namespace annoseed::finder {

/// Says why the sets cannot meet the clause on this template, together with the other conditions. An island that cannot
/// appear at all is a matter for its Clause.
std::optional<io::Message> obstacle_in_deck(const ResourceClause& clause, const Conditions& all, const Setup& setup,
                                            const data::MapTemplate& map);

/// Gives what an island of this size can have on a slot of this role, sorted by GUID.
std::vector<data::Guid> possible_resources(const Setup& setup, data::World world, data::ResourceKind kind,
                                           data::Role slot_role, data::Size size);

/// Names the resources, with the amounts that the clause asks for.
std::vector<io::Message> wished_names(const data::Game& game, const ResourceClause& clause,
                                      const std::vector<data::Guid>& resources);

}  // namespace annoseed::finder
