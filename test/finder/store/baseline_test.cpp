#include "finder/store/baseline.hpp"

#include "data/pack/pack.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_store_baseline)

struct RiverFreeKey {
  finder::Query query{{finder::set_up(data::builtin_pack().game(), {})}, {finder::RiverLimit{0}}};
  finder::BaselineKey key = finder::baseline_key(query, query.setups[0]);

  /// After a way through a file.
  finder::Coverage coverage() const {
    const finder::SeedList seeds{0, 5, data::last_seed};
    const io::Bytes bytes = finder::write_baseline(key, seeds);
    io::ByteReader in(bytes);
    const finder::Baseline baseline = finder::read_baseline(in);
    baseline.sealed.verify();
    BOOST_TEST(baseline.seeds() == seeds);
    return finder::CoverageJudge(query, query.setups[0]).of(baseline.key);
  }
};

BOOST_FIXTURE_TEST_CASE(a_baseline_from_before_a_world_was_added_gives_candidates, RiverFreeKey) {
  BOOST_TEST((coverage() == finder::Coverage::Hits));
  key.worlds.pop_back();
  BOOST_TEST((coverage() == finder::Coverage::Candidates));
  key.cut = {finder::describe_ranking(query)};
  BOOST_TEST((coverage() == finder::Coverage::None));
}

BOOST_FIXTURE_TEST_CASE(a_baseline_with_an_unknown_world_serves_only_if_it_asked_nothing_of_it, RiverFreeKey) {
  key.worlds.push_back(key.worlds.back());
  BOOST_TEST((coverage() == finder::Coverage::None));
  for (finder::RuleSet& rules : key.worlds.back().rules) rules = {};
  BOOST_TEST((coverage() == finder::Coverage::Hits));
}

BOOST_FIXTURE_TEST_CASE(a_baseline_with_an_unknown_condition_serves_nothing, RiverFreeKey) {
  key.further.insert("from a later version");
  BOOST_TEST((coverage() == finder::Coverage::None));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
