// The verb `pack diff`.
#pragma once

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "api/seeds/changed_seeds.hpp"
#include "data/pack/pack_diff.hpp"

namespace annoseed::api {

struct PackDiffRequest {
  SharedPack before;
  SharedPack after;
  std::vector<data::Seed> seeds;  // whose maps to compare
  data::Settings settings;
};

struct PackDiffAnswer {
  std::vector<data::Change> changes;
  bool maps_differ = false;
  bool scores_differ = false;
  bool resources_differ = false;
  bool is_unsure = false;  // The later pack lacks something that a mod does.
  io::Message verdict;
  std::size_t compared_seeds = 0;
  std::vector<ChangedSeed> changed_seeds;
};

Fields pack_diff_fields();
PackDiffRequest read_pack_diff_request(const Values& values, const Context& context = {});
PackDiffAnswer pack_diff(const PackDiffRequest& request);

}  // namespace annoseed::api
