#include "extract/mods/mod_search.hpp"

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <set>
#include <utility>

#include "extract/mods/load_order.hpp"
#include "extract/mods/zip_files.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

namespace fs = boost::filesystem;

constexpr std::size_t most_mods = 5000;
constexpr std::string_view mod_info_name = "modinfo.json";

bool is_switched_off(std::string_view path) {
  return std::ranges::any_of(io::split(path, "/"),
                             [](std::string_view name) { return name.starts_with('-') || name.starts_with('.'); });
}

bool is_called(const io::Path& item, std::string_view name) {
  return io::equal_ignoring_case(item.filename().string(), name);
}

bool is_zip_name(std::string_view name) { return io::to_lower(name).ends_with(".zip"); }

ModFiles files_of_zip_at(const io::Path& file) {
  return files_of_zip([file] { return rda::Storage::open(file); });
}

/// One mods folder.
class FolderSearch {
 public:
  FolderSearch(const io::Path& folder, ModList& found, const std::vector<std::string>& left_out)
      : folder_(folder), found_(found), left_out_(left_out) {}

  void run() {
    std::vector<io::Path> items(fs::directory_iterator(folder_), {});
    std::ranges::sort(items, std::less<>());
    for (const io::Path& item : items) read_activation(item);
    const io::Path whole = fs::canonical(folder_);
    const auto has = [&](std::string_view name) {
      return std::ranges::any_of(items, [&](const io::Path& item) { return is_called(item, name); });
    };
    const bool may_be_mod = has("data") && !is_called(whole, "mods");
    const std::size_t before = found_.mods.size();
    if (!may_be_mod || !has(mod_info_name)) {
      for (const io::Path& item : items) add_item(item);
    }
    if (may_be_mod && found_.mods.size() == before) {
      folder_ = whole.parent_path();
      add_item(whole);
    }
    for (std::size_t i = before; i < found_.mods.size(); ++i) {
      found_.mods[i].state = state_at(found_.mods[i].path_in_mods);
    }
    for (const auto& [path, refusal] : refusals_) {
      if (state_at(path + "/") == ModState::Active)
        found_.refusals.push_back("mods.unread"_msg(display_text(path), refusal));
    }
  }

 private:
  /// What lies in a mod that does not load does not load either. `path` ends in a slash.
  ModState state_at(const std::string& path) const {
    const auto holds_it = [&](const std::string& outer) { return path.starts_with(outer); };
    if (is_switched_off(path) || std::ranges::any_of(disabled_paths_, holds_it)) return ModState::SwitchedOff;
    return std::ranges::any_of(left_out_paths_, holds_it) ? ModState::LeftOut : ModState::Active;
  }

  template <typename Read>
  void attempt(const std::string& path, const Read& read) try {
    read();
  } catch (const io::FileError& error) {
    refusals_.emplace_back(path, error.message());
  }

  void read_activation(const io::Path& item) {
    const std::string name = item.filename().string();
    if (!is_called(item, "activation.json") && !is_called(item, "activations.json")) return;
    attempt(name, [&] {
      const std::string text = io::decode_text(io::as_text(io::LoadedFile(item).bytes()));
      for (const std::string& id : read_disabled_ids(text)) disabled_.insert(id);
    });
  }

  void add_item(const io::Path& item) {
    const std::string name = item.filename().string();
    boost::system::error_code unknown;
    if (name == loader_cache) return;
    attempt(name, [&] {
      if (fs::is_directory(item, unknown)) {
        add_folder(name, files_of_folder(item));
      } else if (is_zip_name(name)) {
        add_mods_in(name, files_of_zip_at(item));
      }
    });
  }

  void add_folder(const std::string& name, const ModFiles& files) {
    const auto data = files.all().lower_bound("data/");
    if (!files.contains(mod_info_name) && data != files.all().end() && data->first.starts_with("data/")) {
      add_mod(name, files);
    }
    add_mods_in(name, files);
    for (const auto& [key, file] : files.all()) {
      if (!is_zip_name(key) || ("/" + key).find("/data/") != std::string::npos) continue;
      const std::string path = name + "/" + file.path;
      attempt(path, [&] { add_mods_in(path, files_of_zip_at(folder_ / path)); });
    }
  }

  void add_mods_in(const std::string& path, const ModFiles& files) {
    for (const auto& [key, file] : files.all()) {
      const std::string inner = file.path.substr(0, file.path.find_last_of('/') + 1);
      if (key.substr(inner.size()) != mod_info_name) continue;
      add_mod(std::string(io::trim(path + "/" + inner, "/")), files.below(inner));
    }
  }

  void add_mod(const std::string& path, ModFiles files) {
    if (found_.mods.size() == most_mods) throw io::FileError("mods.too_many"_msg(most_mods));
    std::string name = path.substr(path.find_last_of('/') + 1);
    if (is_zip_name(name)) name.resize(name.size() - std::string_view(".zip").size());
    Mod mod{.folder = display_text(name),
            .path = (folder_ / path).make_preferred(),
            .path_in_mods = path + "/",
            .files = std::move(files)};
    try {
      if (mod.files.contains(mod_info_name)) mod.info = read_mod_info(mod.files.text(mod_info_name));
    } catch (const io::FileError& error) {
      mod.info_fault = "mods.info_fault"_msg(error.message());
    }
    if (mod.info.id.empty()) mod.info.id = mod.folder;
    if (mod.info.name.empty()) mod.info.name = mod.folder;
    if (disabled_.contains(mod.info.id)) disabled_paths_.push_back(mod.path_in_mods);
    if (std::ranges::any_of(left_out_, [&](const std::string& given) { return mod.goes_by(given); })) {
      left_out_paths_.push_back(mod.path_in_mods);
    }
    found_.mods.push_back(std::move(mod));
  }

  io::Path folder_;
  ModList& found_;
  const std::vector<std::string>& left_out_;
  std::set<std::string> disabled_;  // ids
  std::vector<std::string> disabled_paths_;
  std::vector<std::string> left_out_paths_;
  std::vector<std::pair<std::string, io::Message>> refusals_;  // with the path of each
};

}  // namespace

ModList find_mods(const std::vector<io::Path>& folders, const std::vector<std::string>& left_out) {
  ModList found;
  for (auto folder = folders.begin(); folder != folders.end(); ++folder) {
    try {
      const auto is_same = [&](const io::Path& other) { return fs::equivalent(*folder, other); };
      if (std::none_of(folders.begin(), folder, is_same)) FolderSearch(*folder, found, left_out).run();
    } catch (const fs::filesystem_error& error) {
      throw io::FileError("io.unreadable"_msg(folder->string(), error.code().message()));
    }
  }
  put_in_load_order(found.mods);
  return found;
}

}  // namespace annoseed::extract
