// A plan as words for the shader. shaders/words.glsl says what is where.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "finder/kernel/plan.hpp"

namespace annoseed::finder::gpu {

using Word = std::uint32_t;

constexpr std::size_t most_program_words = 1 << 20;

/// What the shader is compiled for: its specialization constants, in their order.
struct Shape {
  Word worlds = data::enum_size<data::World>;
  Word allowances = 1;      // Those beyond the plan's are all zeros.
  Word mask_words = 1;      // with a bit for each island of one size
  Word slot_words = 8;      // with a byte for each slot
  Word keeps_picks = 0;     // 1 where places are asked for
  Word has_late_draws = 0;  // 1 where a world may need more than 227

  auto operator<=>(const Shape&) const = default;
};

struct Program {
  Shape shape;
  std::vector<Word> words;
  std::vector<Word> stages;  // where each starts, in the order to run them
};

/// Encodes the plan's stages with these indices. It throws PastKernelLimits for the few plans that only the vector
/// kernels can run.
Program encode(const Plan& plan, const std::vector<std::size_t>& stages);

}  // namespace annoseed::finder::gpu
