#include <numeric>

#include "data/pack/pack.hpp"
#include "finder/search.hpp"
#include "finder/store/folder_store.hpp"
#include "test/finder/gpu/validated_gpu.hpp"
#include "test/support/random_queries.hpp"

/// Mesa's software device loses 48 bytes, and the validation layer a few kilobytes of its own.
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libvulkan_lvp\nleak:libVkLayer_khronos_validation";
}

namespace annoseed::test {
BOOST_FIXTURE_TEST_SUITE(finder_gpu_gpu_kernel, ValidatedGpu)

using finder::gpu::Batch;
using finder::gpu::GpuKernel;

GpuKernel forced_on(std::shared_ptr<finder::gpu::Device> device) {
  return {std::move(device), finder::kernels().front(), {.shortest_list = 0}};
}

/// It must list the same hits and rank the same best as the plain generator. Returns their number.
std::size_t check_gpu(const GpuKernel& kernel, const finder::Query& query, finder::SeedSpan seeds,
                      std::size_t top = 10) {
  const std::vector<finder::Hit> expected = plain_hits(query, seeds);
  finder::SeedsByMap expected_lists;
  for (const finder::Hit& hit : expected) expected_lists[hit.map].push_back(hit.seed);
  for (finder::SeedList& list : expected_lists) std::ranges::sort(list);
  for (const bool lists_hits : {true, false}) {
    finder::Findings findings{finder::Ranking(top)};
    if (!lists_hits) findings.hits.reset();
    finder::scan({query, query.setups, seeds}, {&kernel, lists_hits ? 2U : 1U}, findings);
    if (lists_hits && finder::Phases(query.conditions, query.setups).late.empty())
      BOOST_TEST((findings.hits == expected_lists));
    BOOST_TEST(hits_text(std::move(findings.best).best_first(), top) == hits_text(expected, top));
  }
  return expected.size();
}

finder::Query at_most_eight_rivers() {
  return {{finder::set_up(data::builtin_pack().game(), {})}, {finder::RiverLimit{8}}};
}

BOOST_AUTO_TEST_CASE(random_queries_on_real_altered_and_modded_packs) {
  if (skip_without_gpu()) return;
  int with_hits = 0;
  int with_places = 0;
  int with_late_draws = 0;
  int with_long_lists = 0;
  for (unsigned round = 0; round < 90; ++round) {
    BOOST_TEST_CONTEXT("round " << round) {
      QueryMaker maker(round);
      const data::Game game = round % 3 == 0   ? data::builtin_pack().game()
                              : round % 3 == 1 ? maker.altered_game()
                                               : maker.modded_game();
      finder::Query query = maker.query(game);
      const data::Seed first = maker.one_in(4) ? data::last_seed - 400 : maker.below(2'000'000'000);
      if (maker.one_in(2)) {
        query.conditions = {};
        maker.ask_more(query, first + 100);
      }
      if (is_dead_end(query) || finder::broken_kernel_limit(query)) continue;
      const GpuKernel kernel = forced_on(device());
      with_hits += check_gpu(kernel, query, {first, first + 400}, 1 + maker.below(20)) > 10 ? 1 : 0;
      BOOST_TEST(notes_text(kernel.notes()) == "");  // Or else the vector kernel has answered.

      const finder::Plan plan = finder::make_plan(query, query.setups, std::nullopt);
      for (const finder::Stage& stage : plan.stages) {
        for (const finder::Variant& variant : stage.variants) {
          with_places += variant.places.empty() ? 0 : 1;
          with_late_draws += variant.draft.draw_count > 240 ? 1 : 0;
          with_long_lists += std::ranges::max(variant.draft.lists[finder::ListKind::Others].counts.items) > 64 ? 1 : 0;
        }
      }
    }
  }
  BOOST_TEST(with_hits > 20);
  BOOST_TEST(with_places > 10);
  BOOST_TEST(with_late_draws > 0);
  BOOST_TEST(with_long_lists > 0);
}

BOOST_AUTO_TEST_CASE(a_range_long_enough_for_several_rows_of_groups_and_another_order_of_stages) {
  if (skip_without_gpu()) return;
  const finder::Query query = at_most_eight_rivers();
  const finder::SeedSpan seeds(data::last_seed - 70'000, data::last_seed);
  finder::SeedList expected = finder::kernels().front().make_sieve(query, query.setups)->sift(seeds, std::nullopt);
  std::ranges::sort(expected);
  BOOST_TEST(expected.size() > 1000U);

  const GpuKernel kernel = forced_on(device());
  finder::SeedList in_batches = kernel.make_sieve(query, query.setups)->sift(seeds, std::nullopt);
  const finder::Plan plan = finder::make_plan(query, query.setups, std::nullopt);
  std::vector<std::size_t> every_stage(plan.stages.size());
  std::iota(every_stage.begin(), every_stage.end(), 0);
  finder::SeedList at_once = device()->sift(finder::gpu::encode(plan, every_stage), seeds).survivors;
  for (finder::SeedList* survivors : {&in_batches, &at_once}) {
    std::ranges::sort(*survivors);
    BOOST_TEST((*survivors == expected));
  }
  BOOST_TEST(notes_text(kernel.notes()) == "");
}

BOOST_AUTO_TEST_CASE(the_floor_does_all_of_the_seeding) {
  if (skip_without_gpu()) return;
  std::uint32_t expected = 0;
  for (data::Seed seed = 5; seed <= 20'000; ++seed) {
    std::uint32_t word = seed;
    for (std::uint32_t i = 1; i <= 397; ++i) word = 1812433253U * (word ^ word >> 30) + i;
    expected += word < 1 << 24 ? 1 : 0;
  }
  BOOST_TEST(forced_on(device()).seed_only({5, 20'000}) == expected);
}

BOOST_AUTO_TEST_CASE(a_lost_device_costs_a_note) {
  if (skip_without_gpu()) return;
  const GpuKernel kernel = forced_on(std::make_shared<AlteredDevice>([](finder::SeedSpan seeds, Batch&) {
    if (seeds.contains(700)) throw finder::gpu::DeviceFault("gpu.lost"_msg());
  }));
  BOOST_TEST(check_gpu(kernel, at_most_eight_rivers(), {0, 1500}) > 100U);
  BOOST_TEST(kernel.notes().size() == 1U);
  BOOST_TEST(contains(notes_text(kernel.notes()), "stopped answering"));
}

BOOST_AUTO_TEST_CASE(a_device_that_drops_a_survivor_is_found_out) {
  if (skip_without_gpu()) return;
  const GpuKernel kernel = forced_on(std::make_shared<AlteredDevice>([](finder::SeedSpan, Batch& batch) {
    if (!batch.survivors.empty()) batch.survivors.pop_back();
  }));
  check_gpu(kernel, at_most_eight_rivers(), {0, 1500});
  BOOST_TEST(contains(notes_text(kernel.notes()), "wrong result"));
}

BOOST_AUTO_TEST_CASE(a_full_buffer_costs_a_note_and_the_gpu_goes_on) {
  if (skip_without_gpu()) return;
  const GpuKernel kernel = forced_on(offer(100).value().open());
  BOOST_TEST(check_gpu(kernel, at_most_eight_rivers(), {0, 2000}) > 100U);
  BOOST_TEST(contains(notes_text(kernel.notes()), "ran full"));
  BOOST_TEST(!kernel.has_given_up());
}

BOOST_AUTO_TEST_CASE(a_stopped_scan_goes_on_from_its_checkpoint_with_another_kernel) {
  if (skip_without_gpu()) return;
  const TempFolder folder;
  const finder::FolderStore store(folder.path(), {}, {});
  const finder::Request request{.query = at_most_eight_rivers(), .last = 2999};
  const GpuKernel kernel = forced_on(device());
  std::atomic<bool> stop = false;
  const finder::Workers stopping{nullptr, 1, &stop, [&](const finder::Progress& now) { stop = now.scanned > 500; }};
  const finder::Answer stopped = finder::search(request, stopping, store, [&](finder::SeedCount) { return &kernel; });
  BOOST_TEST(stopped.left_checkpoint);
  BOOST_TEST(kernel.best_rate() > 0);
  const finder::Answer resumed = finder::search(request, {}, store);
  BOOST_TEST(resumed.resumed_at == stopped.scanned);
  BOOST_TEST(hits_text(resumed.best, 15) == hits_text(plain_hits(request.query, {0, 2999}), 15));
}

BOOST_AUTO_TEST_CASE(batches_stay_under_50_ms_and_fit_the_buffers_on_slow_and_fast_devices) {
  for (const double seeds_per_second : {1e6, 1e8, 1e10}) {
    for (const double share_surviving : {0.0, 0.3, 1.0}) {
      finder::gpu::BatchSizer sizer(5 * seeds_per_second);  // This query is slower than the race.
      Batch batch;
      for (int turn = 0; turn < 10; ++turn) {
        const auto seeds = static_cast<double>(sizer.size());
        batch = {.fill = seeds * share_surviving / finder::gpu::most_in_a_list,
                 .seconds = 1e-4 + seeds / seeds_per_second};
        BOOST_TEST(batch.seconds < 0.05);
        BOOST_TEST(batch.fill <= 1);
        sizer.learn(sizer.size(), batch);
      }
      BOOST_TEST((batch.seconds > 0.02 || batch.fill > 0.4 || sizer.size() == finder::gpu::most_in_a_range));
    }
  }
}

BOOST_AUTO_TEST_CASE(batches_do_not_dwindle_while_they_wait_behind_a_game) {
  finder::gpu::BatchSizer sizer(1e9);
  for (int turn = 0; turn < 20; ++turn) sizer.learn(sizer.size(), {.seconds = 0.04});
  BOOST_TEST(sizer.size() == 4'000'000U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
