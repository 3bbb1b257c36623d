#include "finder/conditions/spacing.hpp"

#include <algorithm>
#include <cmath>

#include "data/placement.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/generator/placing.hpp"
#include "io/text.hpp"

namespace annoseed::finder {
namespace {

Spacing parse_spacing(const data::Game& game, Closeness closeness, const Equation& equation) {
  const std::vector<std::string_view> names = io::split(equation.left, ",;");
  if (names.size() != 2) throw io::RequestError("place.spacing_form"_msg(most_tiles_apart));
  const auto [first_world, first] = data::parse_qualified_name(io::trim(names[0]));
  const auto [second_world, second] = data::parse_qualified_name(io::trim(names[1]));
  const data::World world = first_world.value_or(data::home_world);
  if (second_world.value_or(world) != world) throw io::RequestError("place.two_worlds"_msg());
  return {closeness, world, parse_subject(game, world, io::trim(first)), parse_subject(game, world, io::trim(second)),
          static_cast<int>(equation.number)};
}

/// Where one end of a distance is.
struct End {
  data::Point centre;  // of its slot, which also tells it from another
  data::Point place;   // after its move
};

std::vector<End> unmoved(const Centres& centres) {
  std::vector<End> ends;
  for (const data::Point centre : centres) ends.push_back({centre, centre});
  return ends;
}

std::vector<End> ends_in(const Subject& subject, const data::WorldLayout& layout) {
  if (const std::optional<Centres> fixed = subject.fixed_centres(*layout.map_template)) return unmoved(*fixed);
  std::vector<End> ends;
  for (const data::PlacedIsland& placed : layout.islands) {
    if (!subject.islands.contains(placed.island) || !placed.is_reachable()) continue;
    ends.push_back({data::centre(placed.slot), data::centre(placed)});
  }
  return ends;
}

/// Gives the squared distance of the closest two that are not one and the same, where there are such two. Along each
/// axis they count as `leeway` farther apart.
std::optional<std::int64_t> closest_squared(const std::vector<End>& first, const std::vector<End>& second, int leeway) {
  std::optional<std::int64_t> closest;
  for (const End& a : first) {
    for (const End& b : second) {
      const std::int64_t squared = squared_gap(a.place, b.place, leeway);
      if (a.centre != b.centre) closest = std::min(closest.value_or(squared), squared);
    }
  }
  return closest;
}

bool is_met(const Spacing& spacing, std::optional<std::int64_t> closest) {
  const std::int64_t asked = std::int64_t{spacing.tiles} * spacing.tiles;
  return spacing.closeness == Closeness::Near ? closest && *closest <= asked : !closest || *closest >= asked;
}

int moving_ends(const Spacing& spacing) {
  const auto moves = [](const Subject& end) {
    return std::ranges::any_of(end.islands, [](const data::Island* island) { return may_move(*island); }) ? 1 : 0;
  };
  return moves(spacing.first) + moves(spacing.second);
}

/// Gives the most that moves can do for the condition along an axis.
int leeway_on(const Spacing& spacing, const Setup& setup, const data::MapTemplate& map) {
  if (!setup.worlds[spacing.world].has_masks(map)) return 0;
  return moving_ends(spacing) * (spacing.closeness == Closeness::Near ? -farthest_move : farthest_move);
}

/// Such an island may be there twice, which no test of one slot can follow.
bool has_fixed_pool_island(const Spacing& spacing, const Setup& setup) {
  const WorldSetup& world = setup.worlds[spacing.world];
  return world.fixes(spacing.first.islands) || world.fixes(spacing.second.islands);
}

/// Each end of `spacing` is one family, one character or something fixed.
SlotTest slot_test(const Spacing& spacing, const data::MapTemplate& map, int leeway) {
  // A distance has no direction, so an end that the seed places can always go first.
  const auto [one, other] = spacing.first.fixed_centres(map) ? std::pair(&spacing.second, &spacing.first)
                                                             : std::pair(&spacing.first, &spacing.second);
  const std::optional<Centres> a = one->fixed_centres(map);
  const std::optional<Centres> b = other->fixed_centres(map);
  const Spacing asked{.closeness = spacing.closeness, .tiles = spacing.tiles};
  const auto holds_for = [asked, a, b, leeway](const data::Slot* of_one, const data::Slot* of_other) {
    const auto centres = [](const data::Slot* slot) { return slot == nullptr ? Centres{} : Centres{centre(*slot)}; };
    return is_met(
        asked, closest_squared(unmoved(a.value_or(centres(of_one))), unmoved(b.value_or(centres(of_other))), leeway));
  };
  return {a ? IslandSet{} : one->islands, b ? IslandSet{} : other->islands, holds_for};
}

}  // namespace

Conditions parse_spacings(const data::Game& game, Closeness closeness, std::string_view text) {
  return as_field({data::word(closeness), std::string(text)}, [&] {
    Conditions spacings;
    for (const Equation& equation : parse_equations(text, most_tiles_apart)) {
      spacings.emplace_back(parse_spacing(game, closeness, equation));
    }
    if (spacings.empty()) throw io::RequestError("place.spacing_form"_msg(most_tiles_apart));
    return spacings;
  });
}

std::vector<ConditionField> Spacing::fields() {
  const auto field = [](Closeness asked, const io::Message& help) {
    return ConditionField{
        data::word(asked), ConditionField::Form::Text, "A,B=TILES", help,
        [=](const Vocabulary& known, std::string_view text) { return parse_spacings(known.game, asked, text); }};
  };
  return {field(Closeness::Near, "help.near"_msg()), field(Closeness::Far, "help.far"_msg())};
}

io::Field Spacing::source() const {
  return {data::word(closeness), io::concat(data::qualified_name(world, first.name), ",", second.name, "=", tiles)};
}

bool Spacing::holds(LazyWorlds& worlds) const {
  const data::WorldLayout& layout = moving_ends(*this) > 0 ? worlds.moved(world) : worlds.layout(world);
  return is_met(*this, closest_squared(ends_in(first, layout), ends_in(second, layout), 0));
}

Evidence Spacing::evidence(const data::Layout& layout) const {
  Evidence closest{.tiles = tiles};
  std::optional<std::int64_t> least;
  for (const End& a : ends_in(first, layout.worlds[world])) {
    for (const End& b : ends_in(second, layout.worlds[world])) {
      const std::optional<std::int64_t> squared = closest_squared({a}, {b}, 0);
      if (!squared || (least && least <= squared)) continue;
      least = squared;
      closest = {{a.place, b.place}, {a.place}, tiles};
    }
  }
  return closest;
}

std::optional<io::Message> Spacing::dead_end(const Conditions& all, const Setup& setup) const {
  if (has_fixed_pool_island(*this, setup)) return std::nullopt;
  const bool is_near = closeness == Closeness::Near;
  const std::vector<Clause> clauses = implied_clauses(all, setup);
  std::set<std::int64_t> squares;  // of the distances that can come about
  bool has_first = false;
  bool has_second = false;
  for (const Room& room : rooms_of(setup, world)) {
    const std::vector<Centres> firsts = room.ways(first, all);
    const std::vector<Centres> seconds = room.ways(second, all);
    has_first |= !firsts.empty();
    has_second |= !seconds.empty();
    // One island cannot lie apart from itself, and two cannot share a slot.
    const bool both_are_drawn = !first.fixed_centres(room.map()) && !second.fixed_centres(room.map());
    const bool may_be_one_thing = both_are_drawn && overlap(first.islands, second.islands);
    const bool are_two_there = !may_be_one_thing && !firsts.empty() && !seconds.empty() &&
                               room.is_surely_there(first, clauses) && room.is_surely_there(second, clauses);
    if (!is_near && !are_two_there) return std::nullopt;
    if (may_be_one_thing && are_same_island(first.islands, second.islands)) continue;
    for (const Centres& a : firsts) {
      for (const Centres& b : seconds) {
        if (both_are_drawn && a == b) continue;
        const auto squared = closest_squared(unmoved(a), unmoved(b), leeway_on(*this, setup, room.map()));
        if (is_met(*this, squared)) return std::nullopt;
        if (squared) squares.insert(*squared);
      }
    }
  }
  if (!has_first || !has_second) {
    return never_there(source(), has_first ? second : first, setup, world);
  }
  if (squares.empty()) return "place.one_thing"_msg(source());
  const double distance = std::sqrt(static_cast<double>(is_near ? *squares.begin() : *squares.rbegin()));
  const std::int64_t figure = std::llround(is_near ? std::ceil(distance) : std::floor(distance));
  const io::Message place = where(setup, world);
  if (first.is_starters && second.is_starters) {
    return "place.starters_apart"_msg(source(), place, closeness, figure);
  }
  const auto name = [](const Subject& subject) { return "place.subject"_msg(subject.is_starters, subject.name); };
  return "place.apart"_msg(source(), place, name(first), name(second), closeness, figure);
}

Implications Spacing::implies(const Setup& setup) const {
  Implications implied;
  if (closeness == Closeness::Near) {
    for (const Subject* end : {&first, &second}) end->require(Demand::Want, world, source(), implied);
  }
  // A kernel tests each pair of families by itself, so with many pairs it is quicker to test the best seeds late.
  constexpr std::size_t most_pairs = 32;
  const std::vector<Subject> firsts = first.families(setup.worlds[world]);
  const std::vector<Subject> seconds = second.families(setup.worlds[world]);
  implied.are_sufficient = !has_fixed_pool_island(*this, setup) && firsts.size() * seconds.size() <= most_pairs;
  if (!implied.are_sufficient) return implied;
  for (const data::MapTemplate* map : setup.worlds[world].templates) {
    // Some pair must be near, but every pair must be far.
    std::vector<AnyOf>& tests = implied.slot_tests[map];
    if (closeness == Closeness::Near) tests.emplace_back();
    for (const Subject& a : firsts) {
      for (const Subject& b : seconds) {
        const Spacing pair{closeness, world, a, b, tiles};
        const int leeway = leeway_on(pair, setup, *map);
        implied.are_sufficient &= leeway == 0;
        (closeness == Closeness::Near ? tests.back() : tests.emplace_back()).push_back(slot_test(pair, *map, leeway));
      }
    }
  }
  return implied;
}

std::optional<std::string> Spacing::bytes(const Setup& setup) const {
  ConditionBytes out(data::word(closeness), setup);
  first.write(world, setup, out);
  second.write(world, setup, out);
  out.number(tiles);
  if (moving_ends(*this) > 0) out.ground(setup, world);
  return out.finish();
}

}  // namespace annoseed::finder
