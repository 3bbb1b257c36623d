#pragma once

#include <span>

#include "finder/kernel/draft.hpp"
#include "finder/seed_span.hpp"

namespace annoseed::finder {

/// below(n) draws again only at 2^32 - (2^32 mod n) or above, so never below this.
constexpr std::uint32_t lowest_redrawn = 0U - kernel_limits::choices;

/// Every seed with such a draw among its first `draws`, sorted: about 64 for each draw. A redraw shifts all later
/// draws, so these seeds go to the plain generator, and the kernels need not compute the draws that they skip. The list
/// depends on MT19937 alone, not on the game's data. test/tools/redraw_seeds.cpp writes it.
SeedList redraw_seeds(int draws = kernel_limits::draws);

/// Gives the seeds that a kernel may get wrong on these setups. It throws PastKernelLimits.
SeedList redraw_seeds(std::span<const Setup> setups);

}  // namespace annoseed::finder
