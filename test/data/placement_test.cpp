#include "data/placement.hpp"

#include <algorithm>

#include "data/landmarks.hpp"
#include "data/pack/pack.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(data_placement)

using namespace data;

const MapTemplate& template_called(std::string_view name) {
  return *std::ranges::find(builtin_pack().game().templates, name, &MapTemplate::name);
}

Landmark landmark_called(const MapTemplate& map, std::string_view name) {
  for (const Landmark& landmark : landmarks(builtin_pack().game(), map)) {
    if (landmark.is_called(name)) return landmark;
  }
  throw std::invalid_argument(std::string(name));
}

BOOST_AUTO_TEST_CASE(slots_count_from_one_in_the_templates_order) {
  const MapTemplate& map = template_called("moderate_archipel_ll_01");
  BOOST_TEST(slot_number(map, {Role::Starter, Size::Large, {1056, 616}}) == 1);
  BOOST_TEST(slot_number(map, {Role::Normal, Size::Medium, {1560, 480}}) == 2);
  BOOST_TEST(slot_number(map, {Role::Normal, Size::Medium, {1, 2}}) == 0);
  BOOST_TEST((centre(map.slots[0]) == Point{1248, 808}));
}

BOOST_AUTO_TEST_CASE(the_active_rectangle_stays_on_the_slots_centre_as_the_island_turns) {
  const Shape shape{320, Rect{48, 16, 296, 288}};           // centre 172, 152, which is 168, 152 in whole cells
  const Slot slot{Role::Normal, Size::Medium, {100, 500}};  // centre 236, 636
  BOOST_TEST((square_of(shape, slot, 0) == Square{{68, 484}, 320, 0}));
  BOOST_TEST((square_of(shape, slot, 1) == Square{{68, 468}, 320, 1}));
  BOOST_TEST((square_of(shape, slot, 2) == Square{{84, 468}, 320, 2}));
  BOOST_TEST((square_of(shape, slot, 3) == Square{{84, 484}, 320, 3}));
}

BOOST_AUTO_TEST_CASE(only_the_campaign_has_a_slot_outside_the_world) {
  std::vector<std::string> outside;
  for (const MapTemplate& map : builtin_pack().game().templates) {
    for (const Slot& slot : map.slots) {
      if (lies_outside(map, slot)) outside.push_back(io::concat(map.name, " ", slot_number(map, slot)));
    }
  }
  BOOST_TEST(io::join(outside, ", ") == "campaign_chapter01_moderate_01 19");
}

BOOST_AUTO_TEST_CASE(the_campaigns_six_fixed_islands_have_names) {
  const MapTemplate& map = template_called("campaign_chapter01_moderate_01");
  BOOST_TEST(landmarks(builtin_pack().game(), map).size() == 6U);
  BOOST_TEST((landmark_called(map, "ditch water").square == Square{{1392, 1328}, 320, 3}));
  BOOST_TEST((landmark_called(map, "Blake").square.centre() == Point{1464, 1248}));
  BOOST_TEST(landmark_called(map, "prison").character->name == "Bleakworth");
}

BOOST_AUTO_TEST_CASE(rocks_and_wrecks_are_no_landmarks) {
  std::vector<std::string> names;
  for (const Landmark& landmark : landmarks(builtin_pack().game(), template_called("moderate_c_01"))) {
    names.push_back(landmark.name);
  }
  BOOST_TEST(io::join(names, " ") == "CrownFalls Nate");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
