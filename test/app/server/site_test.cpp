// The server as a script meets it, on a real port.
#include <boost/filesystem/operations.hpp>
#include <future>
#include <thread>

#include "app/server/serve.hpp"
#include "app/server/site.hpp"
#include "test/support/save_fixtures.hpp"
#include "test/support/support.hpp"

// It comes last, because it brings in many macros.
#include <httplib.h>

namespace annoseed::test {

using api::Json;
using Headers = std::map<std::string, std::string>;

class RunningApp {
 public:
  explicit RunningApp(const io::Path& folder, int asked_port = 0) {
    api::Values values("app", app::app_fields());
    values.set("no-browser", "");
    values.set("port", std::to_string(asked_port));
    values.set("cache", folder.string());
    thread_ = std::thread([this, values] {
      app::serve(values, {.stop = &stop_}, [this](const std::string& line) { announced_.set_value(line); });
    });
    address = announced_.get_future().get();
    const std::vector<std::string_view> parts = io::split(address, ":/=");
    port = io::parse_number<std::uint16_t>(parts.at(4)).value();
    token = parts.back();
  }
  RunningApp(const RunningApp&) = delete;
  RunningApp& operator=(const RunningApp&) = delete;
  ~RunningApp() {
    stop_ = true;
    thread_.join();
  }

  httplib::Response send(const std::string& method, const std::string& path, const Headers& headers = {},
                         const std::string& body = "") const {
    httplib::Client client("127.0.0.1", port);
    client.set_read_timeout(120);
    return client.send({.method = method, .path = path, .headers = {headers.begin(), headers.end()}, .body = body})
        .value();
  }

  httplib::Response ask(const std::string& method, const std::string& path, const std::string& body = "",
                        Headers headers = {}) const {
    headers.emplace("authorization", "Bearer " + token);
    return send(method, path, headers, body);
  }

  Json json(const std::string& method, const std::string& path, const std::string& body = "") const {
    return Json::parse(ask(method, path, body).body);
  }

  std::string start_job(const std::string& body) const {
    return "/api/jobs/" + json("POST", "/api/find", body).at("job").get<std::string>();
  }

  std::string address;
  std::string token;
  std::uint16_t port = 0;

 private:
  std::atomic<bool> stop_ = false;
  std::promise<std::string> announced_;
  std::thread thread_;
};

struct Served {
  TempFolder folder;
  RunningApp server{folder.path()};
};

BOOST_AUTO_TEST_SUITE(app_server_site)

BOOST_FIXTURE_TEST_CASE(a_job_gives_what_find_prints, Served) {
  const std::string body = R"({"map": "all", "want": ["L4"], "top": 20})";
  BOOST_TEST(server.ask("POST", "/api/find", body).status == 202);
  const std::string job = server.start_job(body);
  Json status;
  while ((status = server.json("GET", job + "?wait=1000"))["state"] == "running") continue;
  const Json printed = Json::parse(run({"find", "--map=all", "--want=L4", "--top=20", "--format=json"}).out);
  BOOST_TEST(status["state"] == "done");
  BOOST_TEST(status["done"] == status["total"]);
  BOOST_TEST(status["result"]["results"].size() == 20U);
  BOOST_TEST(status["result"]["results"].dump() == printed["results"].dump());
}

BOOST_FIXTURE_TEST_CASE(an_uploaded_savegame_opens_and_a_cut_one_is_refused, Served) {
  const std::string file(io::as_text(SaveDocuments(small_savegame()).write()));
  const Json uploaded = server.json("POST", "/api/saves/upload?name=mine.a7s", file);
  const httplib::Response opened = server.ask("POST", "/api/saves/open", Json{{"id", uploaded.at("id")}}.dump());
  BOOST_TEST(opened.status == 200);
  BOOST_TEST(contains(opened.body, io::concat("\"seed\":", small_savegame().seed)));
  const httplib::Response cut = server.ask("POST", "/api/saves/upload?name=cut.a7s", file.substr(0, file.size() / 2));
  BOOST_TEST(cut.status / 100 == 4);
  BOOST_TEST(contains(cut.body, "cut.a7s"));
}

BOOST_FIXTURE_TEST_CASE(show_gives_what_show_prints, Served) {
  const Json printed = Json::parse(run({"show", "8463", "--map=arc", "--format=json"}).out);
  const Json served = server.json("POST", "/api/show", R"({"seed": 8463, "map": "arc"})");
  for (const char* key : {"seed", "settings", "score", "percentile", "worlds"}) {
    BOOST_TEST(served.at(key).dump() == printed.at(key).dump());
  }
}

BOOST_FIXTURE_TEST_CASE(a_wrong_request_names_its_field_in_the_asked_language, Served) {
  const httplib::Response reply =
      server.ask("POST", "/api/find", R"({"map": "moon"})", {{"accept-language", "de-DE,de"}});
  BOOST_TEST(reply.status == 400);
  BOOST_TEST(Json::parse(reply.body)["error"]["field"] == "map");
  BOOST_TEST(contains(reply.body, "Art der Karte"));
  for (const std::string& body : {std::string("{"), std::string("[]"), std::string(100'000, '[')}) {
    BOOST_TEST(server.ask("POST", "/api/find", body).status == 400);
  }
  BOOST_TEST(server.ask("GET", "/api/jobs/none").status == 404);
  BOOST_TEST(server.ask("GET", "/api/quit").status == 405);
  BOOST_TEST(server.ask("POST", "/api/nothing", "{}").status == 404);
}

BOOST_FIXTURE_TEST_CASE(no_request_names_a_file, Served) {
  const std::string file = folder / "chosen.png";
  for (const std::string field : {"save", "html", "plot", "seeds", "config", "cache", "pack"}) {
    BOOST_TEST(server.json("POST", "/api/find", Json{{field, file}}.dump())["error"]["field"] == field);
  }
  for (const char* path : {"/api/show", "/api/export/png"}) {
    BOOST_TEST(server.ask("POST", path, Json{{"seed", 1}, {"output", file}}.dump()).status == 400);
  }
  BOOST_TEST(server.ask("POST", "/api/game/extract", Json{{"output", file}}.dump()).status == 400);
  folder.write("outside.txt", "8463\n");
  BOOST_TEST(server.json("POST", "/api/find", R"({"list": "../../outside"})")["error"]["field"] == "list");
  BOOST_TEST(!boost::filesystem::exists(file));
}

BOOST_FIXTURE_TEST_CASE(the_api_needs_the_token_its_own_host_and_its_own_origin, Served) {
  const auto status = [&](const Headers& headers) { return server.ask("GET", "/api/state", "", headers).status; };
  BOOST_TEST(server.send("GET", "/api/state").status == 401);
  BOOST_TEST(status({{"authorization", "Bearer " + std::string(server.token.size(), '0')}}) == 401);
  BOOST_TEST(status({{"host", io::concat("annoseed.invalid:", server.port)}}) == 403);
  BOOST_TEST(status({{"origin", "http://127.0.0.1:1"}}) == 403);
  BOOST_TEST(status({{"origin", "null"}}) == 403);
  BOOST_TEST(status({{"sec-fetch-site", "same-site"}}) == 403);
  BOOST_TEST(status({{"origin", io::concat("http://127.0.0.1:", server.port)}}) == 200);

  BOOST_TEST(!server.send("GET", "/?token=wrong").has_header("set-cookie"));
  const httplib::Response page = server.send("GET", "/?token=" + server.token);
  const std::string cookie = page.get_header_value("set-cookie");
  BOOST_TEST(contains(cookie, "HttpOnly; SameSite=Strict"));
  BOOST_TEST(contains(page.get_header_value("content-security-policy"), "default-src 'none'; script-src 'self';"));
  const httplib::Response reply = server.send("GET", "/api/state", {{"cookie", "other=1; " + cookie}});
  BOOST_TEST(reply.status == 200);
  BOOST_TEST(!reply.has_header("access-control-allow-origin"));
}

BOOST_FIXTURE_TEST_CASE(a_fault_of_our_own_is_not_the_requests, Served) {
  folder.write("app/lists", "a file in the place of the folder");
  BOOST_TEST(server.ask("POST", "/api/import/list?name=mine.txt", "8463").status == 500);
  BOOST_TEST(server.ask("POST", "/api/import/list?name=mine.txt", "no seed").status == 400);
  BOOST_TEST(server.ask("POST", "/api/saves/open", R"({"id": []})").status == 400);
}

BOOST_FIXTURE_TEST_CASE(a_body_is_json_whatever_type_curl_gives_it, Served) {
  const std::string body = R"({"seed": 8463})" + std::string(10'000, ' ');
  BOOST_TEST(server.ask("POST", "/api/show", body, {{"content-type", "application/x-www-form-urlencoded"}}).status ==
             200);
}

BOOST_FIXTURE_TEST_CASE(bodies_and_running_jobs_have_limits, Served) {
  BOOST_TEST(server.ask("POST", "/api/find", std::string(app::most_json_bytes + 1, ' ')).status == 413);
  BOOST_TEST(server.ask("GET", "/" + std::string(8000, 'a')).status == 414);
  const auto scan = [](std::size_t from) {
    return Json{{"avoid", "none"}, {"npcs", 1}, {"kernel", "plain"}, {"threads", 1}, {"from", from}}.dump();
  };
  const std::string first = server.start_job(scan(0));
  BOOST_TEST(server.start_job(scan(0)) == first);
  for (std::size_t i = 1; i < api::Jobs::most_running; ++i) server.start_job(scan(i));
  BOOST_TEST(server.ask("POST", "/api/find", scan(100)).status == 429);
  Json status = server.json("DELETE", first);
  while (status["state"] == "running") status = server.json("DELETE", first);
  BOOST_TEST(status["state"] == "stopped");
  BOOST_TEST(server.ask("POST", "/api/find", scan(100)).status == 202);
}

BOOST_FIXTURE_TEST_CASE(a_second_start_opens_the_first_and_a_taken_port_is_passed, Served) {
  const Outcome second = run({"app", "--no-browser", "--port", std::to_string(server.port), "--cache", folder / ""});
  BOOST_TEST(second.status == 0);
  BOOST_TEST(second.out == server.address + "\n");
  const TempFolder elsewhere;
  const RunningApp other(elsewhere.path(), server.port);
  BOOST_TEST(other.port > server.port);
  BOOST_TEST(other.token != server.token);
}

BOOST_AUTO_TEST_CASE(where_the_port_and_all_after_it_are_taken_any_will_do) {
  const TempFolder elsewhere;
  const RunningApp last(elsewhere.path(), 65535);
  const TempFolder folder;
  const RunningApp server(folder.path(), 65535);
  BOOST_TEST(server.port < 65535);
  BOOST_TEST(server.ask("GET", "/api/state").status == 200);
}

BOOST_AUTO_TEST_CASE(the_token_is_private_and_outlasts_a_restart) {
  namespace fs = boost::filesystem;
  const TempFolder folder;
  const std::string token = RunningApp(folder.path()).token;
  BOOST_TEST(RunningApp(folder.path()).token == token);
  BOOST_TEST((fs::status(folder / "app/token").permissions() == (fs::owner_read | fs::owner_write)));
  folder.write("app/token", "");
  BOOST_TEST(RunningApp(folder.path()).token.size() == token.size());
}

BOOST_AUTO_TEST_CASE(sound_favourites_are_saved_from_a_damaged_file) {
  const TempFolder folder;
  folder.write("app/favourites.json", R"([{"seed": 5, "settings": {"map": "arc"}, "note": "ours"}, {"seed": -1}, 7])");
  folder.write("app/game.json", R"({"pack": 3})");
  const RunningApp server(folder.path());
  const Json start = server.json("GET", "/api/state");
  BOOST_TEST(contains(start["notices"].dump(), "favourites.json was damaged"));
  BOOST_TEST(contains(start["notices"].dump(), "game.json was damaged"));
  const Json favourites = server.json("GET", "/api/favourites");
  BOOST_TEST_REQUIRE(favourites.size() == 1U);
  BOOST_TEST(favourites[0]["note"] == "ours");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace annoseed::test
