#include "extract/mods/modding.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <set>

#include "data/enums.hpp"
#include "extract/assets/asset_list.hpp"
#include "extract/assets/texts.hpp"
#include "extract/mods/asset_selection.hpp"
#include "extract/mods/file_overlay.hpp"
#include "extract/mods/patched_assets.hpp"
#include "io/error.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

constexpr std::size_t most_warnings_per_mod = 20;

rda::Contents contents_from(std::string_view text) { return rda::owning({text.begin(), text.end()}); }

class Modding {
 public:
  Modding(const rda::Tree& install, ModList& list, const ModProgress& progress) : install_(install), overlay_(install) {
    if (progress) progress(0, list.mods.size());
    patched_ = patch_assets(install, list);
    for (std::size_t i = 0; i < list.mods.size() && list.mods[i].is_active(); ++i) {
      std::ranges::move(overlay_.add(list.mods[i]), std::back_inserter(patched_.outcomes[i].doubts));
    }
    overlay_.follow_links();
    const std::set<const Mod*> changers = changers_of_files(overlay_);
    for (std::size_t i = 0; i < list.mods.size(); ++i) {
      if (progress) progress(i, list.mods.size());
      Mod& mod = list.mods[i];
      PatchOutcome& outcome = patched_.outcomes[i];
      mod.changes_maps = outcome.changes || !outcome.doubts.empty() || changers.contains(&mod) ||
                         (!mod.is_active() && would_change_maps(mod, list));
      if (mod.is_active()) mod.warnings = warnings_of(mod, outcome);
    }
  }

  /// `install` may be the tree that this was made with. Errors in a patched file name the `changers`.
  void lay_over(rda::Tree& install, const std::vector<std::string>& changers) const {
    for (const auto& [path, text] : patched_.files) {
      install.put(path, install.place(path) + (changers.empty() ? "" : " + ") + io::join(changers, " + "),
                  [contents = contents_from(text)] { return contents; });
    }
    for (const auto& [key, entry] : overlay_.entries()) install.put(entry.path, entry.place, entry.load);
  }

  void cut_assets(rda::Tree& install) const {
    if (!patched_.plain_assets) return;
    const std::string path(assets_xml_path);
    install.put(path, install.place(path), [contents = contents_from(*patched_.plain_assets)] { return contents; });
  }

 private:
  /// By its files, or as the copy of it that loads does.
  bool would_change_maps(const Mod& inactive, const ModList& list) const {
    FileOverlay own(install_);
    own.add(inactive);
    own.follow_links();
    return !changers_of_files(own).empty() || std::ranges::any_of(list.mods, [&](const Mod& other) {
      return other.is_active() && other.info.id == inactive.info.id && other.changes_maps;
    });
  }

  std::set<const Mod*> changers_of_files(const FileOverlay& overlay) const {
    std::set<const Mod*> mods;
    for (const auto& [path, entry] : overlay.entries()) {
      if (patched_.deciding_files.contains(path) && !mods.contains(entry.mod) && overlay.differs(entry))
        mods.insert(entry.mod);
    }
    return mods;
  }

  std::vector<io::Message> warnings_of(const Mod& mod, PatchOutcome& outcome) const {
    std::vector<io::Message>& doubts = outcome.doubts;
    if (mod.changes_maps || outcome.touches) {
      if (mod.info_fault) doubts.push_back(*mod.info_fault);
      std::ranges::move(outcome.other_faults, std::back_inserter(doubts));
    }
    for (const std::string& path : outcome.new_files) {
      if (!patched_.deciding_files.contains(path) || install_.contains(path) || overlay_.entries().contains(path))
        continue;
      try {
        path_in_mod("", path);
        doubts.push_back("mods.file_nowhere"_msg(display_text(path)));
      } catch (const io::FileError& leaves) {
        doubts.push_back(leaves.message());
      }
    }
    const std::size_t told = std::min(doubts.size(), most_warnings_per_mod);
    std::vector<io::Message> warnings;
    for (std::size_t i = 0; i < told; ++i) warnings.push_back("mods.warning"_msg(mod.title(), doubts[i]));
    if (told < doubts.size()) warnings.push_back("mods.more_warnings"_msg(mod.title(), doubts.size() - told));
    return warnings;
  }

  const rda::Tree& install_;
  FileOverlay overlay_;
  PatchedAssets patched_;
};

/// Texts only name things, so they are patched when they are read.
void patch_texts(rda::Tree& install, const std::shared_ptr<const ModList>& list, const std::string& path) {
  const auto patches_it = [&](const Mod& mod) { return mod.is_active() && mod.files.contains(path); };
  if (std::ranges::none_of(list->mods, patches_it) || !install.contains(path)) return;
  install.put(path, install.place(path), [list, path, original = install.contents(path)] {
    return contents_from(patch_whole_file(io::as_text(original.bytes), path, *list));
  });
}

}  // namespace

void judge_mods(rda::Tree& install, ModList& list, const ModProgress& progress) {
  if (list.mods.empty()) return;
  Modding(install, list, progress).cut_assets(install);
}

void guess_at_mods(ModList& list) {
  for (Mod& mod : list.mods) {
    for (const auto& [path, file] : mod.files.all()) {
      try {
        const bool is_patch = path.starts_with("data/config/export/") && path.ends_with(".xml");
        mod.changes_maps |= is_map_file(path) || (is_patch && mentions(mod.files.text(path), generator_words()));
      } catch (const io::FileError&) {
        mod.changes_maps = true;
      }
    }
  }
}

void apply_mods(rda::Tree& install, ModList& list, const ModProgress& progress) {
  if (list.mods.empty()) return;
  const Modding modding(install, list, progress);
  modding.lay_over(install, record_of(list).map_mods());
  const auto kept = std::make_shared<const ModList>(list);
  for (const io::Language language : io::languages()) patch_texts(install, kept, texts_xml_path(language));
}

data::ModRecord record_of(const ModList& list) {
  data::ModRecord record{.warnings = list.refusals};
  for (const Mod& mod : list.mods) {
    if (!mod.is_active()) continue;
    record.mods.push_back({mod.info.id, mod.info.name, mod.folder, mod.info.version, mod.changes_maps});
    record.warnings.insert(record.warnings.end(), mod.warnings.begin(), mod.warnings.end());
  }
  return record;
}

}  // namespace annoseed::extract
