#include "app/server/routes.hpp"

namespace annoseed::app {

Json Call::json() const {
  Json parsed = body.empty() ? Json::object() : api::parse_json(body, 50'000);
  if (!parsed.is_object()) throw io::RequestError("json.not_an_object"_msg());
  return parsed;
}

std::string Call::parameter(const std::string& name) const {
  const auto found = parameters.find(name);
  return found == parameters.end() ? "" : found->second;
}

api::Context Call::context() {
  return {.on_remark = [this](const api::Remark& remark) { notes.push_back(remark.message); },
          .voice = voice,
          .pack = game_data->pack,
          .cache_folder = app.cache_folder};
}

Json Call::notes_json() const {
  Json list = Json::array();
  for (const io::Message& note : notes) list.push_back(voice(note));
  return list;
}

Reply file_reply(const std::string& media_type, std::string body) {
  return {200, {{"content-type", media_type}}, std::move(body)};
}

Reply json_reply(const Json& json, int status) {
  Reply reply = file_reply("application/json", api::json_text(json, -1));
  reply.status = status;
  return reply;
}

Reply error_reply(int status, const io::Message& message, const io::Voice& voice) {
  return json_reply({{"error", api::to_json(message, voice)}}, status);
}

Json take(Json& body, const std::string& name) {
  Json member = std::move(body[name]);
  body.erase(name);
  return member;
}

}  // namespace annoseed::app
