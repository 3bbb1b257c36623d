// Searches, and the jobs that run them.
#include <algorithm>

#include "api/request/command_line.hpp"
#include "api/views/findings_json.hpp"
#include "app/server/requests.hpp"

namespace annoseed::app {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t most_results = 100'000;
constexpr std::size_t most_rows_while_running = 100;  // Each look at more would take time from the scan.
constexpr milliseconds longest_wait{1000};
constexpr milliseconds time_to_stop{10'000};

std::string search_key(const api::Values& values, const Call& call) {
  return call.data()->id + api::json_text(api::to_json(values), -1);
}

Reply check_search(Call& call) {
  const api::Values values = find_values(call);
  const api::FindRequest request = api::read_find_request(values, call.context());
  Json json{{"needs_scan", !api::find_at_once(request)},
            {"avoids_rivers", !request.by_default.empty()},
            {"command", api::to_command(with_pack(values, call))},
            {"notes", call.notes_json()}};
  if (const std::shared_ptr<Job> job = call.app.jobs.latest_with_key(search_key(values, call))) {
    const JobState state = job->status().state;
    const bool is_worth_showing =
        state == JobState::Stopped ? json["needs_scan"].get<bool>() : state != JobState::Failed;
    if (is_worth_showing) json["job"] = job->id();
  }
  return json_reply(json);
}

Reply start_search(Call& call) {
  const api::Values values = find_values(call);
  api::FindRequest request = api::read_find_request(values, call.context());
  if (request.search.top > most_results) {
    request.search.top = most_results;
    call.notes.push_back("app.top_is_cut"_msg(most_results));
  }
  const auto work = [request, notes = call.notes](Job& job, const api::Context& context) {
    for (const io::Message& note : notes) context.note(note);
    api::FindAnswer answer = api::find(request, context, [&](api::FindAnswer best) { job.publish(std::move(best)); });
    const bool is_complete = !answer.found.interrupted;
    job.publish(std::move(answer));
    return is_complete;
  };
  return json_reply({{"job", call.app.jobs.start(search_key(values, call), call.context(), work)->id()}}, 202);
}

Json job_json(const JobStatus& status, const Call& call) {
  const bool is_running = status.state == JobState::Running;
  const api::Progress& progress = status.progress;
  Json json{{"state", data::word(status.state)}, {"done", progress.done}, {"total", progress.total}};
  if (is_running && progress.seconds_left) json["seconds_left"] = *progress.seconds_left;
  json["notes"] = Json::array();
  for (const api::Remark& remark : status.remarks) json["notes"].push_back(call.voice(remark.message));
  if (status.error) json["error"] = api::to_json(*status.error, call.voice);
  json["result"] = Json::object();
  if (!status.found) return json;

  const api::FindAnswer& answer = *status.found;
  const finder::Request& search = answer.request->search;
  if (progress.total == 0) {  // Too short for a report of progress.
    json["total"] = search.list ? search.list->size() : std::size_t{search.last} - search.first + 1;
    json["done"] = answer.found.scanned;
  }
  if (status.state == JobState::Done) json["done"] = Json(json["total"]);
  json["device"] = call.voice(answer.device ? "app.on_gpu"_msg(*answer.device) : "app.on_cpu"_msg(answer.kernel));
  if (call.parameter("page").empty()) {
    json["result"] = api::to_json(answer, call.voice);
  } else {
    json["findings"] = api::findings_json(answer, call.voice, is_running ? most_rows_while_running : api::most_rows);
  }
  return json;
}

Reply look_at_job(Call& call, bool stops) {
  const std::shared_ptr<Job> job = call.app.jobs.with_id(call.parameter("id"));
  if (!job) return error_reply(404, "app.no_such_job"_msg(), call.voice);
  if (stops) job->stop();
  const milliseconds asked{io::parse_number<unsigned>(call.parameter("wait")).value_or(0)};
  return json_reply(job_json(job->status(stops ? time_to_stop : std::min(asked, longest_wait)), call));
}

}  // namespace

std::vector<Route> find_routes() {
  return {{"POST", "/api/check", check_search},
          {"POST", "/api/find", start_search},
          {"GET", "/api/jobs/{id}", [](Call& call) { return look_at_job(call, false); }},
          {"DELETE", "/api/jobs/{id}", [](Call& call) { return look_at_job(call, true); }}};
}

}  // namespace annoseed::app
