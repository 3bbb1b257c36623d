// Files as released versions wrote them. They are never written anew: a new format adds a file.
#include <nlohmann/json.hpp>
#include "data/pack/borrowing.hpp"
#include "data/pack/pack.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/search.hpp"
#include "finder/store/folder_store.hpp"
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

BOOST_AUTO_TEST_CASE(packs_with_resources_give_the_maps_of_the_built_in_data) {
  const auto worlds_of = [](const std::string& pack) {
    nlohmann::json worlds =
        nlohmann::json::parse(run({"show", "1707095715", "--format", "json", "--pack", pack}).out)["worlds"];
    for (nlohmann::json& world : worlds) {
      for (nlohmann::json& island : world["islands"]) island.erase("harbour_tiles");
    }
    return worlds;
  };
  for (const std::string name : {"format-1-resources.pack", "format-2.pack"}) {
    const nlohmann::json worlds = worlds_of(source_path("test/data/stored/" + name).string());
    BOOST_TEST(worlds["new"]["decorations"].size() == 15U);
    BOOST_TEST((worlds == worlds_of("builtin")), name);
  }
}

BOOST_AUTO_TEST_CASE(a_pack_of_format_2_has_plans) {
  const data::Plan plan = data::Pack(source_path("test/data/stored/format-2.pack")).plan("colony01_s_07").value();
  BOOST_TEST(std::ranges::count(plan.ground.cells, data::Ground::Buildable) == 3376);
  BOOST_TEST(plan.slots.size() == 14U);
}

BOOST_AUTO_TEST_CASE(packs_keep_the_names_of_resources_by_language) {
  for (const std::string file : {"format-1-resources.pack", "format-2.pack"}) {
    const data::Pack pack(source_path("test/data/stored/" + file));
    const auto texts_of = [&](data::Guid guid) {
      return std::ranges::find(pack.game().resources->names, guid, &data::ResourceName::guid)->texts;
    };
    BOOST_TEST((texts_of(1010572) == io::Translations{{"de", "Hopfen-Fruchtbarkeit"}, {"en", "Hops Fertility"}}), file);
    BOOST_TEST((texts_of(112860) == io::Translations{{"en", "Seal Abundance"}}), file);
  }
}

BOOST_AUTO_TEST_CASE(a_pack_of_format_1_has_no_fertilities_in_a_world_with_templates_of_its_own) {
  const std::string bytes = read_text(source_path("test/data/stored/format-1-resources.pack"));
  data::Game game = data::Pack(io::as_bytes(bytes), "as stored").game();
  std::ranges::find(game.templates, data::World::New, &data::MapTemplate::world)->slots.pop_back();
  std::ranges::stable_partition(game.templates, &data::MapTemplate::campaign);  // An install has them in this order.
  data::complete_format_1(game, data::builtin_pack().game(), true);
  BOOST_TEST(!finder::lacks_resources(game, data::World::Old));
  BOOST_TEST(contains(io::concat(finder::lacks_resources(game, data::World::New).value()), "number of decorations"));
}

BOOST_AUTO_TEST_CASE(a_baseline_of_format_1_still_serves) {
  const data::Pack pack(source_path("test/data/stored/format-1.pack"));
  const io::LoadedFile file(source_path("test/data/stored/format-1.baseline"));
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

BOOST_AUTO_TEST_CASE(a_cut_baseline_of_format_3_still_serves_and_knows_its_count) {
  const io::LoadedFile file(source_path("test/data/stored/format-3.baseline"));
  const data::Pack pack(source_path("test/data/stored/format-1.pack"));
  const TempFolder cache;
  const finder::FolderStore store(cache.path(), file.bytes(), {});
  const finder::Query query{{finder::set_up(pack.game(), {.map_size = data::Size::Small})}, {finder::RiverLimit{0}}};
  const finder::Answer answer = finder::search_at_once({query}, {}, store).value();
  // As a scan of annoseed 0.2 answers.
  BOOST_TEST(answer.hits.value() == 67'207U);
  BOOST_TEST(answer.best.at(0).seed == 213280751U);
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
