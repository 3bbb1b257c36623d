#include "api/archives.hpp"

#include <regex>

#include "api/file_kind.hpp"
#include "api/request/output_path.hpp"
#include "extract/save/save_archive.hpp"
#include "io/error.hpp"
#include "rda/unpack.hpp"

namespace annoseed::api {
namespace {

std::regex read_path_filter(const Values& values) {
  constexpr std::size_t longest = 1000;  // std::regex recurses over its pattern.
  const std::string pattern = values.text("filter").value_or("");
  if (pattern.size() > longest) throw io::RequestError("filter.too_long"_msg(longest).about("filter"));
  try {
    return std::regex(pattern, std::regex::icase | std::regex::nosubs);
  } catch (const std::regex_error&) {
    throw io::RequestError("filter.not_a_regex"_msg(pattern).about("filter"));
  }
}

}  // namespace

Fields archive_fields() {
  return {path_field("SOURCE", "", "help.rda_source"_msg()).required(),
          text_field("filter", "REGEX", "help.filter"_msg())};
}

SelectedFiles select_files(const Values& values) {
  const std::regex filter = read_path_filter(values);
  using enum FileKind;
  const io::Path source = values.required_text("SOURCE");
  rda::Tree tree = expecting({Archive, Island, Map, Savegame}, source, [&] { return rda::Tree::open(source); });
  std::vector<std::string> paths = tree.paths();
  std::erase_if(paths, [&](const std::string& path) { return !std::regex_search(rda::normal_path(path), filter); });
  return {std::move(tree), std::move(paths), kind_of_file(source) == Savegame};
}

Fields unpack_fields() {
  return archive_fields() +
         Fields{path_field("output", "DIR", "help.rda_output"_msg()).with_letter('o').by_default("."),
                switch_field("inflate", "help.inflate"_msg())};
}

UnpackRequest read_unpack_request(const Values& values) {
  const io::Path folder = required_output_path(values, "output", Target::Folder);
  UnpackRequest request{folder, select_files(values), values.has("inflate")};
  for (const std::string& path : request.files.paths) require_no_other_use(values, "output", folder / path);
  return request;
}

void unpack(const UnpackRequest& request, const Context& context) {
  const SelectedFiles& files = request.files;
  const std::size_t count = files.paths.size();
  std::size_t failures = 0;
  for (std::size_t i = 0; i < count; ++i) {
    context.report({i, count, "progress.files"_msg(i, count)});
    try {
      rda::unpack_file(files.tree, files.paths[i], request.folder,
                       request.inflates ? extract::inflated_if_member : nullptr);
    } catch (const io::FileError& error) {
      context.warn(error.message());
      ++failures;
    }
  }
  if (failures > 0) throw io::FileError("rda_extract.failures"_msg(files.tree.name(), failures, count));
  if (files.is_savegame && !request.inflates) context.note("rda_extract.still_deflated"_msg());
}

}  // namespace annoseed::api
