#include "finder/conditions/kind.hpp"

#include <algorithm>
#include <cstdlib>

#include "data/placement.hpp"
#include "finder/generator/placing.hpp"
#include "finder/query/island_words.hpp"
#include "io/compression.hpp"
#include "io/text.hpp"

namespace annoseed::finder {
namespace {

/// "1232", or with a separator between the thousands in any language's way.
std::optional<std::int64_t> parse_figure(std::string_view text) {
  const std::vector<std::string_view> groups = io::split(text, ",. '");
  std::string digits;
  for (const std::string_view group : groups) {
    if (group.empty() || (groups.size() > 1 && (digits.empty() ? group.size() > 3 : group.size() != 3)))
      return std::nullopt;
    digits += group;
  }
  return io::parse_number<std::int64_t>(digits);
}

}  // namespace

ConditionBytes::ConditionBytes(std::string_view tag, const Setup& setup) {
  text(tag);
  for (const WorldSetup& world : setup.described_worlds()) {  // Traders and pirates decide which slots are left over.
    varint(world.traders.size());
    varint(world.pirates.size());
  }
}

void ConditionBytes::fixed_pool_islands(const WorldSetup& world) {
  for (std::size_t i = 0; i < world.templates.size(); ++i) {
    for (const data::PlacedIsland& placed : world.fixed_on(*world.templates[i])) {
      varint(i);
      text(placed.island->name);
      write(placed.island->river);
      for (const int coordinate : {placed.slot.position.x, placed.slot.position.y}) number(coordinate);
    }
  }
}

void ConditionBytes::ground(const Setup& setup, data::World world) {
  io::ByteWriter all;  // Masks are long, so only their checksum is kept.
  const auto add = [&](std::initializer_list<int> numbers) {
    for (const int each : numbers) all.write(each);
  };
  const auto add_mask = [&](const std::string& path) {
    const Mask& mask = setup.masks->of(path);
    const data::Rect active = mask.shape->active_or_whole();
    add({mask.shape->square, active.x0, active.y0, active.x1, active.y1, static_cast<int>(mask.own[0].strips.size())});
    for (const Strip& strip : mask.own[0].strips) {
      add({strip.corner.y, static_cast<int>(strip.rows.size())});
      for (const std::uint64_t row : strip.rows) all.write(row);
    }
  };
  const WorldSetup& own = setup.worlds[world];
  for (const PoolIsland& entry : own.pool) {
    add_mask(entry.island->path);
    all.write(may_move(*entry.island));
  }
  for (const auto* characters : {&own.pirates, &own.traders}) {
    for (const data::Island* character : *characters) add_mask(character->path);
  }
  for (const data::MapTemplate* map : own.templates) {
    add({map->extent, map->playable.x0, map->playable.y0, map->playable.x1, map->playable.y1,
         decoration_count(*setup.game, *map)});
    for (const data::FixedIsland& fixed : map->fixed) {
      add({fixed.position.x, fixed.position.y, fixed.rotation});
      add_mask(fixed.path);
    }
  }
  if (setup.game->resources) std::ranges::for_each(setup.game->resources->decorations[world].paths, add_mask);
  write(io::crc32(all.bytes()));
}

std::int64_t squared_gap(data::Point a, data::Point b, int leeway) {
  const auto gap = [&](int one, int other) { return std::max(std::abs(one - other) + leeway, 0); };
  return data::squared_distance({gap(a.x, b.x), gap(a.y, b.y)}, {});
}

bool overlap(const IslandSet& a, const IslandSet& b) {
  return std::ranges::any_of(a, [&](const data::Island* island) { return b.contains(island); });
}

bool are_same_island(const IslandSet& a, const IslandSet& b) {
  return overlap(a, b) && is_one_family(a) && is_one_family(b);
}

std::vector<data::Point> centres_of(const IslandSet& islands, const data::WorldLayout& layout, bool only_starters) {
  std::vector<data::Point> centres;
  for (const data::PlacedIsland& placed : layout.islands) {
    if (islands.contains(placed.island) && placed.is_reachable() &&
        (!only_starters || placed.slot.role == data::Role::Starter))
      centres.push_back(centre(placed));
  }
  return centres;
}

std::vector<Equation> parse_equations(std::string_view text, std::int64_t largest) {
  std::vector<Equation> equations;
  for (text = io::trim(text); !text.empty(); text = io::trim(text, ",; \t")) {
    const std::size_t sign = text.find('=');
    if (sign == std::string_view::npos) return {};
    const std::string_view left = io::trim(text.substr(0, sign));
    text = io::trim(text.substr(sign + 1));
    const std::size_t end = std::min(text.find_first_not_of("0123456789,. '"), text.size());
    const std::string_view figure = io::trim(text.substr(0, end), ", ");
    const bool runs_on = end < text.size() && figure.size() == end && text[end] != ';';
    const std::optional<std::int64_t> number = parse_figure(figure);
    if (runs_on || !number || *number > largest) return {};
    equations.push_back({std::string(left), *number});
    text.remove_prefix(end);
  }
  return equations;
}

}  // namespace annoseed::finder
