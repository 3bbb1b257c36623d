#pragma once

#include <optional>

#include "finder/generator/fast_dealer.hpp"
#include "finder/generator/generator.hpp"

namespace annoseed::finder {

/// One seed's worlds, each worked out only as far as somebody asks. It is for one thread, and one seed at a time.
class LazyWorlds {
 public:
  LazyWorlds(const Setup& setup, data::Seed seed) : setup_(setup), seed_(seed), draws_(seed) {}
  LazyWorlds(const LazyWorlds&) = delete;
  LazyWorlds& operator=(const LazyWorlds&) = delete;

  const Setup& setup() const { return setup_; }
  data::Seed seed() const { return seed_; }

  const data::WorldLayout& layout(data::World world) {
    if (!layouts_[world]) layouts_[world] = generate_world(setup_.worlds[world], draws_);
    return *layouts_[world];
  }

  const FastDealer& dealer(data::World world) {
    if (!dealers_[world]) dealers_[world].emplace(setup_, layout(world), seed_);
    return *dealers_[world];
  }

 private:
  const Setup& setup_;
  data::Seed seed_;
  Draws draws_;
  data::EnumMap<data::World, std::optional<data::WorldLayout>> layouts_;
  data::EnumMap<data::World, std::optional<FastDealer>> dealers_;
};

}  // namespace annoseed::finder
