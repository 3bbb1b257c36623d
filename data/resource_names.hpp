// What fertilities and deposits are called.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/layout.hpp"

namespace annoseed::data {

/// A fertility or a deposit of the unmodded game, in any of its worlds. The entries "resource.name" in po/
/// are our short names for them.
struct KnownResource {
  Guid guid = 0;
  ResourceKind kind = ResourceKind::Fertility;
  std::string_view word;  // "sugar-cane": for options and symbols. Each region has its own GUID for "oil" and "gold".
};

std::span<const KnownResource> known_resources();

/// Null for what a mod adds.
const KnownResource* known_resource(Guid guid);

/// "hops". What a mod adds goes by the name in `game`, or else by its number.
io::Message resource_name(const Game& game, Guid guid);

/// Leaves out 0, which is an empty place.
std::vector<io::Message> resource_names(const Game& game, std::span<const Guid> guids);

/// What a user can type for it: "hops", or the GUID.
std::string resource_word(Guid guid);

/// Herbs and orchids. They are in the sets either way, but without the DLC the game leaves their places empty.
bool needs_dlc12(Guid guid);

/// "3 iron, 1 to 2 clay and 5 oil"
io::Message describe_deposits(const Game& game, std::span<const DepositRange> deposits);

}  // namespace annoseed::data
