#include "extract/install/game_files.hpp"

#include <algorithm>
#include <map>

#include "data/pack/borrowing.hpp"
#include "extract/assets/generator_assets.hpp"
#include "extract/assets/info_files.hpp"
#include "extract/assets/island_names.hpp"
#include "extract/assets/resource_assets.hpp"
#include "extract/assets/resource_details.hpp"
#include "io/error.hpp"

namespace annoseed::extract {
namespace {

GeneratorAssets read_complete_assets(const AssetList& list) {
  GeneratorAssets assets = read_generator_assets(list);
  if (!assets.size_limits) throw io::FileError("extract.no_generator"_msg());
  for (const data::World world : data::all<data::World>()) {
    if (!data::world_facts[world].is_usual) continue;
    if (std::ranges::count(assets.templates, world, &data::MapTemplate::world) == 0) {
      throw io::FileError("extract.no_asset"_msg("MapTemplate", title(world)));
    }
    if (std::ranges::none_of(assets.islands,
                             [&](const IslandAsset& a) { return a.island.region == region_of(world); })) {
      throw io::FileError("extract.no_asset"_msg("RandomIsland", title(world)));
    }
  }
  return assets;
}

/// The assets describe every world, also one whose files an install does not have.
void drop_missing_regions(const rda::Tree& install, std::vector<IslandAsset>& islands, data::Game& game) {
  for (const data::Region region : data::all<data::Region>()) {
    if (is_usual(region)) continue;
    const auto lacks_file = [&](const IslandAsset& asset) {
      return asset.island.region == region && !install.contains(asset.island.path + "info");
    };
    const auto lacks_template = [&](data::World world) {
      return region_of(world) == region && std::ranges::count(game.templates, world, &data::MapTemplate::world) == 0;
    };
    if (std::ranges::none_of(islands, lacks_file) && std::ranges::none_of(data::all<data::World>(), lacks_template))
      continue;
    std::erase_if(islands, [&](const IslandAsset& asset) { return asset.island.region == region; });
    remove_region(game, region);
  }
}

/// Where an island's file cannot be read, its figures stay unknown, and the survey of the islands warns of it.
void measure_fixed_islands(const rda::Tree& install, const SizeLimits& limits,
                           std::vector<data::MapTemplate>& templates) {
  std::map<std::string, std::vector<std::pair<const data::MapTemplate*, data::FixedIsland*>>> by_path;
  for (data::MapTemplate& map : templates) {
    for (data::FixedIsland& fixed : map.fixed) by_path[fixed.path + "info"].emplace_back(&map, &fixed);
  }
  for (const auto& [path, islands] : by_path) {
    try {
      const std::optional<int> sites = install.read(path, read_sites).listed;
      if (!sites) continue;
      const data::Size size =
          limits.size_of(install.read(path, read_island_info).active_or_whole()).value_or(data::Size::Large);
      const SiteIds ids = install.read(path, read_site_ids);
      for (const auto& use : islands) {
        data::FixedIsland& fixed = *use.second;
        std::tie(fixed.sites, fixed.size) = std::pair(sites, size);
        if (fixed.preset_sites.value_or(0) == 0) continue;
        fixed.presets = install.read(use.first->path + "info",
                                     [&](io::ByteView a7tinfo) { return read_presets(a7tinfo, fixed.position, ids); });
      }
    } catch (const io::FileError&) {  // NOLINT(bugprone-empty-catch)
    }
  }
}

void read_templates(const rda::Tree& install, std::vector<data::MapTemplate>& templates, Warnings& warnings) {
  for (data::MapTemplate& map : templates) {
    const int unknown =
        install.read(map.path + "info", [&](io::ByteView file) { return read_template_info(file, map); });
    if (unknown > 0) {
      warnings.push_back("extract.unknown_elements"_msg(map.path + "info", unknown));
    }
  }
}

}  // namespace

data::Game read_game_files(const rda::Tree& install, const data::Game& known, Warnings& warnings) {
  const AssetDefaults defaults = read_asset_defaults(install);
  GeneratorAssets assets = install.read(assets_xml_path, [&](io::ByteView xml) {
    const AssetList list(io::as_text(xml), defaults);
    return read_complete_assets(list);
  });
  data::Game game{.templates = std::move(assets.templates), .resources = std::move(assets.resources)};
  drop_missing_regions(install, assets.islands, game);
  read_templates(install, game.templates, warnings);
  measure_fixed_islands(install, assets.size_limits.value(), game.templates);
  name_resources(install, known, game);

  std::ranges::stable_sort(assets.islands, {}, [](const IslandAsset& asset) { return asset.island.path; });
  std::vector<IslandAsset> placeable;
  for (IslandAsset& asset : assets.islands) {
    data::Island& island = asset.island;
    for (const std::string& field : asset.unmodelled_fields)
      warnings.push_back("extract.unmodelled"_msg(island.path, field));
    if (!island.is_character()) {  // A trader or pirate takes a small slot whatever its island measures.
      const data::Shape shape = install.read(island.path + "info", read_island_info);
      const std::optional<data::Size> size = assets.size_limits->size_of(shape.active_or_whole());
      if (!size) {
        warnings.push_back("extract.too_large"_msg(island.path));
        continue;
      }
      island.size = *size;
      island.sites = install.read(island.path + "info", read_sites);
      game.shapes.emplace(data::stem_of(island.path), shape);
    }
    placeable.push_back(std::move(asset));
  }
  name_islands(placeable, known);
  for (IslandAsset& asset : placeable) game.islands.push_back(std::move(asset.island));
  return game;
}

std::string island_path(const data::Game& game, std::string_view name) {
  const data::QualifiedName qualified = data::parse_qualified_name(name);
  const auto has_stem = [&](const std::string& path) {
    return !path.empty() && io::equal_ignoring_case(data::stem_of(path), name);
  };
  for (const data::Island& island : game.islands) {
    const bool in_world = island.region == region_of(qualified.world.value_or(data::home_world));
    if (has_stem(island.path) || (in_world && io::equal_ignoring_case(island.name, qualified.name))) {
      return island.path;
    }
  }
  for (const data::MapTemplate& map : game.templates) {
    for (const data::FixedIsland& fixed : map.fixed) {
      if (has_stem(fixed.path)) return fixed.path;
    }
  }
  throw io::RequestError("extract.no_such_island"_msg(name));
}

}  // namespace annoseed::extract
