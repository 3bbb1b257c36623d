// The table of calls: a name and a JSON object give an answer. answers.yaml describes the answers.
#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <variant>

#include "api/calls/jobs.hpp"
#include "api/home/game_data.hpp"
#include "extract/save/savegame.hpp"

namespace annoseed::api {

struct NamedSave {
  std::string id;
  std::string name;
  extract::Savegame save;
};

/// All that the calls of a running app share.
struct Session {
  Session(io::Path home_folder, io::Path cache, const SharedPack& given_pack, Pacing pacing);

  const std::string id = random_id(8);
  Home home;
  const io::Path cache_folder;
  DataChoice data;

  std::mutex mutex;                     // It guards the next three.
  std::deque<NamedSave> dropped_saves;  // The files themselves are kept nowhere.
  std::vector<io::Message> news;        // They tell what changed when the data with `news_key` came into use.
  std::string news_key;

  Jobs jobs;  // They come last, because their work uses the rest.
};

struct Call {
  Session& session;
  io::Voice voice;
  Json request;
  std::string_view file;  // It came with the request, whose "name" is its name.
  SharedData data = session.data.current();
  std::vector<io::Message> notes;  // These remarks were made in `context()`.

  /// Takes a member out of the request, so that the rest can be read as a verb's fields.
  template <typename Value>
  Value take(const std::string& name, const Value& otherwise = {}) try {
    const Json member = request.value(name, Json());
    request.erase(name);
    return member.is_null() ? otherwise : member.get<Value>();
  } catch (const Json::exception&) {
    throw io::RequestError("app.wrong_json"_msg(name).about(name));
  }

  Context context();
};

// In this namespace, nlohmann-json does not take the api's `to_json` functions for a way to convert it.
namespace reply {
struct Download {
  std::string media_type;
  std::string bytes;
  bool is_lasting = false;  // The same request always gets the same bytes.
};
}  // namespace reply

using reply::Download;
using Reply = std::variant<Json, Download>;

constexpr std::size_t most_json_bytes = 1 << 20;

enum class Manner : std::uint8_t { Reads, Acts, StartsJob };

/// A call throws a RequestError where the request is at fault. Any other exception is a fault of ours.
struct CallSpec {
  Reply (*answer)(Call&) = nullptr;
  Manner manner = Manner::Acts;
  std::size_t most_file_bytes = 0;  // It is 0 for a call that takes no file.
};

using Calls = std::map<std::string, CallSpec>;

class NotFound : public io::RequestError {
 public:
  using io::RequestError::RequestError;
};

/// These need nothing of the machine but the session's two folders, so they work in a browser too.
Calls portable_calls();

/// Gives the portable calls and those that read the player's install.
const Calls& all_calls();

/// Gives the search of the job that the request names.
JobStatus requested_search(Call& call);

}  // namespace annoseed::api
