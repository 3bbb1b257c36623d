// The verb `extract`.
#pragma once

#include "api/mods.hpp"
#include "api/pack_diff.hpp"

namespace annoseed::api {

struct ExtractRequest {
  GamePlaces places;
  io::Path output;
  bool with_mods = false;
};

struct ExtractAnswer {
  io::Path game_folder;
  std::string stamp;  // game_stamp from before the reading, so that what arrives meanwhile is noticed
  SharedPack pack;
  PackDiffAnswer against_builtin;
  extract::ModList mods;  // all that were found, also where they were not applied
  bool left_out_map_mods = false;
};

Fields extract_fields();
ExtractRequest read_extract_request(const Values& values);
/// Writes the pack. Nothing where it was stopped. Where the game cannot be read, writes a report beside the pack's
/// place, and a note names it.
std::optional<ExtractAnswer> extract(const ExtractRequest& request, const Context& context = {});

}  // namespace annoseed::api
