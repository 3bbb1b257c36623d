#include "extract/save/save_documents.hpp"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <span>
#include <utility>

namespace annoseed::extract {
namespace {

using filedb::Node;

constexpr data::Guid dlc12_guid = 24963;

/// `name`/value/`tags`/id. The game may leave out a 0, and with it the tags around it.
int id_below(const Node& parent, std::initializer_list<std::string_view> tags) {
  std::optional<Node> node = parent;
  for (const std::string_view name : tags) node = node ? node->find_tag(name) : std::nullopt;
  return node ? node->integer_or_zero("id") : 0;
}

/// `values` are in the game's order. An older game lacks some settings altogether.
template <typename Enum>
Enum menu_choice(const Node& menu, std::string_view name, std::initializer_list<Enum> values, Enum if_absent) {
  const std::optional<Node> setting = menu.find_tag(name);
  if (!setting) return if_absent;
  const int id = id_below(*setting, {"value"});
  if (id < 0 || id >= std::ssize(values)) throw setting->error("savegame.unknown_value"_msg(id));
  return std::data(values)[id];
}

std::vector<data::Guid> listed_guids(const Node& menu, std::string_view list, std::string_view item) {
  constexpr std::size_t most_guids = 1000;
  std::vector<data::Guid> guids;
  const std::optional<Node> tag = menu.find_tag(list);
  for (const Node& child : tag ? tag->children() : std::vector<Node>()) {
    if (child.is_tag() || child.name() != item) continue;
    if (guids.size() == most_guids) throw tag->error("savegame.too_many_items"_msg(most_guids));
    guids.push_back(child.integer());
  }
  return guids;
}

/// The in-game browser numbers its mods, so far below 2^24. The bytes of a name of three letters or more make a higher
/// number.
std::optional<std::uint64_t> mod_number(const Node& node) {
  const std::size_t size = node.bytes().size();
  if (size != 4 && size != 8) return std::nullopt;
  const std::uint64_t number = size == 4 ? node.values<std::uint32_t>(1)[0] : node.values<std::uint64_t>(1)[0];
  return number < 1 << 24 ? std::optional(number) : std::nullopt;
}

/// No sample has such a list, so its shape is open: a mod is a text or a number in it, or a tag with one of them.
std::string mod_name(const Node& item) {
  std::string number;
  for (const Node& node : item.is_tag() ? item.children() : std::vector{item}) {
    const std::string name = io::to_lower(node.name());
    if (node.is_tag() || name == "count" || name == "size" || name.ends_with("version")) continue;
    std::string text = saved_text(node);
    if (const std::optional<std::uint64_t> id = mod_number(node)) {
      if (number.empty() && *id != 0) number = std::to_string(*id);
    } else if (!text.empty() && text.find('?') == std::string::npos) {
      return text;
    }
  }
  return number;
}

std::vector<std::string> listed_mods(const Node& menu) {
  std::vector<std::string> mods;
  for (const char* name : {"ActiveMods", "ActiveLocalMods"}) {
    const std::optional<Node> list = menu.find_tag(name);
    for (const Node& item : list ? list->children() : std::vector<Node>()) {
      std::string mod = mod_name(item);
      if (mod.empty()) continue;
      if (mods.size() == save_limits::mods) throw list->error("savegame.too_many_items"_msg(save_limits::mods));
      mods.push_back(std::move(mod));
    }
  }
  return mods;
}

int switched_on(const data::Roster& roster, const std::vector<data::Guid>& characters) {
  return static_cast<int>(
      std::ranges::count_if(roster.characters.subspan(roster.always),
                            [&](const data::Character& one) { return std::ranges::count(characters, one.guid) != 0; }));
}

std::optional<SavedKind> kind_of_element(const Node& element) {
  enum ElementType { Island = 0, Decoration = 3, Character = 4 };
  const int type = element.integer_or_zero("ElementType");
  if (type == Decoration) return SavedKind::Decoration;
  if (type == Character) return SavedKind::Character;
  if (type != Island) return std::nullopt;  // a ship's start, or a slot that stayed empty
  const int island_type = id_below(element, {"Element", "RandomIslandConfig", "value", "Type"});
  if (island_type == static_cast<int>(data::IslandType::Starter)) return SavedKind::Starter;
  const bool can_be_settled = island_type == static_cast<int>(data::IslandType::Normal) ||
                              island_type == static_cast<int>(data::IslandType::Cliff);
  return can_be_settled ? SavedKind::Normal : SavedKind::Other;
}

std::vector<int> coordinates(const Node& attribute, std::size_t count) {
  const std::vector<std::int32_t> values = attribute.values<std::int32_t>(count);
  for (const int value : values) {
    if (value < -data::limits::world_side || value > data::limits::world_side) {
      throw attribute.error("savegame.unknown_value"_msg(value));
    }
  }
  return values;
}

SavedIsland read_saved_island(const Node& element, SavedKind kind) {
  SavedIsland island;
  island.kind = kind;
  island.path = saved_text(element.attribute("MapFilePath"));
  island.rotation = element.integer_or_zero("Rotation90") & 3;
  if (const std::optional<Node> position = element.find_attribute("Position")) {
    const std::vector<int> xy = coordinates(*position, 2);
    island.position = {xy[0], xy[1]};
  }
  if (const std::optional<Node> guids = element.find_attribute("FertilityGuids")) {
    const std::size_t count = guids->bytes().size() / sizeof(data::Guid);
    if (count > save_limits::fertilities) throw guids->error("savegame.too_many_items"_msg(save_limits::fertilities));
    island.fertilities = guids->values<data::Guid>(count);
    std::erase(island.fertilities, 0);  // of a DLC that is off
  }
  const std::optional<Node> mapping = element.find_tag("MineSlotMapping");
  for (const Node& item : mapping ? mapping->children() : std::vector<Node>()) {
    // Between the deposits stand their slots' ids, of 8 bytes.
    if (item.bytes().size() == sizeof(data::Guid) && item.integer() != 0) ++island.deposits[item.integer()];
  }
  return island;
}

}  // namespace

std::string saved_text(const Node& attribute) {
  const io::ByteView bytes = attribute.bytes().first(std::min(attribute.bytes().size(), data::limits::text_bytes));
  const std::string_view narrow = io::trim(io::as_text(bytes), std::string_view("\0", 1));
  const bool is_wide = bytes.size() % 2 == 0 && narrow.find('\0') != std::string_view::npos;
  std::string text = is_wide ? io::from_utf16(bytes)
                             : boost::nowide::utf::convert_string<char>(narrow.data(), narrow.data() + narrow.size());
  std::ranges::replace_if(
      text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, '?');
  return text;
}

Savegame read_saved_menu(const Node& game_setup_manager) {
  using namespace data;
  const Node& menu = game_setup_manager;
  const auto size = [&](std::string_view name) {
    return menu_choice(menu, name, {Size::Small, Size::Medium, Size::Large}, Size::Small);
  };
  const auto amount = [&](std::string_view name) {
    return menu_choice(menu, name, {Amount::Sparse, Amount::Medium, Amount::Plenty}, Amount::Medium);
  };
  Savegame save;
  save.seed = static_cast<Seed>(menu.integer_or_zero("GameSeed"));
  save.characters = listed_guids(menu, "ThirdParties", "Profile");
  save.dlcs = listed_guids(menu, "ActiveDLCs", "DLC");
  save.mods = listed_mods(menu);
  if (menu.integer_or_zero("EnableScenario") != 0) {
    save.kind = GameKind::Scenario;
    return save;
  }

  Settings& settings = save.settings;
  settings.map = menu_choice(
      menu, "SetupMapType",
      {MapType::Random, MapType::Archipelago, MapType::Atoll, MapType::Arc, MapType::Corners, MapType::Snowflake},
      MapType::Random);
  settings.map_size = size("SetupStartSession");
  settings.island_size = size("SetupStartSessionIslandSize");
  settings.difficulty = menu_choice(menu, "SetupStartSessionIslandDifficulty", {Difficulty::Normal, Difficulty::Hard},
                                    Difficulty::Normal);
  settings.mode = menu.integer_or_zero("IsMultiPlayerGame") != 0 ? Mode::Multi : Mode::Single;
  settings.dlc12 = std::ranges::count(save.dlcs, dlc12_guid) != 0;
  settings.fertility = amount("SetupFertility");
  settings.minerals = amount("SetupRawMaterial");
  for (const WorldFacts& facts : world_facts) {
    for (const Roster& roster : {facts.traders, facts.pirates}) {
      if (roster.switched != nullptr) settings.*roster.switched = switched_on(roster, save.characters);
    }
  }
  return save;
}

SavedWorld read_saved_world(data::Guid session, const Node& map_template) {
  SavedWorld world;
  world.session = session;
  if (const std::optional<Node> file = map_template.find_attribute("Filename")) {
    world.template_name = data::stem_of(saved_text(*file));
  }
  world.extent = std::max(1, std::ranges::max(coordinates(map_template.attribute("Size"), 2)));
  world.playable = {0, 0, world.extent, world.extent};
  if (const std::optional<Node> area = map_template.find_attribute("PlayableArea")) {
    const std::vector<int> ends = coordinates(*area, 4);
    if (ends[0] < ends[2] && ends[1] < ends[3]) world.playable = {ends[0], ends[1], ends[2], ends[3]};
  }
  for (const Node& element : map_template.children()) {
    const std::optional<SavedKind> kind = element.name() == "TemplateElement" ? kind_of_element(element) : std::nullopt;
    if (!kind || !element.tag("Element").find_attribute("MapFilePath")) continue;
    if (world.islands.size() == save_limits::islands)
      throw map_template.error("savegame.too_many_items"_msg(save_limits::islands));
    world.islands.push_back(read_saved_island(element.tag("Element"), *kind));
  }
  return world;
}

}  // namespace annoseed::extract
