#include "data/landmarks.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace annoseed::data {
namespace {

struct NamedStem {
  std::string_view stem;
  std::string_view name;
  LandmarkKind kind;
  io::Message title;
};

/// The campaign's template labels player01 "PlayerStartIsland" and enemy01 "EdvardIsland". That these are Ditchwater
/// and Bright Sands follows from its story. The other story islands go by the names of their files.
const std::vector<NamedStem>& named_stems() {
  using enum LandmarkKind;
  static const std::vector<NamedStem> stems{
      {"moderate_c_01", "CrownFalls", Place, "landmark.crown_falls"_msg()},
      {"colony01_c_01", "Manola", Place, "landmark.manola"_msg()},
      {"moderate_3rdparty06_01", "Nate", Trader, "landmark.nate"_msg()},
      {"colony02_3rdparty10_01", "Ketema", Trader, short_name("Ketema")},
      {"colony02_settlement_01", "BlakesIsland", Place, "landmark.blakes_island"_msg()},
      {"colony03_3rdparty09_01", "Qumaq", Trader, short_name("Qumaq")},
      {"campaign_moderate_player01_01", "Ditchwater", Home, "landmark.ditchwater"_msg()},
      {"campaign_moderate_enemy01_01", "BrightSands", Place, "landmark.bright_sands"_msg()},
      {"campaign_moderate_pyrphorians01", "Pyrphorians", Place, "landmark.pyrphorians"_msg()},
      {"campaign_colony01_la_isla_01", "LaIsla", Home, "landmark.la_isla"_msg()},
      {"campaign_colony01_prosperity_01", "Prosperity", Place, "landmark.prosperity"_msg()},
      {"campaign_colony01_burnt_island_01", "BurntIsland", Place, "landmark.burnt_island"_msg()},
      {"campaign_colony01_atoll_01", "Atoll", Place, "landmark.atoll"_msg()},
  };
  return stems;
}

/// From the game's template, as pan324/anno1800_seedfinder once published it (maps/campaign_chapter01_moderate_01.xml).
const std::vector<FixedIsland>& campaign_islands() {
  const auto island = [](const std::string& folder, const std::string& stem, Point position, int rotation) {
    return FixedIsland{.path = "data/sessions/islands/" + folder + "/" + stem + "/" + stem + ".a7m",
                       .position = position,
                       .rotation = rotation};
  };
  static const std::vector<FixedIsland> islands{
      island("pool/moderate", "moderate_3rdparty02_01", {1400, 1184}, 3),
      island("pool/moderate", "moderate_3rdparty08_01", {984, 880}, 0),
      island("campaign/moderate/chapter04", "campaign_moderate_pyrphorians01", {464, 848}, 3),
      island("campaign/moderate/chapter01", "campaign_moderate_player01_01", {1392, 1328}, 3),
      island("campaign/moderate/chapter01", "campaign_moderate_enemy01_01", {984, 1272}, 0),
      island("pool/moderate", "moderate_3rdparty07_01", {1584, 896}, 0),
  };
  return islands;
}

}  // namespace

bool Landmark::is_called(std::string_view text) const {
  std::string letters(text);
  std::erase(letters, ' ');
  return io::equal_ignoring_case(letters, name) || (!alias.empty() && io::equal_ignoring_case(letters, alias));
}

std::vector<FixedIsland> identified_fixed_islands(const Game& game, const MapTemplate& map) {
  std::vector<FixedIsland> islands = map.fixed;
  if (map.name != "campaign_chapter01_moderate_01") return islands;
  for (FixedIsland& fixed : islands) {
    if (game.shapes.contains(stem_of(fixed.path))) continue;
    const auto known = std::ranges::find(campaign_islands(), fixed.position, &FixedIsland::position);
    if (known == campaign_islands().end()) continue;
    fixed.path = known->path;
    fixed.rotation = known->rotation;
  }
  return islands;
}

std::optional<Landmark> landmark_of(const Game& game, const FixedIsland& fixed) {
  const std::string stem = stem_of(fixed.path);
  for (const Island& island : game.islands) {
    if (!island.is_character() || stem_of(island.path) != stem) continue;
    const bool is_prison = island.name == "Bleakworth";
    return Landmark{island.name,
                    is_prison ? "Prison" : "",
                    short_name(island.name),
                    island.roles.contains(Role::Pirate) ? LandmarkKind::Pirate : LandmarkKind::Trader,
                    &island,
                    square_of(game, fixed)};
  }
  const auto named = std::ranges::find(named_stems(), stem, &NamedStem::stem);
  if (named == named_stems().end()) return std::nullopt;
  return Landmark{std::string(named->name), "", named->title, named->kind, nullptr, square_of(game, fixed)};
}

std::vector<Landmark> landmarks(const Game& game, const MapTemplate& map) {
  std::vector<Landmark> found;
  for (const FixedIsland& fixed : identified_fixed_islands(game, map)) {
    if (std::optional<Landmark> landmark = landmark_of(game, fixed)) found.push_back(std::move(*landmark));
  }
  return found;
}

}  // namespace annoseed::data
