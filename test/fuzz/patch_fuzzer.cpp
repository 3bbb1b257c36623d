// The input is a ModOps file, which may include itself as a.xml. It is applied in this process.
#include "extract/mods/asset_selection.hpp"
#include "extract/mods/patch_job.hpp"
#include "test/fuzz/fuzzer.hpp"

void annoseed::test::fuzz(io::ByteView input) {
  constexpr std::string_view original =
      "<AssetList><Group><Assets><Asset><Template>T</Template><Values><Standard><GUID>1</GUID></Standard>"
      "<A><Item n='1'>x</Item><Item>y</Item></A></Values></Asset><Asset><BaseAssetGUID>1</BaseAssetGUID>"
      "<Values><Standard><GUID>2</GUID></Standard><RandomIsland/></Values></Asset></Assets></Group></AssetList>";
  extract::ModFiles mod;
  mod.add({"data/a.xml", [input] { return rda::Contents{input}; }});
  extract::PatchJob job{std::vector<extract::Patch>(3), {extract::generator_words(), true}};
  job.patches[1] = read_patch(mod, "data/a.xml", "AssetList", {"other"});
  // This goes through the index of GUIDs, where the sanitizer would see an asset that is gone.
  job.patches[2].operations = {{.type = extract::OpType::Remove, .guids = "1,2,3"}};
  for (extract::Patch& patch : job.patches) {
    if (patch.replacement) patch.replacement = select_assets(*patch.replacement, job.patches, job.watch.words);
  }
  job.patches[0].replacement = select_assets(original, job.patches, job.watch.words);
  const std::vector<extract::PatchResult> results = run_job(job, [](std::size_t, std::size_t) {});
  for (const extract::Miss& miss : results[1].misses) describe(miss, job.patches[1].operations.at(miss.operation));
}
