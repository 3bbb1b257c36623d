#include "finder/store/folder_store.hpp"

#include "data/pack/pack.hpp"
#include "io/late_files.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_store_folder_store)

BOOST_AUTO_TEST_CASE(of_an_index_only_the_best_baseline_that_can_be_had_is_fetched) {
  const finder::Setup setup = finder::set_up(data::builtin_pack().game(), {});
  const auto key_for = [&](int rivers) { return finder::baseline_key({{setup}, {finder::RiverLimit{rivers}}}, setup); };
  const io::Bytes wide = finder::write_baseline(key_for(3), {1, 2, 3, 4});
  const io::Bytes narrow = finder::write_baseline(key_for(1), {2, 4});
  io::ByteWriter index;
  index.append(finder::index_entry("wide", wide));
  index.append(finder::index_entry("narrow", narrow));
  const TempFolder folder;
  const finder::FolderStore store(folder.path(), index.bytes(), {});
  const auto best_for = [&](int rivers) -> std::string {
    try {
      const auto found = store.baselines_for({{setup}, {finder::RiverLimit{rivers}}}, setup);
      return found.empty() ? "none" : io::concat(found[0].baseline.seeds().size(), " seeds");
    } catch (const io::FileIsAwaited& awaited) {
      return "awaits " + awaited.name;
    }
  };

  BOOST_TEST(best_for(5) == "none");
  BOOST_TEST(best_for(2) == "awaits wide");
  BOOST_TEST(best_for(1) == "awaits narrow");
  io::supply_late_file("narrow", std::nullopt);
  BOOST_TEST(best_for(1) == "awaits wide");
  io::supply_late_file("wide", std::nullopt);
  BOOST_TEST(best_for(1) == "none");

  io::retry_late_files();
  io::supply_late_file("narrow", narrow);
  BOOST_TEST(best_for(1) == "2 seeds");
  store.store_baseline(key_for(2), {2, 3, 4});
  BOOST_TEST(best_for(2) == "3 seeds");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
