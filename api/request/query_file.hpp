// Requests as NAME = VALUE lines.
#pragma once

#include "api/request/values.hpp"

namespace annoseed::api {

constexpr std::size_t most_query_file_bytes = 1 << 20;

/// `file` is its bytes, in any encoding that Notepad saves. Adds them to `values`.
void read_query_file(std::string_view file, Values& values);

/// Adds the options of the files that the field `config` names. Given values override the files, and a later file an
/// earlier one.
Values with_query_files(Values values);

/// Writes the values as text that read_query_file reads back.
std::string to_query_file(const Values& values);

}  // namespace annoseed::api
