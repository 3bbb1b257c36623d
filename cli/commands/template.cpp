#include "api/plans/loose_template.hpp"
#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/watcher.hpp"

namespace annoseed::cli {
namespace {

void print_template_table(const api::TemplateAnswer& answer, const Console& console) {
  const data::MapTemplate& map = *answer.world.map_template;
  std::vector<Cells> rows;
  for (const data::Slot& slot : map.slots) {
    const data::Island* const island = api::island_on(answer.world, slot);
    rows.push_back(
        {std::to_string(rows.size() + 1), console.voice("template.slot"_msg(slot.role, "table.size"_msg(slot.size))),
         std::to_string(slot.position.x), std::to_string(slot.position.y), island != nullptr ? island->name : "-"});
  }
  console.say("template.summary"_msg(title(map.world), map.extent, map.slots.size(), map.fixed.size()));
  using enum Align;
  print_table({{"column.slot"_msg(), Right},
               {"column.kind"_msg()},
               {"io.text"_msg("X"), Right},
               {"io.text"_msg("Y"), Right},
               {"column.island"_msg()}},
              rows, console);
}

ExitStatus run_template(const api::Values& values, const Console& console) {
  const auto format = values.choice<Format>("format");
  const api::TemplateAnswer answer =
      watch(console, [&](const api::Context& context) { return api::loose_template(values, context); });
  if (format == Format::Json) console.out << api::json_text(api::to_json(answer)) << '\n';
  if (format == Format::Table) print_template_table(answer, console);
  return ExitStatus::Done;
}

const Registration template_command({
    .name = "template",
    .topic = Topic::Pictures,
    .summary = "summary.template"_msg(),
    .fields =
        [] {
          return api::template_fields() + format_field({Format::Table, Format::Json});
        },
    .examples = {"template my_map.a7tinfo -o slots.png", "template my_map.a7tinfo --world new --seed 8463 -o map.png"},
    .run = run_template,
});

}  // namespace
}  // namespace annoseed::cli
