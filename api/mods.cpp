#include "api/mods.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <boost/nowide/cstdlib.hpp>

#include "extract/install/install_search.hpp"
#include "extract/install/install_state.hpp"
#include "extract/mods/loader_log.hpp"
#include "extract/mods/mod_search.hpp"
#include "extract/mods/modding.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

/// Windows passes "C:\Games\Anno 1800\" on with a quote in place of its last backslash.
/// No shell has put the home folder in place of a "~" that comes from the app or from Windows.
io::Path typed_folder(const std::string& text) {
  const std::string folder(io::trim(text, "\" \t"));
  if (io::split(folder, "/\\").front() != "~") return folder;
  const char* home = boost::nowide::getenv("USERPROFILE");
  if (home == nullptr) home = boost::nowide::getenv("HOME");
  return home == nullptr ? folder : home + folder.substr(1);
}

io::Path top_of(const io::Path& source) { return extract::game_folder_of(source).value_or(source); }

}  // namespace

Fields game_place_fields() {
  return {path_field("GAME_DIR", "", "help.game_dir"_msg()),
          path_field("mods-dir", "DIR", "help.mods_dir"_msg()).repeated(),
          text_field("without-mod", "MOD", "help.without_mod"_msg()).repeated()};
}

GamePlaces read_game_places(const Values& values) {
  GamePlaces places;
  if (const auto given = values.text("GAME_DIR")) places.game_folder = typed_folder(*given);
  for (const std::string& given : values.repetitions("mods-dir")) {
    boost::system::error_code absent;
    if (!boost::filesystem::is_directory(places.mod_folders.emplace_back(typed_folder(given)), absent)) {
      throw io::FileError("verb_mods.no_folder"_msg(given).about("mods-dir"));
    }
  }
  places.left_out = values.repetitions("without-mod");
  return places;
}

io::Path find_game_folder(const GamePlaces& places, const Context& context) {
  if (places.game_folder) return *places.game_folder;
  const std::vector<io::Path> installs = extract::find_installs(extract::store_places());
  if (installs.empty()) throw io::FileError("verb_extract.no_install"_msg().about("GAME_DIR"));
  context.note("verb_extract.reading"_msg(installs.front().string()));
  for (std::size_t i = 1; i < installs.size(); ++i) {
    context.note("verb_extract.another_install"_msg(installs[i].string()));
  }
  return installs.front();
}

std::vector<io::Path> find_mod_folders(const GamePlaces& places, const io::Path& game_folder) {
  if (!places.mod_folders.empty()) return places.mod_folders;
  return extract::find_mod_folders(extract::store_places(), top_of(game_folder));
}

extract::ModList find_mods(const GamePlaces& places, const std::vector<io::Path>& folders) {
  extract::ModList list = extract::find_mods(folders, places.left_out);
  for (const std::string& name : places.left_out) {
    if (places.is_remembered || std::ranges::any_of(list.mods, [&](const auto& mod) { return mod.goes_by(name); }))
      continue;
    throw io::RequestError("verb_mods.no_such_mod"_msg(name).about("without-mod"));
  }
  return list;
}

std::vector<io::Message> disagreements_with_log(const GamePlaces& places, const io::Path& game_folder,
                                                const extract::ModList& list) try {
  const std::optional<io::Path> log = extract::find_loader_log(extract::store_places(), top_of(game_folder));
  if (!log || !places.mod_folders.empty()) return {};
  return extract::compare_with_log(list, io::as_text(io::LoadedFile(*log).bytes()));
} catch (const io::FileError&) {
  return {};  // The running game may hold its log.
}

std::string game_stamp(const io::Path& game_folder) {
#ifdef __EMSCRIPTEN__
  return "";  // A browser sees no install.
#endif
  const std::string archives = extract::archives_fingerprint(game_folder);
  return archives.empty() ? "" : archives + ", mods " + extract::mods_fingerprint(find_mod_folders({}, game_folder));
}

ModsAnswer mods(const GamePlaces& places, const Context& context) {
  ModsAnswer answer{places.mod_folders};
  if (!places.game_folder && !places.mod_folders.empty() && extract::find_installs(extract::store_places()).empty()) {
    context.note("verb_mods.without_game"_msg());
    answer.list = find_mods(places, answer.mod_folders);
    extract::guess_at_mods(answer.list);
  } else {
    const io::Path folder = find_game_folder(places, context);
    context.report({0, 1, "progress.archives"_msg()});
    rda::Tree install = extract::open_install(folder);
    extract::add_loose_files(install, folder);
    answer.mod_folders = find_mod_folders(places, folder);
    answer.list = find_mods(places, answer.mod_folders);
    answer.disagreements = disagreements_with_log(places, folder, answer.list);
    extract::judge_mods(install, answer.list, [&](std::size_t done, std::size_t total) {
      context.report({done, total, "verb_mods.progress"_msg(done, total)});
    });
  }
  for (const io::Message& warning : extract::record_of(answer.list).warnings) context.warn(warning);
  for (const io::Message& warning : answer.disagreements) context.warn(warning);
  return answer;
}

}  // namespace annoseed::api
