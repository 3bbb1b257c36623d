#include "finder/generator/fast_dealer.hpp"

#include <algorithm>

#include "finder/generator/dealing.hpp"
#include "finder/generator/deposit_counts.hpp"
#include "finder/generator/long_twist.hpp"
#include "finder/generator/placing.hpp"

namespace annoseed::finder {
namespace {

using twister::state_words;

// below(n) redraws only what is within n of 2^32, and no list is longer than the cells of the largest world.
constexpr std::uint32_t longest_list = (data::limits::world_side / 16) * (data::limits::world_side / 16);

LongDraws& stream_of_thread(data::Seed seed) {
  thread_local LongDraws draws;
  draws.start(seed);
  return draws;
}

}  // namespace

void LongDraws::start(data::Seed seed) {
  if (!words_.empty() && words_[0] == seed) return;
  if (words_.empty()) words_.resize(state_words);
  std::uint32_t word = words_[0] = seed;
  for (std::uint32_t k = 1; k < state_words; ++k) words_[k] = word = (word ^ word >> 30) * twister::seeding_factor + k;
  made_ = 0;
  high_.clear();
}

void LongDraws::extend_to(std::size_t end) {
  if (end <= made_) return;
  const std::size_t rounded = (end / long_twist_block + 1) * long_twist_block;
  if (words_.size() < state_words + rounded) words_.resize(state_words + rounded);
  long_twist(words_.data(), made_, rounded, 0 - longest_list, high_);
  made_ = rounded;
}

std::uint32_t LongDraws::operator[](std::size_t index) {
  if (index >= made_) extend_to(index + 1);
  return twister::temper(words_[state_words + index]);
}

std::size_t LongDraws::after_shuffle(std::size_t index, std::size_t size) {
  if (size < 2) return index;
  std::size_t redraws = 0;
  const auto end = [&] { return index + size - 1 + redraws; };
  extend_to(end());
  // By position, because a redraw can lengthen the list.
  for (std::size_t k = std::ranges::lower_bound(high_, index) - high_.begin(); k < high_.size() && high_[k] < end();
       ++k) {
    const auto n = static_cast<std::uint32_t>(high_[k] - index - redraws + 2);
    if (is_redrawn((*this)[high_[k]], n)) ++redraws;
    extend_to(end());
  }
  return end();
}

FastDealer::FastDealer(const Setup& setup, const data::WorldLayout& layout, data::Seed seed)
    : setup_(setup),
      layout_(layout),
      world_(layout.map_template->world),
      draws_(stream_of_thread(seed)),
      drawn_(layout_.draws) {
  for (const data::PlacedIsland& placed : layout_.islands) {
    if (may_move(placed)) drawn_ = draws_.after_shuffle(drawn_, move_offsets);
  }
  drawn_ = draws_.after_shuffle(drawn_, decoration_spots(*layout_.map_template));
  drawn_ = draws_.after_shuffle(drawn_, setup.game->resources.value().decorations[world_].paths.size());
}

data::Deal FastDealer::deal(int extra_draws) const {
  RandomFrom random(draws_, drawn_ + decorating_draws(setup_, layout_, extra_draws));
  return deal_sets(setup_, layout_, random, extra_draws);
}

DealtSets FastDealer::fertility_sets(int extra_draws) const {
  RandomFrom random(draws_, drawn_ + decorating_draws(setup_, layout_, extra_draws));
  return deal_deck(setup_.worlds[world_], layout_, data::ResourceKind::Fertility, random);
}

}  // namespace annoseed::finder
