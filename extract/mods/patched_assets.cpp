#include "extract/mods/patched_assets.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "extract/assets/generator_assets.hpp"
#include "extract/mods/asset_selection.hpp"
#include "extract/mods/patch_process.hpp"
#include "io/error.hpp"

namespace annoseed::extract {
namespace {

/// A patch for each mod, after one for the game's own `xml`. `watch` gains the GUIDs of the assets that annoseed reads.
PatchJob make_job(std::string_view xml, const std::string& path, const ModList& list, Watch watch) {
  std::set<std::string> active_ids;
  for (const Mod& mod : list.mods) {
    if (mod.is_active()) active_ids.insert(mod.info.id);
  }
  const std::string root = root_name(xml);
  PatchJob job{std::vector<Patch>(1), std::move(watch)};
  for (const Mod& mod : list.mods) {
    job.patches.push_back(read_patch(mod.files, path, root, active_ids));
    job.patches.back().is_rehearsal = !mod.is_active();
  }
  const auto checked = [&](std::string_view whole) {
    if (job.watch.is_of_assets) return select_assets(whole, job.patches, job.watch.words);
    FieldBudget budget;
    parse_field(whole, budget);
    return std::string(whole);
  };
  for (Patch& patch : job.patches) {
    try {
      if (patch.replacement) patch.replacement = checked(*patch.replacement);
    } catch (const io::FileError& error) {
      patch = refused_patch("patch.refused"_msg(path, error.message()));
    }
  }
  job.patches[0].replacement = checked(xml);
  return job;
}

/// One file through all mods. Its step 0 is the game's own, and step N follows the Nth mod.
struct FileHistory {
  PatchJob job;
  std::vector<PatchResult> steps;
};

FileHistory history_of(const rda::Tree& install, const std::string& path, const ModList& list) {
  const bool is_of_assets = path == assets_xml_path;
  const auto make = [&](io::ByteView xml) {
    return make_job(io::as_text(xml), path, list, {generator_words(), is_of_assets});
  };
  FileHistory history;
  history.job = is_of_assets || install.contains(path) ? install.read(path, make) : make(io::as_bytes("<Absent/>"));
  history.steps = run_job_apart(history.job);
  return history;
}

/// What annoseed reads of the three files at one step.
struct Reading {
  std::map<std::string_view, std::string_view> files;
  std::optional<GeneratorAssets> assets;
  std::optional<io::Message> fault;  // why there are no assets
  std::map<std::string, int> guids;  // how many assets have each

  void read() try {
    const AssetIndex index(files[assets_xml_path]);
    for (const AssetIndex::Entry& entry : index.entries()) ++guids[std::string(entry.guid)];
    guids.erase("");
    AssetDefaults defaults;
    defaults.read_templates(files[templates_xml_path]);
    defaults.read_properties(files[properties_xml_path]);
    assets = read_generator_assets(AssetList(files[assets_xml_path], defaults));
    // No seed is searched in the Arctic.
    std::erase_if(assets->islands,
                  [](const IslandAsset& asset) { return asset.island.region == data::Region::Arctic; });
    std::ranges::stable_sort(assets->islands, {}, [](const IslandAsset& asset) { return asset.island.path; });
  } catch (const io::FileError& error) {
    fault = error.message();
  }

  std::set<std::string> deciding_files() const {
    std::set<std::string> paths;
    if (!assets) return paths;
    for (const IslandAsset& asset : assets->islands) {
      if (!asset.island.is_character()) paths.insert(rda::normal_path(asset.island.path));
      paths.insert(rda::normal_path(asset.island.path + "info"));
    }
    for (const data::MapTemplate& map : assets->templates) paths.insert(rda::normal_path(map.path + "info"));
    if (!assets->resources) return paths;
    for (const data::Decorations& decorations : assets->resources->decorations) {
      for (const std::string& path : decorations.paths) paths.insert(rda::normal_path(path + "info"));
    }
    return paths;
  }
};

void sort_misses(const Patch& patch, const std::vector<Miss>& misses, const Words& watched, PatchOutcome& outcome) {
  std::map<std::size_t, bool> is_about_maps;  // An operation may miss once for each of its GUIDs.
  for (const Miss& miss : misses) {
    const Operation& operation = patch.operations.at(miss.operation);
    if (!is_about_maps.contains(miss.operation)) is_about_maps[miss.operation] = mentions(operation, watched);
    if (operation.type == OpType::Refusal || is_about_maps[miss.operation] || mentions(miss.guid, watched)) {
      outcome.doubts.push_back(describe(miss, operation));
    } else if (miss.cause != Miss::Cause::NoMatch) {
      outcome.other_faults.push_back(describe(miss, operation));
    }
  }
}

void compare_readings(const Reading& before, const Reading& after, PatchOutcome& outcome) {
  outcome.changes = after.assets != before.assets;
  for (const auto& [guid, count] : after.guids) {
    const bool was_doubled = before.guids.contains(guid) && before.guids.at(guid) > 1;
    if (count > 1 && !was_doubled) outcome.doubts.push_back("mods.doubled_guid"_msg(display_text(guid)));
  }
  if (after.fault && before.assets) outcome.doubts.push_back("mods.breaks_assets"_msg(*after.fault));
  std::ranges::set_difference(after.deciding_files(), before.deciding_files(), std::back_inserter(outcome.new_files));
}

}  // namespace

PatchedAssets patch_assets(const rda::Tree& install, const ModList& list) {
  std::vector<std::pair<std::string_view, FileHistory>> histories;
  std::map<std::string_view, rda::Contents> unpatched;
  Reading now;
  for (const std::string_view path : {properties_xml_path, templates_xml_path, assets_xml_path}) {
    if (path == assets_xml_path ||
        std::ranges::any_of(list.mods, [&](const Mod& mod) { return mod.files.contains(path); })) {
      histories.emplace_back(path, history_of(install, std::string(path), list));
    } else if (install.contains(path)) {
      now.files[path] = io::as_text((unpatched[path] = install.contents(path)).bytes);
    }
  }
  for (const auto& [path, history] : histories) now.files[path] = history.steps.at(0).changes.value();
  now.read();

  PatchedAssets patched;
  std::set<std::string_view> paths_to_replace;
  if (now.assets) {
    paths_to_replace.insert(assets_xml_path);  // Its small form is quicker to read again.
    patched.plain_assets = now.files[assets_xml_path];
  }
  Words watched = histories.back().second.job.watch.words;
  for (std::size_t step = 1; step <= list.mods.size(); ++step) {
    const bool is_active = list.mods[step - 1].is_active();
    PatchOutcome& outcome = patched.outcomes.emplace_back();
    Reading next{now.files};
    for (const auto& [path, history] : histories) {
      const std::optional<std::string>& changes = history.steps.at(step).changes;
      if (!changes) continue;
      next.files[path] = *changes;
      outcome.touches = true;
      if (is_active && install.contains(path)) paths_to_replace.insert(path);
    }
    if (outcome.touches) next.read();
    for (const auto& [guid, count] : next.guids) watched.insert(guid);
    for (const auto& [path, history] : histories)
      sort_misses(history.job.patches[step], history.steps[step].misses, watched, outcome);
    if (outcome.touches) compare_readings(now, next, outcome);
    if (outcome.touches && is_active) now = std::move(next);
  }
  patched.deciding_files = now.deciding_files();
  for (const std::string_view path : paths_to_replace) patched.files.emplace(path, now.files[path]);
  return patched;
}

std::string patch_whole_file(std::string_view xml, const std::string& path, const ModList& list) {
  PatchJob job = make_job(xml, path, list, {});
  std::erase_if(job.patches, [](const Patch& patch) { return patch.is_rehearsal; });
  return run_job_apart(job).back().changes.value();
}

}  // namespace annoseed::extract
