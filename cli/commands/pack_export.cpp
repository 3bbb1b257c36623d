#include "api/pack_files.hpp"
#include "api/request/fields.hpp"
#include "cli/command.hpp"

namespace annoseed::cli {
namespace {

ExitStatus run_pack_export(const api::Values& values, const Console& console) {
  for (const io::Path& table : api::export_pack(values)) console.out << table.string() << '\n';
  return ExitStatus::Done;
}

const Registration pack_export_command({
    .name = "pack export",
    .topic = Topic::GameFiles,
    .summary = "summary.pack_export"_msg(),
    .fields =
        [] {
          return api::Fields{api::pack_operand("PACK"),
                             api::path_field("output", "DIR", "help.tables_output"_msg()).with_letter('o')};
        },
    .examples = {"pack export anno.pack -o tables"},
    .run = run_pack_export,
});

}  // namespace
}  // namespace annoseed::cli
