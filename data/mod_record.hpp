// What a pack remembers of the mods that it was made with.
#pragma once

#include <string>
#include <vector>

#include "io/bytes.hpp"
#include "io/message.hpp"

namespace annoseed::data {

struct RecordedMod {
  std::string id;
  std::string name;    // as its author calls it in English, or else its folder's
  std::string folder;  // the last part of its path
  std::string version;
  bool changes_maps = false;

  bool operator==(const RecordedMod&) const = default;
};

struct ModRecord {
  std::vector<RecordedMod> mods;      // those applied, in load order
  std::vector<io::Message> warnings;  // why the game's maps may differ from the pack's

  bool empty() const { return mods.empty() && warnings.empty(); }

  /// The mods that change maps, each by its name and id.
  std::vector<std::string> map_mods() const;

  bool operator==(const ModRecord&) const = default;
};

/// One line that tells which mods a result holds for. The record must have mods.
io::Message describe(const ModRecord& record);

/// Warnings where a savegame lists other mods than the pack has. A save may name a mod by id, name or folder, and then
/// it is matched, or by a number, which matches none.
std::vector<io::Message> compare_mods(const ModRecord& record, const std::vector<std::string>& names_in_save);

/// Warnings are kept as values, so they come out in the reader's language; in English where it lacks their pattern.
io::Bytes encode_mod_record(const ModRecord& record);
ModRecord decode_mod_record(io::ByteView bytes);

}  // namespace annoseed::data
