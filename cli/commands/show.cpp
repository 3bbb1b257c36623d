#include "api/seeds/show.hpp"

#include "api/json/json.hpp"
#include "api/seeds/worth.hpp"
#include "cli/command.hpp"
#include "cli/commands/island_columns.hpp"
#include "cli/output.hpp"
#include "cli/watcher.hpp"
#include "data/placement.hpp"
#include "data/resource_names.hpp"

namespace annoseed::cli {
namespace {

void print_world(const api::ShowAnswer& answer, data::World world, const api::KnownMeasures& known,
                 const Console& console) {
  const data::WorldLayout& layout = answer.scored.layout.worlds[world];
  using enum Align;
  std::vector<Column> columns{{"column.island"_msg()},      {"column.kind"_msg()},
                              {"column.slot"_msg(), Right}, {"io.text"_msg("X"), Right},
                              {"io.text"_msg("Y"), Right},  {"column.rotation"_msg(), Right},
                              {"column.tiles"_msg(), Right}};
  if (!layout.shares.empty()) columns.push_back({"column.player"_msg(), Right});
  add_measure_columns(known, columns);
  if (layout.deal) columns.insert(columns.end(), {{"column.fertilities"_msg()}, {"column.deposits"_msg()}});

  std::vector<Cells> rows;
  for (std::size_t i = 0; i < layout.islands.size(); ++i) {
    const data::PlacedIsland& placed = layout.islands[i];
    const data::Square place = square_of(answer.pack->game(), placed);
    const bool is_character = placed.island->is_character();
    rows.push_back({placed.island->name, console.voice("table.kind"_msg(api::kind_of(placed))),
                    placed.standing == data::Standing::Fixed
                        ? "-"
                        : std::to_string(slot_number(*layout.map_template, placed.slot)),
                    std::to_string(place.corner.x), std::to_string(place.corner.y), std::to_string(place.rotation),
                    is_character ? "-" : std::to_string(placed.island->land_tiles)});
    if (!layout.shares.empty()) rows.back().push_back(placed.player > 0 ? std::to_string(placed.player) : "-");
    add_measure_cells(known, *placed.island, rows.back());
    if (!layout.deal || is_character) continue;
    for (const data::ResourceKind kind : data::all<data::ResourceKind>()) {
      rows.back().push_back(console.voice(api::describe_resources(answer.pack->game(), layout.deal->islands[i], kind)));
    }
  }
  const api::WorldWorth worth = api::worth_of(layout);
  console.say("table.world"_msg(title(world), layout.map_template->name, worth.tiles, worth.rivers));
  print_table(columns, rows, console);
  const std::vector<data::DepositRange> deposits = api::deposits_in(layout);
  if (!deposits.empty()) console.say("table.deposit_totals"_msg(describe_deposits(answer.pack->game(), deposits)));
  if (!layout.shares.empty()) {
    console.say("table.shares"_msg(api::describe_shares(layout.shares),
                                   score_text(finder::span_of(layout.shares).gap, console.voice)));
  }
  console.out << '\n';
}

void print_show_table(const api::ShowAnswer& answer, const Console& console) {
  const data::Layout& layout = answer.scored.layout;
  console.say("table.seed"_msg(layout.seed, score_text(answer.scored.score, console.voice),
                               percentile_figure(answer.percentile)));
  console.say(answer.recipe);
  console.out << '\n';
  const api::KnownMeasures known = api::known_measures(answer.pack->game());
  for (const data::World world : layout.present_worlds()) print_world(answer, world, known, console);
  for (const io::Message& note : answer.notes) console.say(note);
  if (known.how_to_get_more) console.say(*known.how_to_get_more);
  console.out << '\n';
  print_menu(menu_choices(layout.settings), console);
}

ExitStatus run_show(const api::Values& values, const Console& console) {
  const auto format = values.choice<Format>("format");
  const api::ShowAnswer answer = watch(console, [&](const api::Context& context) {
    return api::show(api::read_show_request(values, context), context);
  });
  if (format == Format::Json) console.out << api::json_text(api::to_json(answer, console.voice)) << '\n';
  if (format == Format::Table) print_show_table(answer, console);
  return ExitStatus::Done;
}

const Registration show_registration({
    .name = "show",
    .topic = Topic::Seeds,
    .summary = "summary.show"_msg(),
    .fields =
        [] {
          return api::show_fields() + format_field({Format::Table, Format::Json});
        },
    .examples = {"show 8463 --map archipelago --mode multi", "show 1707095715 -o map.png",
                 "show 1707095715 -o old-world.png --world old --minimap"},
    .run = run_show,
});

}  // namespace
}  // namespace annoseed::cli
