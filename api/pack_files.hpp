// The verbs `pack verify` and `pack export`.
#pragma once

#include <vector>

#include "api/request/values.hpp"
#include "data/pack/pack.hpp"
#include "io/file.hpp"

namespace annoseed::api {

/// Reads the parts that opening a pack leaves unread. Throws a FileError for a damaged one.
void verify_pack(const data::Pack& pack);

/// Writes the pack as the tables of data/tables. Returns their paths.
std::vector<io::Path> export_pack(const Values& values);

}  // namespace annoseed::api
