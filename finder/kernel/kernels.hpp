// The vector kernels: one source, compiled for each instruction set and chosen at run time.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "finder/kernel/plan.hpp"
#include "finder/sieve.hpp"

namespace annoseed::finder {

/// Indices into a plan's stages, of different worlds. They run on the same seeds and share their draws.
using StageGroup = std::vector<std::size_t>;
using StageOrder = std::vector<StageGroup>;

DrawSet draws_of(const Plan& plan, const StageGroup& group);

/// What one draft makes of some consecutive seeds of a span.
struct BatchOfPicks {
  std::size_t draft = 0;
  SeedCount start = 0;
  std::span<const std::uint8_t> is_drawn;  // for each seed, whether it draws the draft's template
  const std::uint8_t* picks = nullptr;     // [step * stride + seed]: an index into that step's PickList
  std::size_t stride = 0;
};

using PickListener = std::function<void(const BatchOfPicks&)>;

/// What is compiled for one instruction set.
struct VectorCode {
  /// Highway's name for it.
  const char* (*compiled_for)();

  /// The seeds that pass the stages, in the order given. Its verdict on redraw_seeds() means nothing.
  SeedList (*sift)(const Plan& plan, const StageOrder& order, SeedSpan seeds);

  /// Drafts whole worlds. Likewise, it is wrong about redraw_seeds().
  void (*list_picks)(std::span<const Draft> drafts, SeedSpan seeds, const PickListener& listener);

  /// The seeds with a draw of `lowest` or more among the first kernel_limits::draws.
  SeedList (*find_high_draws)(SeedSpan seeds, std::uint32_t lowest);

  std::uint32_t (*seed_only)(SeedSpan seeds);
};

class VectorKernel final : public Kernel {
 public:
  VectorKernel(std::string_view kernel_name, VectorCode compiled) : Kernel(kernel_name), code(compiled) {}

  std::unique_ptr<Sieve> make_sieve(const Query& query, std::span<const Setup> setups) const override;
  Pace pace(unsigned threads) const override { return {1 << 19, threads}; }
  std::uint32_t seed_only(SeedSpan seeds) const override { return code.seed_only(seeds); }

  VectorCode code;
};

/// Those that this processor runs, widest first. There may be none.
const std::vector<VectorKernel>& kernels();

}  // namespace annoseed::finder
