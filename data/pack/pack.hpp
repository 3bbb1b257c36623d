// The pack file. docs/contributing/pack-format.md describes its bytes.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/game.hpp"
#include "data/plan.hpp"
#include "data/terrain.hpp"
#include "io/file.hpp"

namespace annoseed::data {

constexpr std::uint32_t pack_format_version = 2;

/// Results of encode_terrain, by stem_of(path).
using EncodedTerrains = std::map<std::string, io::Bytes>;
/// Results of encode_plan, likewise.
using EncodedPlans = std::map<std::string, io::Bytes>;

/// Validates `game`. The same data gives the same bytes. `mod_record` is empty for the unmodded game.
io::Bytes write_pack(const Game& game, const EncodedTerrains& terrains, io::ByteView mod_record = {},
                     const EncodedPlans& plans = {});

/// Looks at the magic only.
bool is_pack(io::ByteView bytes);

/// Opening checks every checksum but unpacks no terrain or plan. Every failure is a FileError that names the pack.
/// Safe to share between threads.
class Pack {
 public:
  /// What a file of an earlier format lacks is taken from the built-in data, where that is provably the same game.
  explicit Pack(const io::Path& path);

  /// `bytes` must outlive the pack.
  Pack(io::ByteView bytes, std::string name);

  const std::string& name() const { return name_; }
  const Game& game() const { return game_; }
  std::uint32_t format() const { return format_; }
  io::ByteView bytes() const { return bytes_; }
  std::size_t size_in_bytes() const { return bytes_.size(); }
  const std::map<std::string, io::ByteView>& sections() const { return sections_; }

  /// As it was given to write_pack. data/mod_record.hpp reads it.
  io::ByteView mod_record() const;

  /// The stems of the islands that have terrain, sorted.
  std::vector<std::string> terrain_stems() const;

  /// Unpacks on every call.
  std::optional<Terrain> terrain(const std::string& stem) const;

  /// The same for the plans that it has itself. See also best_plan.
  std::vector<std::string> plan_stems() const;
  std::optional<Plan> plan(const std::string& stem) const;

 private:
  void read(io::ByteView bytes);
  std::vector<std::string> stems_after(std::string_view prefix) const;

  std::optional<io::LoadedFile> file_;
  std::string name_;
  std::uint32_t format_ = 0;
  io::ByteView bytes_;
  std::map<std::string, io::ByteView> sections_;
  Game game_;
};

/// Compiled from data/tables and embedded. It has outlines and plans but no terrain.
const Pack& builtin_pack();

/// The pack's own plan, or else the built-in one of the same island, or else what the pack's terrain tells.
std::optional<Plan> best_plan(const Pack& pack, const std::string& stem);

}  // namespace annoseed::data
