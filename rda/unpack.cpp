#include "rda/unpack.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>

#include "io/text.hpp"

namespace annoseed::rda {
namespace {

/// Windows takes these for devices in any folder and with any extension.
bool is_device_name(std::string_view name) {
  const std::string stem = io::to_lower(io::trim(name.substr(0, name.find('.'))));
  const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                       io::parse_number<int>(stem.substr(3)).has_value();
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" || stem == "conin$" ||
         stem == "conout$";
}

/// Windows drops dots and blanks from the end of a name, so ".. " is as bad as "..". A colon names a drive or a stream.
bool is_plain_name(std::string_view name) {
  return !io::trim(name, ". ").empty() && !is_device_name(name) &&
         std::ranges::none_of(name, [](unsigned char c) { return c < ' ' || c == ':'; });
}

io::Path target_below(const io::Path& folder, std::string_view path) {
  io::Path target = folder;
  for (const std::string_view name : io::split(path, "/\\")) {
    if (!is_plain_name(name)) throw io::FileError("rda.path_leads_out"_msg(folder.string()));
    target /= std::string(name);
    boost::system::error_code absent;
    if (boost::filesystem::is_symlink(target, absent)) {
      throw io::FileError("rda.target_is_link"_msg(target.string()));
    }
  }
  return target;
}

}  // namespace

void unpack_file(const Tree& tree, std::string_view path, const io::Path& folder, Contents (*convert)(io::ByteView)) {
  tree.read(path, [&](io::ByteView bytes) {
    io::write_file(target_below(folder, path), (convert != nullptr ? convert(bytes) : Contents{bytes}).bytes,
                   io::Flush::Later);
  });
}

}  // namespace annoseed::rda
