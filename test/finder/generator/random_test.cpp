#include <hwy/highway.h>

#include <numeric>
#include <random>

#include "finder/generator/random.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_generator_random)

// The first three cases' figures are from the Microsoft library that the game was built with.
BOOST_AUTO_TEST_CASE(raw_draws_are_the_games) {
  finder::Draws draws(1234321);
  finder::Random random(draws);
  for (const std::uint32_t expected : {1469221705U, 572008981U, 774309U, 202951789U})
    BOOST_TEST(random.raw() == expected);
}

BOOST_AUTO_TEST_CASE(below_draws_nothing_without_a_choice) {
  finder::Draws draws(1234321);
  finder::Random random(draws);
  std::vector<std::uint32_t> results;
  for (const std::uint32_t n : {1, 2, 3, 4, 7, 12, 25, 1, 1000000007}) results.push_back(random.below(n));
  BOOST_TEST(results == (std::vector<std::uint32_t>{0, 1, 1, 1, 5, 7, 13, 0, 807019732}),
             boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(shuffle_is_the_games) {
  finder::Draws draws(1234321);
  finder::Random random(draws);
  std::vector<int> items(10);
  std::iota(items.begin(), items.end(), 0);
  random.shuffle(items);
  BOOST_TEST(items == (std::vector{0, 5, 1, 2, 8, 3, 9, 6, 7, 4}), boost::test_tools::per_element());
  BOOST_TEST(random.raw() == 523124643U);
}

BOOST_AUTO_TEST_CASE(draws_equal_the_standard_twister_past_several_twists) {
  for (const data::Seed seed : {0U, 8463U, data::last_seed}) {
    finder::Draws draws(seed);
    std::mt19937 standard(seed);
    std::size_t equal = 0;
    while (equal < 2000 && draws[equal] == standard()) ++equal;
    BOOST_TEST(equal == 2000U);
  }
}

BOOST_AUTO_TEST_CASE(lent_memory_gives_the_same_draws_whether_or_not_a_seed_was_seeded_ahead) {
  finder::DrawMemory memory;
  for (const std::vector<data::Seed>& ahead : {std::vector<data::Seed>{7, 8463, 0, data::last_seed}, {5}}) {
    memory.seed_ahead(ahead);
    for (const data::Seed seed : {data::last_seed, 5U, 0U, 8463U, 7U, 1U}) {
      finder::Draws draws(seed, &memory);
      std::mt19937 standard(seed);
      std::size_t equal = 0;
      while (equal < 700 && draws[equal] == standard()) ++equal;
      BOOST_TEST(equal == 700U, seed);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_vector_remainders_are_exact_at_the_ends_of_their_range) {
  // Tempering can be undone, as each of its steps is one to one.
  const auto untemper = [](std::uint32_t draw) {
    const auto undo = [](std::uint32_t y, auto step) {
      std::uint32_t x = y;
      for (int i = 0; i < 5; ++i) x = y ^ step(x);
      return x;
    };
    draw = undo(draw, [](std::uint32_t x) { return x >> 18; });
    draw = undo(draw, [](std::uint32_t x) { return x << 15 & 0xEFC60000; });
    draw = undo(draw, [](std::uint32_t x) { return x << 7 & 0x9D2C5680; });
    return undo(draw, [](std::uint32_t x) { return x >> 11; });
  };
  constexpr std::uint32_t steps = finder::Swap::longest_run;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    std::mt19937 random(1);
    std::size_t wrong = 0;
    for (const std::uint32_t first_item : {1U, 1020U, 2040U, 2048U, 16'000U, (1U << 20) - steps}) {
      for (const std::uint32_t eighths : {0, 3, 4, 5, 8}) {
        std::vector<std::uint32_t> partners;
        std::vector<std::uint32_t> words(steps + finder::long_twist_block);
        for (std::uint32_t n = first_item + 1; partners.size() < steps; ++n) {
          partners.push_back((n - 1) * eighths / 8);
          words[partners.size() - 1] = untemper((UINT32_MAX / n - 1 - random() % 64) * n + partners.back());
        }
        finder::SwapRun swaps;
        BOOST_TEST_REQUIRE(finder::list_swaps(std::span(words).first(steps), first_item, 1U << 20, swaps) == steps);
        for (std::uint32_t i = 0; i < steps; ++i) wrong += swaps[i].step() != i || swaps[i].partner() != partners[i];
      }
    }
    BOOST_TEST(wrong == 0U, hwy::TargetName(target));
  }
  hwy::SetSupportedTargetsForTest(0);
}

BOOST_AUTO_TEST_CASE(the_shortcuts_of_a_shuffle_agree_with_a_real_one_in_every_instruction_set) {
  constexpr std::uint32_t size = 300'001;  // About five redraws.
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    int redraws = 0;
    for (const auto& [seed, count] : {std::pair(0U, 5U), {8463U, 130U}, {data::last_seed, 20'000U}}) {
      finder::Draws draws(seed);
      finder::Random plain(draws, 70);
      std::vector<std::uint32_t> items(size);
      std::iota(items.begin(), items.end(), 0);
      plain.shuffle(items);
      redraws += plain.redraws();
      std::mt19937 standard(seed);
      standard.discard(plain.drawn());
      BOOST_TEST(draws[plain.drawn()] == standard());

      finder::Random skipping(draws, 70);
      skipping.skip_shuffle(size);
      BOOST_TEST(skipping.drawn() == plain.drawn());
      std::vector<std::uint32_t> again(size);
      std::iota(again.begin(), again.end(), 0);
      finder::Random(draws, 70).long_shuffle(again);
      BOOST_TEST((again == items));
      finder::Random starting(draws, 70);
      items.resize(count);
      BOOST_TEST((starting.start_of_shuffle(size, count) == items));
      BOOST_TEST(starting.drawn() == plain.drawn());
    }
    BOOST_TEST(redraws > 3);
  }
  hwy::SetSupportedTargetsForTest(0);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
