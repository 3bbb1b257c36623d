#include <algorithm>

#include "api/archives.hpp"
#include "api/request/command_line.hpp"
#include "cli/command.hpp"

namespace annoseed::cli {
namespace {

ExitStatus run_rda_list(const api::Values& values, const Console& console) {
  api::SelectedFiles files = api::select_files(values);
  for (std::string& path : files.paths) {
    std::ranges::replace_if(
        path, [](unsigned char c) { return c < ' '; }, '?');  // One path stays one line.
    console.out << path << '\n';
  }
  if (files.is_savegame) console.note("rda_list.is_savegame"_msg(api::shell_word(files.tree.name())));
  return ExitStatus::Done;
}

const Registration rda_list_command({
    .name = "rda list",
    .topic = Topic::GameFiles,
    .summary = "summary.rda_list"_msg(),
    .fields = api::archive_fields,
    .examples = {R"(rda list "C:\Games\Anno 1800" --filter "\.a7m$")"},
    .run = run_rda_list,
});

}  // namespace
}  // namespace annoseed::cli
