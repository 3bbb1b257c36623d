// What a layout adds up to.
#pragma once

#include "api/context.hpp"
#include "data/layout.hpp"
#include "finder/query/measures.hpp"

namespace annoseed::api {

/// What an island is to a player, which need not be its slot's role: a trader may sit on a pirate's slot.
enum class IslandKind : std::uint8_t { Island, Starter, Trader, Pirate, Unreachable };
constexpr auto words(IslandKind) { return std::array{"island", "starter", "trader", "pirate", "unreachable"}; }

IslandKind kind_of(const data::PlacedIsland& placed);

/// Compared seeds differ in an island unless each has one with this text in the same world.
std::string likeness_of(const data::PlacedIsland& placed);

/// Gives each player's starter and share: "L6 84310".
std::vector<io::Message> describe_shares(const std::vector<data::Share>& shares);

/// Says each caveat once, however many of the layouts have it.
void warn_of_caveats(const std::vector<data::ScoredLayout>& layouts, const Context& context);

/// Of the pool's islands that a player can reach.
struct WorldWorth {
  std::int64_t tiles = 0;
  int rivers = 0;
  std::vector<std::string> names;  // in the order of placing, so starters first
};

WorldWorth worth_of(const data::WorldLayout& world);

/// Sums up the deposits of the pool's islands that a player can reach. A continent's are not known.
std::vector<data::DepositRange> deposits_in(const data::WorldLayout& world);

/// A measure's key in JSON and its column in CSV.
constexpr const char* key_of(finder::Measure measure) {
  return data::EnumMap<finder::Measure, const char*>{
      {"tiles", "harbour_tiles", "mine_slots", "clay_slots", "oil_slots", "largest_area"}}[measure];
}

/// What a pack knows of its islands.
struct KnownMeasures {
  std::vector<finder::Measure> besides_land;  // for some island
  std::optional<io::Message> how_to_get_more;
};

KnownMeasures known_measures(const data::Game& game);

/// An island's fertilities or deposits in words.
io::Message describe_resources(const data::Game& game, const data::IslandResources& resources, data::ResourceKind kind);

}  // namespace annoseed::api
