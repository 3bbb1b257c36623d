// How many worlds one thread deals in a second of processor time.
#include <cstddef>
#include <ctime>
#include <iostream>
#include <string_view>

#include "data/pack/pack.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/fast_dealer.hpp"
#include "finder/generator/generator.hpp"
#include "finder/generator/placing.hpp"

namespace {

using namespace annoseed;

/// Each seed is seeded and laid out anew, for one world.
void report(std::string_view what, const finder::Setup& setup, data::World world, data::Seed seeds, auto deal) {
  std::size_t checksum = 0;
  const std::clock_t start = std::clock();
  for (data::Seed seed = 0; seed < seeds; ++seed) {
    finder::Draws draws(seed);
    data::Layout layout{seed, setup.settings};
    layout.worlds[world] = finder::generate_world(setup.worlds[world], draws);
    checksum += deal(layout, draws);
  }
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::cout << word(world) << '\t' << what << '\t' << static_cast<int>(seeds / seconds) << '\t' << checksum << '\n';
}

}  // namespace

int main() {
  const finder::Setup setup = finder::set_up(data::builtin_pack().game(), {}, data::EnumSet<data::World>::full());
  std::cout << "world\tdealer\tworlds a second\tchecksum\n";
  for (const data::World world : setup.present_worlds()) {
    report("placed", setup, world, 2'000, [&](data::Layout& layout, finder::Draws& draws) {
      finder::place_world(setup, layout.worlds[world], draws);
      return finder::deal_world(setup, layout.worlds[world], draws).islands[0].mine_set;
    });
    report("fast", setup, world, 100'000, [&](const data::Layout& layout, finder::Draws&) {
      const auto dealt = finder::FastDealer(setup, layout.worlds[world], layout.seed).fertility_sets(0);
      return dealt.sets[layout.worlds[world].map_template->fixed.size()]->guid;
    });
  }
}
