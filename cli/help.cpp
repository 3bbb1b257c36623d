#include "cli/help.hpp"

#include <iomanip>

namespace annoseed::cli {

void print_overview(std::string_view prefix, std::ostream& out) {
  out << "annoseed finds and draws the best Anno 1800 map seeds.\n\nUsage: annoseed COMMAND [OPTIONS]\n";
  std::optional<Topic> topic;
  for (const Command& command : commands()) {
    if (!command.name.starts_with(prefix)) continue;
    if (topic != command.topic) out << '\n';
    topic = command.topic;
    out << "  " << std::left << std::setw(14) << command.name << command.summary << '\n';
  }
  out << "\nStart with `annoseed find`. `annoseed COMMAND --help` gives a command's options and examples.\n";
}

void print_help(const Command& command, std::ostream& out) {
  out << command.summary << ".\n\nUsage: annoseed " << command.name;
  for (const Operand& operand : command.operands) {
    out << (operand.required ? " " : " [") << operand.name << (operand.required ? "" : "]");
  }
  out << (command.options.empty() ? "\n" : " [OPTIONS]\n");
  for (const Operand& operand : command.operands) out << "  " << operand.name << ": " << operand.help << '\n';
  if (!command.options.empty()) print_options(command.options, out << "\nOptions:\n");
  out << (command.examples.size() == 1 ? "\nExample:\n" : "\nExamples:\n");
  for (const std::string& example : command.examples) out << "  annoseed " << example << '\n';
}

}  // namespace annoseed::cli
