#include "render/island/contact_sheet.hpp"

#include <set>
#include <tuple>

#include "data/shape_key.hpp"
#include "io/parallel.hpp"
#include "render/map/chart.hpp"
#include "render/paint/palette.hpp"
#include "render/paint/pen.hpp"

namespace annoseed::render {
namespace {

// In pixels.
constexpr int cell_columns = 12;
constexpr int cell_side = 200;
constexpr int cell_gap = 10;
constexpr int cell_caption_height = 42;
constexpr int section_heading_height = 64;
constexpr int contact_margin = 40;

constexpr float tiles_per_cell = 400;

std::vector<data::World> worlds_of(data::Region region) {
  std::vector<data::World> worlds;
  for (const data::World world : data::all<data::World>()) {
    if (region_of(world) == region) worlds.push_back(world);
  }
  return worlds;
}

io::Message section_of(const CatalogueEntry& entry) {
  if (entry.island == nullptr) return "picture.fixed_islands"_msg();
  std::vector<io::Message> titles;
  for (const data::World world : worlds_of(entry.island->region)) titles.push_back(title(world));
  return titles.empty() ? "world.arctic"_msg() : "picture.worlds"_msg(titles);
}

/// As options take it.
std::string caption_of(const CatalogueEntry& entry) {
  if (entry.island == nullptr) return entry.stem;
  if (entry.island->is_character()) return entry.island->name;
  return qualified_name(worlds_of(entry.island->region).front(), entry.island->name);
}

Image draw_cell(const data::Pack& pack, const CatalogueEntry& entry) {
  const IslandArt art(pack, entry.stem);
  Image cell = Image::filled(cell_side, cell_side, pixel_of(palette::climates[art.region()].open_sea));
  const Box land = Box::around(art.footprint().hull);
  const float scale = cell_side / std::max({tiles_per_cell, land.size().x, land.size().y});
  art.paint(cell, projection(land.centre(), scale, Orientation::Upright).then(Transform::shift(box_of(cell).centre())));
  return cell;
}

void paint_cell_caption(const Pen& pen, const CatalogueEntry& entry, Vec start, const io::Voice& voice) {
  constexpr Font tiles_font{17};
  const data::Island* const island = entry.island;
  const bool has_tiles = island != nullptr && !island->is_character();
  const std::string tiles = has_tiles ? voice.number(island->land_tiles) : "";
  const Font font = island != nullptr ? Font{19, Weight::Bold} : Font{15};
  const float room = cell_side - text_width(tiles, tiles_font) - (has_tiles ? 8 : 0);
  pen.write(shortened(caption_of(entry), font, room), font, start,
            has_tiles && island->river ? palette::river_name : palette::cream);
  pen.write_up_to(tiles, tiles_font, start + Vec{cell_side, 0}, palette::muted);
}

}  // namespace

std::vector<CatalogueEntry> catalogue(const data::Pack& pack) {
  std::set<std::string> others;
  for (const std::string& stem : pack.terrain_stems()) others.insert(stem);
  for (const auto& [stem, shape] : pack.game().shapes) {
    if (!shape.outlines.empty()) others.insert(stem);
  }
  std::vector<CatalogueEntry> entries;
  for (const data::Island& island : pack.game().islands) {
    entries.push_back({shape_key(pack.game(), island.path), &island});
    others.erase(entries.back().stem);
  }
  std::ranges::sort(entries, {}, [](const CatalogueEntry& entry) {
    const data::Island& island = *entry.island;
    return std::tuple(island.region, island.is_character(), -static_cast<int>(island.size), entry.stem, island.name);
  });
  for (const std::string& stem : others) entries.push_back({stem});
  return entries;
}

Image draw_contact_sheet(const data::Pack& pack, const PictureVoice& voice) {
  const std::vector<CatalogueEntry> entries = catalogue(pack);
  const auto starts_section = [&](std::size_t i) {
    return i == 0 || section_of(entries[i]) != section_of(entries[i - 1]);
  };
  std::vector<data::Point> corners;
  int column = 0;
  int bottom = contact_margin;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    column = starts_section(i) ? 0 : (column + 1) % cell_columns;
    if (starts_section(i)) bottom += section_heading_height;
    if (column == 0) bottom += cell_side + cell_caption_height;
    corners.push_back({contact_margin + column * (cell_side + cell_gap), bottom - cell_side - cell_caption_height});
  }

  constexpr int width = 2 * contact_margin + cell_columns * (cell_side + cell_gap) - cell_gap;
  Image sheet = Image::filled(width, bottom + contact_margin, pixel_of(palette::paper));
  io::parallel_for(entries.size(), [&](std::size_t i) { paste(sheet, draw_cell(pack, entries[i]), corners[i]); });
  const Pen pen{sheet, 1};
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Vec corner = vec(corners[i]);
    if (starts_section(i))
      pen.write(voice(section_of(entries[i])), {32, Weight::Bold}, corner - Vec{0, 18}, palette::gold);
    paint_cell_caption(pen, entries[i], corner + Vec{0, cell_side + 23}, voice);
  }
  return sheet;
}

}  // namespace annoseed::render
