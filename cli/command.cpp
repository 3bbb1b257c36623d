#include "cli/command.hpp"

#include <algorithm>
#include <tuple>

#include "api/request/query_file.hpp"
#include "cli/help.hpp"
#include "cli/options.hpp"
#include "io/error.hpp"

namespace annoseed::cli {
namespace {

using Words = std::vector<std::string>;

std::vector<Command>& registry() {
  static std::vector<Command> list;
  return list;
}

bool is_help_option(std::string_view word) { return io::equal_ignoring_case(word, "--help") || word == "-h"; }

Words command_names(std::string_view prefix) {
  Words names;
  for (const Command& command : commands()) {
    if (command.name.starts_with(prefix)) names.push_back(command.name);
  }
  return names;
}

api::Fields language_field() {
  Words codes;
  for (const io::Catalogue& catalogue : io::catalogues()) codes.emplace_back(catalogue.code);
  return {api::choice_field("lang", "LANGUAGE", codes, "help.lang"_msg())};
}

io::Language chosen_language(const api::Values& values) { return io::language_of(values.chosen_word("lang")).value(); }

/// Takes --lang out of the words, wherever it stands. It is read first, so that complaints about the other words come
/// in that language.
api::Values take_language(Words& words) {
  Words taken;
  for (auto word = words.begin(); word != words.end() && *word != "--";) {
    const std::string lower = io::to_lower(*word);
    const auto end = word + (lower == "--lang" && word + 1 != words.end() ? 2 : lower.starts_with("--lang=") ? 1 : 0);
    taken.insert(taken.end(), word, end);
    word = end == word ? word + 1 : words.erase(word, end);
  }
  api::Values language("annoseed", language_field());
  read_words(taken, language);
  return language;
}

ExitStatus run_command(const Command& command, const Words& words, const api::Values& language, Console& console) {
  api::Values values(command.name, command.fields() + language_field());
  read_words(words, values);
  values.add_beneath(language);
  values = api::with_query_files(values);
  console.voice.language = chosen_language(values);
  return command.run(values, console);
}

ExitStatus dispatch(Words words, Console& console) {
  const api::Values language = take_language(words);
  console.voice.language = chosen_language(language);
  if (!words.empty() && io::equal_ignoring_case(words[0], "help")) {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  if (words.empty() || is_help_option(words[0])) {
    print_overview("", console);
    return ExitStatus::Done;
  }
  const std::string first = io::to_lower(words[0]);
  if (first == "--version") {
    console.out << "annoseed " ANNOSEED_VERSION "\n";
    return ExitStatus::Done;
  }

  const bool wants_help = std::ranges::any_of(words, is_help_option);
  const std::string group = first + " ";
  const std::string first_two = words.size() > 1 ? group + io::to_lower(words[1]) : first;
  for (const Command& command : commands()) {
    if (command.name != first && command.name != first_two) continue;
    if (wants_help) {
      print_help(command, command.fields() + language_field(), console);
      return ExitStatus::Done;
    }
    words.erase(words.begin(), words.begin() + (command.name == first ? 1 : 2));
    return run_command(command, words, language, console);
  }

  const bool is_group = !command_names(group).empty();
  if (is_group && wants_help) {
    print_overview(group, console);
    return ExitStatus::Done;
  }
  throw io::RequestError("command.unknown"_msg(is_group ? first_two : first, command_names(is_group ? group : "")));
}

}  // namespace

Registration::Registration(Command command) {
  registry().push_back(std::move(command));
  std::ranges::sort(registry(), {}, [](const Command& c) { return std::tie(c.topic, c.name); });
}

const std::vector<Command>& commands() { return registry(); }

ExitStatus run_program(const Words& words, const Console& console, void (*before_last_flush)()) {
  Console speaking = console;
  const auto fail = [&](const io::Message& message, ExitStatus status) {
    console.err << "annoseed: " << speaking.voice(message) << '\n';
    return status;
  };
  try {
    const ExitStatus status = dispatch(words, speaking);
    if (before_last_flush != nullptr) before_last_flush();
    return console.out.flush() ? status : fail("console.unwritable"_msg(), ExitStatus::BadFile);
  } catch (const io::RequestError& error) {
    return fail(error.message(), ExitStatus::BadRequest);
  } catch (const std::exception& error) {
    return fail(io::message_of(error), ExitStatus::BadFile);
  }
}

}  // namespace annoseed::cli
