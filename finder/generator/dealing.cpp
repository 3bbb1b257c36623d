#include "finder/generator/dealing.hpp"

#include "finder/generator/deposit_counts.hpp"
#include "finder/generator/placing.hpp"
#include "io/text.hpp"

#include <algorithm>

namespace annoseed::finder {

std::optional<io::Message> lacks_resources(const data::Game& game, data::World world) {
  if (!game.resources) return "deal.extract_again"_msg();
  const auto is_uncounted = [&](const data::MapTemplate& map) { return map.world == world && !map.more_decorations; };
  if (std::ranges::any_of(game.templates, is_uncounted)) return "deal.decorations_unknown"_msg(title(world));
  return std::nullopt;
}

std::size_t decorating_draws(const Setup& setup, const data::WorldLayout& layout, int extra_draws) {
  return std::max(decoration_count(*setup.game, *layout.map_template) + extra_draws, 0);
}

data::Deal deal_world(const Setup& setup, const data::WorldLayout& layout, Draws& draws, data::DrawCount extra_draws) {
  const int extra = extra_draws.value_or(layout.predicted_extra_draws);
  Random random(draws, layout.draws_before_decorations + decorating_draws(setup, layout, extra));
  return deal_sets(setup, layout, random, extra);
}

void place_and_deal(const Setup& setup, data::Layout& layout, const data::ExtraDraws& extra_draws) {
  Draws draws(layout.seed);
  for (const data::World world : layout.present_worlds()) {
    data::WorldLayout& part = layout.worlds[world];
    place_world(setup, part, draws);
    if (!lacks_resources(*setup.game, world)) part.deal = deal_world(setup, part, draws, extra_draws[world]);
  }
}

std::vector<io::Message> unconfirmed_in_deal(const data::Settings& settings, const std::vector<data::World>& worlds) {
  std::vector<io::Message> parts;
  if (settings.fertility != data::Amount::Medium || settings.minerals != data::Amount::Medium) {
    parts.push_back("deal.other_amounts"_msg());
  }
  if (settings.difficulty == data::Difficulty::Hard) parts.push_back("deal.hard"_msg());
  if (settings.mode == data::Mode::Campaign) parts.push_back("deal.campaign"_msg());
  if (std::ranges::count(worlds, data::World::New) > 0) parts.push_back("deal.new_world"_msg());
  return parts;
}

std::vector<io::Message> deal_caveats(const Setup& setup, const data::Layout& layout) {
  std::vector<io::Message> notes;
  std::vector<io::Message> unplaced;
  std::vector<data::World> dealt;
  std::vector<std::string> chosen;
  for (const data::World world : layout.present_worlds()) {
    const data::WorldLayout& part = layout.worlds[world];
    if (!part.is_placed()) unplaced.push_back(title(world));
    const std::optional<io::Message> lack = lacks_resources(*setup.game, world);
    if (lack && std::ranges::count(notes, *lack) == 0) notes.push_back(*lack);
    if (!part.deal) continue;
    dealt.push_back(world);
    if (part.deal->extra_draws != part.predicted_extra_draws)
      chosen.push_back(io::concat(word(world), '=', part.deal->extra_draws));
  }
  if (!unplaced.empty()) notes.push_back("deal.unplaced"_msg(unplaced));
  if (!chosen.empty()) notes.push_back("deal.chosen"_msg(io::join(chosen, ",")));
  const std::vector<io::Message> unconfirmed = unconfirmed_in_deal(setup.settings, dealt);
  if (!dealt.empty()) notes.push_back("deal.predicted"_msg(!unconfirmed.empty(), unconfirmed));
  return notes;
}

}  // namespace annoseed::finder
