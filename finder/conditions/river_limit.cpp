#include "finder/conditions/river_limit.hpp"

#include "finder/conditions/condition.hpp"
#include "finder/conditions/fillings.hpp"
#include "io/text.hpp"

namespace annoseed::finder {

std::vector<ConditionField> RiverLimit::fields() {
  return {{"max-rivers", ConditionField::Form::Count, "N", "help.max-rivers"_msg(),
           [](const Vocabulary&, std::string_view text) {
             return Conditions{RiverLimit{io::parse_number<int>(text).value()}};
           }}};
}

io::Field RiverLimit::source() const { return {"max-rivers", std::to_string(most)}; }

bool RiverLimit::holds(LazyWorlds& worlds) const {
  int rivers = 0;
  for (const data::World world : data::all<data::World>()) {
    for (const data::PlacedIsland& placed : worlds.layout(world).islands) rivers += placed.island->river ? 1 : 0;
    if (rivers > most) return false;
  }
  return true;
}

std::optional<io::Message> RiverLimit::dead_end(const Conditions& all, const Setup& setup) const {
  const int fewest = outlook(setup, rules_for(implied_clauses(all, setup), setup)).fewest_rivers.value_or(0);
  if (fewest <= most) return std::nullopt;
  return "dead_end.max_rivers"_msg(most, fewest);
}

Implications RiverLimit::implies(const Setup& /*setup*/) const { return {.most_rivers = most}; }

std::optional<std::string> RiverLimit::bytes(const Setup& /*setup*/) const { return std::nullopt; }

}  // namespace annoseed::finder
