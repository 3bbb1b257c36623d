// One MT19937 stream, many words at a time, in the best instruction set that the processor has.
#pragma once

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

/// With fewer items in the start, a float would not give the remainders exactly.
constexpr std::uint32_t fewest_for_late_swaps = 128;

/// Does the steps of a shuffle of 0, 1, 2 and so on for the items `begin` to `end`, as far as they change its `start`,
/// which lies before them. `words` has an untempered draw for each, none of them redrawn, and a block more.
void swap_in_late_items(const std::uint32_t* words, std::size_t begin, std::size_t end, std::span<std::uint32_t> start);

}  // namespace annoseed::finder
