#include "finder/generator/setup.hpp"

#include <algorithm>
#include <map>

#include "data/placement.hpp"
#include "io/error.hpp"

namespace annoseed::finder {
namespace {

using data::World;

bool template_matches(const data::MapTemplate& map, const data::Settings& settings) {
  const data::WorldFacts& facts = data::world_facts[map.world];
  const bool has_size = map.map_size == settings.map_size && map.campaign == (settings.mode == data::Mode::Campaign);
  const bool has_type = (settings.map == data::MapType::Random || map.map_type == settings.map) &&
                        map.island_sizes.contains(settings.island_size);
  return (has_size || !facts.follows_map_size) && (has_type || !facts.follows_map_type);
}

std::vector<const data::MapTemplate*> templates_for(const data::Game& game, const data::Settings& settings,
                                                    World world) {
  const auto is_named = [&](const data::MapTemplate& map) {
    return map.world == world && map.named_for.contains(settings.mode);
  };
  const bool has_named = std::ranges::any_of(game.templates, is_named);
  std::vector<const data::MapTemplate*> matching;
  for (const data::MapTemplate& map : game.templates) {
    const bool is_taken =
        has_named ? is_named(map) : map.world == world && map.is_candidate && template_matches(map, settings);
    if (!is_taken || !map.enlarges.empty()) continue;
    const auto enlarged = std::ranges::find(game.templates, map.name, &data::MapTemplate::enlarges);
    matching.push_back(settings.dlc12 && enlarged != game.templates.end() ? &*enlarged : &map);
  }
  if (matching.empty()) {
    throw io::RequestError(
        "setup.no_template"_msg(title(world), settings.map, settings.map_size, settings.island_size, settings.mode)
            .about("map"));
  }
  return matching;
}

std::vector<PoolIsland> pool_for(const data::Game& game, const data::Settings& settings, World world) {
  std::vector<PoolIsland> pool;
  std::map<std::string, int> families;
  for (const data::Island& island : game.islands) {
    if (island.region != region_of(world) || island.is_character() ||
        !island.difficulties.contains(settings.difficulty) || !island.modes.contains(settings.mode)) {
      continue;
    }
    pool.push_back({&island, families.emplace(island.family(), families.size()).first->second});
  }
  return pool;
}

/// As far as the game has them.
std::vector<const data::Island*> characters(const data::Game& game, std::span<const data::Character> present) {
  std::vector<const data::Island*> found;
  for (const data::Character& character : present) {
    const auto island = std::ranges::find(game.islands, character.name, &data::Island::name);
    if (island != game.islands.end() && island->is_character()) found.push_back(&*island);
  }
  return found;
}

data::EnumMap<data::ResourceKind, Deck> decks_for(const data::Game& game, const data::Settings& settings, World world) {
  data::EnumMap<data::ResourceKind, Deck> decks;
  if (!game.resources) return decks;
  for (const data::ResourceKind kind : data::all<data::ResourceKind>()) {
    for (const data::ResourceSet& set : game.resources->sets[kind]) {
      if (set.region == region_of(world) && set.amounts.contains(amount_of(kind, settings)) &&
          set.difficulties.contains(settings.difficulty) && set.modes.contains(settings.mode)) {
        decks[kind].push_back(&set);
      }
    }
  }
  return decks;
}

std::vector<data::PlacedIsland> pool_islands_fixed_on(const data::Game& game, const data::MapTemplate& map) {
  std::vector<data::PlacedIsland> found;
  for (std::size_t i = 0; i < map.fixed.size(); ++i) {
    const data::FixedIsland& fixed = map.fixed[i];
    const auto island = std::ranges::find_if(game.islands, [&](const data::Island& other) {
      return !other.is_character() && other.region == region_of(map.world) &&
             io::equal_ignoring_case(other.path, fixed.path);
    });
    if (island == game.islands.end()) continue;
    const data::Point offset = square_of(shape_of(game, island->path), {.size = island->size}, fixed.rotation).corner;
    const data::Slot slot{data::Role::Normal, island->size, {fixed.position.x - offset.x, fixed.position.y - offset.y}};
    found.push_back({&*island, slot, fixed.rotation, data::Standing::Fixed, i});
  }
  return found;
}

void list_candidates(WorldSetup& world) {
  for (const PoolIsland& entry : world.pool) {
    const data::Island& island = *entry.island;
    if (island.roles.contains(data::Role::Starter)) world.starter_candidates[island.size].push_back(entry);
    if (island.roles.contains(data::Role::Normal)) world.normal_candidates[island.size].push_back(entry);
  }
}

void survey_templates(const data::Game& game, WorldSetup& world) {
  const auto has_mask = [&](const std::string& path) { return !shape_of(game, path).active_cells.cells.empty(); };
  const bool drawn_ones_have_masks =
      std::ranges::all_of(world.pool, [&](const PoolIsland& entry) { return has_mask(entry.island->path); }) &&
      std::ranges::all_of(world.pirates, has_mask, &data::Island::path) &&
      std::ranges::all_of(world.traders, has_mask, &data::Island::path);
  for (const data::MapTemplate* map : world.templates) {
    if (!drawn_ones_have_masks || !std::ranges::all_of(map->fixed, has_mask, &data::FixedIsland::path))
      world.lacking_masks.insert(map);
    if (auto fixed = pool_islands_fixed_on(game, *map); !fixed.empty())
      world.fixed_pool_islands[map] = std::move(fixed);
  }
}

}  // namespace

std::span<const data::PlacedIsland> WorldSetup::fixed_on(const data::MapTemplate& map) const {
  const auto found = fixed_pool_islands.find(&map);
  if (found == fixed_pool_islands.end()) return {};
  return found->second;
}

int WorldSetup::fixed_rivers(const data::MapTemplate& map) const {
  return static_cast<int>(
      std::ranges::count_if(fixed_on(map), [](const data::PlacedIsland& placed) { return placed.island->river; }));
}

bool WorldSetup::fixes(const IslandSet& islands, const data::MapTemplate& map) const {
  return std::ranges::any_of(fixed_on(map),
                             [&](const data::PlacedIsland& placed) { return islands.contains(placed.island); });
}

bool WorldSetup::fixes(const IslandSet& islands) const {
  return std::ranges::any_of(fixed_pool_islands, [&](const auto& entry) { return fixes(islands, *entry.first); });
}

std::vector<World> Setup::present_worlds() const {
  std::vector<World> present;
  for (const World world : data::all<World>()) {
    if (worlds[world].is_present()) present.push_back(world);
  }
  return present;
}

std::span<const WorldSetup> Setup::described_worlds() const {
  return std::span(worlds.items).first(static_cast<std::size_t>(present_worlds().back()) + 1);
}

io::Message why_absent(World world, const data::Settings& settings) {
  if (is_played(world, settings)) return "setup.world_unknown"_msg(title(world));
  return "setup.world_off"_msg(title(world), io::Field{std::string(data::world_facts[world].dlc.value().field), "off"});
}

Setup set_up(const data::Game& game, const data::Settings& settings, data::EnumSet<World> worlds) {
  if (settings.mode == data::Mode::Campaign &&
      (settings.map != data::MapType::Archipelago || settings.map_size != data::Size::Large)) {
    throw io::RequestError("setup.campaign_map"_msg(settings.map_size, settings.map).about("mode"));
  }
  Setup setup{.settings = settings, .game = &game, .masks = std::make_shared<MaskLibrary>(game)};
  for (const World world : data::all<World>()) {
    const data::WorldFacts& facts = data::world_facts[world];
    const bool is_known = facts.is_usual || std::ranges::count(game.templates, world, &data::MapTemplate::world) > 0;
    if (!worlds.contains(world) || !is_played(world, settings) || !is_known) continue;
    setup.worlds[world] = {.templates = templates_for(game, settings, world),
                           .pool = pool_for(game, settings, world),
                           .pirates = characters(game, facts.pirates.present(settings)),
                           .traders = characters(game, facts.traders.present(settings)),
                           .decks = decks_for(game, settings, world)};
    list_candidates(setup.worlds[world]);
    survey_templates(game, setup.worlds[world]);
  }
  return setup;
}

std::vector<const data::Island*> pool_islands(const Setup& setup) {
  std::vector<const data::Island*> islands;
  data::EnumSet<data::Region> listed;
  for (const World world : data::all<World>()) {
    if (listed.contains(region_of(world))) continue;
    listed.insert(region_of(world));
    for (const PoolIsland& entry : setup.worlds[world].pool) islands.push_back(entry.island);
  }
  return islands;
}

}  // namespace annoseed::finder
