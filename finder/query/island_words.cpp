#include "finder/query/island_words.hpp"

#include <algorithm>

#include "io/error.hpp"

namespace annoseed::finder {
namespace {

template <typename Predicate>
IslandSet islands_where(const data::Game& game, data::World world, const Predicate& matches) {
  IslandSet islands;
  for (const data::Island& island : game.islands) {
    if (island.region == region_of(world) && !island.is_character() && matches(island)) islands.insert(&island);
  }
  return islands;
}

Selection select_rivers(const data::Game& game, data::World world) {
  return {world, islands_where(game, world, [](const data::Island& island) { return island.river; }),
          word(world) + ":rivers", true};
}

Selection select_by_name(const data::Game& game, data::World world, std::string_view name) {
  const bool with_twins = name.ends_with('*');
  name.remove_suffix(with_twins ? 1 : 0);
  const IslandSet named = islands_where(
      game, world, [&](const data::Island& island) { return io::equal_ignoring_case(island.name, name); });
  if (named.empty()) {
    std::vector<std::string> names;
    for (const data::Island* island : islands_where(game, world, [](const data::Island&) { return true; })) {
      names.push_back(island->name);
    }
    if (names.empty()) throw io::RequestError("setup.world_unknown"_msg(title(world)));
    throw io::RequestError("query.no_such_island"_msg(name, "place.in_world"_msg(world), names));
  }
  const data::Island& island = **named.begin();
  if (!with_twins) return {world, named, qualified_name(world, island.name)};
  return {world, islands_where(game, world, [&](const data::Island& twin) { return twin.family() == island.family(); }),
          qualified_name(world, island.name + "*")};
}

/// Reads one member of a choice: an island's name, a size, or `any`.
Selection select_member(const data::Game& game, data::World world, std::string_view name) {
  const std::optional<data::Size> size = data::from_word<data::Size>(name);
  if (!size && !io::equal_ignoring_case(name, "any")) return select_by_name(game, world, name);
  const IslandSet islands =
      islands_where(game, world, [&](const data::Island& island) { return island.size == size.value_or(island.size); });
  if (islands.empty()) throw io::RequestError("query.none_of_size"_msg(name, "place.in_world"_msg(world)));
  return {world, islands, qualified_name(world, io::to_lower(name)), false, islands};
}

Selection select_choice(const data::Game& game, data::World world, std::string_view text) {
  Selection choice{world};
  IslandSet by_name;
  std::vector<std::string> names;
  for (const std::string_view name : io::split(text, "/")) {
    const Selection member = select_member(game, world, io::trim(name));
    choice.islands.insert(member.islands.begin(), member.islands.end());
    (member.by_size.empty() ? by_name : choice.by_size).insert(member.islands.begin(), member.islands.end());
    names.emplace_back(data::parse_qualified_name(member.name).name);
  }
  for (const data::Island* island : by_name) choice.by_size.erase(island);
  choice.name = qualified_name(world, io::join(names, "/"));
  return choice;
}

}  // namespace

bool is_one_family(const IslandSet& islands) {
  return std::ranges::all_of(islands,
                             [&](const data::Island* each) { return each->family() == (*islands.begin())->family(); });
}

std::vector<Selection> select_islands(const data::Game& game, std::string_view text) {
  if (text.find(':', text.find('/')) != std::string_view::npos) throw io::RequestError("query.one_prefix"_msg(text));
  const auto [named_world, name] = data::parse_qualified_name(text);
  if (!io::equal_ignoring_case(name, "rivers"))
    return {select_choice(game, named_world.value_or(data::home_world), name)};
  std::vector<Selection> selections;
  for (const data::World world : data::all<data::World>()) {
    if (named_world ? named_world == world : data::usual_worlds.contains(world))
      selections.push_back(select_rivers(game, world));
  }
  return selections;
}

}  // namespace annoseed::finder
