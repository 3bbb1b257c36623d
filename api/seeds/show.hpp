// The verbs `show` and `compare`.
#pragma once

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "finder/conditions/resource_clause.hpp"
#include "finder/generator/setup.hpp"
#include "finder/query/scoring.hpp"
#include "finder/query/shares.hpp"
#include "render/map/world_map.hpp"

namespace annoseed::api {

constexpr std::size_t most_compared = 20;

struct ShowRequest {
  SharedPack pack;
  std::vector<data::Seed> seeds;  // one for `show`
  finder::Setup setup;
  finder::Scoring scoring;
  finder::Players players;  // With a number, the home world is shared out.
  data::ExtraDraws extra_draws;
  std::vector<finder::ResourceClause> observed;  // what the player's game has; in their worlds these choose the deal
  std::optional<io::Path> picture;
  render::MapStyle style;
  bool wants_percentile = true;  // It takes some milliseconds.
};

struct ShowAnswer {
  SharedPack pack;  // which the layout points into
  data::ScoredLayout scored;
  double percentile = 0;           // the share of ordinary seeds, 0 to 100, that score lower
  io::Message recipe;              // what the score is made of
  std::vector<io::Message> notes;  // on the deal, and on the worlds that are not shown
};

/// An island that only some of the compared seeds have, or have as a starter, or with a river.
struct ComparedIsland {
  std::vector<const data::PlacedIsland*> by_seed;  // it or its twin; null where a seed has neither
  bool differs = false;
};

struct CompareAnswer {
  std::vector<ShowAnswer> seeds;

  /// One row for each island that any seed has in the world, the largest first. It points into `seeds`.
  std::vector<ComparedIsland> islands(data::World world) const;
};

Fields show_fields();
Fields compare_fields();

ShowRequest read_show_request(const Values& values, const Context& context = {});
ShowRequest read_compare_request(const Values& values, const Context& context = {});

/// Writes the picture, if there is one to write.
ShowAnswer show(const ShowRequest& request, const Context& context = {});
/// The picture has the seeds' maps one below the other.
CompareAnswer compare(const ShowRequest& request, const Context& context = {});

}  // namespace annoseed::api
