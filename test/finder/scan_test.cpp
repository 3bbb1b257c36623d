#include "finder/scan.hpp"

#include <sched.h>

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

/// The scan is long enough to guess its bar, and counts no hits.
struct LongRanking {
  static constexpr data::Seed last = 11'999;
  static constexpr std::size_t kept = 600;

  finder::Query query = unfiltered_query();
  finder::ScanJob job{query, query.setups, {0, last}, true, 100};
  finder::Workers workers{finder::kernels().empty() ? nullptr : finder::kernels().data(), 2};
  finder::Findings findings{finder::Ranking(kept)};

  void check_whole_scan() {
    finder::scan(job, workers, findings);
    BOOST_TEST(hits_text(findings.best.top(kept), kept) == hits_text(plain_hits(query, {0, last}), kept));
  }
};

BOOST_FIXTURE_TEST_CASE(a_guessed_bar_changes_no_result_after_a_stop_and_a_checkpoint, LongRanking) {
  std::atomic<bool> stop = false;
  finder::scan(job, {workers.kernel, 1, &stop, [&](const finder::Progress& now) { stop = now.scanned >= 4096; }},
               findings);
  BOOST_TEST(!findings.best.is_full());
  finder::Ranking as_read_again(kept);
  for (const finder::Hit& hit : findings.best.unsorted()) as_read_again.offer(hit);
  findings.best = as_read_again;
  check_whole_scan();
}

BOOST_FIXTURE_TEST_CASE(a_bar_that_was_guessed_too_high_changes_no_result, LongRanking) {
  findings.scanned = 5000;
  findings.best.offer(plain_hits(query, {0, 4999}).front());
  findings.hits.reset();
  check_whole_scan();
}

BOOST_AUTO_TEST_CASE(hits_are_counted_up_to_the_limit_and_not_beyond) {
  const finder::Query query = unfiltered_query();
  const finder::Workers workers{finder::kernels().empty() ? nullptr : finder::kernels().data(), 2};
  for (const std::size_t limit : {40'000, 39'999, 20'000}) {
    finder::Findings findings{finder::Ranking(1)};
    finder::scan({query, query.setups, {0, 39'999}, false, limit}, workers, findings);
    BOOST_TEST(findings.hits.has_value() == (limit == 40'000));
  }
}

#ifdef __linux__
BOOST_AUTO_TEST_CASE(only_a_long_scan_runs_at_the_lowest_priority_and_its_caller_does_not) {
  const finder::Query query = unfiltered_query();
  const sched_param none{};
  BOOST_TEST_REQUIRE(sched_setscheduler(0, SCHED_OTHER, &none) == 0);  // CI runs all at the lowest.
  for (const data::Seed last : {data::Seed{999}, data::last_seed}) {
    std::atomic<bool> stop = false;
    int policy = -1;
    const auto look = [&](const finder::Progress&) {
      policy = sched_getscheduler(0);
      stop = true;
    };
    finder::Findings findings{finder::Ranking(1)};
    finder::scan({query, query.setups, {0, last}}, {nullptr, 1, &stop, look}, findings);
    BOOST_TEST(policy == (last == data::last_seed ? SCHED_IDLE : SCHED_OTHER));
    BOOST_TEST(sched_getscheduler(0) == SCHED_OTHER);
  }
}
#endif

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
