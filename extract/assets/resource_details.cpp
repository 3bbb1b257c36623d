#include "extract/assets/resource_details.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace annoseed::extract {
namespace {

/// The slots' assets. The DLCs' mines and the Arctic's gas are in the game's list too, but no set of ours fills them.
constexpr std::pair<data::Guid, std::optional<data::Site>> site_assets[]{
    {1000029, data::Site::Mine}, {116037, data::Site::Mine}, {100417, data::Site::Clay},
    {100849, data::Site::Oil},   {614, std::nullopt},        {113750, std::nullopt}};

std::optional<filedb::Node> tag_at(const filedb::Node& parent, std::initializer_list<std::string_view> path) {
  std::optional<filedb::Node> node = parent;
  for (const std::string_view name : path) {
    if (node) node = node->find_tag(name);
  }
  return node;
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

data::Sites read_sites(io::ByteView a7minfo) {
  const filedb::Document document(a7minfo);
  const auto lists = tag_at(document.root(), {"ObjectMetaInfo", "SlotObjects"});
  if (!lists) return {};
  int listed = 0;
  data::EnumMap<data::Site, int> counts;
  for (const filedb::Node& list : lists->children()) {
    for (const filedb::Node& object : list.children()) {
      for (const auto& [guid, site] : site_assets) {
        if (!object.is_tag() || object.integer_or_zero("ObjectGuid") != guid) continue;
        ++listed;
        if (site) ++counts[*site];
      }
    }
  }
  data::Sites sites{.listed = listed};
  std::ranges::copy(counts, sites.counts.begin());
  return sites;
}

}  // namespace annoseed::extract
