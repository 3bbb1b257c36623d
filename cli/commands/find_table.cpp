#include "cli/commands/find_table.hpp"

#include "api/request/scoring.hpp"
#include "api/seeds/find_advice.hpp"
#include "api/seeds/worth.hpp"
#include "cli/output.hpp"

namespace annoseed::cli {
namespace {

void print_hit_rows(const api::FindAnswer& answer, const Console& console) {
  using enum Align;
  const bool is_fair = answer.query().rank == finder::Rank::Fair;
  std::vector<Column> columns{{"io.text"_msg("#"), Right},  {"column.seed"_msg(), Right},
                              {"column.map"_msg()},         {"column.score"_msg(), Right},
                              {"column.lead"_msg(), Right}, {"column.rivers"_msg(), Right}};
  if (is_fair) columns.push_back({"column.weakest_starter"_msg(), Right});
  const bool has_shares = answer.query().rank == finder::Rank::Share;
  if (has_shares) columns.insert(columns.end(), {{"column.shares"_msg()}, {"column.share_gap"_msg(), Right}});
  const std::vector<data::World> worlds = answer.query().setups[0].present_worlds();
  for (const data::World world : worlds) columns.push_back({"world.short"_msg(world), Right});
  const auto cells = [&](std::size_t index) {
    const finder::Hit& hit = answer.shown()[index];
    Cells row{std::to_string(index + 1),
              std::to_string(hit.seed),
              console.voice(title(hit.map)),
              score_text(hit.score, console.voice),
              console.voice(against_typical(answer, hit)),
              std::to_string(hit.rivers)};
    if (is_fair) row.push_back(score_text(hit.precedence, console.voice));
    const data::Layout layout = answer.islands_of(hit);
    if (has_shares) {
      const std::vector<data::Share>& shares = layout.worlds[data::home_world].shares;
      row.push_back(console.voice("io.text"_msg(api::describe_shares(shares))));
      row.push_back(score_text(finder::span_of(shares).gap, console.voice));
    }
    for (const data::World world : worlds) row.push_back(std::to_string(api::worth_of(layout.worlds[world]).tiles));
    return row;
  };
  print_table(columns, answer.shown().size(), cells, console);
}

}  // namespace

void print_advice(const api::FindAnswer& answer, const Console& console) {
  if (!answer.advice) return;
  console.say(*answer.advice);
  if (answer.odds.empty()) return;
  console.out << '\n';
  console.say("table.odds"_msg());
  std::vector<Cells> rows;
  rows.reserve(answer.odds.size());
  for (const auto& [odds, is_default, frequency] : answer.odds) {
    rows.push_back({console.voice("table.condition"_msg(odds.condition, is_default)), console.voice(frequency)});
  }
  print_table({{"column.condition"_msg()}, {"column.holds_for"_msg()}}, rows, console);
}

void print_find_table(const api::FindAnswer& answer, const Console& console) {
  console.say(origin_of(answer));
  console.out << '\n';
  if (answer.shown().empty()) return print_advice(answer, console);
  print_hit_rows(answer, console);

  const finder::Hit& best = answer.shown()[0];
  const bool has_several_maps = answer.query().setups.size() > 1;
  console.out << '\n';
  console.say(ranking_of(answer));
  console.say(api::score_recipe(answer.query().scoring, answer.query().setups[0]));
  console.say("table.ordinary"_msg(has_several_maps, score_text(answer.typical_scores[best.map], console.voice)));
  console.out << '\n';
  std::vector<data::MenuChoice> menu = menu_choices(answer.query().setups[0].settings);
  if (has_several_maps) menu[0].value = "table.as_in_table"_msg();
  print_menu(menu, console);
  console.out << '\n';
  console.say("table.next"_msg());
  console.out << "  " << show_command(answer, best) << '\n';
}

}  // namespace annoseed::cli
