#include "render/map/key.hpp"

#include <cmath>
#include <set>

#include "data/resource_names.hpp"
#include "render/map/symbols.hpp"
#include "render/paint/palette.hpp"

namespace annoseed::render {
namespace {

constexpr Font key_font{18};
constexpr float key_symbol_radius = 14;
constexpr float key_indent = 2 * key_symbol_radius + 4;
constexpr float key_line_height = 32;
constexpr float key_gap = 14;

}  // namespace

Key plan_key(const data::Game& game, const Chart& chart, float width, const io::Voice& voice) {
  Key key;
  std::set<data::Guid> fertilities;
  for (const Figure& figure : chart.figures) fertilities.insert(figure.fertilities.begin(), figure.fertilities.end());
  for (const data::Guid guid : fertilities) {
    key.entries.push_back({symbol_layers(guid), shortened(voice(resource_name(game, guid)), key_font, width / 2)});
  }
  std::ranges::sort(key.entries, {}, &KeyEntry::name);
  for (int player = 1; player <= std::ssize(chart.shares); ++player) {
    const std::int64_t value = std::llround(chart.shares[player - 1].value.points());
    key.entries.push_back({player_layers(player), voice("picture.player"_msg(player, value))});
  }

  Vec start{0, key_gap + key_line_height / 2};
  for (KeyEntry& entry : key.entries) {
    const float entry_width = key_indent + text_width(entry.name, key_font);
    if (start.x + entry_width > width) start = {0, start.y + key_line_height};
    entry.start = start;
    start.x += entry_width + key_gap;
    key.height = start.y + key_line_height / 4;
  }
  return key;
}

void paint_key(const Pen& pen, const Key& key, Vec corner) {
  for (const KeyEntry& entry : key.entries) {
    paint_layers(pen, entry.symbol, corner + entry.start + Vec{key_symbol_radius, 0}, key_symbol_radius);
    pen.write(entry.name, key_font, corner + entry.start + Vec{key_indent, key_font.cap_height() / 2}, palette::muted);
  }
}

}  // namespace annoseed::render
