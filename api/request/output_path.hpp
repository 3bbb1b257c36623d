// Outputs are checked before the work, so that no result is lost to a wrong path.
#pragma once

#include "api/request/values.hpp"
#include "io/file.hpp"

namespace annoseed::api {

enum class Target : std::uint8_t { File, Folder };

/// Nothing where the field is not given and has no default. Throws unless the path can be written; makes nothing.
std::optional<io::Path> read_output_path(const Values& values, std::string_view field, Target target);

/// The same for a field that must be given.
io::Path required_output_path(const Values& values, std::string_view field, Target target);

/// The field, other than `besides`, whose path leads to `file`.
std::optional<std::string> field_that_names(const Values& values, const io::Path& file, std::string_view besides = {});

/// Refuses a file that another field reads or writes. The functions above ask this of a file; a verb that fills a
/// folder asks it of each file in there.
void require_no_other_use(const Values& values, std::string_view field, const io::Path& file);

/// Refuses another extension than .png.
void require_png_name(const io::Path& path);

}  // namespace annoseed::api
