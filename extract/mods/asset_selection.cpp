#include "extract/mods/asset_selection.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

#include "extract/assets/asset_index.hpp"
#include "extract/assets/generator_assets.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

/// Takes the next run of letters, digits and underscores off `text`. It is empty at the end.
std::string_view take_word(std::string_view& text) {
  const auto is_in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  const auto* const start = std::find_if(text.data(), text.data() + text.size(), is_in_word);
  const std::string_view word(start, std::find_if_not(start, text.data() + text.size(), is_in_word));
  text.remove_prefix(start - text.data() + word.size());
  return word;
}

/// Adds the assets with a generator property, their bases and all that derives from these. Returns them by number.
std::vector<bool> watch_assets(const AssetIndex& index, Words& watched) {
  constexpr int most_generations = 200;  // up and down again; AssetList refuses a longer line
  const std::vector<AssetIndex::Entry>& entries = index.entries();
  std::vector<bool> is_watched(entries.size());
  for (const std::string_view property : generator_properties) {
    for (const std::size_t number : index.stating(property)) is_watched[number] = true;
  }
  for (const std::string& guid : further_generator_guids()) watched.insert(guid);
  std::size_t known = 0;
  for (int round = 0; round < most_generations && std::exchange(known, watched.size()) < watched.size(); ++round) {
    for (std::size_t number = 0; number < entries.size(); ++number) {
      const AssetIndex::Entry& entry = entries[number];
      const bool is_heir = watched.contains(entry.base_guid) && !is_further_guid(entry.base_guid);
      if (!is_watched[number] && !is_heir && !watched.contains(entry.guid) && !watched.contains(entry.template_name))
        continue;
      is_watched[number] = true;
      for (const std::string_view guid : {entry.guid, entry.base_guid}) {
        if (!guid.empty()) watched.emplace(guid);
      }
    }
  }
  return is_watched;
}

/// Whether `path` looks through all assets for one that it does not name, as `//Asset[Template='Ship']` does.
bool searches_all(std::string_view path, const Words& watched) {
  const auto has = [&](std::string_view part) { return path.find(part) != std::string_view::npos; };
  return (has("//") || has("AssetList")) && !has("@") && !has("GUID") && !mentions(path, watched);
}

bool needs_all_assets(const Patch& patch, const Words& watched) {
  std::size_t searching_group_end = 0;
  for (std::size_t number = 0; number < patch.operations.size(); ++number) {
    const Operation& operation = patch.operations[number];
    if (searches_all(operation.condition, watched)) {
      searching_group_end = std::max(searching_group_end, number + 1 + operation.members);
    }
    const bool depends_on_search = number < searching_group_end || searches_all(operation.content_path, watched) ||
                                   (operation.guids.empty() && searches_all(operation.path, watched));
    if (depends_on_search && (mentions(operation.guids, watched) || mentions(operation, watched))) return true;
  }
  return false;
}

/// Adds the assets that `operation` names in a path or as a base, with their own bases.
void add_named(const Operation& operation, const AssetIndex& index, std::set<std::string_view>& guids) {
  const auto add = [&](std::string_view guid) {
    for (auto number = index.number_of(guid); number && guids.insert(index.entries()[*number].guid).second;) {
      number = index.number_of(index.entries()[*number].base_guid);
    }
  };
  for (std::string_view text :
       {std::string_view(operation.guids), {operation.path}, {operation.condition}, {operation.content_path}}) {
    while (!text.empty()) add(take_word(text));
  }
  for (std::string_view text = operation.children; !text.empty();) {
    if (take_word(text) == "BaseAssetGUID") add(take_word(text));
  }
}

}  // namespace

Words generator_words() {
  Words words{"MapTemplateForMultiplayer", "MapGeneratorSlotCountOverride"};
  words.insert(generator_properties.begin(), generator_properties.end());
  return words;
}

bool mentions(std::string_view text, const Words& watched) {
  while (!text.empty()) {
    const std::string_view word = take_word(text);
    if (watched.contains(word) && !is_further_guid(word)) return true;
  }
  return false;
}

bool mentions(const Operation& operation, const Words& watched) {
  return mentions(operation.template_name, watched) || mentions(operation.path, watched) ||
         mentions(operation.content_path, watched) || mentions(operation.children, watched);
}

std::string select_assets(std::string_view xml, const std::vector<Patch>& patches, Words& watched) {
  const AssetIndex index(xml);
  const std::vector<bool> is_watched = watch_assets(index, watched);
  std::set<std::string_view> named;
  for (const Patch& patch : patches) {
    if (patch.is_rehearsal) continue;
    if (needs_all_assets(patch, watched)) return std::string(xml);
    for (const Operation& operation : patch.operations) add_named(operation, index, named);
  }
  std::string selection;
  const char* done = xml.data();
  for (std::size_t number = 0; number < is_watched.size(); ++number) {
    const AssetIndex::Entry& entry = index.entries()[number];
    selection += io::trim({done, entry.text.data()});
    if (is_watched[number] || named.contains(entry.guid)) selection += entry.text;
    done = entry.text.data() + entry.text.size();
  }
  return selection.append(done, xml.data() + xml.size());
}

}  // namespace annoseed::extract
