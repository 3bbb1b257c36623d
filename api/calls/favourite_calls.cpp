// A call changes only what it names, so a tab that has not seen another tab's change does not undo it.
#include <ranges>

#include "api/calls/topics.hpp"

namespace annoseed::api {
namespace {

Reply list_favourites(Call& call) { return to_json(stored_favourites(call.session.home))["favourites"]; }

/// Changes the request's favourite, and answers with all.
Reply change_one(Call& call, const std::function<void(Favourite&)>& change) {
  const Favourite like =
      favourite_from_json({{"seed", call.take<Json>("seed")}, {"settings", call.take<Json>("settings")}});
  change_favourites(call.session.home, [&](Favourites& all) { change(entry_for(all, like)); });
  return list_favourites(call);
}

void apply_members(Call& call, Favourite& favourite) {
  favourite.is_removed = false;
  favourite.seen = call.take("seen", favourite.seen);
  write_note(favourite, call.take("note", favourite.note), call.take<std::vector<std::string>>("seen_notes"));
  if (const SharedData data = call.session.data.with_id(call.take<std::string>("data"))) {
    call.session.data.keep(*data);
    favourite.origin = data->origin;
  }
}

/// A favourite that was removed comes back with its note and in its place. One that is there stays as it is.
Reply keep_favourite(Call& call) {
  return change_one(call, [&](Favourite& favourite) {
    if (!favourite.is_removed) return;
    if (favourite.origin) call.request.erase("data");
    apply_members(call, favourite);
  });
}

Reply change_favourite(Call& call) {
  return change_one(call, [&](Favourite& favourite) { apply_members(call, favourite); });
}

Reply drop_favourite(Call& call) {
  return change_one(call, [](Favourite& favourite) { favourite.is_removed = true; });
}

Reply export_favourites(Call& call) {
  Favourites favourites = stored_favourites(call.session.home);
  std::erase_if(favourites, std::mem_fn(&Favourite::is_removed));
  return Download{"application/json", json_text(to_json(favourites)) + '\n'};
}

Reply import_favourites(Call& call) {
  Favourites imported;
  try {
    imported = favourites_from_json(parse_json(io::decode_text(call.file), 200'000));
  } catch (const io::Error& error) {
    throw io::RequestError(io::at(call.take<std::string>("name"), error.message()));
  }
  change_favourites(call.session.home, [&](Favourites& all) {
    for (const Favourite& given : imported | std::views::reverse) {
      if (given.is_removed) continue;
      Favourite& own = entry_for(all, given);
      own.is_removed = false;
      write_note(own, given.note, {});
      if (own.seen.empty()) own.seen = given.seen;
      if (!own.origin) own.origin = given.origin;
      if (own.origin && own.origin->id == call.data->origin.id) call.session.data.keep(*call.data);
    }
  });
  return list_favourites(call);
}

}  // namespace

Calls favourite_calls() {
  return {{"favourites", {list_favourites, Manner::Reads}},
          {"favourites/keep", {keep_favourite}},
          {"favourites/change", {change_favourite}},
          {"favourites/drop", {drop_favourite}},
          {"export/favourites", {export_favourites}},
          {"import/favourites", {import_favourites, Manner::Acts, 8 << 20}}};
}

}  // namespace annoseed::api
