#include "finder/kernel/redraw_seeds.hpp"

namespace annoseed::finder {

const SeedList& redraw_seeds() {
  static const SeedList seeds{
#include "finder/kernel/redraw_seeds.inc"
  };
  return seeds;
}

}  // namespace annoseed::finder
