#pragma once

#include <optional>

#include "finder/generator/fast_dealer.hpp"
#include "finder/generator/generator.hpp"
#include "finder/generator/placing.hpp"

namespace annoseed::finder {

/// One seed's worlds, each worked out only as far as somebody asks.
class LazyWorlds {
 public:
  LazyWorlds(const Setup& setup, data::Seed seed, DrawMemory* lent = nullptr)
      : setup_(setup), seed_(seed), draws_(seed, lent) {}
  LazyWorlds(const LazyWorlds&) = delete;
  LazyWorlds& operator=(const LazyWorlds&) = delete;

  const Setup& setup() const { return setup_; }
  data::Seed seed() const { return seed_; }

  const data::WorldLayout& layout(data::World world) {
    if (!layouts_[world]) layouts_[world] = generate_world(setup_.worlds[world], draws_);
    return *layouts_[world];
  }

  /// Gives the same layout, with its islands' moves.
  const data::WorldLayout& moved(data::World world) {
    if (!placers_[world]) {
      layout(world);
      placers_[world].emplace(setup_, *layouts_[world], draws_).move_islands();
      effort_ += effort_of_moves;
    }
    return *layouts_[world];
  }

  int predicted_extra_draws(data::World world) {
    if (moved(world).draws_before_decorations == 0) {
      placers_[world]->place_decorations(usual_spots_read);
      effort_ += effort_of_decorations;
    }
    return layouts_[world]->predicted_extra_draws;
  }

  /// Says roughly how much work was done, counting one for a layout with a deal.
  std::size_t effort() const { return effort_; }

  const FastDealer& dealer(data::World world) {
    if (!dealers_[world]) dealers_[world].emplace(setup_, layout(world), draws_);
    return *dealers_[world];
  }

 private:
  static constexpr std::size_t effort_of_moves = 2;
  static constexpr std::size_t effort_of_decorations = 4;

  const Setup& setup_;
  data::Seed seed_;
  Draws draws_;
  data::EnumMap<data::World, std::optional<data::WorldLayout>> layouts_;
  data::EnumMap<data::World, std::optional<Placer>> placers_;  // once the islands have moved
  data::EnumMap<data::World, std::optional<FastDealer>> dealers_;
  std::size_t effort_ = 1;
};

}  // namespace annoseed::finder
