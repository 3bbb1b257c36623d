// The game's data that the app uses: the built-in pack, or the one that it made of the player's install.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>
#include <set>

#include "api/context.hpp"
#include "api/home/home.hpp"
#include "api/origin.hpp"
#include "render/island/island_art.hpp"

namespace annoseed::api {

/// How a pack came from an install.
struct Extracted {
  std::string folder;
  std::string stamp;             // game_stamp at the time
  Json choice = Json::object();  // the request's further fields
  std::string file;  // Where the player has brought the pack as a file, this is its name, and the rest is empty.
};

/// A call keeps the one that it began with.
class GameData {
 public:
  GameData(SharedPack shared_pack, DataSource from, Extracted how = {});

  /// A PNG. It is painted once, as long as all of them fit a limit.
  std::shared_ptr<const std::string> picture(const std::string& stem, float pixels_per_tile) const;

  /// A command names the pack so.
  const std::string& file_name() const { return extracted.file.empty() ? pack->name() : extracted.file; }

  /// Gives the install's game_stamp as of the latest look. A look lists every mod's files.
  std::string install_stamp(bool looks) const;

  const SharedPack pack;
  const render::ArtLibrary library;
  const Origin origin;
  const Extracted extracted;
  const std::string key = origin.id + '.' + random_id(8);  // Unlike the id, it also changes with the pictures.

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::pair<std::string, float>, std::shared_ptr<const std::string>> pictures_;
  mutable std::size_t picture_bytes_ = 0;
  mutable std::string install_stamp_ = extracted.stamp;
};

using SharedData = std::shared_ptr<const GameData>;

/// Which data is in use, also after a restart, and which other data is at hand.
class DataChoice {
 public:
  /// `given` overrides the stored choice for this run.
  DataChoice(Home& home, const SharedPack& given);

  SharedData current() const;

  /// Reads the stored choice again, which another app may have changed. Where its files cannot be opened, they and
  /// the data in use stay as they are, and the result says why.
  std::optional<io::Message> refresh();

  io::Path new_pack_file() const;

  /// `pack` lies in a new_pack_file.
  void use_extracted(SharedPack pack, Extracted how);
  void use_builtin();

  /// Gives the data in use, the built-in data or a kept pack, or else null.
  SharedData with_id(const std::string& id);

  /// Stores a copy, so that with_id finds it after the game has changed.
  void keep(const GameData& data) const;
  void keep_only(const std::set<std::string>& ids) const;

 private:
  io::Path kept_file(const std::string& id, DataSource source) const;
  void use(SharedData data, const Json& record);

  Home& home_;
  const SharedData builtin_;
  mutable std::mutex mutex_;
  SharedData current_;
  std::map<std::string, SharedData> opened_;  // These are kept packs, by id.
};

}  // namespace annoseed::api
