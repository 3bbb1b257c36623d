// What islands cover, in cells of 8 by 8 tiles, and a sea to lay them on.
#pragma once

#include "data/placement.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace annoseed::finder {

/// Up to 64 columns of cells, as a word to each row. The lowest bit is the cell at `corner`.
struct Strip {
  data::Point corner;
  std::vector<std::uint64_t> rows;
};

/// Some cells, counted from the low corner of an island's square.
struct Cells {
  std::vector<Strip> strips;
  int side = 0;  // of that square
};

/// No cell of an island may be within so many cells of a moving one, diagonals included.
constexpr int gap_between_islands = 2;

/// An island's cells within its own square, by rotation.
struct Mask {
  explicit Mask(const data::Shape& of);

  const data::Shape* shape;
  std::array<Cells, 4> own;
  std::array<Cells, 4> with_gap;
};

/// Prepares each of a game's masks when it is first asked for. It is safe to share between threads.
class MaskLibrary {
 public:
  explicit MaskLibrary(const data::Game& game) : game_(game) {}

  /// `path` is the very string of one of the game's islands, fixed islands or decorations.
  const Mask& of(const std::string& path) const;

 private:
  struct Entry {
    std::once_flag prepared;
    std::optional<Mask> mask;
  };

  void list_paths() const;

  const data::Game& game_;
  mutable std::once_flag listed_;
  mutable std::unordered_map<const std::string*, Entry> by_path_;
};

/// Gives the cell that holds a tile, also left of the world and below it.
constexpr int cell_of(int tile) { return tile >> 3; }

/// Cells at a place in the world.
struct Footprint {
  Footprint(const std::array<Cells, 4>& by_rotation, const data::Square& square)
      : cells(&by_rotation[square.rotation]), corner{cell_of(square.corner.x), cell_of(square.corner.y)} {}

  /// Says whether their squares overlap.
  bool may_overlap(const Footprint& other) const {
    return std::max(corner.x, other.corner.x) < std::min(corner.x + cells->side, other.corner.x + other.cells->side) &&
           std::max(corner.y, other.corner.y) < std::min(corner.y + cells->side, other.corner.y + other.cells->side);
  }

  const Cells* cells;
  data::Point corner;
};

/// A bit for each cell of a world and of a rim around it. What lies beyond the rim is free.
class Sea {
 public:
  explicit Sea(int extent);

  void cover(const Footprint& footprint);
  void uncover(const Footprint& footprint);

  bool is_free(const Footprint& footprint) const;
  bool is_free(const data::Rect& cells) const;

 private:
  /// Calls `visit` with the indices and the bits of the two words that each row touches, until it returns false.
  bool for_each_word(const Footprint& footprint, auto visit) const;

  int side_;  // in cells
  int columns_;
  std::vector<std::uint64_t> words_;  // column after column, each 64 cells wide
};

}  // namespace annoseed::finder
