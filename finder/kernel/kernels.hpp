// The vector kernels: one source, compiled for each instruction set and chosen at run time.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "finder/kernel/plan.hpp"
#include "finder/seed_span.hpp"

namespace annoseed::finder {

/// Indices into a plan's stages.
using StageOrder = std::vector<std::size_t>;

struct Kernel {
  std::string_view name;  // as --kernel takes it

  /// Highway's name for the instruction set that the code behind these pointers was compiled for.
  const char* (*compiled_for)();

  /// The seeds that pass the stages, in no order. Its verdict on redraw_seeds() means nothing.
  SeedList (*sift)(const Plan& plan, const StageOrder& order, SeedSpan seeds);

  /// The seeds with a draw of `lowest` or more among the first kernel_limits::draws.
  SeedList (*find_high_draws)(SeedSpan seeds, std::uint32_t lowest);

  /// The floor: only the 397 steps of seeding that come before any draw. Returns a checksum.
  std::uint32_t (*seed_only)(SeedSpan seeds);
};

/// Those that this processor runs, widest first. There may be none.
const std::vector<Kernel>& kernels();

}  // namespace annoseed::finder
