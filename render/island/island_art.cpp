#include "render/island/island_art.hpp"

#include "data/placement.hpp"
#include "data/shape_key.hpp"
#include "render/island/outline_art.hpp"
#include "render/island/relief_art.hpp"
#include "render/island/rock_sketch.hpp"

namespace annoseed::render {
namespace {

constexpr float ring_share = 0.3F;  // of the square: the radius of an uncharted island's ring

constexpr float coarse_cell_side = 4;  // tiles

Vec coarse_centre(int x, int y) { return (vec(x, y) + Vec{0.5F, 0.5F}) * coarse_cell_side; }

void paint_uncharted(Image& image, Vec centre, float radius, const palette::Climate& climate) {
  fill(image, circle(centre, radius), climate.meadow * 0.62F);
  const Polygon ring = circle(centre, radius);
  for (std::size_t i = 0; i + 1 < ring.size(); i += 2) {
    stroke(image, ring[i], ring[i + 1], radius / 16, climate.sand * 0.9F);
  }
}

std::optional<data::World> decorated_by(const data::Game& game, const std::string& stem) {
  if (!game.resources) return std::nullopt;
  for (const data::World world : data::all<data::World>()) {
    const auto is_this = [&](const std::string& path) { return shape_key(game, path) == stem; };
    if (std::ranges::any_of(game.resources->decorations[world].paths, is_this)) return world;
  }
  return std::nullopt;
}

}  // namespace

data::Region home_region(const data::Game& game, const std::string& stem) {
  for (const data::Island& island : game.islands) {
    if (shape_key(game, island.path) == stem) return island.region;
  }
  for (const data::MapTemplate& map : game.templates) {
    for (const data::FixedIsland& fixed : map.fixed) {
      if (shape_key(game, fixed.path) == stem) return region_of(map.world);
    }
  }
  if (const auto world = decorated_by(game, stem)) return region_of(*world);
  const auto shape = game.shapes.find(stem);
  return (shape == game.shapes.end() ? std::nullopt : shape->second.region).value_or(region_of(data::home_world));
}

IslandArt::IslandArt(const data::Pack& pack, std::string stem)
    : stem_(std::move(stem)), region_(home_region(pack.game(), stem_)) {
  if (const auto terrain = pack.terrain(stem_)) relief_ = relief_of(*terrain);
  const auto known = pack.game().shapes.find(stem_);
  shape_ = known != pack.game().shapes.end()
               ? known->second
               : data::Shape{relief_ ? relief_->heights.width : shape_of(pack.game(), stem_).square};
  if (!is_charted() && decorated_by(pack.game(), stem_)) shape_.outlines = {sketch_rock(shape_)};
  footprint_ = measure();
}

Box IslandArt::extent() const {
  const Box around_land = Box::around(footprint_.hull).grown(shallows_reach);
  return relief_ ? relief_->area().overlap(around_land.grown(shallows_reach)) : around_land;
}

void IslandArt::paint(Image& image, const Transform& to_pixels) const {
  const palette::Climate& climate = palette::climates[region_];
  if (relief_) {
    paint_relief(image, *relief_, climate, to_pixels, Rim::Faded);
  } else if (is_charted()) {
    paint_outlines(image, shape_, climate, to_pixels);
  } else {
    const float radius = ring_share * static_cast<float>(shape_.square) * to_pixels.scale();
    paint_uncharted(image, to_pixels(footprint_.heart), radius, climate);
  }
}

Grid<float> IslandArt::coarse_cover(Feature feature) const {
  const Transform to_cells = Transform::zoom(1 / coarse_cell_side);
  const Box window = to_cells.bounds({{}, vec(shape_.square, shape_.square)});
  if (!relief_) {
    const auto kind = feature == Feature::Land ? data::OutlineKind::Coast : data::OutlineKind::River;
    return rasterise(to_cells(outline_polygons(shape_, kind)), window).cover;
  }
  Grid<float> cover = Mask::over(window).cover;
  for (int y = 0; y < cover.height; ++y) {
    for (int x = 0; x < cover.width; ++x) {
      const data::Point tile{floor_int(coarse_centre(x, y).x), floor_int(coarse_centre(x, y).y)};
      if (relief_->heights.nearest(tile.x, tile.y) <= 0) continue;
      const data::Ground ground = relief_->ground.nearest(tile.x, tile.y);
      const bool counts_fully = feature == Feature::Land || ground == data::Ground::River;
      cover.at(x, y) = counts_fully ? 1 : ground == data::Ground::Buildable ? 0 : 0.4F;
    }
  }
  return cover;
}

Footprint IslandArt::measure() const {
  const Grid<float> land = coarse_cover(Feature::Land);
  const Grid<float> inland = blurred(land, static_cast<float>(shape_.square) / 6 / coarse_cell_side);
  const Grid<float> crowded = blurred(coarse_cover(Feature::Obstacle), 24 / coarse_cell_side);
  Polygon land_points;
  Footprint footprint;
  float best = -Box::beyond;
  for (int y = 0; y < inland.height; ++y) {
    for (int x = 0; x < inland.width; ++x) {
      if (land.at(x, y) < 0.5F) continue;
      land_points.push_back(coarse_centre(x, y));
      const float merit = inland.at(x, y) - 2 * crowded.at(x, y);
      if (merit > best) footprint.heart = land_points.back();
      best = std::max(best, merit);
    }
  }
  if (land_points.empty()) {
    footprint.heart = box_of(shape_.active_or_whole()).centre();
    land_points = circle(footprint.heart, ring_share * static_cast<float>(shape_.square));
  }
  for (const Vec outwards : Polygon{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
    footprint.hull.push_back(std::ranges::max(land_points, {}, [&](Vec point) { return dot(point, outwards); }));
  }
  return footprint;
}

const IslandArt& ArtLibrary::of(const std::string& stem) const {
  std::unique_lock library_lock(mutex_);
  Entry& entry = entries_[stem];
  library_lock.unlock();
  const std::lock_guard entry_lock(entry.mutex);
  if (!entry.art) entry.art.emplace(pack_, stem);
  return *entry.art;
}

}  // namespace annoseed::render
