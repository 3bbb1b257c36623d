// Queries, searches, and the jobs that run them.
#include <algorithm>
#include <boost/filesystem/operations.hpp>

#include "api/calls/topics.hpp"
#include "api/request/command_line.hpp"
#include "api/seeds/find_advice.hpp"
#include "api/seeds/slow_scan.hpp"
#include "api/views/findings_json.hpp"
#include "api/views/query_form.hpp"

namespace annoseed::api {
namespace {

constexpr std::size_t most_results = 100'000;
constexpr std::size_t most_rows_while_running = 100;  // Each look at more would take time from the scan.
constexpr const char* scans_file = "scans.json";

/// A scan is recorded from its first results to its end, so that the next run knows of it even after a kill.
struct ScanRecord {
  Session& session;
  std::string data_id;
  Json fields;

  bool matches(const Json& scan) const { return scan["data"] == data_id && scan["fields"] == fields; }

  static Json stored(Home& home) try {
    const Json scans = home.read(scans_file, [](const Json& file) {
      return file.is_array() && std::all_of(file.begin(), file.end(), [](const Json& scan) {
               return scan.contains("data") && scan.contains("fields") && scan.contains("run");
             });
    });
    return scans.is_null() ? Json::array() : scans;
  } catch (const io::FileError&) {
    return Json::array();
  }

  bool is_unfinished() const {
    const io::FileLock lock = session.home.lock();
    const Json scans = stored(session.home);
    return std::any_of(scans.begin(), scans.end(), [&](const Json& scan) { return matches(scan); });
  }

  void set_unfinished(bool is_so) const try {
    constexpr std::size_t most_records = 20;
    const io::FileLock lock = session.home.lock();
    Json scans = Json::array();
    if (is_so) scans.push_back({{"data", data_id}, {"fields", fields}, {"run", session.id}});
    for (const Json& scan : stored(session.home)) {
      if (!matches(scan) && scans.size() < most_records) scans.push_back(scan);
    }
    session.home.write(scans_file, scans);
  } catch (const io::FileError&) {
    return;  // The same search still goes on from its checkpoint.
  }
};

ScanRecord record_of_scan(const Values& values, const Call& call) {
  return {call.session, call.data->origin.id, address_fields(values)};
}

std::string search_key(const Values& values, const Call& call) {
  return call.data->key + json_text(to_json(values), -1);
}

/// A search that only `recalls` is stopped from the start, and so gives what its checkpoint holds.
std::string launch_search(FindRequest request, Call& call, bool recalls) {
  if (request.search.top > most_results) {
    request.search.top = most_results;
    call.notes.push_back("app.top_is_cut"_msg(most_results));
  }
  const auto work = [request, recalls, notes = call.notes, origin = call.data->origin,
                     record = record_of_scan(request.values, call)](Job& job, const Context& context) {
    if (recalls) job.is_stopping = true;
    for (const io::Message& note : notes) context.note(note);
    bool is_recorded = request.search.list.has_value();  // A list leaves no checkpoint.
    FindAnswer answer = find(request, context, [&](FindAnswer best) {
      job.publish(std::move(best), origin);
      if (!std::exchange(is_recorded, true)) record.set_unfinished(true);
    });
    const bool is_complete = !answer.found.interrupted;
    if (is_complete ? record.is_unfinished() : answer.found.left_checkpoint) record.set_unfinished(!is_complete);
    job.publish(std::move(answer), origin);
    return is_complete;
  };
  return call.session.jobs.start(search_key(request.values, call), call.context(), work);
}

FindRequest checked_search(const Values& values, Call& call) {
  return reading_players_files([&] { return read_find_request(values, call.context()); });
}

Reply check_search(Call& call) {
  const Values values = requested_query(call);
  const FindRequest request = checked_search(values, call);
  Values typed = with_bare_file_names(values);
  if (call.data->origin.source != DataSource::Builtin) typed.set("pack", call.data->file_name());
  const bool needs_scan = !find_at_once(request);
  Json json{{"needs_scan", needs_scan}, {"command", to_command(typed)}, {"notes", texts_json(call.notes, call.voice)}};
  const std::string key = search_key(values, call);
  if (const auto job = call.session.jobs.latest([&](const Job& each) { return each.key == key; })) {
    const JobState state = job->status().state;
    if (state == JobState::Stopped ? needs_scan : state != JobState::Failed) json["job"] = job->id;
  } else if (needs_scan && record_of_scan(values, call).is_unfinished()) {
    json["job"] = launch_search(request, call, true);
  }
  return json;
}

/// The request has the game's settings and one condition.
Reply odds_of_wish(Call& call) {
  Values values = values_of_address(call.take<Json>("fields"));
  values.add("avoid", "none");
  const FindRequest request = checked_search(values, call);
  const std::vector<finder::Odds> odds = finder::odds_alone(request.search.query, request.workers);
  return Json{{"frequency", odds.empty() ? "" : call.voice(frequency_of(odds.front()))}};
}

Reply forecast_search(Call& call) {
  const FindRequest request = checked_search(requested_query(call), call);
  finder::Forecast forecast = finder::forecast(request.search, request.workers);
  forecast.seconds /= call.session.jobs.helpers();
  return Json{{"hits", forecast.hits}, {"text", call.voice(forecast_text(forecast))}};
}

Reply start_search(Call& call) {
  return Json{{"job", launch_search(checked_search(requested_query(call), call), call, false)}};
}

std::shared_ptr<Job> requested_job(Call& call) {
  const auto id = call.take<std::string>("job");
  std::shared_ptr<Job> job = call.session.jobs.latest([&](const Job& each) { return each.id == id; });
  if (!job) throw NotFound("app.no_such_job"_msg());
  return job;
}

/// With "rows" in the request it has the page's table, and otherwise what `find` prints.
Json job_json(const Job& job, std::chrono::milliseconds patience, Call& call) {
  const JobStatus status = job.status(patience);
  const bool is_running = status.state == JobState::Running;
  const Progress& progress = status.progress;
  Json json{{"id", job.id}, {"state", data::word(status.state)}, {"done", progress.done}, {"total", progress.total}};
  if (is_running && progress.seconds_left) json["seconds_left"] = *progress.seconds_left;
  json["notes"] = texts_json(status.notes, call.voice);
  if (status.error) json["error"] = to_json(*status.error, call.voice);
  json["result"] = Json::object();
  if (!status.found) return json;

  const FindAnswer& answer = *status.found;
  if (progress.total == 0) {  // It was too short for a report of progress.
    json["total"] = seeds_searched(answer);
    json["done"] = answer.found.scanned;
  }
  if (status.state == JobState::Done) json["done"] = Json(json["total"]);
  json["device"] = call.voice(answer.device ? "app.on_gpu"_msg(*answer.device) : "app.on_cpu"_msg(answer.kernel));
  if (call.take<bool>("rows")) {
    json["findings"] = findings_json(answer, call.voice, is_running ? most_rows_while_running : most_rows);
  } else {
    json["result"] = to_json(answer, call.voice);
    json["result"]["data"] = to_json(status.origin);
  }
  return json;
}

Reply look_at_job(Call& call) {
  const std::chrono::milliseconds patience{std::min(call.take<unsigned>("wait"), 1000U)};
  return job_json(*requested_job(call), patience, call);
}

Reply stop_job(Call& call) {
  const std::shared_ptr<Job> job = requested_job(call);
  job->stop();
  return job_json(*job, std::chrono::seconds(10), call);
}

Reply query_as_form(Call& call) {
  return form_json(values_of_address(call.take<Json>("fields")), call.data->pack->game(), call.voice);
}

Reply edit_query(Call& call) {
  const Values values = values_of_address(call.take<Json>("fields"));
  return edited_fields(values, call.request, call.context());
}

}  // namespace

Values requested_query(Call& call) {
  const auto list = call.take<std::string>("list");
  Values values = values_from_json("find", find_fields(), call.request);
  if (list.empty()) return values;
  const io::Path file = seed_list_file(call.session.home, list);
  boost::system::error_code ignored;
  if (!is_hexadecimal(list) || !boost::filesystem::exists(file, ignored)) {
    throw io::RequestError("app.list_is_gone"_msg().about("list"));
  }
  values.set("seeds", file.string());
  return values;
}

JobStatus requested_search(Call& call) {
  JobStatus status = requested_job(call)->status();
  if (!status.found) throw NotFound("app.no_such_job"_msg());
  return status;
}

Json scan_of_earlier_run(Call& call) {
  const io::FileLock lock = call.session.home.lock();
  for (const Json& scan : ScanRecord::stored(call.session.home)) {
    if (scan["data"] == call.data->origin.id) return scan["run"] == call.session.id ? Json() : scan;
  }
  return {};
}

Calls search_calls() {
  return {{"form", {query_as_form}}, {"edit", {edit_query}},
          {"check", {check_search}}, {"find", {start_search, Manner::StartsJob}},
          {"job", {look_at_job}},    {"job/stop", {stop_job}},
          {"odds", {odds_of_wish}},  {"forecast", {forecast_search}}};
}

}  // namespace annoseed::api
