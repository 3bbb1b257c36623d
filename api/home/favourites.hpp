// The seeds that a player keeps. Every function reads the file anew, and throws a FileError without changing anything
// where it cannot be opened.
#pragma once

#include <functional>

#include "api/home/home.hpp"
#include "api/origin.hpp"
#include "data/settings.hpp"

namespace annoseed::api {

/// Its seed and settings tell it from the others.
struct Favourite {
  data::Seed seed = 0;
  data::Settings settings;
  std::string note;
  std::optional<Origin> origin;   // It was kept for this data. Format 1 did not record it.
  std::vector<std::string> seen;  // These values of `show --grows` say what the player's game really has.
  bool is_removed = false;        // The latest few stay in the file, so that a removal can be undone.
};

using Favourites = std::vector<Favourite>;

/// Only `seed` and `settings` are needed. Throws a RequestError.
Favourite favourite_from_json(const Json& json);
Json to_json(const Favourite& favourite);

/// Both of these go by the stored format, which an export has too.
Favourites favourites_from_json(const Json& file);
Json to_json(const Favourites& favourites);

/// Gives the latest first. What can be read of a damaged file is kept, and the file is set aside.
Favourites stored_favourites(Home& home);

/// Changes with the file, and is quicker than checking each favourite.
std::string favourites_stamp(Home& home);

/// No other tab or app changes the favourites meanwhile. Limits stop what is added, and never what is there.
void change_favourites(Home& home, const std::function<void(Favourites&)>& change);

/// Gives the one with the same seed and settings. Where there is none, it adds `like` as a removed one.
Favourite& entry_for(Favourites& favourites, const Favourite& like);

/// `typed` replaces the note if its writer had seen that note. Otherwise both texts stay.
void write_note(Favourite& favourite, const std::string& typed, const std::vector<std::string>& seen_notes);

}  // namespace annoseed::api
