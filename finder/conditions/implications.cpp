#include "finder/conditions/implications.hpp"

#include <algorithm>
#include <iterator>

#include "finder/query/island_words.hpp"

namespace annoseed::finder {

void Implications::require(const Clause& wanted, const IslandSet& by_size) {
  if (is_one_family(wanted.islands)) {
    clauses.push_back(wanted);
  } else {
    choices.push_back(wanted.islands);
  }
  add_named(wanted.world, wanted.islands, by_size);
}

void Implications::add_named(data::World world, const IslandSet& islands, const IslandSet& by_size) {
  std::ranges::set_difference(islands, by_size, std::inserter(named[world], named[world].end()));
}

}  // namespace annoseed::finder
