#include "finder/store/printed_seeds.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>

#include "finder/store/list_lines.hpp"

namespace annoseed::finder {
namespace {

using LineWords = std::vector<std::string_view>;

/// Chat programs put a ">" before a quoted line, and may close up the blanks.
LineWords words_in(std::string_view line) {
  LineWords found = io::split(io::trim(line, " \t>"), " \t");
  std::erase(found, "");
  return found;
}

bool starts_with_digit(std::string_view text) { return is_digits(text.substr(0, 1)); }
bool is_figure(std::string_view text) { return starts_with_digit(text) || text.find_first_of("+-%") == 0; }
bool has_mark(std::string_view figure) { return figure.find_first_of(".,") != std::string_view::npos; }

/// "1707095715  Island Arc  560,478.2  +4.9%  0"
bool is_seed_map_and_figures(std::span<const std::string_view> row) {
  constexpr std::ptrdiff_t most_words_in_a_name = 3;
  if (row.empty() || !starts_with_digit(row[0])) return false;
  const auto figures = std::find_if(row.begin() + 1, row.end(), is_figure);
  const std::ptrdiff_t name_words = figures - row.begin() - 1;
  return name_words >= 1 && name_words <= most_words_in_a_name && row.end() - figures >= 2 &&
         std::all_of(figures, row.end(), is_figure) && std::any_of(figures, row.end(), has_mark);
}

bool is_ranked_row(const LineWords& row) {
  return !row.empty() && starts_with_digit(row[0]) && is_seed_map_and_figures(std::span(row).subspan(1));
}

/// "Seed 8463, score 541314.8" or "Seed 8463, 541314,8 Punkte"
bool is_show_heading(const LineWords& row) {
  const auto is_score = [](std::string_view text) { return is_figure(text) && has_mark(text); };
  return row.size() >= 4 && is_word_for_seed(row[0]) && starts_with_digit(row[1]) && row[1].ends_with(',') &&
         is_figure(row[2]) != is_figure(row[3]) && (is_score(row[2]) || is_score(row[3]));
}

/// "Seed  8463  975"
bool is_compare_heading(const LineWords& row) {
  return row.size() >= 3 && is_word_for_seed(row[0]) && std::all_of(row.begin() + 1, row.end(), is_digits);
}

/// "7,516 hits, from a scan of 1,000,000 seeds, in 0.02 s."
bool is_sentence_with_figures(const LineWords& row) {
  return row.size() > 4 && row.back().ends_with('.') && std::any_of(row.begin() + 1, row.end(), is_figure);
}

bool begins_with_table(ListLines lines) {
  for (int titles = 0; titles < most_title_lines; ++titles) {
    const auto line = lines.next();
    if (!line) break;
    const LineWords row = words_in(*line);
    if (is_ranked_row(row) || is_show_heading(row) || is_compare_heading(row)) return true;
  }
  return false;
}

/// Reads as a stream, so that a list of millions takes no more memory than its seeds.
class JsonSeeds final : public nlohmann::json_sax<nlohmann::json> {
 public:
  SeedList seeds;
  std::size_t error_position = 0;

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool number_integer(number_integer_t number) override { return value(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return value(std::to_string(number)); }
  bool number_float(number_float_t /*number*/, const string_t& text) override { return value(text); }
  bool string(string_t& text) override { return value(text); }

  bool key(string_t& name) override {
    holds_seeds_.back() = name == "seed";
    opens_list_ = name == "seeds";
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(opens_list_); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    error_position = position;
    return false;
  }

 private:
  bool open(bool holds_seeds) {
    holds_seeds_.push_back(holds_seeds);
    opens_list_ = false;
    return true;
  }

  bool close() {
    holds_seeds_.pop_back();
    opens_list_ = false;
    return true;
  }

  bool value(std::string_view text) {
    if (!holds_seeds_.back()) return true;
    if (seeds.size() == most_seeds_in_a_list) throw io::FileError("seed_list.too_many"_msg(most_seeds_in_a_list));
    const std::optional<data::Seed> seed = parse_seed(text);
    if (!seed) throw io::FileError("seed_list.not_a_seed"_msg(text.substr(0, 40), data::last_seed));
    seeds.push_back(*seed);
    return true;
  }

  std::vector<bool> holds_seeds_{false};  // for each open array, and for each open object's latest key
  bool opens_list_ = true;
};

}  // namespace

std::optional<SeedList> seeds_in_tables(std::string_view text) {
  ListLines lines(text);
  if (!begins_with_table(lines)) return std::nullopt;
  SeedList seeds;
  bool is_in_show = false;
  bool is_in_compare = false;
  while (const auto line = lines.next()) {
    LineWords row = words_in(*line);
    const bool is_ours =
        is_in_show || is_in_compare || is_show_heading(row) || is_compare_heading(row) || is_ranked_row(row);
    if (!is_ours) row = words_in(without_list_marks(*line));
    if (row.empty()) continue;
    if (is_show_heading(row)) {
      lines.add_seed(io::trim(row[1], ","), seeds);
      is_in_show = true;
    } else if (is_compare_heading(row)) {
      for (const std::string_view seed : std::span(row).subspan(1)) lines.add_seed(seed, seeds);
      is_in_compare = true;
    } else if (is_ranked_row(row)) {
      lines.add_seed(row[1], seeds);
    } else if (!starts_with_digit(row[0]) || is_sentence_with_figures(row) || (is_in_show && row.size() > 4) ||
               (is_in_compare && row.size() > 3)) {
      continue;
    } else if (row.size() > 1 && starts_with_digit(row[1])) {
      throw lines.error("seed_list.broken_row"_msg());
    } else {
      lines.add_seed(row[0], seeds);  // One that was added by hand, or a row that was copied without its rank.
    }
  }
  return seeds;
}

std::optional<SeedList> seeds_in_json(std::string_view text) {
  const std::string_view document = io::trim(text);
  if (!document.starts_with('{') && !document.starts_with('[')) return std::nullopt;
  JsonSeeds reader;
  if (nlohmann::json::sax_parse(text, &reader)) {
    if (reader.seeds.empty() && document.find("\"results\"") == std::string_view::npos)
      throw io::FileError("seed_list.other_json"_msg());
    return std::move(reader.seeds);
  }
  const bool is_title = io::trim(document.substr(1)).find_first_of("\"{") != 0 && reader.seeds.size() < 2;
  if (is_title) return std::nullopt;  // "[My seeds]"
  const auto line = std::ranges::count(text.substr(0, reader.error_position - 1), '\n') + 1;
  throw io::FileError("seed_list.line"_msg(line, "seed_list.broken_json"_msg()));
}

}  // namespace annoseed::finder
