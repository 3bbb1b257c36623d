#include "finder/generator/masks.hpp"

#include <algorithm>

namespace annoseed::finder {
namespace {

constexpr int rim_cells = 8;
constexpr int word_bits = 64;
static_assert(cell_of(data::Shape::cell_side) == 1 && cell_of(data::Shape::cell_side - 1) == 0);

/// Takes in each cell within `margin` of a set one too.
Cells cells_in(const data::Grid<char>& grid, int margin) {
  const int width = word_bits - 2 * margin;
  Cells cells{.side = std::max(grid.width, grid.height)};
  for (int left = 0; left < grid.width; left += width) {
    std::vector<std::uint64_t> rows(grid.height + 2 * margin);
    for (int y = 0; y < grid.height; ++y) {
      std::uint64_t row = 0;
      for (int x = left; x < std::min(left + width, grid.width); ++x)
        row |= grid.at(x, y) == 0 ? 0 : ((2ULL << 2 * margin) - 1) << (x - left);
      for (int near = y; near <= y + 2 * margin; ++near) rows[near] |= row;
    }
    while (!rows.empty() && rows.back() == 0) rows.pop_back();
    const auto first = std::ranges::find_if(rows, [](std::uint64_t row) { return row != 0; });
    cells.strips.push_back({{left - margin, static_cast<int>(first - rows.begin()) - margin}, {first, rows.end()}});
  }
  return cells;
}

data::Grid<char> quarter_turned(const data::Grid<char>& cells) {
  auto result = data::Grid<char>::filled(cells.height, cells.width);
  for (int y = 0; y < cells.height; ++y) {
    for (int x = 0; x < cells.width; ++x) result.at(cells.height - 1 - y, x) = cells.at(x, y);
  }
  return result;
}

}  // namespace

Mask::Mask(const data::Shape& of) : shape(&of) {
  const data::Grid<bool>& active = of.active_cells;
  data::Grid<char> grid{active.width, active.height, {active.cells.begin(), active.cells.end()}};
  for (std::size_t rotation = 0; rotation < own.size(); ++rotation) {
    own[rotation] = cells_in(grid, 0);
    with_gap[rotation] = cells_in(grid, gap_between_islands);
    grid = quarter_turned(grid);
  }
}

const Mask& MaskLibrary::of(const std::string& path) const {
  std::call_once(listed_, [this] { list_paths(); });
  Entry& entry = by_path_.at(&path);
  std::call_once(entry.prepared, [&] { entry.mask.emplace(shape_of(game_, path)); });
  return entry.mask.value();
}

void MaskLibrary::list_paths() const {
  const auto add = [&](const std::string& path) { by_path_.try_emplace(&path); };
  for (const data::Island& island : game_.islands) add(island.path);
  for (const data::MapTemplate& map : game_.templates) {
    for (const data::FixedIsland& fixed : map.fixed) add(fixed.path);
  }
  if (!game_.resources) return;
  for (const data::Decorations& decorations : game_.resources->decorations)
    std::ranges::for_each(decorations.paths, add);
}

Sea::Sea(int extent)
    : side_(cell_of(extent) + 2 * rim_cells),
      columns_(side_ / word_bits + 1),
      words_(static_cast<std::size_t>(columns_) * side_) {}

bool Sea::for_each_word(const Footprint& footprint, auto visit) const {
  for (const Strip& strip : footprint.cells->strips) {
    const int x = footprint.corner.x + strip.corner.x + rim_cells;
    const int y = footprint.corner.y + strip.corner.y + rim_cells;
    const int shift = x & (word_bits - 1);
    const int column = (x - shift) / word_bits;
    // A strip straddles two columns. One that lies beyond the rim gets no bits, at any index.
    const auto within = [&](int each) { return each >= 0 && each < columns_ ? ~0ULL : 0; };
    const std::uint64_t keeps_left = within(column);
    const std::uint64_t keeps_right = shift == 0 ? 0 : within(column + 1);
    const int left = std::clamp(column, 0, columns_ - 1) * side_ + y;
    const int right = std::clamp(column + 1, 0, columns_ - 1) * side_ + y;
    const int end = std::min(static_cast<int>(strip.rows.size()), side_ - y);
    for (int row = std::max(-y, 0); row < end; ++row) {
      const std::uint64_t bits = strip.rows[row];
      if (!visit(left + row, bits << shift & keeps_left, right + row, bits >> (-shift & (word_bits - 1)) & keeps_right))
        return false;
    }
  }
  return true;
}

void Sea::cover(const Footprint& footprint) {
  for_each_word(footprint, [&](int left, std::uint64_t left_bits, int right, std::uint64_t right_bits) {
    words_[left] |= left_bits;
    words_[right] |= right_bits;
    return true;
  });
}

void Sea::uncover(const Footprint& footprint) {
  for_each_word(footprint, [&](int left, std::uint64_t left_bits, int right, std::uint64_t right_bits) {
    words_[left] &= ~left_bits;
    words_[right] &= ~right_bits;
    return true;
  });
}

bool Sea::is_free(const Footprint& footprint) const {
  return for_each_word(footprint, [&](int left, std::uint64_t left_bits, int right, std::uint64_t right_bits) {
    return ((words_[left] & left_bits) | (words_[right] & right_bits)) == 0;
  });
}

bool Sea::is_free(const data::Rect& cells) const {
  const int bottom = std::max(cells.y0 + rim_cells, 0);
  const int top = std::min(cells.y1 + rim_cells, side_);
  const int end = std::min(cells.x1 + rim_cells, side_);
  std::uint64_t covered = 0;  // Leaving early would cost more in mispredicted branches than it saves.
  for (int x = std::max(cells.x0 + rim_cells, 0); x < end;) {
    const int count = std::min(end - x, word_bits - x % word_bits);
    std::uint64_t rows = 0;
    for (int y = bottom; y < top; ++y) rows |= words_[x / word_bits * side_ + y];
    covered |= rows >> x % word_bits << (word_bits - count);
    x += count;
  }
  return covered == 0;
}

}  // namespace annoseed::finder
