#include "render/map/template_sheet.hpp"

#include <algorithm>
#include <string>

#include "data/placement.hpp"
#include "data/shape_key.hpp"
#include "render/map/chart.hpp"
#include "render/paint/palette.hpp"
#include "render/paint/pen.hpp"

namespace annoseed::render {
namespace {

void write_centred_with_halo(Image& image, const std::string& text, const Font& font, Vec centre, Colour colour) {
  const Pen pen{image, 1};
  const Vec start = centre - Vec{text_width(text, font) / 2, 0};
  pen.halo(text, font, start, palette::ink);
  pen.write(text, font, start, colour);
}

}  // namespace

Image draw_template(const ArtLibrary& library, const data::WorldLayout& world, int side, const PictureVoice& voice) {
  const data::Game& game = library.pack().game();
  const data::MapTemplate& map = *world.map_template;
  Image image = Image::filled(side, side, pixel_of(palette::paper));
  const float scale = static_cast<float>(side) / static_cast<float>(map.extent);
  const Transform to_pixels = Transform::upright(scale).then(Transform::shift(vec(0, side)));
  fill(image, to_pixels(box_of(map.playable).corners()), palette::climates[region_of(map.world)].open_sea);

  const auto paint_island = [&](const std::string& path, data::Point corner, int rotation) {
    const IslandArt& art = library.of(shape_key(game, path));
    art.paint(image, placement({corner, art.shape().square, rotation}).then(to_pixels));
  };
  for (const data::Decoration& rock : world.decorations) paint_island(rock.path, rock.corner, rock.rotation);
  for (const data::FixedIsland& fixed : map.fixed) paint_island(fixed.path, fixed.position, fixed.rotation);
  for (const data::PlacedIsland& placed : world.islands) {
    const data::Square square = square_of(game, placed);
    if (placed.standing == data::Standing::OnSlot) paint_island(placed.island->path, square.corner, square.rotation);
  }

  constexpr data::EnumMap<data::Role, Colour> role_colours{
      {palette::cream, palette::gold, palette::river_name, rgb(0xFF8A7A)}};
  const float unit = static_cast<float>(side) / 1000;
  for (std::size_t i = 0; i < map.slots.size(); ++i) {
    const data::Slot& slot = map.slots[i];
    const Colour colour = role_colours[slot.role];
    const Vec low = vec(slot.position);
    const Polygon corners = to_pixels(Box{low, low + vec(slot_side(slot.size), slot_side(slot.size))}.corners());
    if (world.islands.empty()) fill(image, corners, colour * 0.14F);
    for (std::size_t k = 0; k < corners.size(); ++k)
      stroke(image, corners[k], corners[(k + 1) % corners.size()], 1.2F * unit, colour * 0.8F);
    const auto placed = std::ranges::find(world.islands, slot, &data::PlacedIsland::slot);
    const std::string name = placed == world.islands.end() ? "" : " " + voice(data::short_name(placed->island->name));
    const Vec middle = to_pixels(vec(centre(slot)));
    write_centred_with_halo(image, io::concat('#', i + 1, name), {17 * unit, Weight::Bold}, middle, colour);
    write_centred_with_halo(image, voice("template.slot"_msg(slot.role, "table.size"_msg(slot.size))), {12 * unit},
                            middle + Vec{0, 16 * unit}, colour);
  }
  for (const data::Point start : map.spawns) {
    const Transform to_sign = Transform::zoom(8 * unit).then(Transform::shift(to_pixels(vec(start))));
    for (const Polygon& part : ship_sign()) fill(image, to_sign(part), palette::cream);
  }
  return image;
}

}  // namespace annoseed::render
