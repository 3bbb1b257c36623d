#include "cli/output_path.hpp"

#include <boost/filesystem/operations.hpp>

namespace annoseed::cli {

std::optional<io::Path> read_output_path(const Arguments& arguments, const std::string& option, Target target) {
  namespace fs = boost::filesystem;
  if (!arguments.has(option)) return std::nullopt;
  io::Path path = arguments.required_text(option);
  if (path.empty()) throw io::RequestError("--", option, " needs a name");
  boost::system::error_code unreadable;  // Writing will say what is wrong then.
  if (target == Target::File && fs::is_directory(path, unreadable)) {
    throw io::FileError(path.string(), ": is a folder, and --", option, " needs a file");
  }
  for (io::Path folder = target == Target::File ? path.parent_path() : path; folder.has_relative_path();
       folder = folder.parent_path()) {
    if (fs::exists(folder, unreadable) && !fs::is_directory(folder, unreadable)) {
      throw io::FileError(folder.string(), ": is a file, and --", option, " needs a folder there");
    }
  }
  return path;
}

void require_png_name(const io::Path& path) {
  if (path.has_extension() && !io::equal_ignoring_case(path.extension().string(), ".png")) {
    throw io::RequestError("pictures are PNG files, so '", path.string(), "' must end in .png");
  }
}

}  // namespace annoseed::cli
