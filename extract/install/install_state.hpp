// An install's folders, whether it is whole, and whether it has changed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/file.hpp"
#include "io/message.hpp"
#include "rda/tree.hpp"

namespace annoseed::extract {

/// The folder that holds maindata and mods, for any `source` that rda::Tree opens. Nothing for an archive elsewhere.
std::optional<io::Path> game_folder_of(const io::Path& source);

/// The files beside and among the archives, sorted by name.
std::vector<io::Path> maindata_files(const io::Path& source);

/// The game's data. Where an archive cannot be read, the error says that it may be an unfinished download.
rda::Tree open_install(const io::Path& source);

/// Signs that archives are missing, or that a store is still downloading.
std::vector<io::Message> doubts_about(const io::Path& source);

/// Some map mods have the player copy their files into a data folder beside maindata. Adds those that the archives
/// lack.
void add_loose_files(rda::Tree& install, const io::Path& source);

/// Changes when a patch adds or replaces an archive. Empty where the folder has gone.
std::string archives_fingerprint(const io::Path& source);

/// Changes with any mod that is added, removed, switched or edited. Opens no file.
std::string mods_fingerprint(const std::vector<io::Path>& mod_folders);

}  // namespace annoseed::extract
