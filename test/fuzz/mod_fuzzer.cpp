// The input is tried as a zip, as a modinfo.json and as a pack's record of mods.
#include "data/mod_record.hpp"
#include "extract/mods/mod_info.hpp"
#include "extract/mods/zip_files.hpp"
#include "test/fuzz/fuzzer.hpp"

void annoseed::test::fuzz(io::ByteView input) {
  allow_refusal([&] {
    const extract::ModFiles files = extract::files_of_zip([&] { return rda::Storage(rda::Contents{input}); });
    for (const auto& [path, file] : files.all()) {
      require(("/" + path + "/").find("/../") == std::string::npos);
      allow_refusal([&, &name = path] { files.text(name); });
    }
  });
  allow_refusal([&] { require(extract::read_mod_info(io::as_text(input)).name.find('\n') == std::string::npos); });
  const data::ModRecord record = data::decode_mod_record(input);
  require(data::decode_mod_record(data::encode_mod_record(record)) == record);
}
