#include "api/home/favourites.hpp"

#include <algorithm>

#include "api/request/settings.hpp"
#include "api/seeds/show.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

constexpr const char* favourites_file = "favourites.json";

// These stop adding, and never reading.
constexpr std::size_t most_favourites = 500;
constexpr std::size_t most_note_bytes = 4000;

/// Checked, and with every setting spelt out. Throws for anything else.
Json read_favourite(const Json& given) {
  static const Fields fields = show_fields();
  Json body = given.at("settings");
  body["seed"] = given.at("seed");
  const Values values = values_from_json("show", fields, body);
  Json settings;
  for (const io::Field& field : settings_as_fields(read_settings(values))) settings[field.name] = field.value;
  return {{"seed", values.number("SEED").value()}, {"settings", settings}, {"note", given.value("note", "")}};
}

/// The caller holds the home's lock.
Json stored_favourites(Home& home) {
  const Json stored = home.read(favourites_file, &Json::is_array);
  Json sound = Json::array();
  for (const Json& entry : stored) {
    try {
      sound.push_back(read_favourite(entry));
    } catch (const io::RequestError&) {
      continue;
    } catch (const Json::exception&) {
      continue;
    }
  }
  if (sound.size() < stored.size()) {
    home.copy_aside(favourites_file);
    home.write(favourites_file, sound);
  }
  return sound;
}

Json change_favourite(Home& home, const Json& given, bool keeps) {
  const Json favourite = read_favourite(given);
  const io::FileLock lock = home.lock();
  Json all = stored_favourites(home);
  const auto same = std::find_if(all.begin(), all.end(), [&](const Json& other) {
    return other["seed"] == favourite["seed"] && other["settings"] == favourite["settings"];
  });
  if (same != all.end() && keeps) {
    *same = favourite;
  } else if (same != all.end()) {
    all.erase(same);
  } else if (keeps) {
    if (all.size() >= most_favourites) throw io::RequestError("app.too_many_favourites"_msg(most_favourites));
    all.insert(all.begin(), favourite);
  }
  home.write(favourites_file, all);
  return all;
}

}  // namespace

Json favourites(Home& home) {
  const io::FileLock lock = home.lock();
  return stored_favourites(home);
}

std::optional<io::Message> favourites_fault(Home& home) try {
  favourites(home);
  return std::nullopt;
} catch (const io::FileError& error) {
  return "app.favourites_unread"_msg(error.message());
}

Json keep_favourite(Home& home, const Json& given) {
  if (given.value("note", "").size() > most_note_bytes) {
    throw io::RequestError("app.note_too_long"_msg(most_note_bytes).about("note"));
  }
  return change_favourite(home, given, true);
}

Json drop_favourite(Home& home, const Json& given) { return change_favourite(home, given, false); }

}  // namespace annoseed::api
