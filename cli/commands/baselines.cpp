#include "api/seeds/baselines.hpp"

#include "cli/command.hpp"
#include "cli/watcher.hpp"

namespace annoseed::cli {
namespace {

ExitStatus run_baselines(const api::Values& values, const Console& console) {
  const api::BaselinesRequest request = api::read_baselines_request(values);
  const auto shipped = watch(
      console, [&](const api::Context& context) { return api::baselines(request, context); }, CtrlC::Stops);
  if (!shipped) return ExitStatus::Interrupted;

  for (const finder::ShippedBaseline& baseline : *shipped)
    console.say("baselines.wrote"_msg((request.folder / baseline.file_name).string(), baseline.seed_count));
  return ExitStatus::Done;
}

const Registration baselines_command({
    .name = "baselines",
    .topic = Topic::Seeds,
    .summary = "summary.baselines"_msg(),
    .fields = api::baselines_fields,
    .examples = {"baselines -o seeds"},
    .run = run_baselines,
});

}  // namespace
}  // namespace annoseed::cli
