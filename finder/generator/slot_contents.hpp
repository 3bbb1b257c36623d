// Step 14 in full: which of an island's slots gets which deposit.
#pragma once

#include <optional>
#include <vector>

#include "data/layout.hpp"
#include "data/plan.hpp"
#include "finder/generator/setup.hpp"

namespace annoseed::finder {

/// Gives a deposit for each of the plan's slots, or 0. Gives nothing unless both the island's draws and the order of
/// its slots are known. `world` has been dealt, and `recipient` counts as Recipient::index does.
std::optional<std::vector<data::Guid>> slot_contents(const Setup& setup, data::Seed seed,
                                                     const data::WorldLayout& world, std::size_t recipient,
                                                     const data::Plan& plan);

}  // namespace annoseed::finder
