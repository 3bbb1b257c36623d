#include "finder/kernel/sieve.hpp"

#include <algorithm>

#include "finder/kernel/redraw_seeds.hpp"
#include "finder/kernel/stage_order.hpp"

namespace annoseed::finder {

SeedList Sieve::sift(SeedSpan seeds, const std::optional<Bar>& bar) {
  constexpr std::size_t sample_size = 2048;
  if (seeds.size() == 0) return {};
  if (!plan_ || bar != bar_) {
    const bool has_other_stages = !plan_ || bar.has_value() != bar_.has_value();
    plan_ = make_plan(query_, setups_, bar);
    bar_ = bar;
    if (has_other_stages) {
      order_ = required_stages(*plan_);
      next_tuning_ = sifted_;
    }
  }
  // The bar rises with the logarithm of the seeds seen, and the fastest order changes with it.
  if (sifted_ >= next_tuning_ && seeds.size() >= 4 * sample_size) {
    order_ = fastest_order(kernel_, *plan_, seeds.part(0, sample_size));
    next_tuning_ = 2 * sifted_ + 256 * sample_size;
  }
  sifted_ += seeds.size();

  SeedList passed = kernel_.sift(*plan_, order_, seeds);
  std::copy_if(std::ranges::lower_bound(redraw_seeds(), seeds[0]),
               std::ranges::upper_bound(redraw_seeds(), seeds[seeds.size() - 1]), std::back_inserter(passed),
               [&](data::Seed seed) { return seeds.contains(seed); });
  sort_and_deduplicate(passed);
  return passed;
}

}  // namespace annoseed::finder
