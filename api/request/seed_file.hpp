#pragma once

#include <string>

#include "api/context.hpp"
#include "finder/seed_span.hpp"

namespace annoseed::api {

/// Reads the field `seeds`: a file, or "-" for the standard input.
finder::SeedList read_seed_list(const std::string& name, const Context& context);

}  // namespace annoseed::api
