#include "finder/kernel/redraw_seeds.hpp"

#include <algorithm>

namespace annoseed::finder {
namespace {

struct HighDraw {
  data::Seed seed;
  int index;  // This is the index of the seed's first draw that could be redrawn.
};

#include "finder/kernel/redraw_seeds.inc"

}  // namespace

SeedList redraw_seeds(int draws) {
  SeedList seeds;
  for (const HighDraw& high : high_draws) {
    if (high.index < draws) seeds.push_back(high.seed);
  }
  return seeds;
}

SeedList redraw_seeds(std::span<const Setup> setups) {
  int draws = 0;
  for (const Setup& setup : setups) {
    for (const WorldSetup& world : setup.worlds) {
      for (std::size_t i = 0; i < world.templates.size(); ++i) draws = std::max(draws, plan_draft(world, i).draw_count);
    }
  }
  return redraw_seeds(draws);
}

}  // namespace annoseed::finder
