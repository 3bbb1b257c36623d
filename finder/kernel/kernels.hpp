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

/// The islands that one draft picks for some consecutive seeds of a span.
struct BatchOfPicks {
  std::size_t draft = 0;
  SeedCount start = 0;
  std::span<const std::uint8_t> is_drawn;  // for each seed, whether it draws the draft's template
  const std::uint8_t* picks = nullptr;     // [step * stride + seed]: an index into that step's PickList
  std::size_t stride = 0;
  const std::uint8_t* slots = nullptr;  // Laid out like the picks, these are their SlotIds where the draft keeps slots.
};

using PickListener = std::function<void(const BatchOfPicks&)>;

/// What is compiled for one instruction set.
struct VectorCode {
  /// Gives Highway's name for the instruction set.
  const char* (*compiled_for)();

  /// Gives the seeds that pass the stages, which it runs in the given order. It may be wrong about the seeds of
  /// redraw_seeds().
  SeedList (*sift)(const Plan& plan, const StageOrder& order, SeedSpan seeds);

  /// Drafts whole worlds and passes on their picks. It may be wrong about the seeds of redraw_seeds().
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

/// Gives the kernels that this processor can run, the widest vectors first. There may be none.
const std::vector<VectorKernel>& kernels();

}  // namespace annoseed::finder
