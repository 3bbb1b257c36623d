#include "cli/dialogue.hpp"

#include <optional>

#include "cli/command.hpp"
#include "io/text.hpp"

namespace annoseed::cli {
namespace {

struct Question {
  std::string label;
  std::string option;
  std::vector<std::string> answers;  // The first is the default.
};

/// The answer with this word or number. Nothing at the end of the input.
std::optional<std::string> ask(const Question& question, const Console& console) {
  console.out << '\n' << question.label << ':';
  for (std::size_t i = 0; i < question.answers.size(); ++i) console.out << "  " << i + 1 << ' ' << question.answers[i];
  console.out << '\n';
  for (std::string line; console.out << "> " << std::flush, std::getline(console.in, line);) {
    const std::string typed = io::to_lower(io::trim(line));
    if (typed.empty()) return question.answers.front();
    for (std::size_t i = 0; i < question.answers.size(); ++i) {
      if (typed == question.answers[i] || typed == std::to_string(i + 1)) return question.answers[i];
    }
    console.out << "Type a number from 1 to " << question.answers.size() << ", or just Enter for "
                << question.answers.front() << ".\n";
  }
  return std::nullopt;
}

/// The options of `find` for the player's answers. Nothing at the end of the input.
std::optional<std::vector<std::string>> ask_for_settings(const Console& console) {
  const std::vector<Question> questions{
      {"Game mode", "--mode", {"single", "multi", "campaign"}},
      {"Map type", "--map", {"corners", "archipelago", "atoll", "arc", "snowflake", "random"}},
      {"Map size", "--map-size", {"large", "medium", "small"}},
      {"Island size", "--island-size", {"large", "medium", "small"}},
      {"Island difficulty", "--difficulty", {"normal", "hard"}},
      {"New World Rising (DLC 12)", "--dlc12", {"on", "off"}}};
  std::vector<std::string> options;
  for (const Question& question : questions) {
    if (question.option == "--map" && options.back() == "campaign") continue;  // It has one map type.
    const std::optional<std::string> answer = ask(question, console);
    if (!answer) return std::nullopt;
    options.insert(options.end(), {question.option, *answer});
  }
  return options;
}

}  // namespace

ExitStatus run_dialogue(const Console& console, const io::Path& report,
                        const std::function<void(const io::Path&)>& open_report) {
  console.out << "annoseed finds the Anno 1800 map seeds with the most room to build and no rivers.\n"
                 "Choose your game's settings: type a number, or just Enter for the first.\n";
  std::optional<std::vector<std::string>> words = ask_for_settings(console);
  if (!words) return ExitStatus::Interrupted;
  words->insert(words->begin(), {"find", "--html", report.string()});

  console.out << "\nSearching. Ctrl+C stops.\n" << std::endl;
  const ExitStatus status = run_program(*words, console);
  if (status == ExitStatus::Done) {
    console.out << "\nThe report with the maps is " << report.string() << std::endl;
    open_report(report);
  }
  console.out << "\nFor wanted islands and more, run `annoseed find --help` in a command prompt.\n"
                 "Press Enter to close."
              << std::endl;
  std::string ignored;
  std::getline(console.in, ignored);
  return status;
}

}  // namespace annoseed::cli
