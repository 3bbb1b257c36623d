#include "extract/assets/resource_details.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <string_view>
#include <utility>

namespace annoseed::extract {
namespace {

/// The slots' assets. All but the rivers' are in the one list that the game shuffles.
constexpr std::pair<data::Guid, data::SlotKind> slot_assets[]{
    {1000029, data::SlotKind::Mine}, {116037, data::SlotKind::Mine}, {100417, data::SlotKind::Clay},
    {100849, data::SlotKind::Oil},   {614, data::SlotKind::Dlc},     {113750, data::SlotKind::Gas},
    {117741, data::SlotKind::River}};

/// The game's y is the height.
data::Point tile_of_slot(const filedb::Node& object, int side) {
  const auto position = object.find_attribute("Position");
  const std::vector<float> xyz = position ? position->values<float>(3) : std::vector<float>(3);
  const auto tile = [&](float place) {
    return std::isfinite(place) ? static_cast<int>(std::clamp(place, 0.0F, static_cast<float>(side - 1))) : 0;
  };
  return {tile(xyz[0]), tile(xyz[2])};
}

std::optional<filedb::Node> tag_at(const filedb::Node& parent, std::initializer_list<std::string_view> path) {
  std::optional<filedb::Node> node = parent;
  for (const std::string_view name : path) {
    if (node) node = node->find_tag(name);
  }
  return node;
}

using SlotObjects = std::vector<std::pair<filedb::Node, data::SlotKind>>;

std::optional<SlotObjects> slot_objects(const filedb::Document& a7minfo) {
  const auto lists = tag_at(a7minfo.root(), {"ObjectMetaInfo", "SlotObjects"});
  if (!lists) return std::nullopt;
  SlotObjects objects;
  for (const filedb::Node& list : lists->children()) {
    for (const filedb::Node& object : list.children()) {
      for (const auto& [guid, kind] : slot_assets) {
        if (object.is_tag() && object.integer_or_zero("ObjectGuid") == guid) objects.emplace_back(object, kind);
      }
      if (std::ssize(objects) > data::limits::sites) throw lists->error("info.too_many_slots"_msg(data::limits::sites));
    }
  }
  return objects;
}

}  // namespace

void read_fixed_details(const filedb::Node& element, data::FixedIsland& island) {
  if (const auto type = tag_at(element, {"RandomIslandConfig", "value", "Type"})) {
    const int id = type->integer_or_zero("id");
    // No set allows a type that we have no word for, and none allows a decoration.
    const bool is_known = id >= 0 && std::cmp_less(id, data::enum_size<data::IslandType>);
    island.type = is_known ? static_cast<data::IslandType>(id) : data::IslandType::Decoration;
  }
  if (const auto label = element.find_attribute("IslandLabel")) {
    island.label = io::as_text(label->bytes()).substr(0, data::limits::text_bytes);
    std::erase_if(island.label, [](unsigned char c) { return c < ' ' || c > '~'; });  // Its encoding is unknown.
  }
  if (const auto mapping = element.find_tag("MineSlotMapping")) {
    island.preset_sites = static_cast<int>(std::ranges::distance(mapping->children()) / 2);  // a slot, then its deposit
  }
  const auto randomize = element.find_attribute("RandomizeFertilities");
  if (!randomize || randomize->integer() != 0) return;
  std::vector<data::Guid>& own = island.own_fertilities.emplace();
  if (const auto guids = element.find_attribute("FertilityGuids")) {
    own = guids->values<std::int32_t>(guids->bytes().size() / sizeof(std::int32_t));
  }
  std::erase(own, 0);
}

data::Grid<bool> read_active_cells(const filedb::Node& a7minfo, int square) {
  const int side = square / data::Shape::cell_side;
  const std::size_t row_bytes = (side + 31) / 32 * std::size_t{4};
  const auto grid = a7minfo.find_tag("ActiveMapGrid");
  const auto bits = grid ? grid->find_attribute("bits") : std::nullopt;
  if (!bits || grid->integer_or_zero("x") != side || bits->bytes().size() != row_bytes * side) return {};
  auto cells = data::Grid<bool>::square(side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) cells.at(x, y) = (bits->bytes()[y * row_bytes + x / 8] >> (x % 8) & 1) != 0;
  }
  return cells;
}

std::optional<std::vector<data::PlanSlot>> read_slots(io::ByteView a7minfo) {
  const filedb::Document document(a7minfo);
  const auto objects = slot_objects(document);
  if (!objects) return std::nullopt;
  const auto size = document.root().find_attribute("MapSize");
  const int side = std::clamp(size ? std::ranges::max(size->values<std::int32_t>(2)) : 1, 1, data::limits::island_side);
  std::vector<data::PlanSlot> slots;
  for (const auto& [object, kind] : *objects) slots.push_back({kind, tile_of_slot(object, side)});
  return slots;
}

SiteIds read_site_ids(io::ByteView a7minfo) {
  const filedb::Document document(a7minfo);
  SiteIds ids;
  int site = 0;
  for (const auto& [object, kind] : slot_objects(document).value_or(SlotObjects())) {
    if (kind == data::SlotKind::River) continue;
    if (const auto id = object.find_attribute("ObjectId")) ids.emplace(io::as_text(id->bytes()), site);
    ++site;
  }
  return ids;
}

std::vector<data::Preset> read_presets(io::ByteView a7tinfo, data::Point position, const SiteIds& ids) {
  const filedb::Document document(a7tinfo);
  std::vector<data::Preset> presets;
  for (const filedb::Node& entry : document.root().tag("MapTemplate").children()) {
    const auto mapping = tag_at(entry, {"Element", "MineSlotMapping"});
    if (!mapping) continue;
    const auto xy = entry.tag("Element").attribute("Position").values<std::int32_t>(2);
    if (data::Point{xy[0], xy[1]} != position) continue;
    const std::vector<filedb::Node> items = mapping->children();
    for (std::size_t i = 1; i < items.size(); i += 2) {
      const auto site = ids.find(std::string(io::as_text(items[i - 1].bytes())));
      if (site != ids.end()) presets.push_back({site->second, items[i].integer()});
    }
  }
  std::ranges::sort(presets, {}, &data::Preset::site);
  return presets;
}

data::Sites read_sites(io::ByteView a7minfo) {
  const std::optional<std::vector<data::PlanSlot>> slots = read_slots(a7minfo);
  if (!slots) return {};
  const auto count = [&](data::SlotKind kind) {
    return static_cast<int>(std::ranges::count(*slots, kind, &data::PlanSlot::kind));
  };
  data::Sites sites{.listed = static_cast<int>(slots->size()) - count(data::SlotKind::River)};
  for (const data::Site site : data::all<data::Site>()) sites.counts[site] = count(static_cast<data::SlotKind>(site));
  return sites;
}

}  // namespace annoseed::extract
