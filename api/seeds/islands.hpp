// The verb `islands`.
#pragma once

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "data/landmarks.hpp"
#include "finder/generator/setup.hpp"

namespace annoseed::api {

struct IslandsRequest {
  SharedPack pack;
  data::Settings settings;
  bool wants_all = false;
};

/// A fixed island or a character. It is on the map whatever the seed.
struct NamedPlace {
  std::string name;  // as a condition takes it
  io::Message title;
  data::LandmarkKind kind = data::LandmarkKind::Place;
  std::vector<data::World> worlds;
};

struct IslandsAnswer {
  SharedPack pack;
  /// By region, then large to small, then by the number in the name: L2, L2R, L10.
  std::vector<const data::Island*> islands;
  std::vector<NamedPlace> places;  // only where all were asked for
};

Fields islands_fields();
IslandsRequest read_islands_request(const Values& values, const Context& context = {});
IslandsAnswer islands(const IslandsRequest& request);

/// Gives the traders, the pirates and then the fixed islands of one world.
std::vector<NamedPlace> places_in(const finder::Setup& setup, data::World world);

}  // namespace annoseed::api
