// Exports and imports of a search. Files travel with calls, and no request names a path.
#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <sstream>

#include "api/calls/topics.hpp"
#include "api/csv.hpp"
#include "api/request/command_line.hpp"
#include "api/request/query_file.hpp"
#include "api/views/query_form.hpp"
#include "finder/store/seed_list.hpp"

namespace annoseed::api {
namespace {

Reply export_csv(Call& call) {
  std::ostringstream csv;
  write_csv(*requested_search(call).found, csv);
  return Download{"text/csv; charset=utf-8", csv.str()};
}

Reply export_query(Call& call) { return text_download(to_query_file(with_bare_file_names(requested_query(call)))); }

Reply export_list(Call& call) {
  return text_download(std::string(io::as_text(io::LoadedFile(requested_query(call).required_text("seeds")).bytes())));
}

/// Gives the fields that the page has controls for, and says which others the file had.
Reply import_query(Call& call) {
  Values values("find", find_fields() + Fields{text_field("format", "", "control.top"_msg()),
                                               text_field("lang", "", "control.top"_msg())});
  try {
    read_query_file(call.file, values);
  } catch (const io::Error& error) {
    throw io::RequestError(io::at(call.take<std::string>("name"), error.message()));
  }
  Json json{{"fields", address_fields(values)}};
  // An export names its list by the list's digest, so the list is found once it has been imported too.
  const std::string list = io::Path(values.text("seeds").value_or("")).stem().string();
  if (list.size() == digest_of("").size() && is_hexadecimal(list)) {
    json["fields"]["list"] = Json::array({list});
    values.erase("seeds");
  }
  std::vector<std::string> left_out;
  for (const FieldSpec& field : values.fields()) {
    if (values.has(field.name) && !json["fields"].contains(field.name)) left_out.push_back(field.name);
  }
  if (!left_out.empty()) json["note"] = call.voice("app.fields_left_out"_msg(left_out));
  return json;
}

void forget_old_lists(const io::Path& folder) {
  namespace fs = boost::filesystem;
  constexpr std::size_t most_kept_lists = 20;
  boost::system::error_code ignored;
  std::vector<io::Path> lists(fs::directory_iterator(folder, ignored), {});
  std::ranges::sort(lists, std::greater(), [&](const io::Path& list) { return fs::last_write_time(list, ignored); });
  for (std::size_t i = most_kept_lists - 1; i < lists.size(); ++i) fs::remove(lists[i], ignored);
}

Reply import_list(Call& call) {
  const auto name = call.take<std::string>("name");
  reading_players_files([&] {
    if (io::within(name, [&] { return finder::parse_seed_list(call.file); }).empty()) {
      throw io::FileError("find.no_seeds"_msg(name));
    }
  });
  const std::string list = digest_of(call.file);
  const io::Path file = seed_list_file(call.session.home, list);
  forget_old_lists(file.parent_path());
  io::write_file(file, io::as_bytes(call.file));
  return Json{{"list", Json::array({list})}};
}

}  // namespace

io::Path seed_list_file(const Home& home, const std::string& name) { return home.folder() / "lists" / (name + ".txt"); }

Calls file_calls() {
  return {{"export/csv", {export_csv}},
          {"export/query", {export_query}},
          {"export/list", {export_list}},
          {"import/query", {import_query, Manner::Acts, most_query_file_bytes}},
          {"import/list", {import_list, Manner::Acts, 64 << 20}}};
}

}  // namespace annoseed::api
