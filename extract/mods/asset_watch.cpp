#include "extract/mods/asset_watch.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "extract/assets/generator_assets.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

std::string base_guid_of(pugi::xml_node asset) { return std::string(io::trim(asset.child_value("BaseAssetGUID"))); }

bool is_further(const std::string& guid) {
  static const std::vector<std::string> guids = further_generator_guids();
  return std::ranges::count(guids, guid) > 0;
}

}  // namespace

AssetWatch::AssetWatch(GameDocument& document) : document_(document) {
  for (const std::string& guid : further_generator_guids()) guids_.insert(guid);
  const std::vector<AssetIndex::Entry>& entries = document.original().entries();
  std::vector<bool> has_property(entries.size());
  for (const std::string_view property : generator_properties) {
    for (const std::size_t number : document.original().stating(property)) has_property[number] = true;
  }
  for (std::size_t number = 0; number < entries.size(); ++number) {
    const AssetIndex::Entry& entry = entries[number];
    if (!entry.base_guid.empty()) derived_.emplace(entry.base_guid, entry.guid);
    if (has_property[number] || std::ranges::count(generator_properties, entry.template_name) > 0)
      guids_.emplace(entry.guid);
  }
  add_kin();
  document.on_touch = [this](pugi::xml_node asset) {
    if (!matters(asset)) return;
    is_touched_ = true;
    if (std::string guid = guid_of(asset); !guid.empty()) guids_.insert(std::move(guid));
  };
}

bool AssetWatch::take_touched() { return std::exchange(is_touched_, false); }

void AssetWatch::add_kin() {
  guids_.erase("");
  for (std::vector<std::string> left(guids_.begin(), guids_.end()); !left.empty();) {
    const std::string guid = std::move(left.back());
    left.pop_back();
    const auto add = [&](std::string_view kin) {
      if (!kin.empty() && guids_.emplace(kin).second) left.emplace_back(kin);
    };
    for (const pugi::xpath_node& asset : document_.assets(guid)) add(base_guid_of(asset.node()));
    const auto [first, end] = derived_.equal_range(guid);
    if (!is_further(guid)) std::for_each(first, end, [&](const auto& pair) { add(pair.second); });
  }
}

std::string AssetWatch::xml() {
  add_kin();
  return document_.xml([&](pugi::xml_node asset) { return matters(asset); });
}

std::set<std::string> AssetWatch::doubled_guids() {
  std::set<std::string> doubled = guids_;
  std::erase_if(doubled, [&](const std::string& guid) { return document_.assets(guid).size() < 2; });
  return doubled;
}

bool AssetWatch::is_mentioned_in(std::string_view text) const {
  const auto is_in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  while (!text.empty()) {
    const std::string word(text.begin(), std::ranges::find_if_not(text, is_in_word));
    // Patches speak of sessions all the time, without touching their maps.
    if ((guids_.contains(word) && !is_further(word)) || std::ranges::count(generator_properties, word) > 0) return true;
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return false;
}

bool AssetWatch::matters(pugi::xml_node asset) const {
  const auto is_watched = [&](std::string_view name) { return std::ranges::count(generator_properties, name) > 0; };
  const auto properties = asset.child("Values").children();
  return guids_.contains(guid_of(asset)) || guids_.contains(base_guid_of(asset)) ||
         is_watched(asset.child_value("Template")) ||
         std::any_of(properties.begin(), properties.end(),
                     [&](pugi::xml_node node) { return is_watched(node.name()); });
}

}  // namespace annoseed::extract
