#include "api/home/favourites.hpp"
#include "app/server/routes.hpp"

namespace annoseed::app {

std::vector<Route> favourite_routes() {
  return {{"GET", "/api/favourites", [](Call& call) { return json_reply(api::favourites(call.app.home)); }},
          {"PUT", "/api/favourites",
           [](Call& call) { return json_reply(api::keep_favourite(call.app.home, call.json())); }},
          {"DELETE", "/api/favourites",
           [](Call& call) { return json_reply(api::drop_favourite(call.app.home, call.json())); }}};
}

}  // namespace annoseed::app
