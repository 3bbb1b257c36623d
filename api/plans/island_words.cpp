// An island's plan in words and in JSON.
#include <algorithm>

#include "api/plans/island.hpp"
#include "data/resource_names.hpp"

namespace annoseed::api {

std::vector<std::pair<io::Message, io::Message>> island_figures(const IslandAnswer& answer) {
  const data::Rect& rectangle = answer.largest_rectangle;
  const bool is_on_its_side = answer.game && answer.game->rotation % 2 == 1;
  std::vector<std::pair<io::Message, io::Message>> figures{
      {"plan.key"_msg("land"), "plan.tiles"_msg(answer.tiles)},
      {"plan.key"_msg("area"), "plan.tiles"_msg(answer.largest_area)},
      {"plan.key"_msg("areas"), "io.text"_msg(answer.areas)},
      {"plan.key"_msg("rectangle"), is_on_its_side ? "plan.sides"_msg(rectangle.height(), rectangle.width())
                                                   : "plan.sides"_msg(rectangle.width(), rectangle.height())},
      {"plan.key"_msg("harbour"), "plan.tiles"_msg(answer.harbour_tiles)}};
  std::vector<io::Message> counts;
  for (const data::SlotKind kind : data::all<data::SlotKind>()) {
    const auto count = std::ranges::count(answer.plan.slots, kind, &data::PlanSlot::kind);
    if (count > 0) counts.push_back("plan.slot_count"_msg(count, "plan.slot"_msg(kind)));
  }
  const bool are_all_known = answer.plan.slot_source > data::SlotSource::Used;
  figures.emplace_back("plan.key"_msg("slots"), are_all_known ? "plan.slots"_msg(counts) : "plan.unknown"_msg());
  if (answer.game && !answer.game->deposits.empty()) {
    figures.emplace_back("plan.key"_msg("deposits"), describe_deposits(answer.pack->game(), answer.game->deposits));
  }
  return figures;
}

std::vector<render::SlotMark> slot_marks(const IslandAnswer& answer, const io::Voice& voice) {
  std::vector<render::SlotMark> marks;
  for (std::size_t i = 0; i < answer.plan.slots.size(); ++i) {
    const data::PlanSlot& slot = answer.plan.slots[i];
    const bool is_known = answer.game && answer.game->contents && slot.kind <= data::SlotKind::Oil;
    const data::Guid deposit = is_known ? answer.game->contents->at(i) : 0;
    const io::Message label = deposit != 0 ? resource_name(answer.pack->game(), deposit) : "plan.slot"_msg(slot.kind);
    marks.push_back({slot, voice(label), deposit, is_known && deposit == 0});
  }
  return marks;
}

render::PlanSheet plan_sheet(const IslandAnswer& answer, const io::Voice& voice) {
  const int rotation = answer.game ? answer.game->rotation : 0;
  render::PlanSheet sheet{turned(answer.plan, rotation), rotation, slot_marks(answer, voice),
                          voice(island_title(answer))};
  for (std::size_t i = 0; i < sheet.marks.size(); ++i) sheet.marks[i].slot = sheet.plan.slots[i];
  std::vector<std::string> figures;
  for (const auto& [title, value] : island_figures(answer)) figures.push_back(voice("io.at"_msg(title, value)));
  sheet.lines.push_back(io::join(figures, " · "));
  for (const io::Message& note : answer.notes) sheet.lines.push_back(voice(note));
  return sheet;
}

io::Message island_title(const IslandAnswer& answer) {
  const io::Message name = "plan.title"_msg(answer.name, "plan.region"_msg(answer.region));
  return answer.game ? "plan.title_in_game"_msg(name, answer.game->seed) : "io.text"_msg(name);
}

Json to_json(const IslandAnswer& answer, const io::Voice& voice) {
  const data::Rect& rectangle = answer.largest_rectangle;
  Json slots = Json::array();
  for (const render::SlotMark& mark : slot_marks(answer, voice)) {
    slots.push_back({{"kind", word(mark.slot.kind)}, {"x", mark.slot.tile.x + 0.5}, {"y", mark.slot.tile.y + 0.5}});
    if (mark.deposit != 0) slots.back()["deposit"] = mark.deposit;
    if (mark.is_empty) slots.back()["deposit"] = nullptr;
  }
  Json json{{"name", answer.name},
            {"region", word(answer.region)},
            {"side", answer.plan.ground.width},
            {"tiles", answer.tiles},
            {"largest_area", answer.largest_area},
            {"areas", answer.areas},
            {"harbour_tiles", answer.harbour_tiles},
            {"largest_rectangle",
             {{"x", rectangle.x0}, {"y", rectangle.y0}, {"width", rectangle.width()}, {"height", rectangle.height()}}},
            {"slots_from", word(answer.plan.slot_source)},
            {"slots", std::move(slots)},
            {"notes", texts_json(answer.notes, voice)}};
  if (answer.game) {
    json.update({{"seed", answer.game->seed},
                 {"world", answer.game->world},
                 {"rotation", answer.game->rotation},
                 {"deposit_counts", deposits_json(answer.game->deposits)}});
  }
  return json;
}

}  // namespace annoseed::api
