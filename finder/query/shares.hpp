// Fair shares: several players sit on starter slots, and each island belongs to the nearest of them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "data/layout.hpp"
#include "finder/query/scoring.hpp"
#include "io/message.hpp"

namespace annoseed::finder {

/// One way to seat the players. Slots are indices into the template's.
struct Division {
  std::vector<std::size_t> seats;   // rising
  std::vector<std::size_t> owners;  // for each slot, an index into `seats`

  data::Score least_share(std::span<const data::Score> values_by_slot) const;
};

/// Without a number, there is a player on each starter slot.
using Players = std::optional<int>;

/// Says why the template cannot seat the players, if so.
std::optional<io::Message> lack_of_seats(const data::MapTemplate& map, Players players);

/// Gives every way, those with the lowest slots first.
std::vector<Division> divisions_of(const data::MapTemplate& map, Players players);

/// Gives the first of those with the largest least share. There must be one.
const Division& fairest(std::span<const Division> divisions, std::span<const data::Score> values_by_slot);

/// Gives the layout its shares, and each island its player.
void share_out(const Scoring& scoring, Players players, data::WorldLayout& layout);

struct ShareSpan {
  data::Score least;
  data::Score gap;  // from there to the largest
};

ShareSpan span_of(std::span<const data::Share> shares);

}  // namespace annoseed::finder
