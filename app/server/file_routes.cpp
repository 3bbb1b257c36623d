// Exports and imports. Files travel in bodies: the browser asks where to keep one, and no request names a path.
#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <sstream>

#include "api/csv.hpp"
#include "api/request/query_file.hpp"
#include "api/views/start_json.hpp"
#include "app/report.hpp"
#include "app/server/requests.hpp"
#include "finder/store/seed_list.hpp"
#include "render/paint/image_file.hpp"

namespace annoseed::app {
namespace {

constexpr std::size_t most_list_upload_bytes = 64 << 20;
constexpr std::size_t most_kept_lists = 20;

std::shared_ptr<const api::FindAnswer> answer_of_job(const Call& call) {
  const std::shared_ptr<Job> job = call.app.jobs.with_id(call.parameter("job"));
  std::shared_ptr<const api::FindAnswer> answer = job ? job->status().found : nullptr;
  if (!answer) throw io::RequestError("app.no_such_job"_msg());
  return answer;
}

Reply export_png(Call& call) {
  Json body = call.json();
  const bool is_turned = take(body, "minimap") == true;
  api::ShowRequest request = show_request(body, call);
  if (is_turned) request.style.orientation = render::Orientation::Minimap;
  const io::Bytes png = encode_png(draw_map(call.data()->library, api::show(request).scored, request.style));
  return file_reply("image/png", std::string(io::as_text(png)));
}

Reply export_csv(Call& call) {
  std::ostringstream csv;
  api::write_csv(*answer_of_job(call), csv);
  return file_reply("text/csv; charset=utf-8", csv.str());
}

Reply export_report(Call& call) {
  return file_reply("application/octet-stream", report_page(*answer_of_job(call), call.voice.language));
}

Reply export_query(Call& call) {
  return file_reply("text/plain; charset=utf-8", api::to_query_file(find_values(call)));
}

/// Gives the fields that the page has controls for, and says which others the file had.
Reply import_query(Call& call) {
  api::Values values("find", api::find_fields() + api::Fields{api::text_field("format", "", "control.top"_msg()),
                                                              api::text_field("lang", "", "control.top"_msg())});
  try {
    api::read_query_file(call.body, values);
  } catch (const io::Error& error) {
    throw io::RequestError(io::at(call.parameter("name"), error.message()));
  }
  const std::vector<std::string> controls = api::query_field_names();
  Json json{{"fields", Json::object()}};
  std::vector<std::string> left_out;
  for (const api::FieldSpec& field : values.fields()) {
    if (!values.has(field.name)) continue;
    Json& given = json["fields"][field.name];
    if (std::ranges::count(controls, field.name) == 0) {
      json["fields"].erase(field.name);
      left_out.push_back(field.name);
    } else if (field.name == "map") {
      given = Json::array({io::to_lower(io::join(values.list(field.name), ","))});
    } else if (field.presence == api::Presence::Repeated) {
      given = values.repetitions(field.name);
    } else {
      given = Json::array({io::to_lower(values.required_text(field.name))});
    }
  }
  if (!left_out.empty()) json["note"] = call.voice("app.fields_left_out"_msg(left_out));
  return json_reply(json);
}

void forget_old_lists(const io::Path& folder) {
  namespace fs = boost::filesystem;
  boost::system::error_code ignored;
  std::vector<fs::directory_entry> lists(fs::directory_iterator(folder, ignored), {});
  std::ranges::sort(lists, std::greater(),
                    [&](const fs::directory_entry& list) { return fs::last_write_time(list, ignored); });
  for (std::size_t i = most_kept_lists - 1; i < lists.size(); ++i) fs::remove(lists[i], ignored);
}

Reply import_seeds(Call& call) {
  const std::string file_name = call.parameter("name");
  if (io::within(file_name, [&] { return finder::parse_seed_list(call.body); }).empty()) {
    throw io::FileError("find.no_seeds"_msg(file_name));
  }
  const std::string name = random_id(8);
  const io::Path file = seed_list_file(call.app.home, name);
  forget_old_lists(file.parent_path());
  io::write_file(file, io::as_bytes(call.body));
  return json_reply({{"list", name}});
}

}  // namespace

std::vector<Route> file_routes() {
  return {{"POST", "/api/export/png", export_png},
          {"POST", "/api/export/csv", export_csv},
          {"POST", "/api/export/report", export_report},
          {"POST", "/api/export/query", export_query},
          {"POST", "/api/import/query", import_query, api::most_query_file_bytes},
          {"POST", "/api/import/seeds", import_seeds, most_list_upload_bytes}};
}

}  // namespace annoseed::app
