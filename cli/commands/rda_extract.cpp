#include "api/archives.hpp"
#include "cli/command.hpp"
#include "cli/watcher.hpp"

namespace annoseed::cli {
namespace {

ExitStatus run_rda_extract(const api::Values& values, const Console& console) {
  const api::UnpackRequest request = api::read_unpack_request(values);
  watch(console, [&](const api::Context& context) { api::unpack(request, context); });
  console.say("rda_extract.wrote"_msg(request.files.paths.size(), request.folder.string()));
  return ExitStatus::Done;
}

const Registration rda_extract_command({
    .name = "rda extract",
    .topic = Topic::GameFiles,
    .summary = "summary.rda_extract"_msg(),
    .fields = api::unpack_fields,
    .examples = {R"(rda extract "C:\Games\Anno 1800" --filter "assets\.xml$" -o unpacked)"},
    .run = run_rda_extract,
});

}  // namespace
}  // namespace annoseed::cli
