// The files of a mod, or of a folder or zip of mods, by their paths inside it.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "io/file.hpp"
#include "rda/tree.hpp"

namespace annoseed::extract {

/// Letter case and slash direction are ignored, as on Windows.
class ModFiles {
 public:
  struct File {
    std::string path;  // as it is spelled, with forward slashes
    std::function<rda::Contents()> load;
  };

  void add(File file);

  /// By rda::normal_path.
  const std::map<std::string, File>& all() const { return files_; }

  bool contains(std::string_view path) const { return files_.contains(rda::normal_path(path)); }
  const std::string& spelled(std::string_view path) const { return find(path).path; }

  /// As valid UTF-8. A FileError names the file.
  std::string text(std::string_view path) const;

  /// `folder` is empty or ends in a slash.
  ModFiles below(std::string_view folder) const;

 private:
  const File& find(std::string_view path) const;

  std::map<std::string, File> files_;
};

/// The folder that the game's loader keeps among the mods.
constexpr std::string_view loader_cache = ".cache";

using FileVisitor = std::function<void(const std::string& path_in_folder, const io::Path& on_disk)>;

/// Goes by name, and follows links as the game does: mod managers deploy a mod as links into a folder of their own.
void for_each_file(const io::Path& folder, const FileVisitor& visit);

ModFiles files_of_folder(const io::Path& folder);

/// What `reference` means in the file `from`: it starts beside that file, or with a slash at the mod's folder.
/// A Refusal where it leads out of that folder.
std::string path_in_mod(std::string_view from, std::string_view reference);

/// A mod's own words, fit for one line of a message: valid UTF-8, short, and without control characters.
std::string display_text(std::string_view text);

}  // namespace annoseed::extract
