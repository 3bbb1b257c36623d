#include "finder/relay.hpp"

#include <algorithm>

#include "data/pack/pack.hpp"
#include "finder/search.hpp"
#include "finder/store/folder_store.hpp"
#include "test/support/random_queries.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_relay)

/// A search that leaves every chunk to a helper.
struct RelayedSearch {
  explicit RelayedSearch(finder::Request given, const TempFolder& folder)
      : request(std::move(given)), store(folder.path(), {}, [](const io::Message&) { BOOST_ERROR("a warning"); }) {}

  finder::Answer run(bool is_stopped = false) {
    stop = is_stopped;
    finder::Workers workers{finder::kernels().empty() ? nullptr : &finder::kernels().front(), 1, &stop};
    workers.scan_elsewhere = relay.begin_run(stop);
    return finder::search(request, workers, store);
  }

  /// The results come back in reverse.
  void carry_out(std::size_t most_orders) {
    std::vector<io::Bytes> results;
    while (const std::optional<io::Bytes> order = results.size() < most_orders ? relay.take_order() : std::nullopt)
      results.insert(results.begin(), helper.scan(*order));
    for (const io::Bytes& result : results) relay.take_result(result);
    orders += results.size();
  }

  finder::Answer to_the_end() {
    for (;; carry_out(3)) {
      finder::Answer answer = run();
      BOOST_TEST_REQUIRE(answer.interrupted == relay.has_paused());
      if (!answer.interrupted) return answer;
    }
  }

  finder::Request request;
  finder::FolderStore store;
  finder::Relay relay{{.threads = 3}, std::chrono::milliseconds(0)};
  finder::OrderScanner helper{request.query};
  std::atomic<bool> stop = false;
  std::size_t orders = 0;
};

constexpr data::Seed last_relayed = 999;

finder::Request small_request(finder::Query query) {
  finder::Request request;
  request.query = std::move(query);
  request.top = 10;
  request.last = request.limits.last_seed = last_relayed;
  request.limits.cut_hits = 40;
  return request;
}

std::string plain_best(const finder::Request& request, finder::SeedSpan seeds = {0, last_relayed}) {
  return hits_text(plain_hits(request.query, seeds), request.top);
}

BOOST_AUTO_TEST_CASE(random_queries_get_the_plain_answer_from_a_scan_a_baseline_and_a_list) {
  std::size_t orders_from_baselines = 0;
  for (unsigned round = 0; round < 8; ++round) {
    QueryMaker maker(3000 + round);
    finder::Request request = small_request(maker.query(data::builtin_pack().game()));
    if (round % 2 == 1) maker.ask_more(request.query, 100);
    if (is_dead_end(request.query)) continue;
    BOOST_TEST_CONTEXT("round " << round) {
      const TempFolder folder;
      const std::string expected = plain_best(request);
      RelayedSearch first(request, folder);
      BOOST_TEST(hits_text(first.to_the_end().best, 10) == expected);
      BOOST_TEST(first.orders > 0U);

      RelayedSearch again(request, folder);
      const finder::Answer answer = again.to_the_end();
      BOOST_TEST(hits_text(answer.best, 10) == expected);
      if (answer.source == finder::Source::Baseline) orders_from_baselines += again.orders;

      request.list = finder::SeedList{3, 100, 8463, data::last_seed};
      request.last = data::last_seed;
      BOOST_TEST(hits_text(RelayedSearch(request, folder).to_the_end().best, 10) == plain_best(request, *request.list));
    }
  }
  BOOST_TEST(orders_from_baselines > 4U);
}

BOOST_AUTO_TEST_CASE(a_stop_leaves_a_checkpoint_with_what_has_come_in) {
  const TempFolder folder;
  const finder::Request request = small_request({{finder::set_up(data::builtin_pack().game(), {})}});
  RelayedSearch stopped(request, folder);
  stopped.run();
  stopped.carry_out(2);
  BOOST_TEST(stopped.relay.take_order().has_value());  // Its result never comes.
  const finder::Answer so_far = stopped.run(true);
  BOOST_TEST(!stopped.relay.has_paused());
  BOOST_TEST(so_far.scanned == 256U);
  BOOST_TEST(hits_text(so_far.best, 10) == plain_best(request, {0, 255}));

  RelayedSearch resumed(request, folder);
  BOOST_TEST(resumed.run().resumed_at == 256U);
  BOOST_TEST(hits_text(resumed.to_the_end().best, 10) == plain_best(request));
}

BOOST_AUTO_TEST_CASE(a_helper_refuses_an_order_for_another_query) {
  const TempFolder folder;
  RelayedSearch search(small_request({{finder::set_up(data::builtin_pack().game(), {})}}), folder);
  search.run();
  finder::Query other = search.request.query;
  other.rank = finder::Rank::Fair;
  BOOST_TEST(error_of([&] { finder::OrderScanner(other).scan(search.relay.take_order().value()); }) ==
             "the order is for another query");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
