#include "data/pack/borrowing.hpp"

#include "data/placement.hpp"
#include "data/worlds.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <utility>

namespace annoseed::data {
namespace {

/// A mod may give a known file name to another island, which its shape then shows.
const Island* same_island(const Island& island, const Game& game, const Game& known) {
  const auto same = std::ranges::find_if(known.islands, [&](const Island& other) {
    return other.region == island.region && io::equal_ignoring_case(other.path, island.path);
  });
  return same != known.islands.end() && may_be_one_island(shape_of(game, island.path), shape_of(known, same->path))
             ? &*same
             : nullptr;
}

void borrow_shapes(Game& game, const Game& known) {
  for (const auto& [stem, theirs] : known.shapes) {
    Shape& ours = game.shapes.try_emplace(stem, theirs).first->second;
    if (!may_be_one_island(ours, theirs)) continue;
    if (!ours.active) ours.active = theirs.active;
    if (ours.outlines.empty()) ours.outlines = theirs.outlines;
    if (ours.active_cells.cells.empty()) ours.active_cells = theirs.active_cells;
  }
}

void borrow_fixed_details(MapTemplate& map, const Game& known) {
  const auto same_map = std::ranges::find(known.templates, map.name, &MapTemplate::name);
  if (same_map == known.templates.end()) return;
  for (FixedIsland& fixed : map.fixed) {
    const auto same = std::ranges::find(same_map->fixed, fixed.position, &FixedIsland::position);
    if (same == same_map->fixed.end() || (!same->path.empty() && same->path != fixed.path)) continue;
    if (!fixed.sites && !fixed.preset_sites) fixed.presets = same->presets;
    if (!fixed.sites) fixed.sites = same->sites;
    if (!fixed.preset_sites) fixed.preset_sites = same->preset_sites;
    if (fixed.type) continue;
    fixed.type = same->type;
    if (fixed.label.empty()) fixed.label = same->label;
    if (!fixed.own_fertilities) fixed.own_fertilities = same->own_fertilities;
  }
}

void borrow_islands(Game& game, const Game& known, Region region) {
  if (std::ranges::count(game.islands, region, &Island::region) > 0) return;
  std::ranges::copy_if(known.islands, std::back_inserter(game.islands),
                       [&](const Island& island) { return island.region == region; });
  std::ranges::stable_sort(game.islands, {}, &Island::path);
}

void borrow_world(Game& game, const Game& known, World world) {
  borrow_islands(game, known, region_of(world));
  std::ranges::copy_if(known.templates, std::back_inserter(game.templates),
                       [&](const MapTemplate& map) { return map.world == world; });
  if (!game.resources) return;
  const ResourceRules& rules = known.resources.value();
  game.resources->decorations[world] = rules.decorations[world];
  for (const ResourceKind kind : all<ResourceKind>()) {
    std::ranges::copy_if(rules.sets[kind], std::back_inserter(game.resources->sets[kind]),
                         [&](const ResourceSet& set) { return set.region == region_of(world); });
    std::ranges::stable_sort(game.resources->sets[kind], {}, &ResourceSet::guid);
  }
}

/// Their order does not count: the built-in tables and an install differ in it.
bool has_same_templates(const Game& game, const Game& known, World world) {
  const auto outline = [&](const Game& of) {
    std::map<std::string, std::pair<int, std::vector<Slot>>> maps;
    for (const MapTemplate& map : of.templates) {
      if (map.world == world) maps[map.name] = {map.extent, map.slots};
    }
    return maps;
  };
  return outline(game) == outline(known);
}

void complete_templates(Game& game, const Game& known, World world) {
  const bool are_same = has_same_templates(game, known, world);
  for (MapTemplate& ours : game.templates) {
    if (ours.world != world) continue;
    ours.more_decorations.reset();
    if (!are_same) continue;
    const MapTemplate& theirs = *std::ranges::find(known.templates, ours.name, &MapTemplate::name);
    ours.more_decorations = theirs.more_decorations;
    ours.has_decorations = theirs.has_decorations;
    ours.is_candidate = theirs.is_candidate;
    ours.named_for = theirs.named_for;
  }
}

}  // namespace

bool may_be_one_island(const Shape& a, const Shape& b) {
  return a.square == b.square && (!a.active || !b.active || a.active == b.active);
}

void borrow_missing(Game& game, const Game& known) {
  borrow_shapes(game, known);
  for (Island& island : game.islands) {
    const Island* const same = same_island(island, game, known);
    if (same == nullptr) continue;
    if (island.sites == Sites{}) island.sites = same->sites;
    // Estimates of one island's land differ by up to 2%.
    const bool has_same_land = std::abs(island.land_tiles - same->land_tiles) * 50 <= same->land_tiles;
    if (!island.largest_area && has_same_land) island.largest_area = same->largest_area;
  }
  for (MapTemplate& map : game.templates) borrow_fixed_details(map, known);
  if (game.resources && known.resources && game.resources->oil_counts == DepositCounts{}) {
    game.resources->oil_counts = known.resources->oil_counts;
  }
  borrow_islands(game, known, Region::Arctic);
}

void complete_format_1(Game& game, const Game& known, bool is_modded) {
  for (Island& island : game.islands) {
    if (island.region != Region::New) continue;
    const Island* const same = same_island(island, game, known);
    std::optional<int>& mines = island.sites.counts[Site::Mine];
    const bool is_unchanged = same != nullptr && same->sites.listed == island.sites.listed;
    if (mines != 0) mines = is_unchanged ? same->sites.counts[Site::Mine] : std::nullopt;
  }
  borrow_missing(game, known);
  for (const World world : all<World>()) complete_templates(game, known, world);
  const bool is_plain_game = !is_modded && std::ranges::all_of(game.templates, [](const MapTemplate& map) {
    return map.more_decorations.has_value();
  });
  if (is_plain_game) borrow_world(game, known, World::Enbesa);
}

void borrow_absent_worlds(Game& game, const Game& known) {
  const auto differs = [&](World world) {
    return world_facts[world].is_usual && !has_same_templates(game, known, world);
  };
  if (!known.resources || std::ranges::any_of(all<World>(), differs)) return;
  for (const World world : all<World>()) {
    if (std::ranges::count(game.templates, world, &MapTemplate::world) == 0) borrow_world(game, known, world);
  }
}

void remove_region(Game& game, Region region) {
  std::erase_if(game.islands, [&](const Island& island) { return island.region == region; });
  std::erase_if(game.templates, [&](const MapTemplate& map) { return region_of(map.world) == region; });
  if (!game.resources) return;
  for (std::vector<ResourceSet>& sets : game.resources->sets) {
    std::erase_if(sets, [&](const ResourceSet& set) { return set.region == region; });
  }
  for (const World world : all<World>()) {
    if (region_of(world) == region) game.resources->decorations[world] = {};
  }
}

}  // namespace annoseed::data
