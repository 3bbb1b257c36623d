#include "api/seeds/islands.hpp"

#include "api/csv.hpp"
#include "api/json/json.hpp"
#include "cli/command.hpp"
#include "cli/commands/island_columns.hpp"
#include "cli/output.hpp"
#include "cli/watcher.hpp"

namespace annoseed::cli {
namespace {

void print_islands_table(const api::IslandsAnswer& answer, const Console& console) {
  const io::Voice& voice = console.voice;
  const api::KnownMeasures known = api::known_measures(answer.pack->game());
  std::vector<Cells> rows;
  for (const data::Island* island : answer.islands) {
    rows.push_back({word(island->region), island->name, voice("table.size"_msg(island->size)),
                    island->river ? voice("table.river"_msg()) : "",
                    island->roles.contains(data::Role::Starter) ? voice("table.yes"_msg()) : "",
                    std::to_string(island->land_tiles), voice("table.tile_source"_msg(island->tile_source))});
    add_measure_cells(known, *island, rows.back());
  }
  using enum Align;
  std::vector<Column> columns{{"column.region"_msg()}, {"column.name"_msg()},    {"column.size"_msg()},
                              {"column.river"_msg()},  {"column.starter"_msg()}, {"column.tiles"_msg(), Right},
                              {"column.from"_msg()}};
  add_measure_columns(known, columns);
  print_table(columns, rows, console);
  console.out << '\n';
  console.say("table.island_names"_msg());
  if (known.how_to_get_more) console.say(*known.how_to_get_more);
}

void print_places_table(const api::IslandsAnswer& answer, const Console& console) {
  std::vector<Cells> rows;
  for (const api::NamedPlace& place : answer.places) {
    std::vector<std::string> worlds;
    worlds.reserve(place.worlds.size());
    for (const data::World world : place.worlds) worlds.push_back(word(world));
    rows.push_back(
        {place.name, console.voice("table.kind"_msg(place.kind)), io::join(worlds, ", "), console.voice(place.title)});
  }
  console.out << '\n';
  print_table({{"column.name"_msg()}, {"column.kind"_msg()}, {"column.worlds"_msg()}, {"column.on_map"_msg()}}, rows,
              console);
  console.out << '\n';
  console.say("table.named_places"_msg("Blake,starters=700"));
}

ExitStatus run_islands(const api::Values& values, const Console& console) {
  const auto format = values.choice<Format>("format");
  const api::IslandsAnswer answer = api::islands(
      watch(console, [&](const api::Context& context) { return api::read_islands_request(values, context); }));
  if (format == Format::Table) print_islands_table(answer, console);
  if (format == Format::Table && !answer.places.empty()) print_places_table(answer, console);
  if (format == Format::Json) console.out << api::json_text(api::to_json(answer)) << '\n';
  if (format == Format::Csv) api::write_csv(answer, console.out);
  return ExitStatus::Done;
}

const Registration islands_command({
    .name = "islands",
    .topic = Topic::Seeds,
    .summary = "summary.islands"_msg(),
    .fields =
        [] {
          return api::islands_fields() + format_field({Format::Table, Format::Json, Format::Csv});
        },
    .examples = {"islands --difficulty hard", "islands --all --mode campaign"},
    .run = run_islands,
});

}  // namespace
}  // namespace annoseed::cli
