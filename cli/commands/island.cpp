#include "api/plans/island.hpp"

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/watcher.hpp"

namespace annoseed::cli {
namespace {

void print_island_table(const api::IslandAnswer& answer, const Console& console) {
  const io::Voice& voice = console.voice;
  console.say(island_title(answer));
  for (const auto& [title, value] : island_figures(answer))
    console.out << "  " << voice("io.at"_msg(title, value)) << '\n';
  const bool has_contents = answer.game && answer.game->contents;
  std::vector<Column> columns{
      {"column.kind"_msg()}, {"io.text"_msg("X"), Align::Right}, {"io.text"_msg("Y"), Align::Right}};
  if (has_contents) columns.push_back({"column.holds"_msg()});
  std::vector<Cells> rows;
  for (const render::SlotMark& mark : slot_marks(answer, voice)) {
    rows.push_back(
        {voice("plan.slot"_msg(mark.slot.kind)), std::to_string(mark.slot.tile.x), std::to_string(mark.slot.tile.y)});
    if (has_contents) rows.back().push_back(mark.deposit != 0 ? mark.label : mark.is_empty ? "-" : "?");
  }
  if (!rows.empty()) {
    console.out << '\n';
    print_table(columns, rows, console);
  }
  if (!answer.notes.empty()) console.out << '\n';
  for (const io::Message& note : answer.notes) console.say(note);
}

ExitStatus run_island(const api::Values& values, const Console& console) {
  const auto format = values.choice<Format>("format");
  const api::IslandAnswer answer = watch(console, [&](const api::Context& context) {
    return api::island(api::read_island_request(values, context), context);
  });
  if (format == Format::Json) console.out << api::json_text(api::to_json(answer, console.voice)) << '\n';
  if (format == Format::Table) print_island_table(answer, console);
  return ExitStatus::Done;
}

const Registration island_command({
    .name = "island",
    .topic = Topic::Seeds,
    .summary = "summary.island"_msg(),
    .fields =
        [] {
          return api::island_fields() + format_field({Format::Table, Format::Json});
        },
    .examples = {"island new:L6 -o plan.png", "island L4R --seed 8463 --map archipelago --mode multi -o L4R.ad",
                 "island CrownFalls"},
    .run = run_island,
});

}  // namespace
}  // namespace annoseed::cli
