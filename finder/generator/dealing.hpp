// Steps 12 to 14 of the plain generator: fertilities and mines. docs/contributing/generator.md has the same in words.
#pragma once

#include "data/layout.hpp"
#include "finder/generator/random.hpp"
#include "finder/generator/setup.hpp"
#include "io/message.hpp"

#include <optional>
#include <vector>

namespace annoseed::finder {

/// A request may give this many either way, which is more than a world is known to take.
constexpr int most_extra_draws = 12;

/// Where the game's data cannot give a world's fertilities and mines, this says why and how to get them.
std::optional<io::Message> lacks_resources(const data::Game& game, data::World world);

/// Gives how many draws the decorations take with so many extra ones.
std::size_t decorating_draws(const Setup& setup, const data::WorldLayout& layout, int extra_draws);

/// `layout` is what place_world made of the same draws. The game's data must have the world's resources.
data::Deal deal_world(const Setup& setup, const data::WorldLayout& layout, Draws& draws,
                      data::DrawCount extra_draws = {});

/// Takes what `generate` made through all further steps, as far as the game's data allows.
void place_and_deal(const Setup& setup, data::Layout& layout, const data::ExtraDraws& extra_draws = {});

/// What of the rule is unconfirmed in the game for these settings and worlds.
std::vector<io::Message> unconfirmed_in_deal(const data::Settings& settings, const std::vector<data::World>& worlds);

/// What a player should know about the places and deals of a layout, or why it has none.
std::vector<io::Message> deal_caveats(const Setup& setup, const data::Layout& layout);

}  // namespace annoseed::finder
