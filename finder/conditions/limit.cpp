#include "finder/conditions/limit.hpp"

#include "finder/conditions/condition.hpp"
#include "finder/conditions/fillings.hpp"
#include "io/text.hpp"

namespace annoseed::finder {

namespace {

Count parse_count(const data::Game& game, Bound bound, const Equation& equation) {
  const bool is_one_word = equation.left.find('/') == std::string::npos;
  try {
    const std::vector<Selection> selections = select_islands(game, equation.left);
    const std::string name = selections.size() == 1 ? selections[0].name : "rivers";
    return {bound, selections, equation.number, {data::word(bound), io::concat(name, '=', equation.number)}};
  } catch (const io::RequestError&) {
    if (!is_one_word) throw;
    throw io::RequestError(
        "limit.unknown_measure"_msg(data::parse_qualified_name(equation.left).name, data::choices<Measure>()));
  }
}

}  // namespace

Conditions parse_limits(const data::Game& game, Bound bound, std::string_view text) {
  constexpr std::int64_t largest_amount = 1'000'000'000;
  return as_field({data::word(bound), std::string(text)}, [&] {
    Conditions limits;
    for (const Equation& equation : parse_equations(text, largest_amount)) {
      const auto [world, name] = equation.left.find('/') == std::string::npos
                                     ? data::parse_qualified_name(equation.left)
                                     : data::QualifiedName{};
      const std::optional<Measure> measure = data::from_word<Measure>(io::trim(name));
      limits.push_back(measure ? Condition(Limit{bound, *measure, world, equation.number})
                               : Condition(parse_count(game, bound, equation)));
    }
    if (limits.empty()) throw io::RequestError("limit.form"_msg(largest_amount));
    return limits;
  });
}

std::vector<ConditionField> Limit::fields() {
  const auto field = [](Bound asked, const io::Message& help) {
    return ConditionField{
        data::word(asked), ConditionField::Form::Text, "WHAT=N", help,
        [=](const Vocabulary& known, std::string_view text) { return parse_limits(known.game, asked, text); }};
  };
  return {field(Bound::Min, "help.min"_msg(data::choices<Measure>())), field(Bound::Max, "help.max"_msg())};
}

io::Field Limit::source() const {
  return {data::word(bound), io::concat(world ? word(*world) + ":" : "", data::word(measure), "=", amount)};
}

int Limit::share_of(data::World where, const data::Island& island) const {
  return covers(where) && !island.is_character() ? amount_of(measure, island).value_or(0) : 0;
}

bool Limit::holds(LazyWorlds& worlds) const {
  std::int64_t sum = 0;
  for (const data::World each : data::all<data::World>()) {
    for (const data::PlacedIsland& placed : worlds.layout(each).islands) {
      if (placed.is_reachable()) sum += share_of(each, *placed.island);
    }
  }
  return allows(bound, amount, sum);
}

std::optional<io::Message> Limit::dead_end(const Conditions& all, const Setup& setup) const {
  for (const data::World each : data::all<data::World>()) {
    if (!covers(each)) continue;
    // An unknown figure counts as 0, which can only cost a lower bound some hits, but would make an upper one lie.
    const std::vector<std::string> unknown = unmeasured_islands(measure, setup, each);
    if (unknown.empty()) continue;
    if (unknown.size() == setup.worlds[each].pool.size()) return io::at(source(), lack_of(measure, {unknown[0]}));
    if (bound == Bound::Max) return io::at(source(), lack_of(measure, unknown));
  }
  for (const Limit& other : of_kind<Limit>(all)) {
    if (other.measure == measure && other.world == world && other.bound != bound &&
        !allows(other.bound, other.amount, amount)) {
      return "dead_end.contradiction"_msg(source(), other.source(), false);
    }
  }
  const AmountRange range = amount_range(setup, rules_for(all, setup), std::bind_front(&Limit::share_of, this));
  const AmountRange fixed = fixed_amount(setup, std::bind_front(&Limit::share_of, this));
  const std::int64_t best = bound == Bound::Min ? range.most + fixed.most : range.least + fixed.least;
  if (allows(bound, amount, best)) return std::nullopt;
  return "limit.out_of_reach"_msg(source(), bound, best);
}

Implications Limit::implies(const Setup& setup) const {
  const int sign = bound == Bound::Min ? 1 : -1;
  const auto value = [*this, sign](data::World where, const data::Island& island) {
    return sign * share_of(where, island);
  };
  const AmountRange fixed = fixed_amount(setup, value);
  return {.sum = SumBound{value, sign * amount - fixed.most}, .are_sufficient = fixed.least == fixed.most};
}

std::optional<std::string> Limit::bytes(const Setup& setup) const {
  ConditionBytes out(data::word(bound), setup);
  out.number(amount);
  for (const data::World each : data::all<data::World>()) {
    for (const PoolIsland& entry : setup.worlds[each].pool) out.number(share_of(each, *entry.island));
    out.fixed_pool_islands(setup.worlds[each]);
    for (const data::MapTemplate* map : setup.worlds[each].templates) {
      for (const data::PlacedIsland& placed : setup.worlds[each].fixed_on(*map))
        out.number(share_of(each, *placed.island));
    }
  }
  return out.finish();
}

}  // namespace annoseed::finder
