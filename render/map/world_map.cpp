#include "render/map/world_map.hpp"

#include "io/parallel.hpp"
#include "render/map/marker.hpp"
#include "render/map/sheet.hpp"
#include "render/map/title_card.hpp"
#include "render/paint/palette.hpp"
#include "render/paint/pen.hpp"

namespace annoseed::render {
namespace {

/// Brightest in the middle.
Image open_sea(int width, int height, Colour colour) {
  Image sea = Image::filled(width, height);
  const Vec middle = box_of(sea).centre();
  std::array<Pixel, 256> shades;
  for (int i = 0; i < std::ssize(shades); ++i) shades[i] = pixel_of(colour.lit(1.08F - static_cast<float>(i) / 900));
  const float steps_per_square = (shades.size() - 1) / dot(middle, middle);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Vec offset = vec(x, y) - middle;
      sea.at(x, y) = shades[static_cast<std::size_t>(dot(offset, offset) * steps_per_square)];
    }
  }
  return sea;
}

void paint_graticule(const Pen& pen, const Panel& panel) {
  constexpr int tiles_between_lines = 200;
  const Box playable = box_of(panel.chart.playable);
  const auto line_between = [&](Vec from, Vec to, float strength) {
    pen.stroke(panel.to_panel(from), panel.to_panel(to), 1.1F, palette::cream * strength);
  };
  const Vec middle = playable.centre();
  const int lines = floor_int(std::max(playable.size().x, playable.size().y) / 2 / tiles_between_lines);
  for (int i = -lines; i <= lines; ++i) {
    const Vec at = playable.nearest_to(middle + vec(i, i) * tiles_between_lines);
    line_between({at.x, playable.low.y}, {at.x, playable.high.y}, 0.055F);
    line_between({playable.low.x, at.y}, {playable.high.x, at.y}, 0.055F);
  }
}

/// Lays `colour` over all that is outside the convex polygon `inside`.
void paint_outside(Image& image, const Polygon& inside, Colour colour) {
  for (int y = 0; y < image.height; ++y) {
    const float middle = static_cast<float>(y) + 0.5F;
    Box kept;
    Vec from = inside.back();
    for (const Vec to : inside) {
      if ((from.y < middle) != (to.y < middle))
        kept.include(from + (to - from) * ((middle - from.y) / (to.y - from.y)));
      from = to;
    }
    for (int x = 0; x < image.width; ++x) {
      const auto left = static_cast<float>(x);
      const float share = saturate(std::max(kept.low.x - left, left + 1 - kept.high.x));
      if (share > 0) blend(image.at(x, y), colour * share);
    }
  }
}

void paint_ship(Image& image, Vec at, float pixels_per_unit) {
  constexpr float half_length = 11;  // in units
  const Transform to_pixels = Transform::zoom(half_length * pixels_per_unit).then(Transform::shift(at));
  for (const Polygon& part : ship_sign()) fill(image, to_pixels(part), palette::cream * 0.85F);
}

int player_of(const Figure& figure) { return figure.placed == nullptr ? 0 : figure.placed->player; }

/// Gives a rounded outline a little off the island's coast, in the world.
Polygon surroundings(const Figure& figure) {
  constexpr float margin = 26;  // tiles
  Polygon outline = figure.hull();
  const Vec middle = Box::around(outline).centre();
  for (Vec& point : outline) point = point + (point - middle) * (margin / std::max(length(point - middle), 1.0F));
  for (int round = 0; round < 3; ++round) {  // Each round cuts every corner off.
    Polygon smoother;
    Vec from = outline.back();
    for (const Vec to : outline) {
      smoother.insert(smoother.end(), {from * 0.75F + to * 0.25F, from * 0.25F + to * 0.75F});
      from = to;
    }
    outline = std::move(smoother);
  }
  return outline;
}

void paint_shares(const Pen& pen, const Panel& panel) {
  constexpr float badge_radius = 14;
  for (const Figure& figure : panel.chart.figures) {
    const int player = player_of(figure);
    if (player == 0) continue;
    const Polygon outline = panel.to_panel(surroundings(figure));
    fill(pen.image, Transform::zoom(pen.pixels_per_unit)(outline), player_colour(player) * 0.25F);
    for (std::size_t i = 0; i < outline.size(); ++i)
      pen.stroke(outline[i], outline[(i + 1) % outline.size()], 2, player_colour(player));
    const Vec upper_left = std::ranges::min(outline, {}, [](Vec point) { return point.x + point.y; });
    paint_layers(pen, player_layers(player), upper_left, badge_radius);
  }
}

Image draw_panel(const Panel& panel, int width, int height, float pixels_per_unit) {
  Image image = open_sea(width, height, palette::climates[panel.chart.climate].open_sea);
  const Transform zoom = Transform::zoom(pixels_per_unit);
  const Transform to_pixels = panel.to_panel.then(zoom);
  paint_graticule({image, pixels_per_unit}, panel);
  for (const Figure& figure : panel.chart.figures) figure.art->paint(image, figure.to_world.then(to_pixels));
  paint_shares({image, pixels_per_unit}, panel);
  paint_outside(image, to_pixels(box_of(panel.chart.playable).corners()), palette::paper * 0.22F);
  paint_outside(image, zoom(panel.sea), palette::paper);
  for (const data::Point start : panel.chart.ship_starts) paint_ship(image, to_pixels(vec(start)), pixels_per_unit);
  for (const Label& label : panel.labels) paint_label({image, pixels_per_unit}, label);
  return image;
}

/// The chequered border of a sea chart.
void paint_neatline(const Pen& pen, const Polygon& corners) {
  constexpr float width = 5;
  const Vec centre = Box::around(corners).centre();
  Vec from = corners.back();
  for (const Vec to : corners) {
    const Vec along = (to - from) / length(to - from);
    const Vec outwards = ((from + to) / 2 - centre) / length((from + to) / 2 - centre);
    for (const float distance : {0.0F, width}) {
      pen.stroke(from + (outwards - along) * distance, to + (outwards + along) * distance, 1.3F,
                 palette::gold.lit(0.8F));
    }
    const int chequers = 2 * round_int(length(to - from) / 90) + 1;
    const Vec step = (to - from) / static_cast<float>(chequers);
    for (int i = 1; i < chequers; i += 2) {
      const Vec start = from + step * static_cast<float>(i) + outwards * (width / 2);
      pen.stroke(start, start + step, width, palette::gold.lit(0.8F));
    }
    from = to;
  }
}

void paint_caption(const Pen& pen, const Panel& panel, const io::Voice& voice) {
  constexpr Font title_font{30, Weight::Bold};
  constexpr Font summary_font{19};
  const Vec end = pen.write(shortened(voice(panel.chart.title), title_font, panel.box.size().x / 2), title_font,
                            panel.box.low - Vec{5, 20}, palette::cream);
  const std::string text = summary(panel.chart, voice);
  const float room = panel.box.high.x - end.x - 15;
  const Font font = fitted(text, summary_font, room);
  pen.write_up_to(shortened(text, font, room + 1), font, {panel.box.high.x + 5, end.y}, palette::muted);
}

}  // namespace

std::vector<Chart> make_charts(const ArtLibrary& library, const data::Layout& layout, const MapStyle& style) {
  const std::vector<data::World> worlds = style.world ? std::vector{*style.world} : layout.present_worlds();
  std::vector<Chart> charts(worlds.size());
  const PictureVoice voice = style.voice;
  io::parallel_for(charts.size(), [&](std::size_t i) { charts[i] = make_chart(library, layout, worlds[i], voice); });
  return charts;
}

Image draw_map(const ArtLibrary& library, const data::ScoredLayout& scored, const MapStyle& style) {
  const data::Layout& layout = scored.layout;
  Heading heading{"picture.eyebrow"_msg(), layout.seed, layout.settings, scored.score, {"picture.predicted"_msg()}};
  if (!std::ranges::all_of(layout.worlds, &data::WorldLayout::is_placed))
    heading.notes.push_back("picture.may_move"_msg());
  return draw_map(library.pack().game(), make_charts(library, layout, style), heading, style);
}

Image draw_map(const data::Game& game, std::vector<Chart> charts, const Heading& heading, const MapStyle& style) {
  const PictureVoice voice = style.voice;
  const Sheet sheet = plan_sheet(game, std::move(charts), style.orientation, voice);
  const float unit = static_cast<float>(style.width) / sheet_width;
  Image image = Image::filled(style.width, round_int(sheet.height * unit), pixel_of(palette::paper));
  io::parallel_for(sheet.panels.size(), [&](std::size_t i) {
    const Panel& panel = sheet.panels[i];
    const Box box = Transform::zoom(unit).bounds(panel.box);
    paste(image, draw_panel(panel, round_int(box.size().x), round_int(box.size().y), unit),
          {round_int(box.low.x), round_int(box.low.y)});
  });
  const Pen pen{image, unit};
  for (const Panel& panel : sheet.panels) {
    paint_neatline(pen, Transform::shift(panel.box.low)(panel.sea));
    paint_caption(pen, panel, voice);
    paint_key(pen, panel.key, {panel.box.low.x, panel.box.high.y});
  }
  paint_title_card(pen, sheet, heading, voice);
  return image;
}

}  // namespace annoseed::render
