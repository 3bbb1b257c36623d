#include "api/home/favourites.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/request/settings.hpp"
#include "api/seeds/show.hpp"
#include "api/views/chart_json.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

constexpr const char* favourites_file = "favourites.json";
constexpr int favourites_format = 2;
constexpr std::ptrdiff_t most_favourites = 500;
constexpr std::ptrdiff_t most_removed = 50;
constexpr std::size_t most_note_bytes = 4000;

/// Format 1 is the bare list. A later format is sound too, so that it is not set aside.
bool is_favourites_file(const Json& file) {
  return file.is_array() || (file.contains("format") && file["format"].is_number() &&
                             (file["format"] > favourites_format || file.value("favourites", Json()).is_array()));
}

const Json& entries_in(const Json& file) {
  if (!is_favourites_file(file)) throw io::RequestError("favourites.not_a_list"_msg());
  if (file.is_object() && file["format"] > favourites_format) throw io::FileError("favourites.newer"_msg());
  return file.is_array() ? file : file["favourites"];
}

/// The caller holds the home's lock.
Favourites read_favourites(Home& home) {
  const Json file = home.read(favourites_file, is_favourites_file);
  Favourites sound;
  if (file.is_null()) return sound;
  for (const Json& entry : entries_in(file)) {
    try {
      sound.push_back(favourite_from_json(entry));
    } catch (const io::RequestError&) {
      continue;
    }
  }
  if (sound.size() < entries_in(file).size()) {
    home.copy_aside(favourites_file);
    home.write(favourites_file, to_json(sound));
  }
  return sound;
}

bool is_same_favourite(const Favourite& a, const Favourite& b) { return a.seed == b.seed && a.settings == b.settings; }

}  // namespace

Favourite favourite_from_json(const Json& json) try {
  static const Fields fields = show_fields();
  Json body = json.at("settings");
  body["seed"] = json.at("seed");
  const Values values = values_from_json("show", fields, body);
  Favourite favourite{static_cast<data::Seed>(values.number("SEED").value()), read_settings(values)};
  favourite.note = json.value("note", "");
  if (!json.value("data", Json()).is_null()) favourite.origin = origin_from_json(json["data"]);
  favourite.seen = json.value("seen", favourite.seen);
  favourite.is_removed = json.value("removed", false);
  return favourite;
} catch (const Json::exception& error) {
  throw io::RequestError("app.wrong_json"_msg(error.what()));
}

Json to_json(const Favourite& favourite) {
  Json json{{"seed", favourite.seed},
            {"settings", settings_json(favourite.settings)},
            {"note", favourite.note},
            {"data", favourite.origin ? to_json(*favourite.origin) : Json()},
            {"seen", favourite.seen}};
  if (favourite.is_removed) json["removed"] = true;
  return json;
}

Favourites favourites_from_json(const Json& file) {
  Favourites favourites;
  for (const Json& entry : entries_in(file)) favourites.push_back(favourite_from_json(entry));
  return favourites;
}

Json to_json(const Favourites& favourites) {
  Json file{{"format", favourites_format}, {"favourites", Json::array()}};
  for (const Favourite& favourite : favourites) file["favourites"].push_back(to_json(favourite));
  return file;
}

Favourites stored_favourites(Home& home) {
  const io::FileLock lock = home.lock();
  return read_favourites(home);
}

std::string favourites_stamp(Home& home) {
  const io::FileLock lock = home.lock();
  const Json file = home.read(favourites_file, is_favourites_file);
  return file.is_null() ? "" : digest_of(json_text(entries_in(file), -1));
}

void change_favourites(Home& home, const std::function<void(Favourites&)>& change) {
  const io::FileLock lock = home.lock();
  const Favourites before = read_favourites(home);
  Favourites all = before;
  change(all);
  const auto count_kept = [](const Favourites& list) {
    return std::ranges::count(list, false, &Favourite::is_removed);
  };
  if (count_kept(all) > std::max(most_favourites, count_kept(before))) {
    throw io::RequestError("app.too_many_favourites"_msg(most_favourites));
  }
  // Of too many removed ones the oldest go, but never the one that was removed just now.
  std::ptrdiff_t removed = 0;
  std::erase_if(all, [&](const Favourite& each) {
    if (!each.is_removed || ++removed <= most_removed) return false;
    const auto was = std::ranges::find_if(before, std::bind_front(is_same_favourite, each));
    return was == before.end() || was->is_removed;
  });
  home.write(favourites_file, to_json(all));
}

Favourite& entry_for(Favourites& favourites, const Favourite& like) {
  const auto same = std::ranges::find_if(favourites, std::bind_front(is_same_favourite, like));
  if (same != favourites.end()) return *same;
  favourites.insert(favourites.begin(), like)->is_removed = true;
  return favourites.front();
}

void write_note(Favourite& favourite, const std::string& typed, const std::vector<std::string>& seen_notes) {
  std::string& note = favourite.note;
  if (typed.size() > std::max(most_note_bytes, note.size())) {
    throw io::RequestError("app.note_too_long"_msg(most_note_bytes).about("note"));
  }
  if (std::ranges::count(seen_notes, note) != 0 || typed.find(note) != std::string::npos) {
    note = typed;
  } else if (note.find(typed) == std::string::npos) {
    note += '\n' + typed;
  }
}

}  // namespace annoseed::api
