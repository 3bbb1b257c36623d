#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "io/error.hpp"
#include "io/file.hpp"
#include "rda/archive.hpp"

namespace annoseed::rda {

/// The form in which paths are compared: lower case, with forward slashes.
std::string normal_path(std::string_view path);

/// The game's files by their paths, wherever they are stored. Letter case and slash direction are ignored.
/// Safe to share between threads.
class Tree {
 public:
  /// GameData is dataN.rda alone, without the language archives.
  enum class Archives { All, GameData };

  /// `source` is one archive, the game's folder, its maindata, or a folder that archives were unpacked into.
  static Tree open(const io::Path& source, Archives wanted = Archives::All);

  /// The files below any folder, as they are.
  static Tree of_folder(const io::Path& folder);

  const std::string& name() const { return name_; }
  bool contains(std::string_view path) const { return files_.contains(normal_path(path)); }

  /// The paths that start with `prefix`, as they are spelled where they are stored, sorted.
  std::vector<std::string> paths(std::string_view prefix = "") const;

  /// Adds or replaces a file. `place` names it in errors. `load` may be called from any thread.
  void put(const std::string& path, std::string place, std::function<Contents()> load);

  /// Valid as long as the tree.
  Contents contents(std::string_view path) const { return load(find(path)); }

  /// Where a file is stored, as errors name it.
  std::string place(std::string_view path) const { return place_of(find(path)); }

  /// An archive that another program has changed since the tree was opened. What was read of it may be wrong.
  std::optional<std::string> changed_archive() const;

  /// Returns `parse(bytes)`. Every FileError, also one of `parse`, names the archive and the file.
  template <typename Parse>
  auto read(std::string_view path, Parse&& parse) const {
    const File& file = find(path);
    const Contents loaded = load(file);
    return io::within(place_of(file), [&] { return parse(loaded.bytes); });
  }

 private:
  struct Packed {
    std::size_t archive;  // index into archives_
    Entry entry;
  };
  struct Loose {
    std::string path;
    io::Path on_disk;
  };
  struct Added {
    std::string path;
    std::string place;
    std::function<Contents()> load;
  };
  using File = std::variant<Packed, Loose, Added>;

  struct Archive {
    std::string name;
    Storage file;
  };

  explicit Tree(const io::Path& source) : name_(source.string()) {}

  void add_archive(const io::Path& path);
  void add_folder(const io::Path& folder, const io::Path& prefix);
  const File& find(std::string_view path) const;
  Contents load(const File& file) const;
  std::string place_of(const File& file) const;

  std::string name_;
  std::vector<Archive> archives_;
  std::map<std::string, File> files_;              // by normal_path
  std::map<std::string, std::size_t> deleted_by_;  // the archive that deleted a file, for the message
};

}  // namespace annoseed::rda
