#include <algorithm>
#include <functional>

#include "data/tables/tables.hpp"
#include "io/error.hpp"

namespace annoseed::data {
namespace {

int to_int(std::string_view text) {
  if (const auto number = io::parse_number<int>(text)) return *number;
  throw io::FileError("tables.not_a_number"_msg(text));
}

std::vector<int> to_ints(std::string_view text) {
  std::vector<int> numbers;
  if (text.empty() || text == "none") return numbers;
  for (const std::string_view part : io::split(text, ",")) numbers.push_back(to_int(part));
  return numbers;
}

std::vector<int> to_ints(std::string_view text, std::size_t count) {
  std::vector<int> numbers = to_ints(text);
  if (numbers.size() != count) throw io::FileError("tables.not_numbers"_msg(text, count));
  return numbers;
}

template <typename Enum>
Enum to_enum(std::string_view text) {
  if (const auto value = from_word<Enum>(text)) return *value;
  throw io::FileError("tables.not_a_choice"_msg(text, choices<Enum>()));
}

struct Row {
  const std::vector<std::string_view>& header;
  std::vector<std::string_view> cells;

  /// "-" stands for nothing.
  std::string text(std::string_view column) const {
    const std::size_t index = std::ranges::find(header, column) - header.begin();
    if (index >= std::min(header.size(), cells.size())) throw io::FileError("tables.no_column"_msg(column));
    return std::string(cells[index] == "-" ? "" : cells[index]);
  }

  bool has(std::string_view column) const { return !text(column).empty(); }
  int number(std::string_view column) const { return has(column) ? to_int(text(column)) : 0; }

  std::optional<int> known_number(std::string_view column) const {
    return has(column) ? std::optional(number(column)) : std::nullopt;
  }

  Rect rect(std::string_view column) const {
    const std::vector<int> n = to_ints(text(column), 4);
    return {n[0], n[1], n[2], n[3]};
  }

  template <typename Enum>
  Enum choice(std::string_view column) const {
    return to_enum<Enum>(has(column) ? text(column) : "-");
  }

  template <typename Enum>
  EnumSet<Enum> set(std::string_view column) const {
    EnumSet<Enum> values;
    const std::string list = text(column);
    for (const std::string_view part : io::split(list, ",")) {
      if (!part.empty()) values.insert(to_enum<Enum>(part));
    }
    return values;
  }
};

void for_each_row(const io::Path& path, const std::function<void(const Row&)>& take) {
  const io::LoadedFile file(path);
  const auto lines = io::split(io::as_text(file.bytes()), "\n");
  const auto header = io::split(io::trim(lines[0]), "\t");
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string_view line = io::trim(lines[i]);
    if (line.empty()) continue;
    io::within("tables.line"_msg(path.string(), i + 1), [&] { take({header, io::split(line, "\t")}); });
  }
}

Island read_island_row(const Row& row) {
  return {.region = row.choice<Region>("region"),
          .name = row.text("name"),
          .size = row.choice<Size>("size"),
          .roles = row.set<Role>("roles"),
          .difficulties = row.set<Difficulty>("difficulties"),
          .modes = row.set<Mode>("modes"),
          .base_name = row.text("base_name"),
          .river = row.number("river") != 0,
          .land_tiles = row.number("land_tiles"),
          .tile_source = row.choice<TileSource>("tiles_from"),
          .harbour_tiles = row.known_number("harbour_tiles"),
          .path = row.text("path"),
          .stays = row.number("stays") != 0,
          .label = row.text("label"),
          .largest_area = row.known_number("largest_area")};
}

Plan read_plan_row(const Row& row) {
  const int side = row.number("side");
  Plan plan{{side, side, {}}, row.choice<SlotSource>("slots_from")};
  const std::string slots = row.text("slots");
  for (const std::string_view slot : io::split(slots, " ")) {
    if (slot.empty()) continue;
    const std::vector<int> xy = to_ints(slot.substr(slot.find(':') + 1), 2);
    plan.slots.push_back({to_enum<SlotKind>(slot.substr(0, slot.find(':'))), {xy[0], xy[1]}});
  }
  const std::string runs = row.text("ground");
  for (std::string_view rest = runs; !rest.empty();) {
    const std::size_t letter = rest.find_first_of(ground_letters);
    if (letter == std::string_view::npos) throw io::FileError("tables.not_a_number"_msg(rest));
    plan.ground.cells.insert(plan.ground.cells.end(), to_int(rest.substr(0, letter)),
                             static_cast<Ground>(ground_letters.find(rest[letter])));
    rest.remove_prefix(letter + 1);
  }
  const std::size_t tiles = static_cast<std::size_t>(side) * side;
  if (plan.ground.cells.size() != tiles) {
    throw io::FileError("game.out_of_range"_msg("game.grid_cells"_msg(), plan.ground.cells.size(), tiles, tiles));
  }
  return plan;
}

MapTemplate read_template_row(const Row& row) {
  return {.name = row.text("template"),
          .world = row.choice<World>("world"),
          .map_type = row.has("map_type") ? std::optional(row.choice<MapType>("map_type")) : std::nullopt,
          .map_size = row.choice<Size>("map_size"),
          .island_sizes = row.set<Size>("island_sizes"),
          .campaign = row.number("campaign") != 0,
          .enlarges = row.text("enlarges"),
          .extent = row.number("extent"),
          .playable = row.rect("playable"),
          .path = row.text("path"),
          .is_candidate = row.number("candidate") != 0,
          .named_for = row.set<Mode>("named_for"),
          .has_decorations = row.number("decorated") != 0,
          .more_decorations = row.known_number("more_decorations")};
}

MapTemplate* template_of(const Row& row, Game& game) {
  const auto map = std::ranges::find(game.templates, row.text("template"), &MapTemplate::name);
  if (map == game.templates.end()) throw io::FileError("tables.not_in"_msg(row.text("template"), "templates.tsv"));
  return &*map;
}

Shape& shape_in(const Row& row, Game& game) {
  const auto shape = game.shapes.find(row.text("island"));
  if (shape == game.shapes.end()) throw io::FileError("tables.not_in"_msg(row.text("island"), "extents.tsv"));
  return shape->second;
}

void read_slot_row(const Row& row, Game& game) {
  MapTemplate* const map = template_of(row, game);
  const Point position{row.number("x"), row.number("y")};
  if (row.text("role") == "spawn") {
    map->spawns.push_back(position);
  } else if (row.text("role") == "fixed") {
    map->fixed.push_back({row.text("island"), position, row.number("rotation")});
  } else {
    map->slots.push_back({row.choice<Role>("role"), row.choice<Size>("size"), position});
  }
}

void read_outline_row(const Row& row, Game& game) {
  Outline outline{row.choice<OutlineKind>("kind")};
  const std::string points = row.text("points");
  for (const std::string_view point : io::split(points, " ")) {
    const std::vector<int> xy = to_ints(point, 2);
    outline.points.push_back({xy[0], xy[1]});
  }
  shape_in(row, game).outlines.push_back(std::move(outline));
}

void read_fixed_row(const Row& row, Game& game) {
  std::vector<FixedIsland>& islands = template_of(row, game)->fixed;
  const int number = row.number("number");
  if (number < 1 || number > std::ssize(islands)) throw io::FileError("tables.not_in"_msg(number, "slots.tsv"));
  FixedIsland& fixed = islands[number - 1];
  if (row.has("type")) fixed.type = row.choice<IslandType>("type");
  fixed.label = row.text("label");
  fixed.sites = row.known_number("sites");
  fixed.preset_sites = row.known_number("preset_sites");
  fixed.size = row.choice<Size>("size");
  const std::string presets = row.text("presets");
  for (const std::string_view preset : io::split(presets, " ")) {
    if (preset.empty()) continue;
    const std::vector<int> pair = to_ints(preset, 2);
    fixed.presets.push_back({pair[0], pair[1]});
  }
  if (row.has("own_fertilities")) fixed.own_fertilities = to_ints(row.text("own_fertilities"));
}

void read_sites_row(const Row& row, Game& game) {
  const auto island = std::ranges::find_if(game.islands, [&](const Island& other) {
    return other.region == row.choice<Region>("region") && other.name == row.text("name");
  });
  if (island == game.islands.end()) throw io::FileError("tables.not_in"_msg(row.text("name"), "islands.tsv"));
  for (const Site site : all<Site>()) island->sites.counts[site] = row.known_number(word(site));
  island->sites.listed = row.known_number("listed");
}

void read_active_cells_row(const Row& row, Game& game) {
  Grid<bool>& grid = shape_in(row, game).active_cells;
  const std::string rows = row.text("rows");
  for (const std::string_view cells : io::split(rows, " ")) {
    grid.width = static_cast<int>(cells.size());
    ++grid.height;
    for (const char cell : cells) grid.cells.push_back(cell == '#');
  }
}

ResourceSet read_set_row(const Row& row) {
  return {.guid = row.number("guid"),
          .region = row.choice<Region>("region"),
          .priority = row.number("priority"),
          .types = row.set<IslandType>("types"),
          .amounts = row.set<Amount>("amounts"),
          .difficulties = row.set<Difficulty>("difficulties"),
          .modes = row.set<Mode>("modes"),
          .sizes = row.set<Size>("sizes"),
          .label = row.text("label"),
          .resources = to_ints(row.text("resources"))};
}

/// Nothing where their tables have no rows.
std::optional<ResourceRules> read_resource_tables(const io::Path& folder) {
  ResourceRules rules;
  for_each_row(folder / "sets.tsv",
               [&](const Row& row) { rules.sets[row.choice<ResourceKind>("kind")].push_back(read_set_row(row)); });
  for_each_row(folder / "decorations.tsv", [&](const Row& row) {
    Decorations& decorations = rules.decorations[row.choice<World>("world")];
    decorations.placed = row.number("placed");
    decorations.paths.push_back(row.text("path"));
  });
  for_each_row(folder / "deposit_counts.tsv", [&](const Row& row) {
    const auto count_in = [&](DepositCounts& counts) -> DepositCount& {
      return counts[row.choice<Region>("region")][row.choice<Amount>("amount")][row.choice<Size>("size")];
    };
    count_in(rules.deposit_counts) = {row.number("least"), row.number("most")};
    count_in(rules.oil_counts) = {row.number("least_oil"), row.number("most_oil")};
  });
  for_each_row(folder / "resource_names.tsv", [&](const Row& row) {
    if (rules.names.empty() || rules.names.back().guid != row.number("guid"))
      rules.names.push_back({row.number("guid")});
    rules.names.back().texts[row.text("language")] = row.text("name");
  });
  return rules == ResourceRules{} ? std::nullopt : std::optional(rules);
}

}  // namespace

Plans read_plans(const io::Path& folder) {
  Plans plans;
  for_each_row(folder / plans_table, [&](const Row& row) { plans[row.text("island")] = read_plan_row(row); });
  return plans;
}

Game read_tables(const io::Path& folder) {
  Game game;
  for_each_row(folder / "islands.tsv", [&](const Row& row) { game.islands.push_back(read_island_row(row)); });
  std::ranges::stable_sort(game.islands, {}, &Island::path);
  for_each_row(folder / "templates.tsv", [&](const Row& row) { game.templates.push_back(read_template_row(row)); });
  for_each_row(folder / "slots.tsv", [&](const Row& row) { read_slot_row(row, game); });
  for_each_row(folder / "extents.tsv", [&](const Row& row) {
    game.shapes[row.text("island")] = {
        .square = row.number("square"),
        .active = row.has("active_rect") ? std::optional(row.rect("active_rect")) : std::nullopt,
        .region = row.has("region") ? std::optional(row.choice<Region>("region")) : std::nullopt};
  });
  for_each_row(folder / "outlines.tsv", [&](const Row& row) { read_outline_row(row, game); });
  for_each_row(folder / "fixed.tsv", [&](const Row& row) { read_fixed_row(row, game); });
  for_each_row(folder / "sites.tsv", [&](const Row& row) { read_sites_row(row, game); });
  for_each_row(folder / "active_cells.tsv", [&](const Row& row) { read_active_cells_row(row, game); });
  game.resources = read_resource_tables(folder);
  io::within(folder.string(), [&] { validate(game); });
  return game;
}

}  // namespace annoseed::data
