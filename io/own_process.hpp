#pragma once

#include <string>

#include "io/bytes.hpp"

namespace annoseed::io {

/// Starts this same program with one argument, hands it `input`, and returns what it has written when it ends, in
/// whatever way. It must read its input before it writes. Throws a FileError where it cannot be started.
Bytes run_own_program(const std::string& argument, ByteView input);

}  // namespace annoseed::io
