// The verb `baselines`: it computes the baselines that ship inside the program.
#pragma once

#include <optional>
#include <vector>

#include "api/seeds/workers.hpp"
#include "finder/store/shipped.hpp"

namespace annoseed::api {

struct BaselinesRequest {
  io::Path folder;
  finder::Workers workers;
  finder::GpuUse gpu_use{};
};

Fields baselines_fields();
BaselinesRequest read_baselines_request(const Values& values);

/// Returns what it has written into the folder, or nothing if it was stopped.
std::optional<std::vector<finder::ShippedBaseline>> baselines(const BaselinesRequest& request,
                                                              const Context& context = {});

}  // namespace annoseed::api
