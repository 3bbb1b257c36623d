#include "render/map/chart.hpp"

#include <algorithm>
#include <optional>

#include "data/landmarks.hpp"
#include "data/resource_names.hpp"
#include "data/shape_key.hpp"
#include "data/worlds.hpp"

namespace annoseed::render {
namespace {

void add_figure(Chart& chart, Figure figure) {
  std::erase(figure.fertilities, 0);
  const Box land = Box::around(figure.hull()).grown(1);
  const Box visible = land.overlap(chart.view());
  if (visible.empty()) {
    if (!figure.name.empty()) chart.off_map.push_back(figure.name);
    return;
  }
  const bool is_cut_off = visible.area() < 0.9F * land.area();
  figure.heart = is_cut_off ? visible.centre() : figure.to_world(figure.art->footprint().heart);
  if (figure.kind == Kind::Island || figure.kind == Kind::Starter) ++chart.island_count;
  if (figure.has_tiles()) {
    chart.river_count += static_cast<int>(figure.island->river);
    chart.tiles += figure.island->land_tiles;
  }
  chart.figures.push_back(std::move(figure));
}

Sighting sighting_of(const data::Game& game, const data::PlacedIsland& placed, const io::Voice& voice) {
  const data::Square square = square_of(game, placed);
  return {.stem = shape_key(game, placed.island->path),
          .corner = square.corner,
          .rotation = square.rotation,
          .kind = kind_of(*placed.island, placed.slot.role == data::Role::Starter ? Kind::Starter : Kind::Island),
          .name = voice(data::short_name(placed.island->name)),
          .island = placed.island,
          .placed = &placed};
}

}  // namespace

Box Waters::view() const {
  constexpr float margin = 28;
  constexpr float least_side = 512;
  const Box around = box_of(playable).grown(margin);
  const float side = std::max({around.size().x, around.size().y, least_side});
  return Box::around(around.centre(), {side, side});
}

Kind kind_of(const data::Island& island, Kind otherwise) {
  if (!island.is_character()) return otherwise;
  return island.roles.contains(data::Role::Pirate) ? Kind::Pirate : Kind::Trader;
}

Sighting sighting_of(const data::Game& game, const data::FixedIsland& fixed, const io::Voice& voice) {
  Sighting sighting{shape_key(game, fixed.path), fixed.position, fixed.rotation, Kind::Scenery};
  if (const std::optional<data::Landmark> landmark = landmark_of(game, fixed)) {
    constexpr data::EnumMap<data::LandmarkKind, Kind> kinds{
        {Kind::Landmark, Kind::Landmark, Kind::Trader, Kind::Pirate}};
    sighting.kind = kinds[landmark->kind];
    sighting.name = voice(landmark->title);
    sighting.landmark = landmark->name;
    sighting.island = landmark->character;
  } else if (fixed.path.empty() || fixed.path.find("/campaign/") != std::string::npos ||
             sighting.stem.find("_storyisland_") != std::string::npos) {
    sighting.kind = Kind::Landmark;
    sighting.name = voice("picture.story_island"_msg());
  }
  return sighting;
}

Chart make_chart(const ArtLibrary& library, const Waters& waters, std::span<const Sighting> sightings) {
  Chart chart{waters};
  for (const Sighting& sighting : sightings) {
    const IslandArt& art = library.of(sighting.stem);
    if (sighting.kind == Kind::Scenery && !art.is_charted()) continue;
    add_figure(chart, {sighting, &art, placement({sighting.corner, art.shape().square, sighting.rotation})});
  }
  // Underneath, because a rock's shallows may reach over an island next to it.
  std::stable_partition(chart.figures.begin(), chart.figures.end(),
                        [](const Figure& figure) { return figure.kind == Kind::Scenery; });
  return chart;
}

Chart make_chart(const ArtLibrary& library, const data::Layout& layout, data::World world, const io::Voice& voice) {
  const data::Game& game = library.pack().game();
  const data::WorldLayout& placed = layout.worlds[world];
  const data::MapTemplate& map = *placed.map_template;
  std::vector<Sighting> sightings;
  const std::vector<data::FixedIsland> fixed = identified_fixed_islands(game, map);
  for (std::size_t i = 0; i < fixed.size(); ++i) {
    const auto is_this = [&](const data::PlacedIsland& each) {
      return each.standing == data::Standing::Fixed && each.fixed_index == i;
    };
    if (std::ranges::any_of(placed.islands, is_this)) continue;
    Sighting& sighting = sightings.emplace_back(sighting_of(game, fixed[i], voice));
    if (placed.deal && sighting.kind != Kind::Scenery && sighting.island == nullptr)
      sighting.fertilities = placed.deal->fixed[i].fertilities;
  }
  for (std::size_t i = 0; i < placed.islands.size(); ++i) {
    const data::Island* const island = placed.islands[i].island;
    const bool has_fixed_place =
        island->is_character() && std::ranges::count(sightings, island, &Sighting::island) != 0;
    if (has_fixed_place) continue;
    sightings.push_back(sighting_of(game, placed.islands[i], voice));
    if (placed.deal) sightings.back().fertilities = placed.deal->islands[i].fertilities;
  }
  for (const data::Decoration& rock : placed.decorations) {
    sightings.push_back({shape_key(game, rock.path), rock.corner, rock.rotation, Kind::Scenery});
  }
  Chart chart = make_chart(library, {word(world), title(world), region_of(world), map.extent, map.playable, map.spawns},
                           sightings);
  chart.shares = placed.shares;
  return chart;
}

std::string summary(const Chart& chart, const io::Voice& voice) {
  std::vector<std::string> parts{voice("picture.islands"_msg(chart.island_count))};
  if (chart.tiles > 0) {
    parts.push_back(voice("picture.tiles"_msg(chart.tiles)));
    if (data::is_usual(chart.climate)) parts.push_back(voice("picture.rivers"_msg(chart.river_count)));
  }
  if (!chart.off_map.empty()) parts.push_back(voice("picture.off_map"_msg(chart.off_map)));
  return io::join(parts, " · ");
}

std::vector<Polygon> ship_sign() {
  return {{{-1, 0.45F}, {1, 0.45F}, {0.6F, 0.9F}, {-0.7F, 0.9F}},
          {{0.05F, -1}, {0.8F, 0.3F}, {0.05F, 0.3F}},
          {{-0.1F, -0.7F}, {-0.1F, 0.3F}, {-0.75F, 0.3F}}};
}

Transform placement(const data::Square& square) {
  constexpr std::array<Vec, 4> directions{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const Vec middle = vec(square.side, square.side) / 2;
  return Transform::shift(middle * -1)
      .then(Transform::turn_to(directions[square.rotation]))
      .then(Transform::shift(vec(square.corner) + middle));
}

Transform projection(Vec centre, float pixels_per_tile, Orientation orientation) {
  const Vec x_axis = orientation == Orientation::Minimap ? Vec{1, 1} / std::numbers::sqrt2_v<float> : Vec{1, 0};
  return Transform::shift(centre * -1).then(Transform::turn_to(x_axis)).then(Transform::upright(pixels_per_tile));
}

}  // namespace annoseed::render
