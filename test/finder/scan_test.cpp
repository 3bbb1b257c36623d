#include "finder/scan.hpp"

#include <stdexcept>

#include "data/pack/pack.hpp"
#include "finder/generator/generator.hpp"
#include "finder/statistics.hpp"
#include "test/support/random_queries.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_scan)

/// A device that passes no seed, and fails on its 50th chunk if told to.
class CountingKernel final : public finder::Kernel {
 public:
  explicit CountingKernel(bool fails) : Kernel("counting"), fails_(fails) {}

  std::unique_ptr<finder::Sieve> make_sieve(const finder::Query&, std::span<const finder::Setup>) const override {
    return std::make_unique<CountingSieve>(*this);
  }
  finder::Pace pace(unsigned /*threads*/) const override { return {1000, fails_ ? 3U : 1U}; }
  std::uint32_t seed_only(finder::SeedSpan /*seeds*/) const override { return 0; }

  mutable std::atomic<int> chunks = 0;
  mutable std::atomic<finder::SeedCount> last_chunk = 0;

 private:
  struct CountingSieve final : finder::Sieve {
    explicit CountingSieve(const CountingKernel& owner) : kernel(owner) {}

    finder::SeedList sift(finder::SeedSpan seeds, const std::optional<finder::Bar>& /*bar*/) override {
      kernel.last_chunk = seeds.size();
      if (++kernel.chunks == 50 && kernel.fails_) throw std::runtime_error("the device is gone");
      return {};
    }

    const CountingKernel& kernel;
  };

  bool fails_;
};

finder::Query unfiltered_query() { return {{finder::set_up(data::builtin_pack().game(), {})}}; }

BOOST_AUTO_TEST_CASE(a_device_chooses_the_size_of_its_chunks) {
  const finder::Query query = unfiltered_query();
  const CountingKernel kernel(false);
  finder::Findings findings{finder::Ranking(1)};
  finder::scan({query, query.setups, {0, 11'023}}, {&kernel, 8}, findings);
  BOOST_TEST(kernel.chunks.load() == 4 + 10);  // 128, 128, 256 and 512 seeds, then thousands
  BOOST_TEST(kernel.last_chunk.load() == 1000U);
}

BOOST_AUTO_TEST_CASE(a_failing_thread_stops_the_others) {
  const finder::Query query = unfiltered_query();
  const CountingKernel kernel(true);
  finder::Findings findings{finder::Ranking(1)};
  const finder::SeedSpan seeds(0, data::last_seed);
  BOOST_TEST(error_of([&] {
               finder::scan({query, query.setups, seeds}, {&kernel}, findings);
             }) == "the device is gone");
  BOOST_TEST(findings.scanned < seeds.size() / 2);
}

BOOST_AUTO_TEST_CASE(progress_has_the_best_so_far) {
  const finder::Query query = unfiltered_query();
  int reports = 0;
  const auto check = [&](const finder::Progress& progress) {
    ++reports;
    const auto last = static_cast<data::Seed>(progress.scanned - 1);
    BOOST_TEST(hits_text(progress.best(3), 9) == hits_text(plain_hits(query, {0, last}), 3));
  };
  finder::Findings findings{finder::Ranking(10)};
  finder::scan({query, query.setups, {0, 499}}, {.on_progress = check}, findings);
  BOOST_TEST(reports == 3);
}

BOOST_AUTO_TEST_CASE(a_percentile_counts_the_lower_scores_among_the_first_20000_seeds) {
  const finder::Query query = unfiltered_query();
  const finder::Setup& setup = query.setups[0];
  const data::Score score = query.scoring.total(finder::generate(setup, 8463));
  int lower = 0;
  for (data::Seed seed = 0; seed < 20'000; ++seed)
    lower += query.scoring.total(finder::generate(setup, seed)) < score ? 1 : 0;
  BOOST_TEST(finder::OrdinarySeeds(query.scoring, setup).percentile(score) == lower / 200.0,
             boost::test_tools::tolerance(1e-9));
  BOOST_TEST(finder::OrdinarySeeds(query.scoring, setup).percentile({}) == 0);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
