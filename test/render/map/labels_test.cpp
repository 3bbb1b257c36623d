#include "render/map/labels.hpp"

#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"
#include "render/map/sheet.hpp"
#include "render/map/world_map.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(render_map_labels)

using namespace render;

std::vector<data::Settings> every_template() {
  std::vector<data::Settings> list;
  for (const bool dlc12 : {true, false}) {
    list.push_back({.map = data::MapType::Archipelago, .mode = data::Mode::Campaign, .dlc12 = dlc12});
    for (const data::MapType map : data::all<data::MapType>()) {
      for (const data::Size map_size : data::all<data::Size>()) {
        for (const data::Size islands : data::all<data::Size>())
          list.push_back({.map = map, .map_size = map_size, .island_size = islands, .dlc12 = dlc12});
      }
    }
  }
  return list;
}

bool lies_in(const Polygon& convex, Vec point) {
  int turns = 0;
  Vec from = convex.back();
  for (const Vec to : convex) {
    turns += (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x) ? 1 : -1;
    from = to;
  }
  return std::abs(turns) == std::ssize(convex);
}

/// In words; empty where all is well.
std::string faults_of(const Panel& panel) {
  std::string faults;
  for (const Figure& figure : panel.chart.figures) {
    const auto is_its = [&](const Label& label) {
      return &panel.chart.figures[label.figure] == &figure && label.name == figure.name;
    };
    if (!figure.name.empty() && std::ranges::none_of(panel.labels, is_its)) faults += figure.name + " has no label. ";
  }
  for (const Label& label : panel.labels) {
    if (!std::ranges::all_of(label.box.corners(), [&](Vec corner) { return lies_in(panel.sea, corner); })) {
      faults += label.name + " is cut off. ";
    }
    if (label.box.grown(40).overlap(label.land).empty()) faults += label.name + " is far from its island. ";
    for (const Label& other : panel.labels) {
      if (&other != &label && !other.box.overlap(label.box).empty())
        faults += label.name + " hides " + other.name + ". ";
    }
  }
  return faults;
}

std::string faults_of(const Sheet& sheet) {
  std::string faults;
  std::vector<Box> taken{sheet.card};
  for (const Panel& panel : sheet.panels) {
    faults += faults_of(panel);
    const Box with_caption{panel.box.low - Vec{0, 44}, panel.box.high + Vec{0, panel.key.height}};
    if (with_caption.low.y < 0 || with_caption.high.y > sheet.height || with_caption.high.x > sheet_width) {
      faults += "A world leaves the sheet. ";
    }
    for (const Box& box : taken) faults += box.overlap(with_caption).empty() ? "" : "A world hides something. ";
    taken.push_back(with_caption);
    if (std::abs(panel.to_panel.scale() - sheet.units_per_tile) > 1e-4F) faults += "A world has its own scale. ";
  }
  return faults;
}

BOOST_AUTO_TEST_CASE(none_is_cut_off_or_hidden_on_any_map_type_or_size) {
  const ArtLibrary library(data::builtin_pack());
  data::Seed seed = 0;
  for (const data::Settings& settings : every_template()) {
    const finder::Setup setup = finder::set_up(library.pack().game(), settings);
    for (const Orientation orientation : {Orientation::Upright, Orientation::Minimap}) {
      for (const std::optional<data::World> only : {std::optional<data::World>(), {setup.present_worlds()[seed % 3]}}) {
        data::Layout layout = finder::generate(setup, ++seed);
        finder::place_and_deal(setup, layout);
        BOOST_TEST_INFO(layout.worlds[data::World::Old].map_template->name << ", seed " << seed);
        BOOST_TEST(faults_of(plan_sheet(library.pack().game(), make_charts(library, layout, {.world = only}),
                                        orientation)) == "");
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_sheet_has_room_for_any_number_of_worlds_with_their_fertilities) {
  const ArtLibrary library(data::builtin_pack());
  std::vector<Chart> three = make_charts(library, finder::generate(finder::set_up(library.pack().game(), {}), 1), {});
  std::vector<Chart> charts;
  for (int count = 1; count <= 7; ++count) {
    int guid = 0;
    for (Figure& figure : charts.emplace_back(three[count % 3]).figures) {
      if (figure.has_tiles()) figure.fertilities = {++guid, ++guid, 1010569};
    }
    BOOST_TEST(faults_of(plan_sheet(library.pack().game(), charts, Orientation::Upright)) == "", count << " worlds");
  }
}

BOOST_AUTO_TEST_CASE(the_ink_stays_in_the_box_and_a_long_name_is_shortened) {
  const ArtLibrary library(data::builtin_pack());
  Chart chart = make_chart(library, finder::generate(finder::set_up(library.pack().game(), {}), 1), data::World::Old);
  chart.figures[0].name = "Île " + std::string(900, 'W');
  const Transform to_sheet = projection(chart.view().centre(), 0.5F, Orientation::Upright);
  for (Label label : place_labels(chart, to_sheet, to_sheet(chart.view().corners()), Wording::Full)) {
    if (label.figure == 0) BOOST_TEST((label.name.starts_with("Île W") && label.name.ends_with("W…")));
    label.land = label.box = Box::around({160, 40}, label.box.size());
    Image image = Image::filled(320, 80);
    paint_label({image, 1}, label);
    Box ink;
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        if (image.at(x, y).opacity > 205) ink.include(vec(x, y) + Vec{0.5F, 0.5F});  // The halo is fainter.
      }
    }
    BOOST_TEST_CONTEXT(label.name) {
      BOOST_TEST(ink.overlap(label.box.grown(2)).area() == ink.area());
      BOOST_TEST(ink.size().x > label.box.size().x - 8);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
