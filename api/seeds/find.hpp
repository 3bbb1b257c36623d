// The verb `find`.
#pragma once

#include <span>

#include "api/request/conditions.hpp"
#include "finder/search.hpp"
#include "finder/statistics.hpp"
#include "render/map/world_map.hpp"

namespace annoseed::api {

constexpr std::size_t most_plots = 100;

struct FindRequest {
  Values values;  // as given
  SharedPack pack;
  finder::Request search;
  finder::Conditions typed;       // The player asked for these conditions.
  finder::Conditions by_default;  // The query has these as well, without being asked.
  finder::Workers workers;
  io::Path cache_folder;
  std::optional<io::Path> list_file;
  std::optional<io::Path> plot_folder;
  render::MapStyle plot_style;
  bool notes_slow_scan = false;  // for a front end that shows neither a forecast nor the best so far by itself
};

/// How often one condition holds alone.
struct ConditionOdds {
  finder::Odds odds;
  bool is_default = false;  // the player never asked for it
  io::Message frequency;    // "1 seed in about 300"
};

struct FindAnswer {
  std::shared_ptr<const FindRequest> request;
  finder::Answer found;
  std::string kernel;
  std::optional<std::string> device;  // the GPU's name, where one searches
  double seconds = 0;
  data::EnumMap<data::MapType, data::Score> typical_scores;
  std::vector<ConditionOdds> odds;    // only without a hit; the rarest first
  std::optional<io::Message> advice;  // Without a hit, this says what to try next.

  const finder::Query& query() const { return request->search.query; }
  /// The best `top`.
  std::span<const finder::Hit> shown() const;
  /// With its shares, if they rank. Without moves, fertilities and mines, which take longer than the rest.
  data::Layout islands_of(const finder::Hit& hit) const;
  /// With the likeliest deal that the query allows.
  data::ScoredLayout layout_of(const finder::Hit& hit) const;
  data::ExtraDraws extra_draws() const;
  /// Gives the layouts of the first `count` hits that are shown.
  std::vector<data::ScoredLayout> layouts(std::size_t count) const;
};

Fields find_fields();

/// Opens the pack and the seed list, checks the outputs, and refuses what cannot be. Searches nothing.
FindRequest read_find_request(const Values& values, const Context& context = {});

/// Gives what `find` would find, unless that takes a long scan. It writes no file of the request.
std::optional<finder::Answer> find_at_once(const FindRequest& request);

/// Gets the best so far a few times a second during a scan.
using BestSoFar = std::function<void(FindAnswer)>;

/// Searches, then writes the request's files. A stopped search writes none, so those of a complete one stay.
FindAnswer find(FindRequest request, const Context& context = {}, const BestSoFar& on_best = {});

}  // namespace annoseed::api
