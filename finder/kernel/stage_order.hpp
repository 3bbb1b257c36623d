#pragma once

#include "finder/kernel/kernels.hpp"

namespace annoseed::finder {

/// The required stages one by one, in the plan's order.
StageOrder required_stages(const Plan& plan);

/// Tries the stages on a sample, and finds the order and grouping that costs least. Every order gives the same hits.
StageOrder fastest_order(const VectorKernel& kernel, const Plan& plan, SeedSpan sample);

}  // namespace annoseed::finder
