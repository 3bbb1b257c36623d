#include "api/request/output_path.hpp"
#include "cli/command.hpp"
#include "cli/commands/rda_files.hpp"
#include "cli/progress_bar.hpp"
#include "extract/save/save_archive.hpp"
#include "io/error.hpp"
#include "io/text.hpp"
#include "rda/unpack.hpp"

namespace annoseed::cli {
namespace {

ExitStatus run_rda_extract(const api::Values& values, const Console& console) {
  const io::Path folder = api::required_output_path(values, "output", api::Target::Folder);
  const SelectedFiles files = select_files(values);
  for (const std::string& path : files.paths) api::require_no_other_use(values, "output", folder / path);
  const std::size_t count = files.paths.size();
  const bool inflates = values.has("inflate");
  std::size_t failures = 0;
  ProgressBar bar(console);
  for (std::size_t i = 0; i < count; ++i) {
    bar.update(static_cast<double>(i) / static_cast<double>(count), console.voice("progress.files"_msg(i, count)));
    try {
      rda::unpack_file(files.tree, files.paths[i], folder, inflates ? extract::inflated_if_member : nullptr);
    } catch (const io::FileError& error) {  // The other files may be the ones that the user is after.
      bar.erase();
      console.warn(error.message());
      ++failures;
    }
  }
  bar.erase();
  if (failures > 0) throw io::FileError("rda_extract.failures"_msg(files.tree.name(), failures, count));
  console.say("rda_extract.wrote"_msg(count, folder.string()));
  if (files.is_savegame && !inflates) console.note("rda_extract.still_deflated"_msg());
  return ExitStatus::Done;
}

const Registration rda_extract_command({
    .name = "rda extract",
    .topic = Topic::GameFiles,
    .summary = "summary.rda_extract"_msg(),
    .fields =
        [] {
          return rda_fields() +
                 api::Fields{api::path_field("output", "DIR", "help.rda_output"_msg()).with_letter('o').by_default("."),
                             api::switch_field("inflate", "help.inflate"_msg())};
        },
    .examples = {R"(rda extract "C:\Games\Anno 1800" --filter "assets\.xml$" -o unpacked)"},
    .run = run_rda_extract,
});

}  // namespace
}  // namespace annoseed::cli
