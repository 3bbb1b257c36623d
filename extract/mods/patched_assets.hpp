// assets.xml and the two files of its defaults, patched by one mod after another.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "extract/mods/mod.hpp"

namespace annoseed::extract {

/// What one mod's patches did, or would do if it were active.
struct PatchOutcome {
  bool touches = false;                   // an asset or a default that annoseed reads
  bool changes = false;                   // and not only for worlds or fields that it leaves aside
  std::vector<io::Message> doubts;        // why what annoseed reads may differ in the game
  std::vector<io::Message> other_faults;  // in operations on other things, as far as they show
  std::vector<std::string> new_files;     // deciding files that it is the first to name
};

struct PatchedAssets {
  std::vector<PatchOutcome> outcomes;    // one for each mod of the list
  std::set<std::string> deciding_files;  // the islands and templates that decide maps and scores, by normal_path

  /// These are to be read in the place of the game's. Their assets.xml has only what annoseed reads.
  std::map<std::string, std::string> files;
  std::optional<std::string> plain_assets;  // the same before any mod, if it can be read
};

PatchedAssets patch_assets(const rda::Tree& install, const ModList& list);

/// One of the game's other XML files after the active mods. What fails in their patches is passed over.
std::string patch_whole_file(std::string_view xml, const std::string& path, const ModList& list);

}  // namespace annoseed::extract
