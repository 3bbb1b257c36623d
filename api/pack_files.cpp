#include "api/pack_files.hpp"

#include "api/request/output_path.hpp"
#include "api/request/settings.hpp"
#include "data/pack/outline_tracing.hpp"
#include "data/tables/tables.hpp"

namespace annoseed::api {

void verify_pack(const data::Pack& pack) {
  for (const std::string& stem : pack.terrain_stems()) pack.terrain(stem);
  for (const std::string& stem : pack.plan_stems()) pack.plan(stem);
}

std::vector<io::Path> export_pack(const Values& values) {
  const io::Path folder = required_output_path(values, "output", Target::Folder);
  const SharedPack opened = open_pack(values.required_text("PACK"));
  const data::Pack& pack = *opened;
  std::vector<io::Path> written;
  data::Plans plans;
  for (const std::string& stem : pack.plan_stems()) plans[stem] = pack.plan(stem).value();
  std::map<std::string, std::string> tables = data::format_tables(data::with_traced_outlines(pack));
  tables[data::plans_table] = data::format_plans(plans);
  for (const auto& table : tables) require_no_other_use(values, "output", folder / table.first);
  for (const auto& [name, text] : tables) {
    io::write_file(written.emplace_back(folder / name), io::as_bytes(text));
  }
  return written;
}

}  // namespace annoseed::api
