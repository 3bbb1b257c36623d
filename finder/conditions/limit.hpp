// The condition that the islands have enough of something, or little: --min and --max.
#pragma once

#include "finder/conditions/kind.hpp"
#include "finder/query/measures.hpp"

namespace annoseed::finder {

enum class Bound : std::uint8_t { Min, Max };
constexpr auto words(Bound) { return std::array{"min", "max"}; }

constexpr bool allows(Bound bound, std::int64_t amount, std::int64_t found) {
  return bound == Bound::Min ? found >= amount : found <= amount;
}

/// It bounds the sum over the pool islands of one world or of the usual ones, with no weights.
struct Limit {
  Bound bound = Bound::Min;
  Measure measure = Measure::Land;
  std::optional<data::World> world;
  std::int64_t amount = 0;

  bool covers(data::World other) const { return world ? world == other : data::usual_worlds.contains(other); }
  int share_of(data::World where, const data::Island& island) const;

  static std::vector<ConditionField> fields();
  io::Field source() const;
  std::optional<data::World> named_world() const { return world; }
  bool holds(LazyWorlds& worlds) const;
  static Evidence evidence(const data::Layout& /*layout*/) { return {}; }
  std::optional<io::Message> dead_end(const Conditions& all, const Setup& setup) const;
  Implications implies(const Setup& setup) const;
  std::optional<std::string> bytes(const Setup& setup) const;
};

/// Reads "harbour=90000", "old:land=330,000" or the count "L1/L4/L6=2". Several may follow one another, after a comma
/// or a semicolon.
Conditions parse_limits(const data::Game& game, Bound bound, std::string_view text);

}  // namespace annoseed::finder
