// An island's plan as a picture, with its grid.
#pragma once

#include <string>
#include <vector>

#include "data/plan.hpp"
#include "render/island/island_art.hpp"
#include "render/paint/picture_voice.hpp"

namespace annoseed::render {

struct SlotMark {
  data::PlanSlot slot;
  std::string label;       // its deposit, or else its kind
  data::Guid deposit = 0;  // where it is known to have one
  bool is_empty = false;   // It is known to have none.
};

/// Everything in it is turned already.
struct PlanSheet {
  data::Plan plan;
  int rotation = 0;
  std::vector<SlotMark> marks;
  std::string title;
  std::vector<std::string> lines;  // below the title
};

/// app/page/src/plan/plan.css repeats these.
constexpr data::EnumMap<data::SlotKind, Colour> slot_colours{
    {rgb(0x3B3F46), rgb(0xB5562E), rgb(0x1A1420), rgb(0x7A4FB5), rgb(0x1F8A70), rgb(0x0A4C8F)}};

/// A slot is marked by a square of this many tiles a side.
constexpr int slot_mark_side = 3;

Image draw_plan(const IslandArt& art, const PlanSheet& sheet, const PictureVoice& voice);

}  // namespace annoseed::render
