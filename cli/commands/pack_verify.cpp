#include "cli/command.hpp"

#include "api/pack_files.hpp"
#include "api/request/fields.hpp"
#include "api/request/settings.hpp"

namespace annoseed::cli {
namespace {

ExitStatus run_pack_verify(const api::Values& values, const Console& console) {
  const api::SharedPack pack = api::open_pack(values.required_text("PACK"));
  api::verify_pack(*pack);
  console.say("pack_verify.ok"_msg(pack->name()));
  return ExitStatus::Done;
}

const Registration pack_verify_command({
    .name = "pack verify",
    .topic = Topic::GameFiles,
    .summary = "summary.pack_verify"_msg(),
    .fields = [] { return api::Fields{api::pack_operand("PACK")}; },
    .examples = {"pack verify anno.pack"},
    .run = run_pack_verify,
});

}  // namespace
}  // namespace annoseed::cli
