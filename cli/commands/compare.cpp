#include <algorithm>

#include "api/json/json.hpp"
#include "api/seeds/show.hpp"
#include "api/seeds/worth.hpp"
#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/watcher.hpp"

namespace annoseed::cli {
namespace {

/// A table with a column to a seed, and a star before each row that differs.
class SideBySide {
 public:
  SideBySide(const api::CompareAnswer& answer, const Console& console) : answer_(answer), console_(console) {}

  void add_figure(const io::Message& label, const std::function<std::string(const api::ShowAnswer&)>& figure) {
    Cells cells;
    for (const api::ShowAnswer& seed : answer_.seeds) cells.push_back(figure(seed));
    add(console_.voice(label), cells, !all_equal(cells));
  }

  void add_world(data::World world) {
    rows_.emplace_back();
    rows_.push_back({"", console_.voice(title(world))});
    const auto worth = [&](const api::ShowAnswer& seed) { return api::worth_of(seed.scored.layout.worlds[world]); };
    add_figure("column.tiles"_msg(), [&](const api::ShowAnswer& seed) { return std::to_string(worth(seed).tiles); });
    add_figure("column.rivers"_msg(), [&](const api::ShowAnswer& seed) { return std::to_string(worth(seed).rivers); });
    for (const api::ComparedIsland& island : answer_.islands(world)) {
      add_island(world, island);
    }
  }

  void print() const {
    std::vector<Column> columns{{"io.text"_msg("")}, {"column.seed"_msg()}};
    for (const api::ShowAnswer& seed : answer_.seeds) columns.push_back({"io.text"_msg(seed.scored.layout.seed)});
    print_table(columns, rows_, console_);
  }

 private:
  void add_island(data::World world, const api::ComparedIsland& island) {
    Cells names;
    data::EnumMap<data::ResourceKind, Cells> resources;
    for (std::size_t i = 0; i < island.by_seed.size(); ++i) {
      const data::PlacedIsland* placed = island.by_seed[i];
      const api::ShowAnswer& seed = answer_.seeds[i];
      const data::WorldLayout& layout = seed.scored.layout.worlds[world];
      names.push_back(placed == nullptr
                          ? "-"
                          : console_.voice("table.compared_island"_msg(
                                placed->island->name, api::kind_of(*placed) == api::IslandKind::Starter)));
      if (!layout.deal) continue;
      for (const data::ResourceKind kind : data::all<data::ResourceKind>()) {
        resources[kind].push_back(
            placed == nullptr
                ? ""
                : "  " + console_.voice(api::describe_resources(
                             seed.pack->game(), layout.deal->islands[placed - layout.islands.data()], kind)));
      }
    }
    add(console_.voice("column.island"_msg()), names, island.differs);
    for (const Cells& cells : resources) {
      if (!cells.empty()) add("", cells, !all_equal(cells));
    }
  }

  static bool all_equal(const Cells& cells) {
    return std::ranges::adjacent_find(cells, std::not_equal_to()) == cells.end();
  }

  void add(const std::string& label, Cells cells, bool differs) {
    cells.insert(cells.begin(), {differs ? "*" : "", label});
    rows_.push_back(cells);
  }

  const api::CompareAnswer& answer_;
  const Console& console_;
  std::vector<Cells> rows_;
};

void print_compare_table(const api::CompareAnswer& answer, const Console& console) {
  SideBySide table(answer, console);
  table.add_figure("column.score"_msg(),
                   [&](const api::ShowAnswer& seed) { return score_text(seed.scored.score, console.voice); });
  table.add_figure("column.percentile"_msg(), [&](const api::ShowAnswer& seed) {
    return console.voice.number(percentile_figure(seed.percentile));
  });
  for (const data::World world : answer.seeds[0].scored.layout.present_worlds()) table.add_world(world);
  table.print();
  console.out << '\n';
  console.say("table.star"_msg());
  console.say(answer.seeds[0].recipe);
  for (const io::Message& note : answer.seeds[0].notes) console.say(note);
  console.out << '\n';
  print_menu(menu_choices(answer.seeds[0].scored.layout.settings), console);
}

ExitStatus run_compare(const api::Values& values, const Console& console) {
  const auto format = values.choice<Format>("format");
  const api::CompareAnswer answer = watch(console, [&](const api::Context& context) {
    return api::compare(api::read_compare_request(values, context), context);
  });
  if (format == Format::Json) console.out << api::json_text(api::to_json(answer, console.voice)) << '\n';
  if (format == Format::Table) print_compare_table(answer, console);
  return ExitStatus::Done;
}

const Registration compare_command({
    .name = "compare",
    .topic = Topic::Seeds,
    .summary = "summary.compare"_msg(),
    .fields =
        [] {
          return api::compare_fields() + format_field({Format::Table, Format::Json});
        },
    .examples = {"compare 1707095715 2022036380", "compare 8463 1234 --map archipelago -o both.png"},
    .run = run_compare,
});

}  // namespace
}  // namespace annoseed::cli
