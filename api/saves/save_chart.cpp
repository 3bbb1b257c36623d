#include "api/saves/save_chart.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "api/saves/game_names.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

using extract::SavedKind;

/// "L5" for colony02_l_05, as we name the pool's islands; any other stem without its first part.
std::string name_from_stem(const std::string& stem) {
  const std::vector<std::string_view> parts = io::split(stem, "_");
  const std::optional<int> number = parts.size() == 3 ? io::parse_number<int>(parts[2]) : std::nullopt;
  if (number && (parts[1] == "l" || parts[1] == "m" || parts[1] == "s")) {
    return io::concat(static_cast<char>(std::toupper(parts[1][0])), *number);
  }
  return stem.starts_with("colony") ? stem.substr(stem.find('_') + 1) : stem;
}

}  // namespace

render::Sighting sighting_of(const data::Game& game, const extract::SavedWorld& world,
                             const extract::SavedIsland& island, const io::Voice& voice) {
  using render::Kind;
  render::Sighting sighting =
      render::sighting_of(game, {.path = island.path, .position = island.position, .rotation = island.rotation}, voice);
  const bool is_seeded_world = searched_world(world.session).has_value();
  const bool is_scenery = island.kind == SavedKind::Decoration || island.kind == SavedKind::Other;
  if (sighting.kind != Kind::Scenery || !is_scenery) sighting.fertilities = island.fertilities;
  if (sighting.kind != Kind::Scenery || is_scenery) return sighting;

  sighting.island = known_island(game, island);
  // The Cape's rocks are normal islands to the game, with fertilities and no room to build.
  if (sighting.island == nullptr && is_seeded_world && sighting.stem.find("_dst_") != std::string::npos) {
    sighting.fertilities.clear();
    return sighting;
  }
  sighting.kind = island.kind == SavedKind::Character ? Kind::Trader
                  : island.kind == SavedKind::Starter ? Kind::Starter
                                                      : Kind::Island;
  if (sighting.island != nullptr) {
    sighting.name = sighting.island->name;
  } else if (constexpr std::string_view plateau = "colony03_a02_0"; sighting.stem.starts_with(plateau)) {
    sighting.name = voice("save.plateau"_msg(sighting.stem.substr(plateau.size())));
  } else {
    sighting.name = is_seeded_world ? sighting.stem : name_from_stem(sighting.stem);  // There, L5 is taken.
  }
  return sighting;
}

render::Chart chart_of(const render::ArtLibrary& library, const WorldAnswer& world, const io::Voice& voice) {
  const extract::SavedWorld& saved = world.saved;
  std::vector<render::Sighting> sightings;
  for (const extract::SavedIsland& island : saved.islands)
    sightings.push_back(sighting_of(library.pack().game(), saved, island, voice));
  const data::Region climate = saved.session == arctic_session
                                   ? data::Region::Arctic
                                   : region_of(searched_world(saved.session).value_or(data::home_world));
  return make_chart(library, {world.word, world.title, climate, saved.extent, saved.playable}, sightings);
}

std::size_t island_shown_by(const render::Figure& figure, const extract::SavedWorld& world) {
  const auto found = std::ranges::find_if(world.islands, [&](const extract::SavedIsland& island) {
    return island.position == figure.corner && figure.stem.starts_with(data::stem_of(island.path));
  });
  return static_cast<std::size_t>(found - world.islands.begin());
}

render::Image draw_save(const SaveAnswer& answer, std::optional<data::Guid> session, const render::MapStyle& style) {
  constexpr std::size_t most_drawn_worlds = 12;
  const render::ArtLibrary library(*answer.pack);
  std::vector<render::Chart> charts;
  std::vector<std::string> words;
  for (const WorldAnswer& world : answer.worlds) {
    words.push_back(world.word);
    if (session.value_or(world.saved.session) == world.saved.session)
      charts.push_back(chart_of(library, world, render::PictureVoice(style.voice)));
  }
  if (charts.empty() || charts.size() > most_drawn_worlds)
    throw io::RequestError("save.choose_world"_msg(words).about("world"));
  render::Heading heading{
      "save.eyebrow"_msg(), answer.save.seed, answer.save.settings, std::nullopt, {"save.as_made"_msg()}};
  if (answer.worth) heading.score = answer.worth->score;
  return draw_map(answer.pack->game(), std::move(charts), heading, style);
}

}  // namespace annoseed::api
