#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "extract/mods/mod_files.hpp"
#include "extract/mods/mod_info.hpp"
#include "io/text.hpp"

namespace annoseed::extract {

enum class ModState : std::uint8_t { Active, SwitchedOff, Superseded, Deprecated, LeftOut };
constexpr auto words(ModState) { return std::array{"active", "off", "superseded", "deprecated", "left-out"}; }

struct Mod {
  ModInfo info;              // Its id and name are never empty.
  std::string folder;        // its own folder's or zip's name
  io::Path path;             // In a zip, it goes on below the zip's.
  std::string path_in_mods;  // "Collection/Mod/"
  ModFiles files;
  ModState state = ModState::Active;
  std::optional<io::Message> info_fault;  // why its modinfo.json could not be read

  bool changes_maps = false;  // These two are filled in by judge_mods.
  std::vector<io::Message> warnings;

  bool is_active() const { return state == ModState::Active; }

  /// Whether a player's word is its id, its name or its folder's.
  bool goes_by(std::string_view word) const {
    const std::string typed = io::with_plain_punctuation(std::string(word));
    const auto is_it = [&](const std::string& own) {
      return io::equal_ignoring_case(typed, io::with_plain_punctuation(own));
    };
    return is_it(info.id) || is_it(info.name) || is_it(folder);
  }

  /// How a message names it.
  std::string title() const { return folder == info.id ? folder : folder + " (" + info.id + ")"; }
};

struct ModList {
  std::vector<Mod> mods;              // the active ones in load order, then the others
  std::vector<io::Message> refusals;  // of what may be a mod but could not be read
};

}  // namespace annoseed::extract
