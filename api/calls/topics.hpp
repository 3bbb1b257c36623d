// What the files of calls share. Each lists its own calls, and calls.cpp gathers them.
#pragma once

#include "api/calls/calls.hpp"
#include "api/home/favourites.hpp"
#include "api/saves/save.hpp"
#include "finder/query/scoring.hpp"
#include "render/paint/image_file.hpp"

namespace annoseed::api {

Calls search_calls();
Calls file_calls();
Calls seed_calls();
Calls favourite_calls();
Calls save_calls();
Calls game_calls();
Calls install_calls();
Calls plan_calls();

/// Beyond `find`'s fields the request may have "list", the name that an imported seed list was given.
Values requested_query(Call& call);

/// An imported seed list is kept here, under the name that its export has.
io::Path seed_list_file(const Home& home, const std::string& name);

/// Gives the record of the latest scan that an earlier run left unfinished for the data in use, or null.
Json scan_of_earlier_run(Call& call);

/// Says whether a seed has the same islands, places and fertilities in both packs.
bool has_same_map(const Favourite& seed, const SharedPack& one, const SharedPack& other);

/// `id` is from the list of saves or from an upload.
SaveAnswer described_save(const std::string& id, Call& call);

/// Lays a savegame's worlds over the answer of "maps" for its seed. A world that it has not reached stays as predicted.
void show_real_maps(Json& maps, const std::string& id, const finder::Scoring& scoring, Call& call);

Download png_download(const render::Image& image);
Download text_download(std::string text);

/// Runs `read`, whose files the player chose, so that a fault in them is the request's.
auto reading_players_files(const auto& read) try { return read(); } catch (const io::FileError& error) {
  throw io::RequestError(error.message());
}

}  // namespace annoseed::api
