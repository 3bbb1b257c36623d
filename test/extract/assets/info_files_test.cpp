#include "extract/assets/info_files.hpp"

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "data/pack/pack.hpp"
#include "extract/assets/generator_assets.hpp"
#include "test/support/install_fixtures.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(extract_assets_info_files)

DbNode changed_template(const std::string& path, io::Bytes value) {
  DbNode document = template_document(small_game().templates[0]);
  document.at("MapTemplate/" + path).value = std::move(value);
  return document;
}

std::string refusal(const DbNode& document) {
  data::MapTemplate map;
  return error_of([&] { extract::read_template_info(write_filedb(document, 3), map); });
}

BOOST_AUTO_TEST_CASE(counts_the_elements_that_it_does_not_know) {
  for (const char* path : {"TemplateElement/ElementType", "TemplateElement/Element/Config/Type/id"}) {
    data::MapTemplate map;
    BOOST_TEST(extract::read_template_info(write_filedb(changed_template(path, packed<int>({9})), 2), map) == 1);
    BOOST_TEST(map.slots.size() == 4U);
  }
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_field) {
  BOOST_TEST(refusal(changed_template("TemplateElement/Element/Size", packed<std::int16_t>({3}))) ==
             "MapTemplate/TemplateElement/Element has the unknown Size 3");
  BOOST_TEST(contains(refusal(changed_template("TemplateElement/Element/Position", packed<int>({1 << 30, 0}))),
                      "Element/Position is 1073741824, 0"));
  BOOST_TEST(contains(refusal(changed_template("Size", packed<int>({0, 0}))), "MapTemplate/Size is 0 x 0"));
  BOOST_TEST(contains(refusal(changed_template("PlayableArea", packed<int>({9, 9, 1, 1}))), "PlayableArea is empty"));
  BOOST_TEST(refusal(island_info_document({32})) == "the document has no MapTemplate");
}

BOOST_AUTO_TEST_CASE(real_templates_have_the_published_slots) {
  if (skip_without_shared()) return;
  const std::vector<data::MapTemplate>& published = data::builtin_pack().game().templates;
  int compared = 0;
  for (const char* maker : {"game", "mod"}) {
    for (const auto& file : boost::filesystem::directory_iterator(shared_path("samples/a7tinfo") / maker)) {
      const auto same = std::ranges::find(published, file.path().stem().string(), &data::MapTemplate::name);
      if (same == published.end()) continue;
      data::MapTemplate map;
      BOOST_TEST(extract::read_template_info(io::LoadedFile(file.path()).bytes(), map) == 0);
      BOOST_TEST((map.slots == same->slots), file.path());
      ++compared;
    }
  }
  BOOST_TEST(compared == 13);
}

BOOST_AUTO_TEST_CASE(real_islands_fall_into_the_published_size_classes) {
  if (skip_without_shared()) return;
  const extract::SizeLimits limits{{{{192, 192}, {272, 272}, {384, 384}}}};
  int compared = 0;
  for (const data::Island& island : data::builtin_pack().game().islands) {
    for (const char* maker : {"game", "mod"}) {
      const io::Path path = shared_path("samples/a7minfo") / maker / (data::stem_of(island.path) + ".a7minfo");
      if (!boost::filesystem::exists(path)) continue;
      const data::Shape shape = extract::read_island_info(io::LoadedFile(path).bytes());
      BOOST_TEST((limits.size_of(shape.active.value()) == island.size), path);
      ++compared;
    }
  }
  BOOST_TEST(compared == 45);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
