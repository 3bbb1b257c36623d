#include "finder/generator/fast_dealer.hpp"

#include "finder/generator/dealing.hpp"
#include "finder/generator/placing.hpp"

namespace annoseed::finder {

FastDealer::FastDealer(const Setup& setup, const data::WorldLayout& layout, Draws& draws)
    : setup_(setup), layout_(layout), draws_(draws) {
  Random random(draws, layout.draws);
  for (const data::PlacedIsland& placed : layout.islands) {
    if (may_move(placed)) random.skip_shuffle(move_offsets);
  }
  random.skip_shuffle(decoration_spots(*layout.map_template));
  random.skip_shuffle(setup.game->resources.value().decorations[layout.map_template->world].paths.size());
  drawn_ = random.drawn();
}

data::Deal FastDealer::deal(int extra_draws, const IslandFilter& only) const {
  Random random(draws_, drawn_ + decorating_draws(setup_, layout_, extra_draws));
  return deal_sets(setup_, layout_, random, extra_draws, only);
}

DealtSets FastDealer::fertility_sets(int extra_draws) const {
  Random random(draws_, drawn_ + decorating_draws(setup_, layout_, extra_draws));
  return deal_deck(setup_.worlds[layout_.map_template->world], layout_, data::ResourceKind::Fertility, random);
}

}  // namespace annoseed::finder
