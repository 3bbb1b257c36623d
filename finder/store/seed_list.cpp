#include "finder/store/seed_list.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <unordered_set>

#include "finder/store/list_lines.hpp"
#include "finder/store/printed_seeds.hpp"
#include "finder/store/stored_form.hpp"
#include "io/error.hpp"

namespace annoseed::finder {
namespace {

constexpr std::string_view cell_separators = "\t;,";

using Cells = std::vector<std::string_view>;

/// Cuts at separators outside quotes, and takes the quotes off.
Cells cells_of(std::string_view line, std::string_view separators) {
  Cells cells;
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= line.size(); ++i) {
    if (i < line.size() && line[i] == '"') quoted = !quoted;
    if (i < line.size() && (quoted || separators.find(line[i]) == std::string_view::npos)) continue;
    cells.push_back(io::trim(line.substr(start, i - start), " \t\"'*`"));
    start = i + 1;
  }
  return cells;
}

/// "1,707,095,715", "1.707.095.715" and the like without their marks; nothing for other text.
std::optional<std::string> ungrouped(std::string_view text) {
  for (const std::string_view mark : {",", ".", " ", "'", "\u00A0", "\u202F"}) {
    const std::size_t first = text.find(mark);
    if (first > 3 || !is_digits(text.substr(0, first))) continue;
    std::string number(text.substr(0, first));
    std::string_view rest = text.substr(first);
    while (rest.starts_with(mark) && rest.size() >= mark.size() + 3 && is_digits(rest.substr(mark.size(), 3))) {
      number += rest.substr(mark.size(), 3);
      rest.remove_prefix(mark.size() + 3);
    }
    if (rest.empty()) return number;
  }
  return std::nullopt;
}

struct SeedColumn {
  std::string_view separator;
  std::size_t index = 0;
};

/// Where the line is a table's header with several columns.
std::optional<SeedColumn> seed_column_in(std::string_view line) {
  for (const std::string_view separator : {"\t", ";", ",", "|"}) {
    const Cells cells = cells_of(line, separator);
    const auto found = std::ranges::find_if(cells, is_word_for_seed);
    const bool is_comparison = std::all_of(cells.begin() + 1, cells.end(), is_digits);
    if (found != cells.end() && !is_comparison)
      return SeedColumn{separator, static_cast<std::size_t>(found - cells.begin())};
  }
  return std::nullopt;
}

/// Whether a spreadsheet has summed the column up in this row. Throws where only a later cell says so.
bool is_total_row(const Cells& cells, const ListLines& lines) {
  static const std::vector<std::string> labels = io::words_in_every_language("seed_list.words_for_total"_msg());
  const auto label = std::ranges::find_if(cells, [&](std::string_view cell) {
    return std::ranges::any_of(
        labels, [&](std::string_view each) { return io::equal_ignoring_case(io::trim(cell, ":"), each); });
  });
  if (label == cells.end()) return false;
  if (std::all_of(cells.begin(), label, std::mem_fn(&std::string_view::empty))) return true;
  throw lines.error("seed_list.maybe_total"_msg(*label));
}

SeedList read_column(ListLines lines, SeedColumn column) {
  SeedList seeds;
  while (const auto line = lines.next()) {
    const Cells cells = cells_of(*line, column.separator);
    const bool has_column = column.index < cells.size();
    if (const auto header = has_column && is_digits(cells[column.index]) ? std::nullopt : seed_column_in(*line)) {
      column = *header;  // What looked like the header was a title, or a second table follows.
      continue;
    }
    if (is_total_row(cells, lines)) continue;
    if (!has_column) throw lines.error("seed_list.no_column"_msg());
    // A dash is an empty cell, and several are the line under a table's header in Markdown.
    if (!io::trim(cells[column.index], "-:").empty()) lines.add_seed(cells[column.index], seeds);
  }
  return seeds;
}

/// The cells of a line without a header that are meant as seeds: the first, and whole numbers directly after it.
Cells seed_cells(std::string_view line, const ListLines& lines) {
  line = io::trim(without_list_marks(line.substr(0, line.find('#'))), " \t;,");
  if (ungrouped(line) && line.find_first_of(", ") != std::string_view::npos) {
    throw lines.error("seed_list.one_or_several"_msg(line.substr(0, 40)));
  }
  Cells cells = cells_of(line, io::concat(cell_separators, " "));
  std::erase(cells, "");
  if (cells.empty()) throw lines.error("seed_list.no_seed"_msg());
  const auto remark = std::find_if_not(cells.begin() + 1, cells.end(), is_digits);
  if (remark != cells.end() && remark->find_first_of("eE") != std::string_view::npos &&
      is_digits(remark->substr(0, 1)) && remark->find('+') != std::string_view::npos) {
    return {io::trim(line)};  // "1,71E+09"
  }
  // "1 - 8463", "1 8463 Atoll" and "3 good seeds" do not mean the seeds 1 and 3.
  const auto tells_of_a_seed = [](std::string_view cell) {
    return is_digits(io::trim(cell, "()")) || (ungrouped(cell) && cell.size() > 7) ||
           io::equal_ignoring_case(io::trim(cell, ":"), "seeds");
  };
  if (remark != cells.end() && is_digits(cells[0]) && cells[0].size() <= 3 &&
      std::any_of(cells.begin() + 1, cells.end(), tells_of_a_seed)) {
    throw lines.error("seed_list.rank_or_seed"_msg(cells[0]));
  }
  cells.erase(remark, cells.end());
  return cells;
}

/// Lines before the first seed are passed over, unless they seem to give a seed, as "Atoll: 8463" does.
bool is_title(std::string_view line) {
  const std::string_view start = io::trim(line, " \t;,\"'-+*`");
  if (line.find(" /") != std::string_view::npos && start.find(' ') == 1) return true;  // The original's header.
  const std::string_view content = io::trim(without_list_marks(start), "*`");
  const Cells after_colon =
      cells_of(io::trim(content.substr(std::min(content.rfind(": "), content.size())), ": "), " ");
  const bool was_numbered = is_digits(start.substr(0, 1));
  return !was_numbered && !is_digits(content.substr(0, 1)) && !is_digits(after_colon[0]);
}

SeedList read_without_header(ListLines lines) {
  SeedList seeds;
  std::size_t rows = 0;
  std::set<std::size_t> row_lengths;
  while (const auto line = lines.next()) {
    if (rows == 0 && is_title(*line)) continue;
    if (!is_digits(*line) && is_total_row(cells_of(*line, cell_separators), lines)) continue;
    const Cells cells = is_digits(*line) ? Cells{*line} : seed_cells(*line, lines);
    for (const std::string_view cell : cells) lines.add_seed(cell, seeds);
    row_lengths.insert(cells.size());
    ++rows;
  }
  if (rows > 1 && row_lengths.size() == 1 && !row_lengths.contains(1)) {
    throw io::FileError("seed_list.maybe_table"_msg(*row_lengths.begin()));
  }
  return seeds;
}

SeedList read_any_list(std::string_view text) {
  if (std::optional<SeedList> seeds = seeds_in_json(text)) return std::move(*seeds);
  ListLines lines(text);
  for (int titles = 0; titles < most_title_lines; ++titles) {
    const auto line = lines.next_even_a_comment();
    if (!line) break;
    const auto column = seed_column_in(*line);
    if (!column) continue;
    // Our own table, saved from a spreadsheet, calls its first column "#".
    if (!ListLines::is_comment(*line) || (cells_of(*line, column->separator)[0] == "#" && column->separator != "\t"))
      return read_column(lines, *column);
  }
  if (std::optional<SeedList> seeds = seeds_in_tables(text)) return std::move(*seeds);
  return read_without_header(ListLines(text));
}

/// Files that get mistaken for a list, by how they begin.
void refuse_other_kinds(std::string_view file) {
  if (file.starts_with("PK\x03\x04") || file.starts_with("\xD0\xCF\x11\xE0"))
    throw io::FileError("seed_list.workbook"_msg());
  if (file.starts_with(baseline_magic) || file.starts_with(checkpoint_magic))
    throw io::FileError("seed_list.stored"_msg(file.starts_with(checkpoint_magic)));
  const std::string start = io::to_lower(io::trim(file.substr(0, 32), " \t\r\n\xEF\xBB\xBF"));
  if (start.starts_with("<!doctype") || start.starts_with("<html") || start.starts_with("<?xml"))
    throw io::FileError("seed_list.markup"_msg());
}

/// Chat programs put ``` around what is pasted. Line numbers stay as they are.
std::string without_code_fences(std::string text) {
  for (std::size_t at = text.find("```"); at != std::string::npos; at = text.find("```", at)) {
    const std::size_t end = std::min(text.find_first_not_of("`abcdefghijklmnopqrstuvwxyz", at), text.size());
    text.replace(at, end - at, end - at, ' ');
  }
  return text;
}

/// Between two digits, a no-break space sets off thousands. Anywhere else it is a space.
std::string with_spaces_around_numbers(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; (at = text.find("\u00A0")) != std::string_view::npos; text.remove_prefix(at + 2)) {
    plain += text.substr(0, at);
    const bool is_in_number = at > 0 && is_digits(text.substr(at - 1, 1)) && is_digits(text.substr(at + 2, 1));
    plain += is_in_number ? "\u00A0" : " ";
  }
  return plain += text;
}

bool is_query_file(ListLines lines) {
  bool has_fields = false;
  while (const auto line = lines.next()) {
    if (line->find('=') == std::string_view::npos) return false;
    has_fields = true;
  }
  return has_fields;
}

std::string avoided_names(const Query& query, std::initializer_list<data::World> worlds) {
  std::map<std::string, std::set<data::World>> avoided_in;
  for (const Clause& clause : of_kind<Clause>(query.conditions)) {
    if (clause.demand != Demand::Avoid) continue;
    for (const data::Island* island : clause.islands) avoided_in[island->name].insert(clause.world);
  }
  std::vector<std::string> names;
  for (const auto& [name, where] : avoided_in) {
    if (std::ranges::includes(where, worlds)) names.push_back(name);
  }
  return io::join(names, " ");
}

}  // namespace

std::optional<data::Seed> parse_seed(std::string_view text) {
  text = io::trim(text);
  std::string number = ungrouped(text).value_or(std::string(text));
  if (const std::size_t point = number.find_first_of(".,");
      point != std::string::npos && number.find_first_not_of('0', point + 1) == std::string::npos) {
    number.erase(point);  // A spreadsheet's "8463.00".
  }
  const auto seed = io::parse_number<data::Seed>(number);
  return seed && *seed <= data::last_seed ? seed : std::nullopt;
}

SeedList parse_seed_list(std::string_view text) {
  if (text.size() > most_seed_list_bytes) throw io::FileError("seed_list.too_large"_msg(most_seed_list_bytes));
  refuse_other_kinds(text);
  const std::string decoded =
      with_spaces_around_numbers(without_code_fences(io::with_plain_punctuation(io::decode_text(text), " ")));
  SeedList seeds = read_any_list(decoded);
  if (seeds.empty() && is_query_file(ListLines(decoded))) throw io::FileError("seed_list.query_file"_msg());
  sort_and_deduplicate(seeds);
  return seeds;
}

std::string format_seed_list(const Query& query, std::span<const Hit> hits) {
  const data::Settings& settings = query.setups[0].settings;
  std::string text = io::concat(settings.npcs, " ", settings.pirates, " ", settings.new_npcs, " ", settings.new_pirates,
                                " / ", avoided_names(query, {data::World::Old, data::World::Cape}), " / ",
                                avoided_names(query, {data::World::New}), "\n");
  std::unordered_set<data::Seed> written;  // Only with several map types can a seed come twice.
  for (const Hit& hit : hits) {
    if (query.setups.size() == 1 || written.insert(hit.seed).second)
      text.append(std::to_string(hit.seed)).push_back('\n');
  }
  return text;
}

}  // namespace annoseed::finder
