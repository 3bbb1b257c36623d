#include "extract/mods/game_document.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "extract/assets/generator_assets.hpp"
#include "io/error.hpp"

namespace annoseed::extract {
namespace {

bool is_asset(pugi::xml_node node) { return std::string_view(node.name()) == "Asset"; }

std::string guid_of(pugi::xml_node asset) {
  return std::string(io::trim(asset.child("Values").child("Standard").child_value("GUID")));
}

std::string base_of(pugi::xml_node asset) { return std::string(io::trim(asset.child_value("BaseAssetGUID"))); }

/// The outermost <Asset> that `node` is or lies in, or a null node.
pugi::xml_node asset_around(pugi::xml_node node) {
  pugi::xml_node asset;
  for (; !node.empty(); node = node.parent()) {
    if (is_asset(node)) asset = node;
  }
  return asset;
}

void for_each_asset(pugi::xml_node node, const std::function<void(pugi::xml_node)>& visit) {
  if (is_asset(node)) return visit(node);
  for (const pugi::xml_node child : node.children()) for_each_asset(child, visit);
}

}  // namespace

bool is_further_guid(std::string_view guid) {
  static const std::vector<std::string> guids = further_generator_guids();
  return std::ranges::count(guids, guid) > 0;
}

XmlNodes in_order(const XmlNodes& nodes) {
  pugi::xpath_node_set set(nodes.data(), nodes.data() + nodes.size());
  set.sort();
  XmlNodes ordered(set.begin(), set.end());
  ordered.erase(std::unique(ordered.begin(), ordered.end()), ordered.end());
  return ordered;
}

GameDocument::GameDocument(std::string_view xml, Watch watch) : watch_(std::move(watch)) {
  if (!tree_.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_fragment, pugi::encoding_utf8)) {
    throw io::FileError("xml.malformed"_msg());
  }
  notice(tree_, Event::Arrives);
}

XmlNodes GameDocument::assets(const std::string& guid) const {
  const auto same = assets_.find(guid);
  return guid.empty() || same == assets_.end() ? XmlNodes() : in_order({same->second.begin(), same->second.end()});
}

pugi::xml_node GameDocument::insert(pugi::xml_node content, pugi::xml_node parent, pugi::xml_node previous) {
  if (!asset_around(parent).empty()) notice(parent, Event::Leaves);
  const pugi::xml_node copy =
      previous.empty() ? parent.prepend_copy(content) : parent.insert_copy_after(content, previous);
  notice(copy.empty() ? asset_around(parent) : copy, Event::Arrives);
  return copy;
}

void GameDocument::remove(pugi::xml_node node) {
  pugi::xml_node parent = node.parent();
  if (parent.empty()) return;
  notice(node, Event::Leaves);
  parent.remove_child(node);
  notice(asset_around(parent), Event::Arrives);
}

void GameDocument::edit(pugi::xml_node node, const std::function<void()>& change) {
  notice(node, Event::Leaves);
  change();
  notice(node, Event::Arrives);
}

std::string GameDocument::xml() const {
  std::ostringstream text;
  if (!watch_.is_of_assets) {
    tree_.print(text, "", pugi::format_raw);
    return text.str();
  }
  for_each_asset(tree_, [&](pugi::xml_node asset) {
    if (is_watched(asset)) asset.print(text, "", pugi::format_raw);
  });
  return "<AssetList><Assets>" + text.str() + "</Assets></AssetList>";
}

std::optional<std::string> GameDocument::take_changes() {
  return std::exchange(is_touched_, false) ? std::optional(xml()) : std::nullopt;
}

/// An asset that changes leaves first and then arrives again, as its GUID may be another by then.
void GameDocument::notice(pugi::xml_node node, Event event) {
  if (!watch_.is_of_assets && !is_touched_) {
    const auto has_watched_name = [&](pugi::xml_node part) { return watch_.words.contains(part.name()); };
    is_touched_ = !node.find_node(has_watched_name).empty();
    for (pugi::xml_node above = node; !above.empty(); above = above.parent()) is_touched_ |= has_watched_name(above);
  }
  const pugi::xml_node around = asset_around(node);
  for_each_asset(around.empty() ? node : around, [&](pugi::xml_node asset) {
    const std::string guid = guid_of(asset);
    if (event == Event::Leaves) assets_[guid].erase(asset);
    if (event == Event::Arrives) assets_[guid].insert(asset);
    if (!watch_.is_of_assets || !is_watched(asset)) return;
    is_touched_ = true;
    if (!guid.empty()) watch_.words.insert(guid);
    for (std::string base = base_of(asset); !base.empty() && watch_.words.insert(base).second;) {
      const XmlNodes bases = assets(base);
      base = bases.empty() ? "" : base_of(bases.back().node());
    }
  });
}

bool GameDocument::is_watched(pugi::xml_node asset) const {
  const Words& words = watch_.words;
  const std::string base = base_of(asset);
  return words.contains(guid_of(asset)) || (words.contains(base) && !is_further_guid(base)) ||
         words.contains(asset.child_value("Template")) ||
         !asset.child("Values").find_child([&](pugi::xml_node node) { return words.contains(node.name()); }).empty();
}

}  // namespace annoseed::extract
