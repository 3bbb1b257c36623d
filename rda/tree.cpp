#include "rda/tree.hpp"

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/exception.hpp>
#include <boost/filesystem/operations.hpp>
#include <optional>
#include <tuple>

#include "io/text.hpp"

namespace annoseed::rda {
namespace {

namespace fs = boost::filesystem;

/// "Data10.rda" is of the series "data" and has the number 10.
struct ArchiveName {
  std::string series;
  std::uint64_t number = 0;
  io::Path path;

  explicit ArchiveName(const io::Path& file) : series(io::to_lower(file.stem().string())), path(file) {
    const std::size_t digits = series.find_last_not_of("0123456789") + 1;
    number = io::parse_number<std::uint64_t>(series.substr(digits)).value_or(0);
    series.resize(digits);
  }

  bool is_game_data() const { return series == "data"; }

  /// Other series follow the game's data.
  auto order() const { return std::tuple(!is_game_data(), series, number, path.string()); }
};

std::optional<io::Path> subfolder(const io::Path& folder, std::string_view name) {
  for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
    if (io::equal_ignoring_case(item.path().filename().string(), name) && fs::is_directory(item)) return item.path();
  }
  return std::nullopt;
}

std::vector<ArchiveName> archives_in(const io::Path& folder, Tree::Archives wanted) {
  std::vector<ArchiveName> archives;
  for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
    if (!io::equal_ignoring_case(item.path().extension().string(), ".rda") || fs::is_directory(item)) continue;
    const ArchiveName name(item.path());
    if (wanted == Tree::Archives::All || name.is_game_data()) archives.push_back(name);
  }
  std::ranges::sort(archives, {}, &ArchiveName::order);
  return archives;
}

io::FileError unreadable(const io::Path& source, const fs::filesystem_error& error) {
  return io::FileError(
      "io.unreadable"_msg((error.path1().empty() ? source : error.path1()).string(), error.code().message()));
}

}  // namespace

std::string normal_path(std::string_view path) {
  std::string normal = io::to_lower(path);
  std::ranges::replace(normal, '\\', '/');
  return normal;
}

Tree Tree::open(const io::Path& source, Archives wanted) try {
  Tree tree(source);
  if (!fs::exists(source)) throw io::FileError("rda.no_such_source"_msg(source.string()));
  if (!fs::is_directory(source)) {
    tree.add_archive(source);
    return tree;
  }
  for (const ArchiveName& archive : archives_in(subfolder(source, "maindata").value_or(source), wanted)) {
    tree.add_archive(archive.path);
  }
  if (!tree.archives_.empty()) return tree;
  const std::optional<io::Path> data = subfolder(source, "data");
  if (!data) throw io::FileError("rda.not_the_games_folder"_msg(source.string()));
  tree.add_folder(*data, data->filename());
  return tree;
} catch (const fs::filesystem_error& error) {
  throw unreadable(source, error);
}

Tree Tree::of_folder(const io::Path& folder) try {
  Tree tree(folder);
  tree.add_folder(folder, "");
  return tree;
} catch (const fs::filesystem_error& error) {
  throw unreadable(folder, error);
}

void Tree::add_archive(const io::Path& path) {
  archives_.push_back({path.string(), Storage::open(path)});
  io::within(path.string(), [&] {
    for_each_entry(archives_.back().file, [&](Entry&& entry) {
      std::string key = normal_path(entry.path);
      if (!entry.deleted) {
        files_.insert_or_assign(std::move(key), Packed{archives_.size() - 1, std::move(entry)});
      } else if (files_.erase(key) > 0) {
        deleted_by_[key] = archives_.size() - 1;
      }
    });
  });
}

void Tree::add_folder(const io::Path& folder, const io::Path& prefix) {
  for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
    const io::Path path = prefix / item.path().filename();
    if (fs::is_directory(item.symlink_status())) {  // A linked folder could lead in a circle.
      add_folder(item.path(), path);
    } else if (fs::is_regular_file(item.status())) {
      files_.insert_or_assign(normal_path(path.string()), Loose{path.generic_string(), item.path()});
    }
  }
}

void Tree::put(const std::string& path, std::string place, std::function<Contents()> load) {
  files_.insert_or_assign(normal_path(path), Added{path, std::move(place), std::move(load)});
}

std::vector<std::string> Tree::paths(std::string_view prefix) const {
  const std::string start = normal_path(prefix);
  std::vector<std::string> found;
  for (auto file = files_.lower_bound(start); file != files_.end() && file->first.starts_with(start); ++file) {
    if (const auto* packed = std::get_if<Packed>(&file->second)) found.push_back(packed->entry.path);
    if (const auto* loose = std::get_if<Loose>(&file->second)) found.push_back(loose->path);
    if (const auto* added = std::get_if<Added>(&file->second)) found.push_back(added->path);
  }
  return found;
}

std::optional<std::string> Tree::changed_archive() const {
  const auto found = std::ranges::find_if(archives_, [](const Archive& archive) { return archive.file.has_changed(); });
  return found == archives_.end() ? std::nullopt : std::optional(found->name);
}

const Tree::File& Tree::find(std::string_view path) const {
  const std::string key = normal_path(path);
  if (const auto file = files_.find(key); file != files_.end()) return file->second;
  if (const auto deleter = deleted_by_.find(key); deleter != deleted_by_.end()) {
    throw io::FileError("rda.file_deleted"_msg(name_, path, archives_[deleter->second].name));
  }
  throw io::FileError("rda.file_missing"_msg(name_, path));
}

Contents Tree::load(const File& file) const {
  if (const auto* packed = std::get_if<Packed>(&file)) {
    return io::within(place_of(file), [&] { return packed->entry.read(); });
  }
  if (const auto* added = std::get_if<Added>(&file)) return io::within(added->place, added->load);
  return contents_of(std::get<Loose>(file).on_disk);
}

std::string Tree::place_of(const File& file) const {
  if (const auto* packed = std::get_if<Packed>(&file))
    return archives_[packed->archive].name + ": " + packed->entry.path;
  if (const auto* added = std::get_if<Added>(&file)) return added->place;
  return std::get<Loose>(file).on_disk.string();
}

}  // namespace annoseed::rda
