// Each island's picture, from the best that a pack has of it.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "data/pack/pack.hpp"
#include "render/island/relief.hpp"
#include "render/paint/image.hpp"

namespace annoseed::render {

/// Where the land is, in tiles of the island's own square.
struct Footprint {
  Vec heart;     // well inland and clear of rivers: the place for a label
  Polygon hull;  // the outermost land in each of eight directions
};

/// The Old World for an island that `game` does not know.
data::Region home_region(const data::Game& game, const std::string& stem);

class IslandArt {
 public:
  IslandArt(const data::Pack& pack, std::string stem);

  const std::string& stem() const { return stem_; }
  data::Region region() const { return region_; }
  const data::Shape& shape() const { return shape_; }
  const std::optional<Relief>& relief() const { return relief_; }
  const Footprint& footprint() const { return footprint_; }

  /// An island with neither terrain nor coasts is drawn as a dashed ring.
  bool is_charted() const { return relief_ || !shape_.outlines.empty(); }

  /// In tiles: the land and its shallows.
  Box extent() const;

  void paint(Image& image, const Transform& to_pixels) const;

 private:
  /// An obstacle is what a label should not hide: a river, and less so a mountain.
  enum class Feature { Land, Obstacle };

  Grid<float> coarse_cover(Feature feature) const;
  Footprint measure() const;

  std::string stem_;
  data::Region region_;
  std::optional<Relief> relief_;
  data::Shape shape_;
  Footprint footprint_;
};

/// Prepares an island when it is first asked for. Safe to share between threads.
class ArtLibrary {
 public:
  /// `pack` must outlive the library.
  explicit ArtLibrary(const data::Pack& pack) : pack_(pack) {}

  const data::Pack& pack() const { return pack_; }

  /// Any stem will do, also one that the pack does not know.
  const IslandArt& of(const std::string& stem) const;

 private:
  struct Entry {
    std::mutex mutex;
    std::optional<IslandArt> art;
  };

  const data::Pack& pack_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, Entry> entries_;
};

}  // namespace annoseed::render
