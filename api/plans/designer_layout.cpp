#include "api/plans/designer_layout.hpp"

#include <optional>

#include "api/json/json.hpp"

namespace annoseed::api {
namespace {

// The colours of the island outlines that the program's users share.
constexpr render::Pixel land_edge{0, 0, 0, 255};
constexpr render::Pixel harbour_edge{192, 192, 192, 255};
constexpr render::Pixel first_harbour_row{30, 144, 255, 255};

/// The template "Blocker" keeps an object out of the program's statistics. `corner` is the top left one, with y down.
Json blocker(data::Point corner, int side, render::Pixel colour, const std::string& label) {
  return {{"Identifier", io::concat("BlockTile_", side, 'x', side)},
          {"Label", label},
          {"Position", io::concat(corner.x, ',', corner.y)},
          {"Size", io::concat(side, ',', side)},
          {"Icon", nullptr},
          {"Template", "Blocker"},
          {"Color", {{"A", colour.opacity}, {"R", colour.red}, {"G", colour.green}, {"B", colour.blue}}},
          {"Borderless", label.empty()},
          {"Road", false},
          {"Radius", 0},
          {"InfluenceRange", -2},
          {"PavedStreet", false},
          {"BlockedAreaLength", 0},
          {"BlockedAreaWidth", 0},
          {"Direction", "Up"}};
}

/// The ground with a margin, in which only the building area and the harbours stand out.
class Outliner {
 public:
  static constexpr int margin = 2;

  explicit Outliner(const data::Grid<data::Ground>& ground)
      : ground_(data::Grid<data::Ground>::square(ground.width + 2 * margin)) {
    for (int y = 0; y < ground.height; ++y) {
      for (int x = 0; x < ground.width; ++x) {
        if (ground.at(x, y) != data::Ground::River) ground_.at(x + margin, y + margin) = ground.at(x, y);
      }
    }
    data::Grid<data::Ground> ringed = ground_;
    for (int y = 0; y < ringed.height; ++y) {
      for (int x = 0; x < ringed.width; ++x) {
        if (touches(x, y, data::Ground::Buildable) || touches(x, y, data::Ground::Harbour))
          ringed.at(x, y) = data::Ground::Buildable;
      }
    }
    beyond_ring_ = pieces_of(ringed, data::Ground::Unbuildable).numbers;
  }

  /// Counts from the margin's corner. What the rings enclose is blocked whole, or it would pass for building land.
  std::optional<render::Pixel> colour_at(int x, int y) const {
    const data::Ground ground = ground_.at(x, y);
    if (ground == data::Ground::Buildable || beyond_ring_.at(x, y) == beyond_ring_.at(0, 0)) return std::nullopt;
    const bool is_by_land = touches(x, y, data::Ground::Buildable);
    if (ground == data::Ground::Harbour) return is_by_land ? std::optional(first_harbour_row) : std::nullopt;
    return !is_by_land && touches(x, y, data::Ground::Harbour) ? harbour_edge : land_edge;
  }

 private:
  bool touches(int x, int y, data::Ground kind) const {
    for (int v = y - 1; v <= y + 1; ++v) {
      for (int u = x - 1; u <= x + 1; ++u) {
        if (ground_.nearest(u, v) == kind) return true;
      }
    }
    return false;
  }

  data::Grid<data::Ground> ground_;
  data::Grid<int> beyond_ring_;
};

}  // namespace

std::string designer_layout(const render::PlanSheet& sheet) {
  const int side = sheet.plan.ground.width;
  const Outliner outliner(sheet.plan.ground);
  std::string objects;  // A mod's island may have millions, which would not fit into memory as a tree.
  const auto add = [&](const Json& object) {
    objects.append(objects.empty() ? "\n" : ",\n").append(json_text(object, -1));
  };
  for (int y = side; y >= -1; --y) {
    for (int x = -1; x <= side; ++x) {
      const auto colour = outliner.colour_at(x + Outliner::margin, y + Outliner::margin);
      if (colour) add(blocker({x, side - 1 - y}, 1, *colour, ""));
    }
  }
  for (const render::SlotMark& mark : sheet.marks) {
    if (mark.is_empty) continue;
    constexpr int reach = render::slot_mark_side / 2;
    // The program writes labels in black.
    const render::Pixel pale =
        render::pixel_of(mix(render::slot_colours[mark.slot.kind], render::rgb(0xFFFFFF), 0.55F));
    add(blocker({mark.slot.tile.x - reach, side - 1 - mark.slot.tile.y - reach}, render::slot_mark_side, pale,
                mark.label));
  }
  return R"({"FileVersion":4,"LayoutVersion":"1.0.0.0","Objects":[)" + objects + "\n]}\n";
}

}  // namespace annoseed::api
