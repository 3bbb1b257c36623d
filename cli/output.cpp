#include "cli/output.hpp"

#include <algorithm>
#include <sstream>

#include "cli/text_width.hpp"

namespace annoseed::cli {

api::Fields format_field(std::initializer_list<Format> formats) {
  return {api::choice_field("format", "FORMAT", api::words_of(formats), "help.format"_msg())};
}

void print_table_row(const std::vector<Column>& columns, const std::vector<std::size_t>& widths, const Cells& cells,
                     std::ostream& out) {
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::size_t padding = widths[i] - std::min(widths[i], cells_of(cells[i]));
    const bool left = columns[i].align == Align::Left;
    line.append(2 + (left ? 0 : padding), ' ').append(cells[i]).append(left ? padding : 0, ' ');
  }
  line.erase(line.find_last_not_of(' ') + 1);
  out << line << '\n';
}

void print_table(const std::vector<Column>& columns, const std::vector<Cells>& rows, const Console& console) {
  print_table(
      columns, rows.size(), [&](std::size_t index) { return rows[index]; }, console);
}

void print_table(const std::vector<Column>& columns, std::size_t row_count,
                 const std::function<Cells(std::size_t)>& row, const Console& console) {
  Cells titles;
  std::vector<std::size_t> widths;
  for (const Column& column : columns) {
    titles.push_back(console.voice(column.title));
    widths.push_back(cells_of(titles.back()));
  }
  std::stringstream held;  // Millions of rows take far less room as one text than as a string for each cell.
  for (std::size_t index = 0; index < row_count; ++index) {
    Cells cells = row(index);
    cells.resize(columns.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      widths[i] = std::max(widths[i], cells_of(cells[i]));
      held << cells[i].c_str() << '\0';
    }
  }
  print_table_row(columns, widths, titles, console.out);
  Cells cells(columns.size());
  for (std::size_t index = 0; index < row_count && console.out; ++index) {
    for (std::string& cell : cells) std::getline(held, cell, '\0');
    print_table_row(columns, widths, cells, console.out);
  }
}

std::string score_text(data::Score score, const io::Voice& voice) {
  const std::string digits = score.text();
  return voice("io.text"_msg(io::Decimal{score.points(), static_cast<int>(digits.size() - digits.find('.') - 1)}));
}

io::Decimal percentile_figure(double percentile) { return {std::min(percentile, 99.9)}; }

void print_menu(const std::vector<data::MenuChoice>& choices, const Console& console) {
  console.say("table.menu"_msg());
  std::size_t width = 26;
  for (const data::MenuChoice& choice : choices) width = std::max(width, cells_of(console.voice(choice.label)));
  for (const data::MenuChoice& choice : choices) {
    print_table_row({{}, {}}, {width, 0}, {console.voice(choice.label), console.voice(choice.value)}, console.out);
  }
}

}  // namespace annoseed::cli
