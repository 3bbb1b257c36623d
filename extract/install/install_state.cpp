#include "extract/install/install_state.hpp"

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <set>

#include "extract/mods/file_overlay.hpp"
#include "io/compression.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

namespace fs = boost::filesystem;

/// Nothing where it cannot be listed.
std::vector<io::Path> sorted_items(const io::Path& folder) try {
  std::vector<io::Path> items(fs::directory_iterator(folder), {});
  std::ranges::sort(items, std::less<>());
  return items;
} catch (const fs::filesystem_error&) {
  return {};
}

std::optional<io::Path> item_named(const io::Path& folder, std::string_view name) {
  for (const io::Path& item : sorted_items(folder)) {
    if (io::equal_ignoring_case(item.filename().string(), name)) return item;
  }
  return std::nullopt;
}

/// 12 for data12.rda.
std::optional<int> archive_number(std::string_view name) {
  constexpr std::string_view start = "data";
  constexpr std::string_view end = ".rda";
  if (!name.starts_with(start) || !name.ends_with(end)) return std::nullopt;
  return io::parse_number<std::uint16_t>(name.substr(start.size(), name.size() - start.size() - end.size()));
}

std::vector<io::Message> gaps_in(const std::set<int>& numbers) {
  std::vector<io::Message> gaps;
  int expected = 0;
  for (const int number : numbers) {
    if (number > expected) gaps.push_back("install.gap"_msg(expected, number - expected > 1, number - 1));
    expected = number + 1;
  }
  return gaps;
}

/// Most of a mod is graphics, whose sizes and times are not asked for.
void describe_mod_file(const io::Path& file, std::string& state) {
  const std::string extension = io::to_lower(file.extension().string());
  if (!is_map_file(extension) && extension != ".xml" && extension != ".json" && extension != ".zip" &&
      extension != ".lnk")
    return;
  boost::system::error_code gone;
  state +=
      io::concat(file.generic_string(), ' ', fs::file_size(file, gone), ' ', fs::last_write_time(file, gone), '\n');
}

void describe_mod(const io::Path& item, std::string& state) try {
  boost::system::error_code gone;
  if (!fs::is_directory(item, gone)) return describe_mod_file(item, state);
  if (item.filename().string() == loader_cache) return;
  for_each_file(item, [&](const std::string&, const io::Path& file) { describe_mod_file(file, state); });
} catch (const io::FileError&) {
  state += "unreadable\n";
}

}  // namespace

std::optional<io::Path> game_folder_of(const io::Path& source) {
  boost::system::error_code absent;
  const io::Path whole = fs::canonical(source, absent);
  if (absent) return std::nullopt;
  const bool is_folder = fs::is_directory(whole, absent);
  const io::Path folder = is_folder ? whole : whole.parent_path();
  if (io::equal_ignoring_case(folder.filename().string(), "maindata")) return folder.parent_path();
  return is_folder ? std::optional(source) : std::nullopt;
}

std::vector<io::Path> maindata_files(const io::Path& source) {
  std::vector<io::Path> files = sorted_items(item_named(source, "maindata").value_or(source));
  std::erase_if(files, [](const io::Path& file) {
    return io::to_lower(file.filename().string()).find(".rda") == std::string::npos;
  });
  return files;
}

rda::Tree open_install(const io::Path& source) try {
  return rda::Tree::open(source, rda::Tree::Archives::GameData);
} catch (const io::FileError& error) {
  if (maindata_files(source).empty()) throw;
  throw io::FileError("install.bad_archive"_msg(error.message()));
}

std::vector<io::Message> doubts_about(const io::Path& source) {
  std::set<int> numbers;
  std::vector<std::string> unfinished;
  for (const io::Path& file : maindata_files(source)) {
    const std::string name = io::to_lower(file.filename().string());
    if (const std::optional<int> number = archive_number(name)) numbers.insert(*number);
    for (const char* ending : {".part", ".partial", ".tmp", ".download", ".crdownload"}) {
      if (name.ends_with(ending)) unfinished.push_back(file.filename().string());
    }
  }
  if (const std::optional<io::Path> game = game_folder_of(source)) {
    for (const char* staging : {"uplay_download", ".egstore/bps", "../../downloading/916440"}) {
      if (!sorted_items(*game / staging).empty()) unfinished.emplace_back(staging);
    }
  }
  std::vector<io::Message> doubts;
  if (const std::vector<io::Message> gaps = gaps_in(numbers); !gaps.empty()) doubts.push_back("install.gaps"_msg(gaps));
  if (!unfinished.empty()) doubts.push_back("install.downloading"_msg(unfinished));
  return doubts;
}

void add_loose_files(rda::Tree& install, const io::Path& source) {
  const std::optional<io::Path> game = game_folder_of(source);
  const std::optional<io::Path> folder = game ? item_named(*game, "data") : std::nullopt;
  if (!folder || maindata_files(source).empty() || !fs::is_directory(*folder)) return;
  const auto loose = std::make_shared<const rda::Tree>(rda::Tree::of_folder(*folder));
  for (const std::string& path : loose->paths()) {
    if (!is_map_file(path) || install.contains("data/" + path)) continue;
    install.put("data/" + path, "data/" + path, [loose, path] { return loose->contents(path); });
  }
}

std::string archives_fingerprint(const io::Path& source) {
  std::set<std::string> lines;
  for (const io::Path& place : {source, source / "maindata", source / "data/config/export/main/asset"}) {
    for (const io::Path& file : sorted_items(place)) {
      const std::string name = io::to_lower(file.filename().string());
      if (!name.ends_with(".rda") && name != "assets.xml") continue;
      boost::system::error_code gone;
      lines.insert(io::concat(name, ' ', fs::file_size(file, gone), ' ', fs::last_write_time(file, gone)));
    }
  }
  return io::join({lines.begin(), lines.end()}, ", ");
}

std::string mods_fingerprint(const std::vector<io::Path>& mod_folders) {
  std::string state;
  for (const io::Path& folder : mod_folders) {
    for (const io::Path& item : sorted_items(folder)) describe_mod(item, state);
  }
  return io::concat(std::hex, io::crc32(io::as_bytes(state)));
}

}  // namespace annoseed::extract
