// One MT19937 stream, many words at a time, in the best instruction set that the processor has.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace annoseed::finder {

constexpr std::size_t long_twist_block = 64;

/// Makes draws `begin` to `end`, both multiples of long_twist_block. Draw i goes to words[state_words + i], untempered,
/// and the words before it must be there. Appends to `high` each i whose draw is at least `floor`, a multiple of 2^14.
void long_twist(std::uint32_t* words, std::size_t begin, std::size_t end, std::uint32_t floor,
                std::vector<std::size_t>& high);

/// A step of a shuffle, within a run of steps. The item swaps with its partner, which is not after it.
class Swap {
 public:
  static constexpr int step_bits = 10;
  static constexpr std::uint32_t longest_run = 1 << step_bits;

  std::uint32_t step() const { return bits_ % longest_run; }
  std::uint32_t partner() const { return bits_ / longest_run; }

 private:
  std::uint32_t bits_;
};
using SwapRun = std::array<Swap, Swap::longest_run + long_twist_block>;

/// Lists in order those of a run of steps whose partner is one of the first `places`, and gives their number. The run
/// begins at `first_item`. `words` has an untempered draw for each step, none of them redrawn, and a block more.
std::size_t list_swaps(std::span<const std::uint32_t> words, std::uint32_t first_item, std::uint32_t places,
                       SwapRun& swaps);

}  // namespace annoseed::finder
