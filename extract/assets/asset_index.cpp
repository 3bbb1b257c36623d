#include "extract/assets/asset_index.hpp"

#include <algorithm>
#include <string>

#include "extract/assets/xml_tree.hpp"
#include "io/error.hpp"

namespace annoseed::extract {

namespace {

constexpr std::size_t most_assets = 4'000'000;

bool starts_with_tag(std::string_view text, std::string_view tag) {
  return text.starts_with(tag) && text.substr(tag.size(), 1).find_first_of("> \t\r\n") == 0;
}

/// The next outermost <Asset> of `xml`, or else its empty end. Inside an asset, <Asset> is a field like any other.
std::string_view next_asset(std::string_view xml) {
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at)) {
    const std::string_view rest = xml.substr(at++);
    if (rest.starts_with("<!"))
      at = xml.find(rest.starts_with("<!--") ? "-->" : rest.starts_with("<![") ? "]]>" : ">", at);
    const bool opens = starts_with_tag(rest, "<Asset");
    if (!opens && (depth == 0 || !starts_with_tag(rest, "</Asset"))) continue;
    if (depth == 0) start = at - 1;
    at = xml.find('>', at);
    if (at == std::string_view::npos || xml[at - 1] == '/') continue;
    depth += opens ? 1 : -1;
    if (depth == 0) return xml.substr(start, at + 1 - start);
  }
  return xml.substr(xml.size());
}

}  // namespace

AssetIndex::AssetIndex(std::string_view xml) {
  XmlTree tree;
  std::string frame;  // what lies around the assets, on its own lines
  std::size_t line = 1;
  while (true) {
    const std::string_view text = next_asset(xml);
    const std::string_view gap(xml.data(), text.data());
    frame += gap;
    if (text.empty()) break;
    if (entries_.size() == most_assets) throw io::FileError("assets.too_many"_msg(most_assets));
    line += std::ranges::count(gap, '\n');
    const XmlNode& asset = *tree.parse(text, line).first_node();
    Entry entry{text, line, "", tree.value_of(asset.first_node("BaseAssetGUID")),
                tree.value_of(asset.first_node("Template"))};
    const XmlNode* const values = asset.first_node("Values");
    for (const XmlNode* node = values == nullptr ? nullptr : values->first_node(); node != nullptr;
         node = node->next_sibling()) {
      if (tree.name_of(*node) != "Standard") {
        stating_[tree.name_of(*node)].push_back(entries_.size());
      } else if (entry.guid.empty()) {
        entry.guid = tree.value_of(node->first_node("GUID"));
      }
    }
    if (!entry.guid.empty()) numbers_[entry.guid] = entries_.size();
    entries_.push_back(entry);
    const auto line_ends = static_cast<std::size_t>(std::ranges::count(text, '\n'));
    frame.append(line_ends, '\n');
    line += line_ends;
    xml.remove_prefix(gap.size() + text.size());
  }
  tree.parse(frame);  // This refuses a file that is cut off.
}

std::optional<std::size_t> AssetIndex::number_of(std::string_view guid) const {
  const auto found = numbers_.find(guid);
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::size_t> AssetIndex::stating(std::string_view property) const {
  const auto found = stating_.find(property);
  return found == stating_.end() ? std::vector<std::size_t>() : found->second;
}

}  // namespace annoseed::extract
