#include "api/pack_files.hpp"

#include "data/pack/outline_tracing.hpp"
#include "data/tables/tables.hpp"

namespace annoseed::api {

void verify_pack(const data::Pack& pack) {
  for (const std::string& stem : pack.terrain_stems()) pack.terrain(stem);
}

std::vector<io::Path> export_pack(const data::Pack& pack, const io::Path& folder) {
  std::vector<io::Path> written;
  for (const auto& [name, text] : data::format_tables(data::with_traced_outlines(pack))) {
    io::write_file(written.emplace_back(folder / name), io::as_bytes(text));
  }
  return written;
}

}  // namespace annoseed::api
