#include "finder/generator/masks.hpp"

#include <algorithm>

namespace annoseed::finder {
namespace {

constexpr int rim_cells = 8;
constexpr int word_bits = 64;
static_assert(cell_of(data::Shape::cell_side) == 1 && cell_of(data::Shape::cell_side - 1) == 0);

std::vector<CellRun> runs_in(const data::Grid<char>& cells) {
  std::vector<CellRun> runs;
  for (int y = 0; y < cells.height; ++y) {
    for (int x = 0; x < cells.width; ++x) {
      if (cells.at(x, y) == 0) continue;
      if (x == 0 || cells.at(x - 1, y) == 0) runs.push_back({y, x});
      runs.back().x1 = x + 1;
    }
  }
  return runs;
}

data::Grid<char> quarter_turned(const data::Grid<char>& cells) {
  auto result = data::Grid<char>::filled(cells.height, cells.width);
  for (int y = 0; y < cells.height; ++y) {
    for (int x = 0; x < cells.width; ++x) result.at(cells.height - 1 - y, x) = cells.at(x, y);
  }
  return result;
}

CellRun in_world(CellRun run, const data::Square& square) {
  const int x = cell_of(square.corner.x);
  return {run.y + cell_of(square.corner.y), run.x0 + x, run.x1 + x};
}

}  // namespace

Mask::Mask(const data::Shape& of) : shape(&of) {
  const data::Grid<bool>& active = of.active_cells;
  data::Grid<char> cells{active.width, active.height, {active.cells.begin(), active.cells.end()}};
  for (std::vector<CellRun>& turned : runs) {
    turned = runs_in(cells);
    cells = quarter_turned(cells);
  }
}

const Mask& MaskLibrary::of(const std::string& path) const {
  std::call_once(prepared_, [this] { prepare(); });
  return *by_path_.at(&path);
}

void MaskLibrary::prepare() const {
  const auto add = [&](const std::string& path) {
    const data::Shape& shape = shape_of(game_, path);
    by_path_[&path] = &masks_.try_emplace(&shape, shape).first->second;
  };
  for (const data::Island& island : game_.islands) add(island.path);
  for (const data::MapTemplate& map : game_.templates) {
    for (const data::FixedIsland& fixed : map.fixed) add(fixed.path);
  }
  if (!game_.resources) return;
  for (const data::Decorations& decorations : game_.resources->decorations)
    std::ranges::for_each(decorations.paths, add);
}

Sea::Sea(int extent)
    : side_(cell_of(extent) + 2 * rim_cells), row_words_(side_ / word_bits + 1), words_(row_words_ * side_) {}

bool Sea::for_each_word(CellRun run, auto visit) const {
  const int y = run.y + rim_cells;
  if (y < 0 || y >= side_) return true;
  const int end = std::min(run.x1 + rim_cells, side_);
  for (int x = std::max(run.x0 + rim_cells, 0); x < end;) {
    const int count = std::min(end - x, word_bits - x % word_bits);
    if (!visit(y * row_words_ + x / word_bits, ~std::uint64_t{0} >> (word_bits - count) << x % word_bits)) return false;
    x += count;
  }
  return true;
}

void Sea::cover(const Mask& mask, const data::Square& square) {
  for (const CellRun run : mask.runs[square.rotation]) {
    for_each_word(in_world(run, square), [&](std::size_t index, std::uint64_t bits) {
      words_[index] |= bits;
      return true;
    });
  }
}

void Sea::grow() {
  std::vector<std::uint64_t> wider(words_.size());
  for (std::size_t row = 0; row < words_.size(); row += row_words_) {
    const std::uint64_t* const old = &words_[row];
    for (std::size_t i = 0; i < row_words_; ++i) {
      const std::uint64_t from_left = i > 0 ? old[i - 1] >> (word_bits - 1) : 0;
      const std::uint64_t from_right = i + 1 < row_words_ ? old[i + 1] << (word_bits - 1) : 0;
      wider[row + i] = old[i] | old[i] << 1 | old[i] >> 1 | from_left | from_right;
    }
  }
  words_ = wider;
  for (std::size_t i = row_words_; i < words_.size(); ++i) {
    words_[i] |= wider[i - row_words_];
    words_[i - row_words_] |= wider[i];
  }
}

bool Sea::is_free(const Mask& mask, const data::Square& square) const {
  return std::ranges::all_of(mask.runs[square.rotation], [&](CellRun run) {
    return for_each_word(in_world(run, square),
                         [&](std::size_t index, std::uint64_t bits) { return (words_[index] & bits) == 0; });
  });
}

bool Sea::is_free(const data::Rect& cells) const {
  const auto is_clear = [&](std::size_t index, std::uint64_t bits) { return (words_[index] & bits) == 0; };
  for (int y = cells.y0; y < cells.y1; ++y) {
    if (!for_each_word({y, cells.x0, cells.x1}, is_clear)) return false;
  }
  return true;
}

}  // namespace annoseed::finder
