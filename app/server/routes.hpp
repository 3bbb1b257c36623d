// What a route is given and what it answers. Each file of routes lists its own; site.cpp gathers them.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "api/home/game_data.hpp"
#include "app/server/http.hpp"
#include "app/server/jobs.hpp"

namespace annoseed::app {

using api::DataChoice, api::DataSource, api::GameData, api::Home, api::Json, api::random_id;

/// All that a running app has.
struct App {
  App(io::Path home_folder, io::Path cache, const api::SharedPack& given_pack)
      : home(std::move(home_folder)), cache_folder(std::move(cache)), data(home, given_pack) {}

  Home home;
  const io::Path cache_folder;
  DataChoice data;
  std::string token;
  std::atomic<bool> quits = false;
  Jobs jobs;  // Last, because their work uses the rest.
};

/// One request that has passed the guards.
struct Call {
  App& app;
  const std::string& body;
  std::map<std::string, std::string> parameters;  // decoded; "id" is the end of a path like /api/jobs/{id}
  io::Voice voice;
  std::shared_ptr<const GameData> game_data;
  std::vector<io::Message> notes;  // the remarks that were made in `context()`

  /// The body, which must be an object.
  Json json() const;

  /// Empty where there is none.
  std::string parameter(const std::string& name) const;

  std::shared_ptr<const GameData> data() const { return game_data; }
  api::Context context();
  Json notes_json() const;
};

constexpr std::size_t most_json_bytes = 1 << 20;

/// An io::Error from `answer` becomes status 400.
struct Route {
  std::string method;
  std::string path;
  std::function<Reply(Call&)> answer;
  std::size_t most_bytes = most_json_bytes;
};

Reply json_reply(const Json& json, int status = 200);
Reply file_reply(const std::string& media_type, std::string body);
Reply error_reply(int status, const io::Message& message, const io::Voice& voice);

/// Takes a member out of a request's body. Null where there is none.
Json take(Json& body, const std::string& name);

std::vector<Route> find_routes();
std::vector<Route> map_routes();
std::vector<Route> file_routes();
std::vector<Route> favourite_routes();
std::vector<Route> save_routes();
std::vector<Route> game_routes();
std::vector<Route> mods_routes();

}  // namespace annoseed::app
