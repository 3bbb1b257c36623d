// The seeds that a player keeps, each with its settings and a note. Every function reads the file anew, and throws a
// FileError without changing anything where it cannot be opened.
#pragma once

#include "api/home/home.hpp"

namespace annoseed::api {

/// The latest first. What can be read of a damaged file is kept, and the file is set aside.
Json favourites(Home& home);

/// Why the favourites cannot be read just now, if so.
std::optional<io::Message> favourites_fault(Home& home);

/// Both give the favourites after the change.
Json keep_favourite(Home& home, const Json& given);
Json drop_favourite(Home& home, const Json& given);

}  // namespace annoseed::api
