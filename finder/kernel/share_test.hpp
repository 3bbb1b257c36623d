// The bar of a ranking by shares, as tables for a kernel.
#pragma once

#include "finder/kernel/plan.hpp"
#include "finder/query/shares.hpp"

namespace annoseed::finder {

/// Gives each of the draft's slots its index in the template.
std::vector<std::size_t> template_slots(const Draft& draft);

/// `values` has a byte for each island of the pool, and `least_share` is in their unit.
ShareTest plan_share_test(const Draft& draft, Depth depth, Players players, const std::vector<std::uint8_t>& values,
                          std::int64_t least_share);

}  // namespace annoseed::finder
