// Files as released versions wrote them. They are never written anew: a new format adds a file.
#include "data/pack/pack.hpp"
#include "finder/search.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(data_stored)

BOOST_AUTO_TEST_CASE(a_pack_of_format_1_opens_whole) {
  const io::Path path = source_path("test/data/stored/format-1.pack");
  BOOST_TEST(contains(run({"show", "1707095715", "--pack", path.string()}).out, "score 560478.2"));
  const data::Pack pack(path);
  BOOST_TEST(pack.game().shapes.at("moderate_s_08").square == 128);
  BOOST_TEST(!pack.game().shapes.at("moderate_s_08").outlines.empty());
  using enum data::Ground;
  BOOST_TEST((pack.terrain("isle") == data::Terrain{2, {-64, 0, 5, 300}, {Unbuildable, Harbour, Buildable, River}}));
}

BOOST_AUTO_TEST_CASE(a_baseline_of_format_1_still_serves) {
  const data::Pack pack(source_path("test/data/stored/format-1.pack"));
  const io::MappedFile file(source_path("test/data/stored/format-1.baseline"));
  io::ByteReader in(file.bytes());
  const finder::Baseline baseline = finder::read_baseline(in);
  const finder::Query river_free{{finder::set_up(pack.game(), {})}, {finder::RiverLimit{0}}};
  baseline.sealed.verify();
  BOOST_TEST((finder::CoverageJudge(river_free, river_free.setups[0]).of(baseline.key) == finder::Coverage::Hits));
  BOOST_TEST(baseline.seeds().size() == 745U);
  BOOST_TEST(std::ranges::binary_search(baseline.seeds(), 1707095715U));
}

BOOST_AUTO_TEST_CASE(a_baseline_of_format_2_still_serves) {
  const TempFolder cache;
  cache.write("13d5c876-d20cd173.baseline", read_text(source_path("test/data/stored/format-2.baseline")));
  const std::string served =
      run({"find", "--pack", source_path("test/data/stored/format-1.pack").string(), "--map-size", "medium", "--want",
           "L6@5", "--format", "json", "--cache", cache.path().string()})
          .out;
  BOOST_TEST(contains(served, R"("source": "baseline")"));
  // As the scan that wrote it answered.
  BOOST_TEST(contains(served, R"("hits": 660)"));
  BOOST_TEST(contains(served, "1074663500"));
}

BOOST_AUTO_TEST_CASE(a_checkpoint_of_format_1_still_resumes) {
  const TempFolder cache;
  cache.write("e9df0566.checkpoint", read_text(source_path("test/data/stored/format-1.checkpoint")));
  const Outcome resumed = run({"find", "--pack", source_path("test/data/stored/format-1.pack").string(), "--max-rivers",
                               "4", "--want", "L4", "--rank", "fair", "--to", "299999", "--top", "3", "--format",
                               "json", "--cache", cache.path().string()});
  BOOST_TEST(contains(resumed.err, "checkpoint after 143,360 seeds"));
  // As the version that wrote it answers without a stop. The first two are from the checkpoint.
  BOOST_TEST(contains(resumed.out, "\"hits\": 332"));
  for (const char* const seed : {"82835", "131472", "253080"}) BOOST_TEST(contains(resumed.out, seed));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
