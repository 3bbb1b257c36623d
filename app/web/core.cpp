#include "app/web/core.hpp"

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "api/views/voice.hpp"
#include "app/report.hpp"
#include "io/byte_reader.hpp"
#include "io/byte_writer.hpp"
#include "io/late_files.hpp"

namespace annoseed::app {
namespace {

const api::CallSpec& web_call(const std::string& name) {
  static const api::Calls calls = with_report(api::portable_calls());
  if (!calls.contains(name)) throw api::NotFound("app.no_such_route"_msg("POST", name));
  return calls.at(name);
}

void require_at_most(std::uint64_t most_bytes, std::uint64_t bytes) {
  if (bytes > most_bytes) throw io::RequestError("app.body_too_long"_msg(most_bytes >> 20));
}

api::Download as_download(api::Reply reply) {
  const auto* json = std::get_if<api::Json>(&reply);
  return json == nullptr ? std::get<api::Download>(std::move(reply))
                         : api::Download{"application/json", api::json_text(*json, -1)};
}

api::Download binary_download(const io::ByteWriter& out) {
  return {"application/octet-stream", std::string(io::as_text(out.bytes()))};
}

finder::Query query_of(std::string_view fields, const data::Game& game) {
  const api::Values values =
      api::values_from_json("find", api::find_fields(), api::parse_json(fields), api::Paths::Allowed);
  return api::read_query(values, game, {}).query;
}

/// Every tab holds all of its files in memory, so the oldest baselines and checkpoints make room.
void trim_cache(const io::Path& folder) {
  namespace fs = boost::filesystem;
  constexpr std::uintmax_t most_bytes = 64 << 20;
  boost::system::error_code ignored;
  std::vector<io::Path> files(fs::directory_iterator(folder, ignored), {});
  std::ranges::sort(files, std::greater(), [&](const io::Path& file) { return fs::last_write_time(file, ignored); });
  std::uintmax_t bytes = 0;
  for (const io::Path& file : files) {
    bytes += fs::file_size(file, ignored);
    if (bytes > most_bytes) fs::remove(file, ignored);
  }
}

}  // namespace

WebCore::Errand::Errand(std::string_view job_id, std::string_view fields, std::string_view game)
    : job(job_id), pack_bytes(game), pack(io::as_bytes(pack_bytes), job), scanner(query_of(fields, pack.game())) {}

WebReply WebCore::answer(const std::string& call, std::string_view language, std::string_view request,
                         std::string_view file) {
  const io::Voice voice = api::page_voice(io::language_of(language).value_or(io::Language::English));
  try {
    require_at_most(api::most_json_bytes, request.size());
    api::Json fields = api::parse_json(request, 50'000);
    if (call.starts_with("web/")) return {.body = as_download(own_answer(call, fields, file))};
    api::Call made{session_.value(), voice, std::move(fields), file};
    return {.body = as_download(web_call(call).answer(made))};
  } catch (const io::FileIsAwaited& awaited) {
    return {WebReply::Kind::AwaitsAFile, {"text/plain", awaited.name}};
  } catch (const std::exception& error) {
    return {WebReply::Kind::Fault, as_download(api::Json{{"error", api::to_json(io::message_of(error), voice)}})};
  }
}

api::Reply WebCore::own_answer(const std::string& call, const api::Json& request, std::string_view file) {
  if (call == "web/scan") return scan(io::as_bytes(file));
  if (call == "web/order") return next_order();
  if (call == "web/result") return api::Json(take_result(io::as_bytes(file)));
  if (call == "web/running") return api::Json(running_job() != nullptr);
  if (call == "web/start") {
    session_.emplace(folder_ / "app", folder_ / "cache", nullptr, api::Relayed{request.at("helpers")});
    return api::Json(api::Relayed::orders_per_helper);
  }
  if (call == "web/go-on") {
    go_on();
  } else if (call == "web/admit") {
    require_at_most(web_call(request.at("call")).most_file_bytes, request.at("bytes"));
  } else if (call == "web/supply") {
    io::supply_late_file(request.at("name"),
                         file.empty() ? std::nullopt : std::optional(io::Bytes(file.begin(), file.end())));
  } else if (call == "web/retry") {
    io::retry_late_files();
  } else {
    throw api::NotFound("app.no_such_route"_msg("POST", call));
  }
  return api::Json();
}

std::shared_ptr<api::Job> WebCore::running_job() const {
  return session_.value().jobs.latest([](const api::Job& job) { return job.relay() != nullptr; });
}

/// It is empty where there is nothing to do. An order is all that a helper needs, so any helper can take it.
api::Download WebCore::next_order() {
  const std::shared_ptr<api::Job> job = running_job();
  const std::optional<io::Bytes> order = job ? job->relay()->take_order() : std::nullopt;
  if (!order) return {};
  if (heading_job_ != job->id) {
    const std::shared_ptr<const api::FindRequest> request = job->status().found->request;
    io::ByteWriter heading;
    heading.text(job->id);
    heading.text(api::json_text(api::to_json(request->values), -1));
    heading.text(io::as_text(data::write_pack(request->pack->game(), {})));  // Terrain is large, and moves no island.
    heading_ = heading.release();
    heading_job_ = job->id;
  }
  io::ByteWriter out;
  out.append(heading_);
  out.append(*order);
  return binary_download(out);
}

api::Download WebCore::scan(io::ByteView order) {
  io::ByteReader in(order);
  const std::string_view job = in.text();
  const std::string_view fields = in.text();
  const std::string_view game = in.text();
  if (!errand_ || errand_->job != job) errand_.emplace(job, fields, game);
  io::ByteWriter out;
  out.text(job);
  out.append(errand_->scanner.scan(in.take(in.remaining())));
  return binary_download(out);
}

/// Says whether "web/go-on" is due.
bool WebCore::take_result(io::ByteView result) {
  io::ByteReader in(result);
  const std::string_view id = in.text();
  const auto job = session_.value().jobs.latest([&](const api::Job& each) { return each.id == id; });
  if (!job || job->relay() == nullptr) return false;  // It has been stopped meanwhile.
  job->relay()->take_result(in.take(in.remaining()));
  return job->is_due();
}

void WebCore::go_on() {
  while (const auto job = session_.value().jobs.latest(std::mem_fn(&api::Job::is_due))) job->go_on();
  trim_cache(session_->cache_folder);
}

}  // namespace annoseed::app
