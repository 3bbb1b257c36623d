#include "api/seeds/find.hpp"

#include "api/csv.hpp"
#include "api/json/json.hpp"
#include "api/request/output_path.hpp"
#include "api/views/findings_json.hpp"
#include "app/report.hpp"
#include "cli/command.hpp"
#include "cli/commands/find_table.hpp"
#include "cli/output.hpp"
#include "cli/watcher.hpp"

#include <algorithm>

namespace annoseed::cli {
namespace {

void write_report(const api::FindAnswer& answer, const io::Path& file, const Console& console) {
  const std::size_t rows = std::min(answer.shown().size(), api::most_rows);
  io::write_file(file,
                 io::as_bytes(app::report_page(answer, api::origin_of(*answer.request->pack), console.voice.language)));
  console.note("find.wrote_report"_msg(rows == api::most_rows, rows, file.string()));
}

ExitStatus run_find(const api::Values& values, const Console& console) {
  const auto format = values.choice<Format>("format");
  const std::optional<io::Path> report = api::read_output_path(values, "html", api::Target::File);
  api::FindRequest request =
      watch(console, [&](const api::Context& context) { return api::read_find_request(values, context); });
  request.notes_slow_scan = true;
  const api::FindAnswer answer = watch(
      console, [&](const api::Context& context) { return api::find(std::move(request), context); }, CtrlC::Stops);
  if (report && !answer.found.interrupted) write_report(answer, *report, console);

  if (format == Format::Table) print_find_table(answer, console);
  if (format == Format::Json) api::write_json(answer, console.voice, console.out);
  if (format == Format::Csv) api::write_csv(answer, console.out);
  if (format != Format::Table) print_advice(answer, {console.in, console.err, console.err, false, console.voice});
  return answer.found.interrupted ? ExitStatus::Interrupted : ExitStatus::Done;
}

const Registration find_command({
    .name = "find",
    .topic = Topic::Seeds,
    .summary = "summary.find"_msg(),
    .fields =
        [] {
          return api::find_fields() + format_field({Format::Table, Format::Json, Format::Csv});
        },
    .examples = {"find", "find --map all --html report.html", "find --want-starter L4 --want cape:L1 --weight new=1",
                 "find --mode multi --rank fair"},
    .run = run_find,
});

}  // namespace
}  // namespace annoseed::cli
