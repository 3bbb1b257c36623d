#include "finder/conditions/river_limit.hpp"

#include "finder/conditions/condition.hpp"
#include "finder/conditions/fillings.hpp"
#include "io/text.hpp"

namespace annoseed::finder {

namespace {

/// Gives the range of the number of river islands that the templates fix.
AmountRange fixed_rivers(const Setup& setup) {
  return fixed_amount(setup, [](data::World, const data::Island& island) { return island.river ? 1 : 0; });
}

}  // namespace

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
    for (const data::PlacedIsland& placed : worlds.layout(world).islands)
      rivers += placed.is_land() && placed.island->river ? 1 : 0;
    if (rivers > most) return false;
  }
  return true;
}

std::optional<io::Message> RiverLimit::dead_end(const Conditions& all, const Setup& setup) const {
  const std::int64_t fewest = fixed_rivers(setup).least +
                              outlook(setup, rules_for(implied_clauses(all, setup), setup)).fewest_rivers.value_or(0);
  if (fewest <= most) return std::nullopt;
  return "dead_end.max_rivers"_msg(most, fewest);
}

Implications RiverLimit::implies(const Setup& setup) const {
  const AmountRange fixed = fixed_rivers(setup);
  return {.most_rivers = most - static_cast<int>(fixed.least), .are_sufficient = fixed.least == fixed.most};
}

std::optional<std::string> RiverLimit::bytes(const Setup& setup) const {
  if (implies(setup).are_sufficient) return std::nullopt;
  ConditionBytes out("max-rivers", setup);
  out.number(most);
  for (const WorldSetup& world : setup.worlds) out.fixed_pool_islands(world);
  return out.finish();
}

}  // namespace annoseed::finder
