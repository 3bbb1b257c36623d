#pragma once

#include <ostream>
#include <string_view>

#include "cli/command.hpp"

namespace annoseed::cli {

/// Lists the commands whose names start with `prefix`.
void print_overview(std::string_view prefix, std::ostream& out);

void print_help(const Command& command, std::ostream& out);

}  // namespace annoseed::cli
