#include "cli/arguments.hpp"

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <cctype>

#include "io/text.hpp"

namespace annoseed::cli {
namespace {

namespace po = boost::program_options;

po::options_description describe(const std::vector<Option>& options) {
  po::options_description description(110);
  for (const Option& option : options) {
    const std::string names = option.letter == 0 ? option.name : io::concat(option.name, ',', option.letter);
    if (option.value.empty()) {
      description.add_options()(names.c_str(), option.help.c_str());
    } else {
      description.add_options()(names.c_str(), po::value<std::string>()->value_name(option.value), option.help.c_str());
    }
  }
  return description;
}

/// Lets "-5" through as a value, so that its own option or operand can say what is wrong with it.
std::vector<po::option> negative_number(std::vector<std::string>& words) {
  if (words[0].size() < 2 || words[0][0] != '-' || std::isdigit(static_cast<unsigned char>(words[0][1])) == 0)
    return {};
  po::option value("", {words[0]});
  value.original_tokens = value.value;
  words.erase(words.begin());
  return {value};
}

std::vector<po::option> parse_words(const std::vector<Option>& options, const std::vector<std::string>& words) {
  // No abbreviations: a later option could make one ambiguous and break a script.
  constexpr int style = (po::command_line_style::unix_style & ~po::command_line_style::allow_guessing) |
                        po::command_line_style::long_case_insensitive;
  try {
    const po::options_description description = describe(options);
    return po::command_line_parser(words)
        .options(description)
        .style(style)
        .extra_style_parser(negative_number)
        .allow_unregistered()
        .run()
        .options;
  } catch (const po::error& error) {
    throw io::RequestError(error.what());
  }
}

std::vector<po::option> parse_ini(std::string_view text) {
  std::string uncommented;  // Boost knows only "#" comments and LF; INI files also have ";" and CR.
  for (const std::string_view line : io::split(text, "\r\n")) {
    if (!io::trim(line).starts_with(';')) uncommented.append(line).push_back('\n');
  }
  std::istringstream stream(uncommented);
  try {
    return po::parse_config_file(stream, po::options_description(), true).options;
  } catch (const po::error& error) {
    throw io::RequestError(error.what(), "; write each option as NAME = VALUE");
  }
}

bool switch_is_on(const std::string& name, const std::string& value) {
  const std::string word = io::to_lower(value);
  if (word.empty() || word == "on" || word == "true" || word == "yes" || word == "1") return true;
  if (word == "off" || word == "false" || word == "no" || word == "0") return false;
  throw io::RequestError(name, " must be on or off, not '", value, "'");
}

}  // namespace

std::vector<Option> operator+(std::vector<Option> options, const std::vector<Option>& more) {
  options.insert(options.end(), more.begin(), more.end());
  return options;
}

void print_options(const std::vector<Option>& options, std::ostream& out) { out << describe(options); }

Arguments::Arguments(std::string command, const std::vector<Operand>& operands, std::vector<Option> options,
                     const std::vector<std::string>& words)
    : command_(std::move(command)), options_(std::move(options)) {
  std::size_t given = 0;
  for (const po::option& parsed : parse_words(options_, words)) {
    const std::string value = parsed.value.empty() ? "" : parsed.value[0];
    if (!parsed.string_key.empty()) {
      values_[option_named(parsed.string_key).name].push_back(value);
    } else if (given < operands.size()) {
      values_[operands[given++].name].push_back(value);
    } else {
      throw io::RequestError("'", value, "' is one word too many for `", command_,
                             "`; write a list with commas and put a path with spaces in quotes");
    }
  }
  if (given < operands.size() && operands[given].required) {
    throw io::RequestError("`", command_, "` needs ", operands[given].name, ": ", operands[given].help);
  }
}

void Arguments::add_ini(const std::string& file_name, std::string_view text, const std::set<std::string>& lists) try {
  std::map<std::string, std::vector<std::string>> from_file;
  for (const po::option& parsed : parse_ini(text)) {
    std::string name = io::to_lower(io::trim(parsed.string_key.substr(parsed.string_key.rfind('.') + 1), "-"));
    std::ranges::replace(name, '_', '-');
    const std::string value(io::trim(parsed.value.empty() ? "" : parsed.value[0], "\""));
    if (name == "config") throw io::RequestError("one query file cannot name another");
    if (!option_named(name).value.empty() || switch_is_on(name, value)) from_file[name].push_back(value);
  }
  for (const auto& [name, values] : from_file) {
    if (!has(name) || lists.contains(name)) values_[name].insert(values_[name].begin(), values.begin(), values.end());
  }
} catch (const io::RequestError& error) {
  throw io::RequestError(file_name, ": ", error.what());
}

const Option& Arguments::option_named(const std::string& name) const {
  std::vector<std::string> known;
  for (const Option& option : options_) {
    if (io::equal_ignoring_case(option.name, name)) return option;
    known.push_back(label(option.name));
  }
  known.emplace_back("--help");
  throw io::RequestError("`", command_, "` has no option ", name.starts_with('-') ? "" : "--", name, "; choose from ",
                         io::join_as_prose(known, "and"));
}

std::string Arguments::label(const std::string& name) { return name == io::to_lower(name) ? "--" + name : name; }

std::optional<std::string> Arguments::text(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  return values_.at(name).back();
}

std::string Arguments::required_text(const std::string& name) const {
  if (has(name)) return values_.at(name).back();
  const Option& option = option_named(name);
  throw io::RequestError("`", command_, "` needs ", option.letter == 0 ? label(name) : io::concat('-', option.letter),
                         " ", option.value, ": ", option.help);
}

std::vector<std::string> Arguments::repetitions(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>{};
}

std::vector<std::string> Arguments::list(const std::string& name) const {
  std::vector<std::string> items;
  for (const std::string& value : repetitions(name)) {
    for (const std::string_view item : io::split(value, ",; \t")) {
      if (!items.empty() && (item.starts_with('=') || items.back().ends_with('='))) {
        items.back() += item;
      } else if (!item.empty()) {
        items.emplace_back(item);
      }
    }
  }
  return items;
}

std::optional<std::int64_t> Arguments::number(const std::string& name, std::int64_t low, std::int64_t high) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const auto value = io::parse_number<std::int64_t>(io::trim(*given));
  if (value && *value >= low && *value <= high) return value;
  throw io::RequestError(label(name), " must be ", high == low + 1 ? "" : "a whole number from ", low,
                         high == low + 1 ? " or " : " to ", high, ", not '", *given, "'");
}

std::size_t Arguments::choice_index(const std::string& name, const std::vector<std::string>& allowed) const {
  const auto given = text(name);
  if (!given) return 0;
  const auto found = std::ranges::find(allowed, io::to_lower(io::trim(*given)));
  if (found != allowed.end()) return found - allowed.begin();
  throw io::RequestError(label(name), " must be ", io::join_as_prose(allowed, "or"), ", not '", *given, "'");
}

}  // namespace annoseed::cli
