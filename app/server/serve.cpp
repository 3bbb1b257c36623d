#include "app/server/serve.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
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
std::string stored_token(Home& home) {
  namespace fs = boost::filesystem;
  const io::Path file = home.folder() / "token";
  std::string token = random_id();
  try {
    const io::FileLock lock = home.lock();
    boost::system::error_code ignored;
    const std::string stored(fs::exists(file, ignored) ? io::trim(io::as_text(io::MappedFile(file).bytes())) : "");
    if (stored.size() == token.size() && stored.find_first_not_of("0123456789abcdef") == std::string::npos)
      token = stored;
    if (token != stored) io::write_file(file, io::as_bytes(token));
    fs::permissions(file, fs::owner_read | fs::owner_write, ignored);
  } catch (const io::FileError& error) {
    home.note("app.nothing_is_kept"_msg(error.message()));
  }
  return token;
}

/// The port of the app that an earlier start with this port left running.
std::optional<std::uint16_t> running_port(Home& home, int asked) try {
  const Json record = api::parse_json(io::as_text(io::MappedFile(home.folder() / running_record).bytes()));
  const auto port = record.at("port").get<std::uint16_t>();
  if (asked == 0 || (asked != port && asked != record.at("asked").get<int>())) return std::nullopt;
  const std::optional<Reply> reply = ask_loopback(port, {"GET", "/instance"}, 2);
  return reply && reply->body == record.at("instance").get<std::string>() ? std::optional(port) : std::nullopt;
} catch (const std::exception&) {  // Without a sound record no app is known to run.
  return std::nullopt;
}

std::unique_ptr<Listener> listen_from(int first) {
  const int last = std::min(first + ports_tried - 1, last_port);
  for (int port = first; port <= last; ++port) {
    if (std::unique_ptr<Listener> listener = Listener::open(static_cast<std::uint16_t>(port))) return listener;
  }
  // Hyper-V and WSL reserve whole ranges of ports.
  if (std::unique_ptr<Listener> listener = Listener::open(0)) return listener;
  throw io::FileError("app.cannot_listen"_msg());
}

void record_running(Home& home, const Json& record) try {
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
  const ClosingWatch watch;  // It outlives the app, whose jobs write their checkpoints as it goes.
  App app(cache ? io::Path(*cache) / "app" : api::default_home_folder(),
          cache ? io::Path(*cache) : finder::default_cache_folder(),
          values.has("pack") ? api::open_pack(values, context) : nullptr);
  app.token = stored_token(app.home);
  const auto show = [&](std::uint16_t port) {
    const std::string address = io::concat("http://127.0.0.1:", port, "/?token=", app.token);
    announce(address);
    if (!values.has("no-browser") && !open_in_browser(address)) context.note("app.no_browser"_msg());
  };
  if (const std::optional<std::uint16_t> port = running_port(app.home, asked)) {
    show(*port);
    return context.note("app.is_running"_msg(values.has("pack")));
  }

  std::optional<Site> site;  // It outlives the listener.
  const std::unique_ptr<Listener> listener = listen_from(asked);
  site.emplace(app, listener->port());
  record_running(app.home, {{"asked", asked}, {"port", listener->port()}, {"instance", site->instance()}});
  show(listener->port());  // Before any connection is open, which the browser would inherit.
  listener->serve(*site);
  for (const io::Message& note : app.home.notes()) context.warn(note);
  context.note("app.how_to_quit"_msg());
  while (!app.quits && !ClosingWatch::is_asked_to_close() && !context.stopped()) std::this_thread::sleep_for(50ms);
  app.jobs.stop_all();
  std::this_thread::sleep_for(100ms);  // The answer to Quit is on its way.
}

}  // namespace annoseed::app
