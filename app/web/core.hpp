// What a web worker holds: the page's calls, and those named "web/", with which app/web/src drives scans and fetches.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/calls/calls.hpp"

namespace annoseed::app {

struct WebReply {
  enum class Kind : std::uint8_t {
    Answer,
    Fault,        // The body is the error as JSON.
    AwaitsAFile,  // The body is its name. After "web/supply", the same call is to be made again.
  };

  Kind kind = Kind::Answer;
  api::Download body;
};

class WebCore {
 public:
  /// The session's files lie in `folder`.
  explicit WebCore(io::Path folder) : folder_(std::move(folder)) {}

  WebReply answer(const std::string& call, std::string_view language, std::string_view request, std::string_view file);

 private:
  /// A helper's query. It is kept while the orders are for the same job.
  struct Errand {
    Errand(std::string_view job_id, std::string_view fields, std::string_view game);

    std::string job;
    std::string pack_bytes;
    data::Pack pack;
    finder::OrderScanner scanner;
  };

  api::Reply own_answer(const std::string& call, const api::Json& request, std::string_view file);
  api::Download next_order();
  bool take_result(io::ByteView result);
  api::Download scan(io::ByteView order);
  void go_on();
  std::shared_ptr<api::Job> running_job() const;

  io::Path folder_;
  std::optional<api::Session> session_;  // A helper has none.
  std::string heading_job_;
  io::Bytes heading_;  // It stands before each order of that job.
  std::optional<Errand> errand_;
};

}  // namespace annoseed::app
