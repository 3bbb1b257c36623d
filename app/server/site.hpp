// HTTP on the loopback address: who may ask, and which call or file answers.
#pragma once

#include <atomic>
#include <functional>

#include "api/calls/calls.hpp"

namespace annoseed::app {

using api::most_json_bytes;

struct Site {
  api::Session& session;
  std::string token;
  int port = 0;
  std::atomic<bool> quits = false;
};

/// Takes the first of `ports` that is free, where 0 is any, and calls `on_port` before it accepts a connection. Then it
/// answers requests on other threads while `wait` runs.
void serve_site(Site& site, const std::vector<int>& ports, const std::function<void()>& on_port,
                const std::function<void()>& wait);

/// Gives the session's id of the app on a port of this machine. It tells a second start that the port is still the
/// first one's, before the token goes there.
std::string session_at(int port);

}  // namespace annoseed::app
