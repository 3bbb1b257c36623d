// What the WebAssembly module exports. app/web/src/core.ts is the other side.
#include <cstddef>

#include "app/web/core.hpp"

namespace {

annoseed::app::WebReply& last_reply() {
  static annoseed::app::WebReply reply;
  return reply;
}

}  // namespace

extern "C" {

/// Gives the WebReply::Kind. The other functions give the rest of the reply, until the next call.
int annoseed_call(const char* name, const char* language, const char* request, const char* file, std::size_t bytes) {
  static annoseed::app::WebCore core("/kept");
  last_reply() = core.answer(name, language, request, {file, bytes});
  return static_cast<int>(last_reply().kind);
}

const char* annoseed_media_type() { return last_reply().body.media_type.c_str(); }
const char* annoseed_body() { return last_reply().body.bytes.data(); }
std::size_t annoseed_body_bytes() { return last_reply().body.bytes.size(); }
}
