// The verb `save`, for one savegame.
#pragma once

#include "api/context.hpp"
#include "api/json/json.hpp"
#include "api/saves/check.hpp"
#include "finder/query/scoring.hpp"
#include "render/map/world_map.hpp"

namespace annoseed::api {

struct SaveRequest {
  SharedPack pack;
  std::string pack_name;           // as given, for the commands of the answer; may be empty
  std::optional<io::Path> file;    // a savegame or a report; nothing to list the saves
  std::optional<io::Path> folder;  // to list, in place of the game's own
  std::optional<io::Path> picture;
  std::optional<data::Guid> pictured_session;
  render::MapStyle style;
  std::optional<io::Path> report;
  finder::Scoring scoring;
};

struct WorldAnswer {
  extract::SavedWorld saved;
  std::string word;  // unique in its savegame
  io::Message title;
  std::optional<WorldCheck> check;  // nothing for a world that we do not predict
};

/// Of the real islands; a world that the player has not reached counts as predicted.
struct SaveWorth {
  data::Score score;
  double percentile = 0;
};

struct SaveAnswer {
  SharedPack pack;
  extract::Savegame save;
  std::vector<WorldAnswer> worlds;
  std::optional<SaveWorth> worth;  // nothing where the pack has no map for the settings
  Values show;                     // the requests for the same seed and settings
  Values find;
  std::string
      extra_draws;  // "old=1": the value of that field which gives this game's fertilities; empty for its default
};

Fields save_fields();
SaveRequest read_save_request(const Values& values, const Context& context = {});

/// A savegame or a report of one.
extract::Savegame read_save_or_report(const io::Path& path);
extract::Savegame read_save_or_report(io::ByteView bytes);

/// Writes the picture and the report, if there are any to write.
SaveAnswer describe_save(extract::Savegame save, const SaveRequest& request, const Context& context = {});

/// How a world compares with our prediction, or why there is none.
std::vector<io::Message> verdict(const SaveAnswer& answer, const WorldAnswer& world);

/// Says whether the game may show a mistake of ours, or has an Arctic, of which we have seen none.
bool is_worth_reporting(const SaveAnswer& answer);

/// Refuses a path to write to that lies among the game's saves.
void require_away_from_saves(const io::Path& path, std::string_view field);

Json to_json(const SaveAnswer& answer, const io::Voice& voice);

}  // namespace annoseed::api
