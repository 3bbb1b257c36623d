#include "api/pack_diff.hpp"

#include "api/json/json.hpp"
#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/watcher.hpp"

namespace annoseed::cli {
namespace {

void print_diff_table(const api::PackDiffAnswer& answer, const Console& console) {
  std::vector<Cells> rows;
  for (const data::Change& change : answer.changes) {
    rows.push_back({console.voice("table.subject"_msg(change.subject)), change.name,
                    console.voice("table.effect"_msg(change.effect)), console.voice(change.text)});
  }
  if (!rows.empty()) {
    print_table({{"column.kind"_msg()}, {"column.name"_msg()}, {"column.affects"_msg()}, {"column.change"_msg()}}, rows,
                console);
    console.out << '\n';
  }
  console.say(answer.verdict);
  if (answer.compared_seeds == 0) return;
  console.out << '\n';
  for (const api::ChangedSeed& changed : answer.changed_seeds) {
    std::vector<io::Message> worlds;
    for (const data::World world : data::all<data::World>()) {
      if (changed.worlds[world]) worlds.push_back("diff.in_world"_msg(*changed.worlds[world], title(world)));
    }
    console.say("diff.seed"_msg(changed.seed, worlds));
  }
  console.say("diff.seeds"_msg(answer.changed_seeds.size(), answer.compared_seeds));
}

ExitStatus run_pack_diff(const api::Values& values, const Console& console) {
  const auto format = values.choice<Format>("format");
  const api::PackDiffAnswer answer = watch(console, [&](const api::Context& context) {
    return api::pack_diff(api::read_pack_diff_request(values, context));
  });
  if (format == Format::Json) console.out << api::json_text(api::to_json(answer, console.voice)) << '\n';
  if (format == Format::Table) print_diff_table(answer, console);
  return ExitStatus::Done;
}

const Registration pack_diff_command({
    .name = "pack diff",
    .topic = Topic::GameFiles,
    .summary = "summary.pack_diff"_msg(),
    .fields =
        [] {
          return api::pack_diff_fields() + format_field({Format::Table, Format::Json});
        },
    .examples = {"pack diff builtin anno.pack", "pack diff builtin anno.pack --seeds my-seeds.txt --map atoll"},
    .run = run_pack_diff,
});

}  // namespace
}  // namespace annoseed::cli
