#include "test/support/install_fixtures.hpp"

#include <algorithm>

#include "io/error.hpp"

namespace annoseed::test {
namespace {

using data::EnumMap;
using data::Role;
using data::Size;

constexpr EnumMap<Size, int> fixture_sides{{32, 48, 64}};
constexpr EnumMap<Size, const char*> fixture_size_words{{"Small", "Medium", "Large"}};
constexpr EnumMap<data::Region, const char*> fixture_region_words{{"Moderate", "Colony01", "Africa", "Arctic"}};

template <typename Value>
std::string xml_field(std::string_view name, const Value& value) {
  return io::concat('<', name, '>', value, "</", name, ">\r\n");
}

template <typename Enum>
std::string xml_flags(std::string_view name, data::EnumSet<Enum> set, const EnumMap<Enum, const char*>& words) {
  std::vector<std::string> flags;
  for (const Enum value : data::all<Enum>()) {
    if (set.contains(value)) flags.emplace_back(words[value]);
  }
  return xml_field(name, io::join(flags, ";"));
}

std::string island_xml(const data::Island& island) {
  return xml_field("FilePath", island.path) + xml_field("IslandRegion", fixture_region_words[island.region]) +
         xml_flags("IslandDifficulty", island.difficulties, {{"Normal", "Hard"}}) +
         xml_flags("IslandType", island.roles, {{"Normal", "Starter", "ThirdParty", "PirateIsland"}}) +
         xml_flags("AllowedGameType", island.modes, {{"SandboxSingleplayer", "SandboxMultilayer", "CampaignMode"}}) +
         xml_field("IslandBaseName", island.base_name) +
         (island.is_character() ? xml_field("ThirdPartyParticipant", "Third_party_01_" + island.name) : "");
}

std::string template_xml(const data::MapTemplate& map, const data::Game& game) {
  constexpr EnumMap<data::MapType, const char*> types{
      {"Corners", "Archipelago", "Atoll", "Arc", "Snowflake", "Random"}};
  const auto enlarged = std::ranges::find(game.templates, map.name, &data::MapTemplate::enlarges);
  return xml_field("TemplateFilename", map.path) + xml_field("TemplateSize", fixture_size_words[map.map_size]) +
         xml_flags("IslandSize", map.island_sizes, fixture_size_words) + xml_field("Campaign", map.campaign) +
         xml_field("TemplateRegion", fixture_region_words[region_of(map.world)]) +
         (map.world == data::World::Cape ? xml_field("TemplateSubRegion", "SecondaryRegion")
                                         : xml_field("IsUsedByMapGenerator", 1)) +
         (map.map_type ? xml_field("TemplateMapType", types[*map.map_type]) : "") +
         (enlarged != game.templates.end() ? xml_field("EnlargedTemplateFilename", enlarged->path) : "");
}

using TileMask = std::function<bool(int x, int y)>;

DbNode bit_grid(std::string name, int side, const TileMask& is_set) {
  const int row_bytes = (side + 31) / 32 * 4;
  io::Bytes bits(row_bytes * side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) bits[y * row_bytes + x / 8] |= (is_set(x, y) ? 1 : 0) << x % 8;
  }
  return db_tag(std::move(name), {db_numbers("x", side), db_numbers("y", side), db_bytes("bits", bits)});
}

std::vector<std::uint16_t> area_ids(data::Point corner, int side, const TileMask& buildable) {
  std::vector<std::uint16_t> ids;
  for (int i = 0; i < side * side; ++i) ids.push_back(buildable(corner.x + i % side, corner.y + i / side) ? 8193 : 1);
  return ids;
}

DbNode area_grid(int side, AreaForm form, const TileMask& buildable) {
  DbNode grid = db_tag("AreaIDs", {db_numbers("x", side), db_numbers("y", side)});
  if (form == AreaForm::Dense) {
    grid.children.push_back(db_bytes("val", packed(area_ids({}, side, buildable))));
    return grid;
  }
  const auto mode = [](int value) { return db_numbers<std::uint8_t>("mode", value); };
  const auto u16 = [](const char* name, int value) { return db_numbers<std::uint16_t>(name, value); };
  grid.children.push_back(db_numbers<std::uint8_t>("SparseEnabled", 1));
  grid.children.push_back(db_tag("block", {mode(1), u16("x", 16), u16("y", 16), u16("default", 1)}));
  for (int y = 0; y < side; y += 16) {
    for (int x = 0; x < side; x += 16) {
      const std::vector<std::uint16_t> ids = area_ids({x, y}, 16, buildable);
      const auto buildable_count = std::ranges::count(ids, 8193);
      DbNode block = buildable_count == 256 ? db_tag("block", {mode(2), u16("default", 8193)})
                                            : db_tag("block", {db_bytes("values", packed(ids))});
      if (x != 0) block.children.push_back(u16("x", x));
      if (y != 0) block.children.push_back(u16("y", y));
      if (buildable_count > 0) grid.children.push_back(block);
    }
  }
  grid.children.push_back(db_tag("block", {mode(0)}));
  return grid;
}

data::Island pool_fixture(data::Region region, Size size, int number, bool river) {
  const std::string family = io::concat(word(region), '_', word(size)[0], "_0", number);
  const int side = fixture_sides[size];
  const int land_tiles = side * side / 4 + 10 * number - (river ? 5 : 0);
  return {.region = region,
          .name = io::concat(fixture_size_words[size][0], number, river ? "R" : ""),
          .size = size,
          .roles = {Role::Normal, Role::Starter},
          .difficulties = {data::Difficulty::Normal, data::Difficulty::Hard},
          .modes = {data::Mode::Single, data::Mode::Multi, data::Mode::Campaign},
          .base_name = family,
          .river = river,
          .land_tiles = land_tiles,
          .tile_source = data::TileSource::Estimate,
          .harbour_tiles = side,
          .path = io::concat("data/islands/", family, '/', family, river ? "_river_01" : "", ".a7m"),
          .largest_area = land_tiles};
}

data::Island character_fixture(const std::string& name, Role role) {
  const data::Island plain = pool_fixture(data::Region::Old, Size::Small, 1, false);
  return {.name = name,
          .roles = {role},
          .difficulties = plain.difficulties,
          .modes = plain.modes,
          .path = "data/islands/" + io::to_lower(name) + ".a7m"};
}

data::MapTemplate template_fixture(const std::string& name, data::World world) {
  return {.name = name,
          .world = world,
          .island_sizes = {Size::Large},
          .extent = 1024,
          .playable = {16, 16, 1008, 1008},
          .path = "data/maps/" + name + ".a7t",
          .slots = {{Role::Starter, Size::Large, {32, 32}},
                    {Role::Normal, Size::Medium, {520, 40}},
                    {Role::Normal, Size::Small, {48, 520}}},
          .spawns = {{480, 480}}};
}

}  // namespace

data::Game small_game() {
  data::Game game{.islands = {character_fixture("Blake", Role::Npc), character_fixture("Harlow", Role::Pirate)}};
  for (const data::Region region : {data::Region::Old, data::Region::New}) {
    for (const Size size : data::all<Size>()) {
      for (const int number : {1, 2}) game.islands.push_back(pool_fixture(region, size, number, false));
    }
    game.islands.push_back(pool_fixture(region, Size::Large, 1, true));
  }
  std::ranges::sort(game.islands, {}, &data::Island::path);

  data::MapTemplate old_world = template_fixture("old_corners", data::World::Old);
  old_world.map_type = data::MapType::Corners;
  old_world.slots.push_back({Role::Npc, Size::Small, {520, 520}});
  old_world.slots.push_back({Role::Pirate, Size::Small, {760, 760}});
  data::MapTemplate cape = template_fixture("cape", data::World::Cape);
  cape.is_candidate = false;
  cape.named_for = data::EnumSet<data::Mode>::full();
  cape.fixed = {{"data/islands/rock.a7m", {720, 720}, 1}};
  data::MapTemplate enlarged = template_fixture("new_enlarged", data::World::New);
  enlarged.enlarges = "new";
  enlarged.slots.push_back({Role::Normal, Size::Large, {600, 600}});
  game.templates = {old_world, template_fixture("new", data::World::New), enlarged, cape};

  const auto square_shape = [](int side) { return data::Shape{side, data::Rect{0, 0, side, side}}; };
  for (const data::Island& island : game.islands) {
    game.shapes[data::stem_of(island.path)] = square_shape(fixture_sides[island.size]);
  }
  game.shapes["rock"] = square_shape(16);
  return game;
}

std::string assets_xml(const data::Game& game) {
  std::string assets;
  int guid = 1000;
  const auto add = [&](std::string_view property, const std::string& fields) {
    const std::string values = xml_field("Standard", xml_field("GUID", guid++)) + xml_field(property, fields);
    assets += xml_field("Asset", xml_field("Template", property) + xml_field("Values", values));
  };
  std::string sizes;
  for (const Size size : data::all<Size>()) {
    const int side = fixture_sides[size];
    sizes += xml_field(fixture_size_words[size], xml_field("MaxWidth", side) + xml_field("MaxHeight", side));
  }
  add("MapGenerator", xml_field("IslandSizes", sizes));
  for (const data::MapTemplate& map : game.templates) {
    if (map.enlarges.empty()) add("MapTemplate", template_xml(map, game));
  }
  for (const data::Island& island : game.islands) add("RandomIsland", island_xml(island));
  return xml_field("AssetList", xml_field("Groups", xml_field("Group", xml_field("Assets", assets))));
}

DbNode template_document(const data::MapTemplate& map) {
  const data::Rect area = map.playable;
  DbNode root = db_tag("MapTemplate", {db_numbers("Size", map.extent, map.extent),
                                       db_numbers("PlayableArea", area.x0, area.y0, area.x1, area.y1)});
  const auto add = [&](int type, data::Point position, std::vector<DbNode> fields) {
    fields.push_back(db_numbers("Position", position.x, position.y));
    root.children.push_back(db_tag("TemplateElement", {db_tag("Element", std::move(fields))}));
    if (type != 0) root.children.back().children.push_back(db_numbers("ElementType", type));
  };
  for (const data::Slot& slot : map.slots) {
    const DbNode type = db_numbers<std::int16_t>("id", EnumMap<Role, int>{{0, 1, 3, 4}}[slot.role]);
    add(1, slot.position, {db_numbers<std::int16_t>("Size", slot.size), db_tag("Config", {db_tag("Type", {type})})});
  }
  for (const data::FixedIsland& fixed : map.fixed) {
    add(0, fixed.position,
        {db_bytes("MapFilePath", utf16(fixed.path)), db_numbers<std::uint8_t>("Rotation90", fixed.rotation)});
  }
  for (const data::Point spawn : map.spawns) add(2, spawn, {});
  return db_tag("", {root});
}

DbNode island_info_document(const data::Shape& shape) {
  const data::Rect active = shape.active_or_whole();
  return db_tag("", {db_numbers("MapSize", shape.square, shape.square),
                     db_numbers("ActiveMapRect", active.x0, active.y0, active.x1, active.y1)});
}

DbNode gamedata_document(int side, int land_tiles, bool river, AreaForm form) {
  constexpr int margin = 4;
  const int width = side - 2 * margin;
  const auto is_land = [&](int x, int y) { return std::min(x, y) >= margin && std::max(x, y) < margin + width; };
  const auto is_river = [&](int x, int y) { return river && is_land(x, y) && x == margin + width - 1; };
  const auto is_buildable = [&](int x, int y) {
    const int number = (y - margin) * (river ? width - 1 : width) + x - margin;
    return y == 0 || is_river(x, y) || (is_land(x, y) && number < land_tiles);
  };
  const int samples = 2 * side + 1;
  std::vector<std::int16_t> heights(samples * samples);
  for (int y = 0; y < samples - 1; ++y) {
    for (int x = 0; x < samples - 1; ++x) heights[y * samples + x] = is_land(x / 2, y / 2) ? 256 : -1023;
  }
  const DbNode height_map = db_tag("HeightMap", {db_numbers("Width", samples), db_numbers("Height", samples),
                                                 db_bytes("HeightMap", packed(heights))});
  return db_tag(
      "",
      {db_tag("GameSessionManager",
              {area_grid(side, form, is_buildable),
               db_tag("TerrainManager", {db_numbers("WorldSize", side, side), height_map}),
               db_tag("WorldManager", {bit_grid("Water", side, is_land), bit_grid("RiverGrid", side, is_river)})})});
}

io::Bytes write_a7m(const DbNode& gamedata) {
  return write_rda({{RdaBlock::Compressed, {{"gamedata.data", write_filedb(gamedata, 3)}}}});
}

FileMap install_files(const data::Game& game) {
  FileMap files{{"data/config/export/main/asset/assets.xml", bytes_of(assets_xml(game))}};
  const auto add_island = [&](const std::string& path, int land_tiles, bool river) {
    const data::Shape& shape = game.shapes.at(data::stem_of(path));
    files[path + "info"] = write_filedb(island_info_document(shape), 2);
    files[path] =
        write_a7m(gamedata_document(shape.square, land_tiles, river, river ? AreaForm::Sparse : AreaForm::Dense));
  };
  for (const data::MapTemplate& map : game.templates) {
    files[map.path + "info"] = write_filedb(template_document(map), 1);
    for (const data::FixedIsland& fixed : map.fixed) add_island(fixed.path, 0, false);
  }
  for (const data::Island& island : game.islands) add_island(island.path, island.land_tiles, island.river);
  return files;
}

void write_install(const io::Path& game_folder, const FileMap& files, const std::string& archive) {
  io::write_file(game_folder / "maindata" / archive, write_rda({{RdaBlock::Plain, files}}));
}

}  // namespace annoseed::test
