#include "finder/conditions/resource_words.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <set>
#include <string>
#include <utility>

#include "data/pack/pack.hpp"
#include "data/resource_names.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/query/island_words.hpp"
#include "io/catalogue.hpp"
#include "io/error.hpp"

namespace annoseed::finder {
namespace {

using data::Guid;
using data::ResourceKind;

/// Without regard to case, blanks, hyphens and accents, and with umlauts as a foreign keyboard types them.
std::string folded(std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> spellings[]{
      {"äÄ", "ae"}, {"öÖ", "oe"},      {"üÜ", "ue"},  {"ß", "ss"}, {"œŒ", "oe"}, {"àâÀÂ", "a"},
      {"çÇ", "c"},  {"éèêëÉÈÊË", "e"}, {"îïÎÏ", "i"}, {"ôÔ", "o"}, {"ùûÙÛ", "u"}};
  std::string text;
  while (!name.empty()) {
    const bool is_accented = name.starts_with('\xC3') || name.starts_with('\xC5');  // Each of these has two bytes.
    const std::string_view letter = name.substr(0, is_accented ? 2 : 1);
    name.remove_prefix(letter.size());
    const auto has_it = [&](const auto& each) { return each.first.find(letter) != std::string_view::npos; };
    const auto* const spelling = is_accented ? std::ranges::find_if(spellings, has_it) : std::end(spellings);
    if (spelling != std::end(spellings)) {
      text += spelling->second;
    } else if (letter != " " && letter != "-" && letter != "_") {
      text += letter;
    }
  }
  if (text.find("’") != std::string::npos) boost::replace_all(text, "’", "'");
  return io::to_lower(text);
}

struct Naming {
  Guid guid = 0;
  std::string folded_name;
  bool comes_first = false;  // A part is sought among these first, so a new language cannot make one ambiguous.
};

/// Our names for the resources, and the game's.
std::vector<Naming> namings_of(const std::vector<Guid>& guids, const data::ResourceRules& rules) {
  std::vector<Naming> namings;
  for (const Guid guid : guids) {
    const auto add = [&](std::string_view code, std::string_view name) {
      namings.push_back({guid, folded(name), code == "en" || code == "de"});
    };
    const auto add_the_games = [&](const data::ResourceRules& source, bool is_own) {
      const auto in_game = std::ranges::find(source.names, guid, &data::ResourceName::guid);
      if (in_game == source.names.end()) return;
      for (const auto& [code, text] : in_game->texts) add(is_own ? code : "", text);
    };
    add_the_games(rules, true);
    const data::KnownResource* known = data::known_resource(guid);
    if (known == nullptr) continue;
    add_the_games(data::builtin_pack().game().resources.value(), false);  // An older pack has fewer languages.
    add("en", known->word);
    for (const io::Language language : io::languages()) {
      for (const io::Message& names : {"resource.name"_msg(known->word), "resource.other_names"_msg(known->word)}) {
        for (const std::string& name : words_of(names, language)) add(catalogue_of(language).code, name);
      }
    }
  }
  return namings;
}

bool is_whole_name(const std::string& folded_name) {
  return std::ranges::any_of(data::known_resources(), [&](const data::KnownResource& known) {
    return std::ranges::count(io::words_in_every_language("resource.name"_msg(known.word)), folded_name, folded) > 0;
  });
}

/// On any settings.
std::vector<Guid> resources_of_world(const data::ResourceRules& rules, data::World world, ResourceKind kind) {
  std::set<Guid> guids;
  for (const data::ResourceSet& set : rules.sets[kind]) {
    if (set.region == region_of(world)) guids.insert(set.resources.begin(), set.resources.end());
  }
  guids.erase(0);
  return {guids.begin(), guids.end()};
}

/// Those of that whole name in any language, or else those with it in theirs.
std::vector<Guid> resources_called(std::string_view text, const std::vector<Guid>& candidates,
                                   const data::ResourceRules& rules) {
  const std::string wanted = folded(text);
  if (wanted.empty()) return {};
  if (const auto guid = io::parse_number<Guid>(text); guid && std::ranges::count(candidates, *guid) > 0) return {*guid};
  const std::vector<Naming> namings = namings_of(candidates, rules);
  const auto those = [&](const auto& fits) {
    std::vector<Guid> guids;
    for (const Naming& naming : namings) {
      if (fits(naming) && std::ranges::count(guids, naming.guid) == 0) guids.push_back(naming.guid);
    }
    return guids;
  };
  const auto has_part = [&](const Naming& naming) { return naming.folded_name.find(wanted) != std::string::npos; };
  std::vector<Guid> found = those([&](const Naming& naming) { return naming.folded_name == wanted; });
  if (!found.empty()) return found;
  found = those([&](const Naming& naming) { return naming.comes_first && has_part(naming); });
  if (found.empty()) found = those(has_part);
  // "fer" is in every "Fertility", but means iron.
  if (found.size() > 1 && is_whole_name(wanted)) found.clear();
  return found;
}

Guid select_resource(const data::Game& game, const ResourceClause& clause, std::string_view text) {
  const data::ResourceRules& rules = game.resources.value();
  const auto matches = [&](data::World world, ResourceKind kind) {
    return resources_called(text, resources_of_world(rules, world, kind), rules);
  };
  const std::vector<Guid> found = matches(clause.world, clause.kind);
  if (found.size() == 1) return found[0];
  if (!found.empty()) throw io::RequestError("resources.ambiguous"_msg(text, resource_names(game, found)));

  for (const data::World world : data::all<data::World>()) {
    if (matches(world, clause.kind).size() != 1) continue;
    throw io::RequestError(
        "resources.other_world"_msg(text, title(clause.world), title(world), qualified_name(world, "starter")));
  }
  const auto other_kind = clause.kind == ResourceKind::Fertility ? ResourceKind::Deposit : ResourceKind::Fertility;
  if (matches(clause.world, other_kind).size() == 1) {
    throw io::RequestError("resources.other_kind"_msg(text, other_kind, io::Field{std::string(field_of(other_kind))}));
  }
  throw io::RequestError("resources.unknown"_msg(
      text, clause.kind, resource_names(game, resources_of_world(rules, clause.world, clause.kind))));
}

ResourceClause select_holder(const data::Game& game, ResourceKind kind, std::string_view text) {
  const data::QualifiedName qualified = data::parse_qualified_name(text);
  const data::World world = qualified.world.value_or(data::home_world);
  const std::string name = io::to_lower(qualified.name);
  if (name == "starter") return {kind, world, Holder::SomeStarter, {}, {}, qualified_name(world, name)};
  if (name == "starters") return {kind, world, Holder::AllStarters, {}, {}, qualified_name(world, name)};
  Selection selection = select_islands(game, text).front();
  if (selection.is_rivers) throw io::RequestError("resources.not_a_holder"_msg(text));
  return {kind,
          world,
          Holder::Island,
          std::move(selection.islands),
          {},
          std::move(selection.name),
          {std::nullopt},
          {},
          std::move(selection.by_size)};
}

std::vector<std::string_view> list_items(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> items;
  for (const std::string_view part : io::split(text, separators)) {
    if (!io::trim(part).empty()) items.push_back(io::trim(part));
  }
  return items;
}

/// `item` is a resource's name. A deposit's may have an amount after it: "oil:12".
void add_resource(const data::Game& game, std::string_view item, ResourceClause& clause) {
  constexpr int most_deposits = 1000;
  const std::size_t colon = item.find(':');
  const Guid guid = select_resource(game, clause, io::trim(item.substr(0, colon)));
  if (std::ranges::count(clause.resources, guid) == 0) clause.resources.push_back(guid);
  if (colon == std::string_view::npos) return;
  const int amount = io::parse_number<int>(io::trim(item.substr(colon + 1))).value_or(0);
  if (clause.kind != ResourceKind::Deposit || amount < 1 || amount > most_deposits)
    throw io::RequestError("resources.bad_amount"_msg(item, most_deposits));
  if (amount > clause.amount_of(guid)) clause.amounts[guid] = amount;
}

ResourceClause read_resource_clause(const data::Game& game, ResourceKind kind, std::string_view text) {
  const std::vector<std::string_view> sides = io::split(text, "=");
  if (sides.size() != 2 || io::trim(sides[0]).empty() || list_items(sides[1], ",;+").empty()) {
    throw io::RequestError("resources.form"_msg(text, kind));
  }
  ResourceClause clause = select_holder(game, kind, io::trim(sides[0]));
  if (const auto lack = lacks_resources(game, clause.world)) throw io::RequestError(*lack);
  for (const std::string_view item : list_items(sides[1], ",;+")) add_resource(game, item, clause);
  return clause;
}

/// The result is nothing where the text is neither a number in range nor the word for the prediction.
std::optional<data::DrawCount> to_extra_draws(std::string_view text) {
  if (io::equal_ignoring_case(io::trim(text), "predicted")) return std::make_optional<data::DrawCount>();
  const std::optional<int> count = io::parse_number<int>(io::trim(text));
  if (!count || *count < -most_extra_draws || *count > most_extra_draws) return std::nullopt;
  return std::make_optional(count);
}

}  // namespace

ResourceClause parse_resource_clause(const data::Game& game, ResourceKind kind, std::string_view text) {
  try {
    return read_resource_clause(game, kind, text);
  } catch (const io::RequestError& error) {
    throw io::RequestError(io::at(io::Field{std::string(field_of(kind))}, error.message()).about(field_of(kind)));
  }
}

Reach parse_reach(const data::Game& game, std::string_view text) {
  return as_field({"reach"}, [&] {
    const std::size_t colon = text.find(':', text.find('='));
    const std::vector<Equation> head = parse_equations(text.substr(0, colon), most_tiles_apart);
    const auto items = list_items(colon == std::string_view::npos ? "" : text.substr(colon + 1), ",;+");
    if (head.size() != 1 || items.empty()) throw io::RequestError("reach.form"_msg(text, most_tiles_apart));
    Reach reach{select_holder(game, ResourceKind::Fertility, head[0].left),
                select_holder(game, ResourceKind::Deposit, head[0].left), static_cast<int>(head[0].number)};
    const data::World world = reach.fertilities.world;
    if (const auto lack = lacks_resources(game, world)) throw io::RequestError(*lack);
    const data::ResourceRules& rules = game.resources.value();
    std::vector<Guid> all = resources_of_world(rules, world, ResourceKind::Fertility);
    const std::vector<Guid> deposits = resources_of_world(rules, world, ResourceKind::Deposit);
    all.insert(all.end(), deposits.begin(), deposits.end());
    for (const std::string_view item : items) {
      const std::string_view name = io::trim(item.substr(0, item.find(':')));
      const std::vector<Guid> found = resources_called(name, all, rules);
      if (found.empty()) throw io::RequestError("reach.unknown"_msg(name, resource_names(game, all)));
      if (found.size() > 1) throw io::RequestError("resources.ambiguous"_msg(name, resource_names(game, found)));
      add_resource(game, item, std::ranges::count(deposits, found[0]) > 0 ? reach.deposits : reach.fertilities);
    }
    return reach;
  });
}

std::vector<data::DrawCount> parse_extra_draws(std::string_view text) {
  const auto refusal = [&] {
    return io::RequestError("resources.extra_draws"_msg(text, most_extra_draws).about("extra-draws"));
  };
  std::set<data::DrawCount> counts;
  for (const std::string_view item : list_items(text, ",; ")) {
    const std::optional<data::DrawCount> count = to_extra_draws(item);
    if (!count) throw refusal();
    counts.insert(*count);
  }
  if (counts.empty()) throw refusal();
  std::vector<data::DrawCount> list(counts.begin(), counts.end());
  std::ranges::stable_partition(list, [](data::DrawCount count) { return count.has_value(); });
  return list;
}

data::ExtraDraws parse_extra_draws_by_world(std::string_view text) {
  const auto refusal = [&] {
    return io::RequestError("resources.extra_draws_by_world"_msg(text, most_extra_draws, data::choices<data::World>())
                                .about("extra-draws"));
  };
  data::ExtraDraws counts;
  if (const std::optional<data::DrawCount> count = to_extra_draws(text)) {
    counts.items.fill(*count);
    return counts;
  }
  data::EnumSet<data::World> named;
  for (const std::string_view item : list_items(text, ",;")) {
    const std::vector<std::string_view> sides = io::split(item, "=");
    const std::optional<data::World> world = data::from_word<data::World>(io::trim(sides.front()));
    const std::optional<data::DrawCount> count = to_extra_draws(sides.back());
    if (sides.size() != 2 || !world || !count || named.contains(*world)) throw refusal();
    named.insert(*world);
    counts[*world] = *count;
  }
  if (named.empty()) throw refusal();
  return counts;
}

}  // namespace annoseed::finder
