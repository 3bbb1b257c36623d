// For how many worlds one thread deals the fertilities in a second of processor time, as a search does.
#include <array>
#include <cstddef>
#include <ctime>
#include <iostream>
#include <numeric>

#include "data/pack/pack.hpp"
#include "finder/generator/lazy_worlds.hpp"

namespace {

using namespace annoseed;

/// Each seed is seeded and laid out anew, for one world.
void report(const finder::Setup& setup, data::World world, bool is_placed) {
  const data::Seed seeds = is_placed ? 10'000 : 50'000;
  std::size_t checksum = 0;
  finder::DrawMemory memory;
  std::array<data::Seed, finder::DrawMemory::seeds_at_once> next{};
  const std::clock_t start = std::clock();
  for (data::Seed seed = 0; seed < seeds; ++seed) {
    if (seed % next.size() == 0) {
      std::iota(next.begin(), next.end(), seed);
      memory.seed_ahead(next);
    }
    finder::LazyWorlds worlds(setup, seed, &memory);
    const int extra_draws = is_placed ? worlds.predicted_extra_draws(world) : 0;
    checksum +=
        worlds.dealer(world).fertility_sets(extra_draws).sets[finder::recipient_of(worlds.layout(world), 0)]->guid;
  }
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::cout << word(world) << '\t' << (is_placed ? "predicted" : "given") << '\t' << static_cast<int>(seeds / seconds)
            << '\t' << checksum << '\n';
}

}  // namespace

int main() {
  const finder::Setup setup = finder::set_up(data::builtin_pack().game(), {}, data::EnumSet<data::World>::full());
  std::cout << "world\textra draws\tworlds a second\tchecksum\n";
  for (const data::World world : setup.present_worlds()) {
    for (const bool is_placed : {false, true}) report(setup, world, is_placed);
  }
}
