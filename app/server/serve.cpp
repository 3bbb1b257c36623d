#include "app/server/serve.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <future>
#include <limits>
#include <thread>

#include "api/request/settings.hpp"
#include "app/server/desktop.hpp"
#include "app/server/site.hpp"
#include "finder/store/folder_store.hpp"

namespace annoseed::app {
namespace {

constexpr const char* running_record = "running.json";
constexpr int last_port = std::numeric_limits<std::uint16_t>::max();
constexpr int ports_tried = 100;

/// It outlasts a restart, so that open pages go on. Where it cannot be read or kept, one for this run serves.
std::string stored_token(api::Home& home) {
  namespace fs = boost::filesystem;
  const io::Path file = home.folder() / "token";
  std::string token = api::random_id();
  try {
    const io::FileLock lock = home.lock();
    boost::system::error_code ignored;
    const std::string stored(fs::exists(file, ignored) ? io::trim(io::as_text(io::LoadedFile(file).bytes())) : "");
    if (stored.size() == token.size() && api::is_hexadecimal(stored)) token = stored;
    if (token != stored) io::write_file(file, io::as_bytes(token));
    fs::permissions(file, fs::owner_read | fs::owner_write, ignored);
  } catch (const io::FileError& error) {
    home.note("app.nothing_is_kept"_msg(error.message()));
  }
  return token;
}

/// The port of the app that an earlier start with this port left running.
std::optional<int> running_port(api::Home& home, int asked) try {
  const api::Json record = api::parse_json(io::as_text(io::LoadedFile(home.folder() / running_record).bytes()));
  const auto port = record.at("port").get<int>();
  if (asked == 0 || (asked != port && asked != record.at("asked").get<int>())) return std::nullopt;
  return session_at(port) == record.at("instance").get<std::string>() ? std::optional(port) : std::nullopt;
} catch (const std::exception&) {  // Without a sound record no app is known to run.
  return std::nullopt;
}

std::vector<int> ports_from(int first) {
  std::vector<int> ports;
  for (int port = first; port < first + ports_tried && port <= last_port; ++port) ports.push_back(port);
  ports.push_back(0);  // Hyper-V and WSL reserve whole ranges of ports.
  return ports;
}

void record_running(api::Home& home, const api::Json& record) try {
  home.write(running_record, record);
} catch (const io::FileError& error) {
  home.note("app.nothing_is_kept"_msg(error.message()));
}

}  // namespace

api::Fields app_fields() {
  return {api::number_field("port", "N", 0, last_port, "help.port"_msg()).by_default("1800"),
          api::switch_field("no-browser", "help.no-browser"_msg()),
          api::path_field("pack", "FILE", "help.app_pack"_msg()),
          api::path_field("cache", "DIR", "help.app_cache"_msg())};
}

void serve(const api::Values& values, const api::Context& context,
           const std::function<void(const std::string&)>& announce) {
  using namespace std::chrono_literals;
  const int asked = static_cast<int>(values.number("port").value());
  const std::optional<std::string> cache = values.text("cache");
  const ClosingWatch watch;  // It outlives the session, whose jobs write their checkpoints as it goes.
  api::Session session(cache ? io::Path(*cache) / "app" : api::default_home_folder(),
                       cache ? io::Path(*cache) : finder::default_cache_folder(),
                       values.has("pack") ? api::open_pack(values, context) : nullptr,
                       [](const std::function<void()>& work) { return std::async(std::launch::async, work); });
  Site site{session, stored_token(session.home)};
  const auto show = [&](int port) {
    const std::string address = io::concat("http://127.0.0.1:", port, "/?token=", site.token);
    announce(address);
    if (!values.has("no-browser") && !open_in_browser(address)) context.note("app.no_browser"_msg());
  };
  if (const std::optional<int> port = running_port(session.home, asked)) {
    show(*port);
    return context.note("app.is_running"_msg(values.has("pack")));
  }

  const auto on_port = [&] {
    record_running(session.home, {{"asked", asked}, {"port", site.port}, {"instance", session.id}});
    show(site.port);  // No connection is open yet, which the browser would inherit.
    for (const io::Message& note : session.home.notes()) context.warn(note);
    context.note("app.how_to_quit"_msg());
  };
  serve_site(site, ports_from(asked), on_port, [&] {
    while (!site.quits && !ClosingWatch::is_asked_to_close() && !context.stopped()) std::this_thread::sleep_for(50ms);
    session.jobs.stop_all();
  });
}

}  // namespace annoseed::app
