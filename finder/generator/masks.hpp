// What islands cover, in cells of 8 by 8 tiles, and a sea to lay them on.
#pragma once

#include "data/placement.hpp"

#include <array>
#include <cstdint>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

namespace annoseed::finder {

/// Some cells side by side. The end is exclusive.
struct CellRun {
  int y = 0;
  int x0 = 0;
  int x1 = 0;
};

/// An island's cells within its own square.
struct Mask {
  explicit Mask(const data::Shape& of);

  const data::Shape* shape;
  std::array<std::vector<CellRun>, 4> runs;  // by rotation
};

/// Prepares all of a game's masks when the first is asked for. It is safe to share between threads.
class MaskLibrary {
 public:
  explicit MaskLibrary(const data::Game& game) : game_(game) {}

  /// `path` is the very string of one of the game's islands, fixed islands or decorations.
  const Mask& of(const std::string& path) const;

 private:
  void prepare() const;

  const data::Game& game_;
  mutable std::once_flag prepared_;
  mutable std::unordered_map<const data::Shape*, Mask> masks_;
  mutable std::unordered_map<const std::string*, const Mask*> by_path_;
};

/// Gives the cell that holds a tile, also left of the world and below it.
constexpr int cell_of(int tile) { return tile >> 3; }

/// A bit for each cell of a world and of a rim around it. What lies beyond the rim is free.
class Sea {
 public:
  explicit Sea(int extent);

  void cover(const Mask& mask, const data::Square& square);
  /// Covers each cell next to a covered one too, diagonals included.
  void grow();

  bool is_free(const Mask& mask, const data::Square& square) const;
  bool is_free(const data::Rect& cells) const;

 private:
  /// Calls `visit` with the index and the bits of each word that the run touches, until it returns false.
  bool for_each_word(CellRun run, auto visit) const;

  int side_;  // in cells
  std::size_t row_words_;
  std::vector<std::uint64_t> words_;
};

}  // namespace annoseed::finder
