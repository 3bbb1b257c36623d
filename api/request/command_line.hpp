#pragma once

#include "api/request/values.hpp"

namespace annoseed::api {

/// "annoseed find --want L4", quoted for this system's shell. Leaves out what only repeats a default.
std::string to_command(const Values& values);

/// What is passed on names no folder of this machine.
Values with_bare_file_names(Values values);

/// One word of a command, in quotes where it needs them.
std::string shell_word(std::string_view word);

}  // namespace annoseed::api
