#include "render/island/plan_sheet.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "render/map/chart.hpp"
#include "render/map/symbols.hpp"
#include "render/paint/palette.hpp"
#include "render/paint/pen.hpp"

namespace annoseed::render {
namespace {

constexpr int grid_step = 10;  // tiles between the stronger lines

/// By Ground. app/page/src/plan/plan.css repeats these.
constexpr std::array ground_tints{Colour{}, rgb(0xE4EFB4) * 0.8F, rgb(0x8FE0F0) * 0.7F, rgb(0x2F7FC1) * 0.85F};

Colour tint_of(data::Ground ground) { return ground_tints[static_cast<std::size_t>(ground)]; }

/// The plan with a margin, from one strong line to another.
data::Rect drawn_tiles(const data::Plan& plan) {
  const data::Rect used = bounds_of(plan);
  const auto line_below = [](int tile) { return tile / grid_step * grid_step; };
  return {line_below(used.x0) - grid_step, line_below(used.y0) - grid_step, line_below(used.x1) + 2 * grid_step,
          line_below(used.y1) + 2 * grid_step};
}

/// Tints each tile, and draws its left and lower edge.
void paint_tiles(Image& image, const Grid<data::Ground>& ground, const data::Rect& tiles, int tile_side) {
  const auto at = [&](int x, int y) {
    return std::min(x, y) < 0 || std::max(x, y) >= ground.width ? data::Ground::Unbuildable : ground.at(x, y);
  };
  for (int y = tiles.y0; y < tiles.y1; ++y) {
    for (int x = tiles.x0; x < tiles.x1; ++x) {
      const data::Ground here = at(x, y);
      const auto edge = [&](data::Ground beyond, int line) {
        if (beyond != here) return palette::ink * 0.85F;
        if (line % grid_step == 0) return palette::ink * (here == data::Ground::Unbuildable ? 0.14F : 0.36F);
        return palette::ink * (here == data::Ground::Unbuildable ? 0 : 0.12F);
      };
      const Colour left = edge(at(x - 1, y), x).over(tint_of(here));
      const Colour lower = edge(at(x, y - 1), y).over(tint_of(here));
      for (int v = 0; v < tile_side; ++v) {
        for (int u = 0; u < tile_side; ++u) {
          const Colour colour = u == 0 ? left : v == 0 ? lower : tint_of(here);
          if (colour.opacity > 0)
            blend(image.at((x - tiles.x0) * tile_side + u, (tiles.y1 - y) * tile_side - 1 - v), colour);
        }
      }
    }
  }
}

void paint_box_outline(Image& image, const Box& box, float width, Colour colour) {
  const Polygon corners = box.corners();
  for (std::size_t i = 0; i < corners.size(); ++i)
    stroke(image, corners[i], corners[(i + 1) % corners.size()], width, colour);
}

void paint_slot_marks(Image& image, const std::vector<SlotMark>& marks, const Transform& to_pixels) {
  const Pen pen{image, 1};
  const Font font{std::max(11.0F, 2 * to_pixels.scale()), Weight::Bold};
  const auto box_for = [&](const SlotMark& mark) {
    return to_pixels.bounds(Box::around(vec(mark.slot.tile) + Vec{0.5F, 0.5F}, vec(slot_mark_side, slot_mark_side)));
  };
  for (const SlotMark& mark : marks) {
    const Box box = box_for(mark);
    if (!mark.is_empty) fill(image, box.corners(), mark.deposit == 0 ? slot_colours[mark.slot.kind] : palette::cream);
    paint_box_outline(image, box, 1.5F, mark.is_empty ? slot_colours[mark.slot.kind] * 0.5F : palette::ink);
    if (mark.deposit != 0) paint_layers(pen, symbol_layers(mark.deposit), box.centre(), box.size().x * 0.6F);
  }
  for (const SlotMark& mark : marks) {
    if (mark.is_empty) continue;
    const Box box = box_for(mark);
    const Vec start{box.centre().x - text_width(mark.label, font) / 2, box.high.y + font.size};
    pen.halo(mark.label, font, start, palette::cream);
    pen.write(mark.label, font, start, palette::ink);
  }
}

Image draw_plan_tiles(const IslandArt& art, const PlanSheet& sheet, const data::Rect& tiles, int tile_side) {
  Image image = Image::filled(tiles.width() * tile_side, tiles.height() * tile_side,
                              pixel_of(palette::climates[art.region()].open_sea));
  const Transform to_pixels =
      Transform::shift(vec(-tiles.x0, -tiles.y1)).then(Transform::upright(static_cast<float>(tile_side)));
  art.paint(image, placement({{}, sheet.plan.ground.width, sheet.rotation}).then(to_pixels));
  for (Pixel& pixel : image.cells) blend(pixel, palette::paper * 0.25F);  // so that the building area stands out
  paint_tiles(image, sheet.plan.ground, tiles, tile_side);
  const data::Rect largest = largest_rectangle(sheet.plan.ground);
  if (largest.width() > 0) paint_box_outline(image, to_pixels.bounds(box_of(largest)), 2, palette::pirate);
  paint_slot_marks(image, sheet.marks, to_pixels);
  return image;
}

void paint_plan_key(const Pen& pen, Vec start, const io::Voice& voice) {
  const auto on_paper = [](data::Ground ground) { return tint_of(ground).over(palette::paper); };
  const std::pair<Colour, io::Message> entries[]{{on_paper(data::Ground::Buildable), "plan.key"_msg("land")},
                                                 {on_paper(data::Ground::Harbour), "plan.key"_msg("harbour")},
                                                 {on_paper(data::Ground::River), "plan.key"_msg("river")},
                                                 {palette::pirate, "plan.key"_msg("rectangle")}};
  for (const auto& [colour, meaning] : entries) {
    fill(pen.image, Box{start - Vec{0, 13}, start + Vec{14, 1}}.corners(), colour);
    start = pen.write(voice(meaning), Font{16}, start + Vec{20, 0}, palette::cream) + Vec{22, 0};
  }
}

}  // namespace

Image draw_plan(const IslandArt& art, const PlanSheet& sheet, const PictureVoice& voice) {
  constexpr int margin = 44;  // pixels, like the next three
  constexpr int line_height = 24;
  constexpr int least_width = 720;
  constexpr int longest_side = 4400;
  constexpr Font line_font{17};
  constexpr Font number_font{12};
  const data::Rect tiles = drawn_tiles(sheet.plan);
  const int tile_side = std::clamp(longest_side / std::max(tiles.width(), tiles.height()), 2, 6);
  const Image plan = draw_plan_tiles(art, sheet, tiles, tile_side);

  const int width = std::max(plan.width, least_width);
  std::vector<std::string> lines;
  for (const std::string& text : sheet.lines) {
    for (std::string& part : wrapped(text, line_font, static_cast<float>(width))) lines.push_back(std::move(part));
  }
  const data::Point corner{margin + (width - plan.width) / 2, 72 + line_height * static_cast<int>(lines.size())};
  Image image = Image::filled(width + 2 * margin, corner.y + plan.height + 72, pixel_of(palette::paper));
  paste(image, plan, corner);
  const Pen pen{image, 1};
  constexpr Font title_font{30, Weight::Bold};
  pen.write(shortened(sheet.title, title_font, static_cast<float>(width)), title_font, vec(margin, 48), palette::cream);
  for (int i = 0; i < std::ssize(lines); ++i)
    pen.write(lines[i], line_font, vec(margin, 76 + line_height * i), palette::muted);
  const int step = tile_side < 4 ? 5 * grid_step : grid_step;
  for (int x = 0; x < tiles.x1; x += step) {
    const std::string number = std::to_string(x);
    const Vec foot = vec(corner.x + (x - tiles.x0) * tile_side, corner.y + plan.height + 16);
    if (x > tiles.x0)
      pen.write(number, number_font, foot - Vec{text_width(number, number_font) / 2, 0}, palette::muted);
  }
  for (int y = 0; y < tiles.y1; y += step) {
    const Vec end = vec(corner.x - 6, corner.y + (tiles.y1 - y) * tile_side + 4);
    if (y > tiles.y0) pen.write_up_to(std::to_string(y), number_font, end, palette::muted);
  }
  paint_plan_key(pen, vec(margin, image.height - 22), voice);
  return image;
}

}  // namespace annoseed::render
