// Counts what a world's slots could hold at best, whatever the random numbers are.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "finder/conditions/rules.hpp"

namespace annoseed::finder {

struct Outlook {
  std::optional<int> fewest_rivers;     // no seed has fewer; nothing where no seed can meet the rules
  std::optional<io::Message> obstacle;  // why not
};

/// Looks at the rules for single islands, not at the limit on rivers.
Outlook outlook(const Setup& setup, const Rules& rules);

using IslandValue = std::function<int(data::World, const data::Island&)>;

struct AmountRange {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// No seed that meets the rules has a sum of its islands' values outside this.
AmountRange amount_range(const Setup& setup, const Rules& rules, const IslandValue& value);

/// Gives what the pool islands that the templates fix add to a sum over all worlds.
AmountRange fixed_amount(const Setup& setup, const IslandValue& value);

}  // namespace annoseed::finder
