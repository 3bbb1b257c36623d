// What the commands' tables have in common.
#pragma once

#include <functional>

#include "api/request/values.hpp"
#include "cli/console.hpp"
#include "data/menu.hpp"
#include "data/score.hpp"

namespace annoseed::cli {

enum class Format { Table, Json, Csv, Xml };
constexpr auto words(Format) { return std::array{"table", "json", "csv", "xml"}; }

/// The first is the default. Read it with `values.choice<Format>("format")`.
api::Fields format_field(std::initializer_list<Format> formats);

using Cells = std::vector<std::string>;

enum class Align { Left, Right };

struct Column {
  io::Message title;
  Align align = Align::Left;
};

/// One line of a table whose columns are so many cells wide.
void print_table_row(const std::vector<Column>& columns, const std::vector<std::size_t>& widths, const Cells& cells,
                     std::ostream& out);
void print_table(const std::vector<Column>& columns, const std::vector<Cells>& rows, const Console& console);
/// Asks for the rows one by one, and keeps only their text.
void print_table(const std::vector<Column>& columns, std::size_t row_count,
                 const std::function<Cells(std::size_t)>& row, const Console& console);

/// "560478.2", with the language's decimal sign.
std::string score_text(data::Score score, const io::Voice& voice);

/// Never rounded up to 100: a sample cannot show that a seed beats all others.
io::Decimal percentile_figure(double percentile);

/// The settings to choose in the game's menu.
void print_menu(const std::vector<data::MenuChoice>& choices, const Console& console);

}  // namespace annoseed::cli
