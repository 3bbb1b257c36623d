#include "data/worlds.hpp"

#include "io/error.hpp"

namespace annoseed::data {

io::Message title(World world) { return "world.title"_msg(world); }

bool is_usual(Region region) {
  return std::ranges::any_of(world_facts,
                             [&](const WorldFacts& facts) { return facts.region == region && facts.is_usual; });
}

io::Message full_name(const Character& character) { return "character.full"_msg(character.name); }

io::Message short_name(std::string_view name) { return "character.short"_msg(name); }

QualifiedName parse_qualified_name(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return {std::nullopt, text};
  const std::optional<World> world = from_word<World>(text.substr(0, colon));
  if (!world) throw io::RequestError("world.unknown"_msg(text, choices<World>()));
  return {world, text.substr(colon + 1)};
}

std::string qualified_name(World world, std::string_view name) {
  return (world == home_world ? "" : word(world) + ":").append(name);
}

}  // namespace annoseed::data
