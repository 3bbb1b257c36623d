#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/console.hpp"

namespace annoseed::cli {

/// The groups of `annoseed --help`, in its order.
enum class Topic { Seeds, Pictures, GameFiles };

struct Command {
  std::string name;  // "find", "pack info"
  Topic topic;
  std::string summary;
  std::vector<Operand> operands;
  std::vector<Option> options;
  std::vector<std::string> examples;  // each without the program's name
  ExitStatus (*run)(const Arguments&, const Console&);
};

/// A command's file adds it to the program by defining one of these.
struct Registration {
  explicit Registration(Command command);
};

/// Sorted by topic and name.
const std::vector<Command>& commands();

/// The whole program: `words` are its arguments. Reports every error itself.
ExitStatus run_program(const std::vector<std::string>& words, const Console& console);

}  // namespace annoseed::cli
