#include "api/request/scoring.hpp"

#include <algorithm>
#include <cmath>

#include "io/error.hpp"

namespace annoseed::api {
namespace {

constexpr std::int64_t largest_worth = 1'000'000'000;  // Times a million units and all slots, it still fits 64 bits.
constexpr std::int64_t largest_weight = 1000;

struct Assignment {
  std::string name;
  double value = 0;
};

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Splits a list at its commas, but not at those inside numbers. No item is only digits, so digits after a comma belong
/// to the number before it.
std::vector<std::string> items_with_commas_in_numbers(const Values& values, const std::string& field) {
  const std::string typed = io::join(values.repetitions(field), " ");
  std::vector<std::string> items;
  for (const std::string& item : values.list(field)) {
    const std::string number = items.empty() ? "" : items.back().substr(items.back().find('=') + 1);
    if (is_digits(item) && !number.empty() && typed.find(io::concat(number, ',', item)) != std::string::npos) {
      items.back() += ',' + item;
    } else {
      items.push_back(item);
    }
  }
  return items;
}

/// What the items of `score` or of `weight` may be.
struct AssignmentRules {
  std::string field;
  std::string_view example;
  std::int64_t limit = 0;
  std::string_view thousands_marks;  // A weight is too small for anyone to mean 1500 by "1.500".
};

/// "35.000" is thirty-five in one language and thirty-five thousand in another.
void refuse_ambiguous_mark(const std::string& item, const AssignmentRules& rules) {
  const std::size_t mark = item.find_last_of(rules.thousands_marks);
  if (mark == std::string::npos || mark + 4 != item.size()) return;
  const std::string before = item.substr(0, mark);
  const std::string after = item.substr(mark + 1);
  const std::string_view whole_part = io::trim(std::string_view(before).substr(before.find('=') + 1), "+-");
  if (!is_digits(whole_part) || whole_part.starts_with('0') || !is_digits(after)) return;
  // The advice must not be ambiguous itself, so it has fewer or more than three decimals.
  std::string decimals = after.substr(0, after.find_last_not_of('0') + 1);
  if (decimals.size() == 3) decimals += '0';
  const std::string as_decimal = decimals.empty() ? before : before + '.' + decimals;
  const std::size_t number = item.find('=') + 1;
  throw io::RequestError("scoring.ambiguous_mark"_msg(item.substr(number), (before + after).substr(number),
                                                      as_decimal.substr(number), item.substr(0, number - 1))
                             .about(rules.field));
}

std::vector<Assignment> assignments(const Values& values, const AssignmentRules& rules, const Context& context) {
  std::vector<Assignment> list;
  for (const std::string& typed : items_with_commas_in_numbers(values, rules.field)) {
    refuse_ambiguous_mark(typed, rules);
    std::string item = typed;
    std::ranges::replace(item, ',', '.');
    const auto parts = io::split(item, "=");
    const auto value =
        parts.size() == 2 ? io::parse_number<double>(parts[1].substr(parts[1].starts_with('+') ? 1 : 0)) : std::nullopt;
    if (!value || !(std::abs(*value) <= static_cast<double>(rules.limit))) {
      throw io::RequestError("scoring.bad_item"_msg(rules.example, rules.limit, typed).about(rules.field));
    }
    if (item != typed) context.note("scoring.decimal_comma"_msg(typed, item).about(rules.field));
    list.push_back({std::string(parts[0]), *value});
  }
  return list;
}

void set_weight(const Assignment& weight, finder::Scoring& scoring) {
  if (const auto world = data::from_word<data::World>(weight.name)) {
    scoring.world_weights[*world] = weight.value;
  } else if (const auto size = data::from_word<data::Size>(weight.name)) {
    scoring.size_weights[*size] = weight.value;
  } else if (const auto measure = data::from_word<finder::Measure>(weight.name)) {
    scoring.measure_weights[*measure] = weight.value;
  } else {
    std::vector<std::string> names = data::choices<data::World>();
    for (const std::string& name : data::choices<data::Size>()) names.push_back(name);
    for (const std::string& name : data::choices<finder::Measure>()) names.push_back(name);
    throw io::RequestError("scoring.unknown_weight"_msg(names, weight.name).about("weight"));
  }
}

void check_worths(const finder::Scoring& scoring, const data::Game& game) {
  for (const data::World world : data::all<data::World>()) {
    for (const data::Island& island : game.islands) {
      if (island.region != region_of(world) || std::abs(scoring.points(world, island)) <= largest_worth) continue;
      throw io::RequestError("scoring.too_large"_msg(qualified_name(world, island.name), largest_worth).about("score"));
    }
  }
}

/// With as few decimals as it needs.
io::Decimal factor(double value) {
  const std::string digits = io::with_decimals(value, 6);
  return {value, static_cast<int>(digits.find_last_not_of('0') - digits.find('.'))};
}

}  // namespace

std::vector<finder::Selection> read_selections(const data::Game& game, const std::string& field,
                                               std::string_view text) {
  try {
    return finder::select_islands(game, text);
  } catch (const io::RequestError& error) {
    throw io::RequestError(io::at(io::Field{field}, error.message()).about(field));
  }
}

finder::Scoring read_scoring(const Values& values, const data::Game& game, const Context& context) {
  finder::Scoring scoring;
  for (const auto& [name, value] : assignments(values, {"score", "L4=35000", largest_worth, ".,"}, context)) {
    for (const finder::Selection& selection : read_selections(game, "score", name)) {
      for (const data::Island* island : selection.islands) scoring.values[selection.world][island] = value;
    }
  }
  for (const Assignment& weight : assignments(values, {"weight", "new=0.5", largest_weight, ","}, context))
    set_weight(weight, scoring);
  check_worths(scoring, game);
  return scoring;
}

void note_unmeasured(finder::Measure measure, const std::vector<data::World>& worlds, const finder::Setup& setup,
                     const std::string& field, const Context& context) {
  std::vector<std::string> all_unknown;
  for (const data::World world : worlds) {
    const std::vector<std::string> unknown = unmeasured_islands(measure, setup, world);
    if (!unknown.empty() && unknown.size() == setup.worlds[world].pool.size()) {
      throw io::RequestError(io::at(io::Field{field}, lack_of(measure, {unknown[0]})).about(field));
    }
    all_unknown.insert(all_unknown.end(), unknown.begin(), unknown.end());
  }
  if (!all_unknown.empty()) context.note("measure.counts_as_0"_msg(lack_of(measure, all_unknown)).about(field));
}

void note_unmeasured(const finder::Scoring& scoring, const finder::Setup& setup, const Context& context) {
  std::vector<data::World> worlds = setup.present_worlds();
  std::erase_if(worlds, [&](data::World world) { return scoring.world_weights[world] == 0; });
  for (const finder::Measure measure : data::all<finder::Measure>()) {
    if (scoring.measure_weights[measure] != 0) note_unmeasured(measure, worlds, setup, "weight", context);
  }
}

io::Message score_recipe(const finder::Scoring& scoring, const finder::Setup& setup) {
  std::vector<io::Message> terms;
  std::vector<io::Message> twists;
  std::size_t own_values = 0;
  for (const data::World world : setup.present_worlds()) {
    const double weight = scoring.world_weights[world];
    if (weight == 0 && !data::world_facts[world].is_usual) continue;
    terms.push_back("scoring.term"_msg(weight == 1, factor(weight), "world.short"_msg(world)));
    own_values += scoring.values[world].size();
  }
  for (const data::Size size : data::all<data::Size>()) {
    const double weight = scoring.size_weights[size];
    if (weight != 1) twists.push_back("scoring.size_weight"_msg(size, factor(weight)));
  }
  for (const finder::Measure measure : data::all<finder::Measure>()) {
    const double weight = scoring.measure_weights[measure];
    if (weight != finder::Scoring().measure_weights[measure])
      twists.push_back("scoring.measure_weight"_msg(measure, factor(weight)));
  }
  if (own_values > 0) twists.push_back("scoring.own_values"_msg(own_values));
  return "scoring.recipe"_msg(terms, twists);
}

}  // namespace annoseed::api
