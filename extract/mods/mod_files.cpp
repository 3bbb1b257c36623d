#include "extract/mods/mod_files.hpp"

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <boost/nowide/convert.hpp>

#include "extract/mods/refusal.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

namespace fs = boost::filesystem;

constexpr std::size_t most_text_bytes = 64 << 20;
constexpr std::size_t most_files = 500'000;
constexpr std::size_t deepest_folder = 60;

std::string valid_utf8(std::string_view text) {
  return boost::nowide::narrow(boost::nowide::widen(text.data(), text.size()));
}

/// Follows links, except those that lead back to a folder on the way here or above one.
class FolderWalk {
 public:
  explicit FolderWalk(const FileVisitor& visit) : visit_(visit) {}

  void enter(const io::Path& folder, const std::string& prefix) {
    if (way_.size() > deepest_folder) throw Refusal("mods.deep_folders"_msg(deepest_folder));
    std::vector<fs::directory_entry> items(fs::directory_iterator(folder), {});
    std::ranges::sort(items, std::less<>());
    way_.push_back(folder);
    for (const fs::directory_entry& item : items) {
      if (++items_ > most_files) throw Refusal("mods.too_many_files"_msg(most_files));
      const std::string name = item.path().filename().string();
      boost::system::error_code broken;
      const fs::file_type own_type = item.symlink_status(broken).type();
      // Windows' junctions and OneDrive's files and folders are reparse files.
      const bool is_link = own_type == fs::symlink_file || own_type == fs::reparse_file;
      const fs::file_type type = is_link ? fs::status(item.path(), broken).type() : own_type;
      if (type == fs::regular_file || type == fs::reparse_file) visit_(prefix + name, item.path());
      if (type == fs::directory_file && name != loader_cache && !(is_link && leads_back(item.path()))) {
        enter(item.path(), prefix + name + "/");
      }
    }
    way_.pop_back();
  }

 private:
  bool leads_back(const io::Path& link) const {
    boost::system::error_code unknown;
    for (const io::Path& folder : way_) {
      for (io::Path above = fs::canonical(folder, unknown); !above.empty(); above = above.parent_path()) {
        if (fs::equivalent(above, link, unknown)) return true;
        if (!above.has_relative_path()) break;
      }
    }
    return false;
  }

  const FileVisitor& visit_;
  std::vector<io::Path> way_;
  std::size_t items_ = 0;
};

}  // namespace

void ModFiles::add(File file) {
  if (files_.size() == most_files) throw Refusal("mods.too_many_files"_msg(most_files));
  std::string key = rda::normal_path(file.path);
  files_.insert_or_assign(std::move(key), std::move(file));
}

std::string ModFiles::text(std::string_view path) const {
  const File& file = find(path);
  try {
    const rda::Contents contents = file.load();
    if (contents.bytes.size() > most_text_bytes) throw Refusal("mods.large_file"_msg(most_text_bytes));
    return valid_utf8(io::decode_text(io::as_text(contents.bytes)));
  } catch (const io::FileError& error) {  // What we cannot read, the game perhaps can.
    throw Refusal(io::at(display_text(file.path), error.message()));
  }
}

ModFiles ModFiles::below(std::string_view folder) const {
  const std::string start = rda::normal_path(folder);
  ModFiles part;
  for (auto file = files_.lower_bound(start); file != files_.end() && file->first.starts_with(start); ++file) {
    part.add({file->second.path.substr(start.size()), file->second.load});
  }
  return part;
}

const ModFiles::File& ModFiles::find(std::string_view path) const {
  const auto found = files_.find(rda::normal_path(path));
  if (found == files_.end()) throw io::FileError("io.no_such_file"_msg(display_text(path)));
  return found->second;
}

void for_each_file(const io::Path& folder, const FileVisitor& visit) try {
  FolderWalk(visit).enter(folder, "");
} catch (const fs::filesystem_error& error) {
  throw io::FileError("io.unreadable"_msg(display_text(error.path1().filename().string()), error.code().message()));
}

ModFiles files_of_folder(const io::Path& folder) {
  ModFiles files;
  for_each_file(folder, [&](const std::string& path, const io::Path& on_disk) {
    files.add({path, [on_disk] { return rda::contents_of(on_disk); }});
  });
  return files;
}

std::string path_in_mod(std::string_view from, std::string_view reference) {
  const std::vector<std::string_view> steps = io::split(reference, "/\\");
  std::vector<std::string> parts;
  if (!steps.front().empty()) {
    for (const std::string_view part : io::split(from, "/")) parts.emplace_back(part);
    parts.pop_back();
  }
  for (const std::string_view step : steps) {
    if (step.find(':') != std::string_view::npos || (step == ".." && parts.empty())) {
      throw Refusal("mods.leaves_folder"_msg(display_text(reference)));
    }
    if (step == "..") {
      parts.pop_back();
    } else if (!step.empty() && step != ".") {
      parts.emplace_back(step);
    }
  }
  return io::join(parts, "/");
}

std::string display_text(std::string_view text) {
  constexpr std::size_t longest = 240;
  std::string line = valid_utf8(text.substr(0, longest));
  std::ranges::replace_if(
      line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return text.size() > longest ? line + "…" : line;
}

}  // namespace annoseed::extract
