// The game's data that the app uses: the built-in pack, or the one that it made of the player's install.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>

#include "api/context.hpp"
#include "api/home/home.hpp"
#include "render/island/island_art.hpp"

namespace annoseed::api {

enum class DataSource : std::uint8_t { Builtin, Extracted, Given };
constexpr auto words(DataSource) { return std::array{"builtin", "extracted", "given"}; }

/// How a pack came from an install.
struct Extracted {
  std::string folder;
  std::string stamp;             // api::game_stamp at the time
  Json choice = Json::object();  // the request's further fields
};

/// A request keeps the one that it began with.
class GameData {
 public:
  GameData(SharedPack shared_pack, DataSource from, Extracted how = {});

  /// A PNG. It is painted once, as long as all of them fit a limit.
  std::shared_ptr<const std::string> picture(const std::string& stem, float pixels_per_tile) const;

  const SharedPack pack;
  const render::ArtLibrary library;
  const DataSource source;
  const Extracted extracted;
  const std::string id = random_id(8);  // in the pictures' addresses, so that a browser may keep them

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::pair<std::string, float>, std::shared_ptr<const std::string>> pictures_;
  mutable std::size_t picture_bytes_ = 0;
};

/// Which data is in use, also after a restart.
class DataChoice {
 public:
  /// `given` overrides the stored choice for this run.
  DataChoice(Home& home, const SharedPack& given);

  std::shared_ptr<const GameData> current() const;

  /// Reads the stored choice again, which another app may have changed. Where its files cannot be opened, they and
  /// the data in use stay as they are, and the result says why.
  std::optional<io::Message> refresh();

  /// A new name each time, because Windows cannot replace a pack that is open.
  io::Path new_pack_file() const;

  /// `pack` lies in a new_pack_file.
  void use_extracted(SharedPack pack, Extracted how);
  void use_builtin();

 private:
  void use(std::shared_ptr<const GameData> data);

  Home& home_;
  mutable std::mutex mutex_;
  std::shared_ptr<const GameData> current_;
};

}  // namespace annoseed::api
