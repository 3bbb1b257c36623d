#include "data/tables/tables.hpp"
#include "io/error.hpp"

namespace annoseed::data {
namespace {

template <typename... Cells>
std::string table_row(const Cells&... values) {
  std::vector<std::string> cells{io::concat(values)...};
  for (std::string& cell : cells) {
    if (cell.empty()) cell.push_back('-');
  }
  return io::join(cells, "\t") + '\n';
}

std::string number_cell(std::optional<int> number) { return number ? std::to_string(*number) : ""; }

std::string rect_cell(const Rect& r) { return io::concat(r.x0, ',', r.y0, ',', r.x1, ',', r.y1); }

std::string islands_table(const Game& game) {
  std::string text = table_row("region", "name", "size", "roles", "difficulties", "modes", "base_name", "river",
                               "land_tiles", "path", "tiles_from", "harbour_tiles", "stays", "label", "largest_area");
  for (const Island& i : game.islands) {
    text += table_row(word(i.region), i.name, word(i.size), word_list(i.roles), word_list(i.difficulties),
                      word_list(i.modes), i.base_name, i.river,
                      i.tile_source == TileSource::None ? "" : std::to_string(i.land_tiles), i.path,
                      word(i.tile_source), number_cell(i.harbour_tiles), i.stays, i.label, number_cell(i.largest_area));
  }
  return text;
}

std::string templates_table(const Game& game) {
  std::string text = table_row("template", "world", "map_type", "map_size", "island_sizes", "campaign", "enlarges",
                               "extent", "playable", "path", "candidate", "named_for", "decorated", "more_decorations");
  for (const MapTemplate& t : game.templates) {
    text += table_row(t.name, word(t.world), t.map_type ? word(*t.map_type) : "", word(t.map_size),
                      word_list(t.island_sizes), t.campaign, t.enlarges, t.extent, rect_cell(t.playable), t.path,
                      t.is_candidate, word_list(t.named_for), t.has_decorations, number_cell(t.more_decorations));
  }
  return text;
}

std::string slots_table(const Game& game) {
  std::string text = table_row("template", "role", "size", "x", "y", "rotation", "island");
  for (const MapTemplate& t : game.templates) {
    for (const Slot& s : t.slots) {
      text += table_row(t.name, word(s.role), word(s.size), s.position.x, s.position.y, "", "");
    }
    for (const FixedIsland& f : t.fixed) {
      text += table_row(t.name, "fixed", "", f.position.x, f.position.y, f.rotation, f.path);
    }
    for (const Point p : t.spawns) text += table_row(t.name, "spawn", "", p.x, p.y, "", "");
  }
  return text;
}

std::string extents_table(const Game& game) {
  std::string text = table_row("island", "square", "active_rect", "region");
  for (const auto& [stem, shape] : game.shapes) {
    text += table_row(stem, shape.square, shape.active ? rect_cell(*shape.active) : "",
                      shape.region ? word(*shape.region) : "");
  }
  return text;
}

std::string outlines_table(const Game& game) {
  std::string text = table_row("island", "kind", "points");
  for (const auto& [stem, shape] : game.shapes) {
    for (const Outline& outline : shape.outlines) {
      std::vector<std::string> points;
      points.reserve(outline.points.size());
      for (const Point p : outline.points) points.push_back(io::concat(p.x, ',', p.y));
      text += table_row(stem, word(outline.kind), io::join(points, " "));
    }
  }
  return text;
}

std::string guids_cell(const std::vector<Guid>& guids) {
  std::vector<std::string> numbers;
  numbers.reserve(guids.size());
  for (const Guid guid : guids) numbers.push_back(std::to_string(guid));
  return guids.empty() ? "none" : io::join(numbers, ",");
}

std::string fixed_table(const Game& game) {
  std::string text =
      table_row("template", "number", "type", "label", "own_fertilities", "sites", "preset_sites", "size", "presets");
  for (const MapTemplate& t : game.templates) {
    for (std::size_t i = 0; i < t.fixed.size(); ++i) {
      const FixedIsland& f = t.fixed[i];
      if (f == FixedIsland{f.path, f.position, f.rotation}) continue;
      std::vector<std::string> presets;
      presets.reserve(f.presets.size());
      for (const Preset preset : f.presets) presets.push_back(io::concat(preset.site, ',', preset.deposit));
      text += table_row(t.name, i + 1, f.type ? word(*f.type) : "", f.label,
                        f.own_fertilities ? guids_cell(*f.own_fertilities) : "", number_cell(f.sites),
                        number_cell(f.preset_sites), word(f.size), io::join(presets, " "));
    }
  }
  return text;
}

std::string sites_table(const Game& game) {
  std::string text = table_row("region", "name", "mine", "clay", "oil", "listed");
  for (const Island& i : game.islands) {
    if (i.sites == Sites{}) continue;
    const auto& counts = i.sites.counts;
    text += table_row(word(i.region), i.name, number_cell(counts[Site::Mine]), number_cell(counts[Site::Clay]),
                      number_cell(counts[Site::Oil]), number_cell(i.sites.listed));
  }
  return text;
}

std::string active_cells_table(const Game& game) {
  std::string text = table_row("island", "rows");
  for (const auto& [stem, shape] : game.shapes) {
    const Grid<bool>& grid = shape.active_cells;
    if (grid.cells.empty()) continue;
    std::vector<std::string> rows(grid.height);
    for (int y = 0; y < grid.height; ++y) {
      for (int x = 0; x < grid.width; ++x) rows[y] += grid.at(x, y) ? '#' : '.';
    }
    text += table_row(stem, io::join(rows, " "));
  }
  return text;
}

std::string sets_table(const ResourceRules& rules) {
  std::string text = table_row("kind", "guid", "region", "priority", "types", "amounts", "difficulties", "modes",
                               "sizes", "label", "resources");
  for (const ResourceKind kind : all<ResourceKind>()) {
    for (const ResourceSet& s : rules.sets[kind]) {
      text += table_row(word(kind), s.guid, word(s.region), s.priority, word_list(s.types), word_list(s.amounts),
                        word_list(s.difficulties), word_list(s.modes), word_list(s.sizes), s.label,
                        guids_cell(s.resources));
    }
  }
  return text;
}

std::string decorations_table(const ResourceRules& rules) {
  std::string text = table_row("world", "placed", "path");
  for (const World world : all<World>()) {
    const Decorations& decorations = rules.decorations[world];
    for (const std::string& path : decorations.paths) text += table_row(word(world), decorations.placed, path);
  }
  return text;
}

std::string deposit_counts_table(const ResourceRules& rules) {
  std::string text = table_row("region", "amount", "size", "least", "most", "least_oil", "most_oil");
  for (const Region region : all<Region>()) {
    for (const Amount amount : all<Amount>()) {
      for (const Size size : all<Size>()) {
        const DepositCount count = rules.deposit_counts[region][amount][size];
        const DepositCount oil = rules.oil_counts[region][amount][size];
        if (count == DepositCount{} && oil == DepositCount{}) continue;
        text += table_row(word(region), word(amount), word(size), count.least, count.most, oil.least, oil.most);
      }
    }
  }
  return text;
}

std::string resource_names_table(const ResourceRules& rules) {
  std::string text = table_row("guid", "language", "name");
  for (const ResourceName& name : rules.names) {
    for (const auto& [language, words] : name.texts) text += table_row(name.guid, language, words);
  }
  return text;
}

}  // namespace

std::string format_plans(const Plans& plans) {
  std::string text = table_row("island", "side", "slots_from", "slots", "ground");
  for (const auto& [stem, plan] : plans) {
    std::vector<std::string> slots;
    slots.reserve(plan.slots.size());
    for (const PlanSlot& slot : plan.slots)
      slots.push_back(io::concat(word(slot.kind), ':', slot.tile.x, ',', slot.tile.y));
    std::string runs;
    for_each_run(plan.ground, [&](Ground ground, std::size_t length) {
      runs += std::to_string(length) + ground_letters[static_cast<std::size_t>(ground)];
    });
    text += table_row(stem, plan.ground.width, word(plan.slot_source), io::join(slots, " "), runs);
  }
  return text;
}

std::map<std::string, std::string> format_tables(const Game& game) {
  const ResourceRules rules = game.resources.value_or(ResourceRules{});
  return {{"islands.tsv", islands_table(game)},
          {"templates.tsv", templates_table(game)},
          {"slots.tsv", slots_table(game)},
          {"extents.tsv", extents_table(game)},
          {"outlines.tsv", outlines_table(game)},
          {"fixed.tsv", fixed_table(game)},
          {"sites.tsv", sites_table(game)},
          {"active_cells.tsv", active_cells_table(game)},
          {"sets.tsv", sets_table(rules)},
          {"decorations.tsv", decorations_table(rules)},
          {"deposit_counts.tsv", deposit_counts_table(rules)},
          {"resource_names.tsv", resource_names_table(rules)}};
}

}  // namespace annoseed::data
