// The condition that two things lie close together or far apart: --near and --far.
#pragma once

#include "finder/conditions/subject.hpp"

namespace annoseed::finder {

enum class Closeness : std::uint8_t {
  Near,  // Both are there, at most so far apart.
  Far,   // They are at least so far apart, or one is absent.
};
constexpr auto words(Closeness) { return std::array{"near", "far"}; }

/// It runs between the centres of slots, each shifted by its island's move.
/// Of several places the closest two count, and a thing is not its own neighbour.
struct Spacing {
  Closeness closeness = Closeness::Near;
  data::World world = data::home_world;
  Subject first;
  Subject second;
  int tiles = 0;

  static std::vector<ConditionField> fields();
  io::Field source() const;
  std::optional<data::World> named_world() const { return world; }
  bool holds(LazyWorlds& worlds) const;
  Evidence evidence(const data::Layout& layout) const;
  std::optional<io::Message> dead_end(const Conditions& all, const Setup& setup) const;
  Implications implies(const Setup& setup) const;
  std::optional<std::string> bytes(const Setup& setup) const;
};

/// Reads "Blake,starters=400" or "new:Sarmento,L8=500". Several may follow one another, after a comma or a semicolon.
Conditions parse_spacings(const data::Game& game, Closeness closeness, std::string_view text);

}  // namespace annoseed::finder
