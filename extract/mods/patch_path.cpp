#include "extract/mods/patch_path.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "io/text.hpp"

namespace annoseed::extract {
namespace {

/// Where `path` starts with `before`, a number and `after`, takes these off it and returns the number.
std::optional<std::string> take_guid(std::string_view& path, std::string_view before, std::string_view after) {
  if (!path.starts_with(before)) return std::nullopt;
  const std::size_t end = std::min(path.find_first_not_of("0123456789", before.size()), path.size());
  if (end == before.size() || !path.substr(end).starts_with(after)) return std::nullopt;
  std::string guid(path.substr(before.size(), end - before.size()));
  path.remove_prefix(end + after.size());
  return guid;
}

std::string_view without_last_slash(std::string_view path) {
  return path.substr(0, path.size() - (path.ends_with('/') ? 1 : 0));
}

XmlNodes matches_of(const std::string& xpath, pugi::xml_node start, pugi::xpath_variable_set* variables = nullptr) try {
  const pugi::xpath_node_set found = start.select_nodes(xpath.c_str(), variables);
  return in_order({found.begin(), found.end()});
} catch (const pugi::xpath_exception&) {
  throw InvalidXPath{xpath};
}

XmlNodes from_each(const XmlNodes& starts, std::string_view path) {
  path = without_last_slash(path);
  const std::string xpath = io::concat(path.empty() || path.starts_with('/') ? "." : "./", path);
  XmlNodes found;
  for (const pugi::xpath_node& start : starts)
    std::ranges::copy(matches_of(xpath, start.node()), std::back_inserter(found));
  return in_order(found);
}

/// The loader tries the first start alone, with the path's first slash taken off, and then all of them.
XmlNodes from_first(const GameDocument& document, const XmlNodes& starts, std::string_view path, PathUse use) {
  std::string_view relative = without_last_slash(path);
  if (relative.starts_with('/')) relative.remove_prefix(1);
  if (starts.empty()) {  // In "/Values/A | //B" the second half needs no start.
    if (use == PathUse::Condition || path.find('|') == std::string_view::npos) return {};
    return matches_of(io::concat("self::nothing", path.starts_with('/') ? "" : "/", without_last_slash(path)),
                      document.root());
  }
  if (relative.empty()) return {starts.front()};
  XmlNodes found = matches_of(std::string(relative), starts.front().node());
  return !found.empty() || use == PathUse::Condition ? found : from_each(starts, path);
}

XmlNodes values_of(XmlNodes assets) {
  for (pugi::xpath_node& asset : assets) asset = asset.node().child("Values");
  return assets;
}

XmlNodes templates_named(const GameDocument& document, const std::string& name) {
  pugi::xpath_variable_set variables;
  variables.set("name", name.c_str());
  return matches_of("//Template[Name = $name]", document.root(), &variables);
}

}  // namespace

XmlNodes look_up(const GameDocument& document, std::string_view path, Anchor anchor, PathUse use) {
  path = io::trim(path);
  if (path.starts_with('~')) {
    path.remove_prefix(1);
  } else if (use != PathUse::Path && (!path.starts_with('/') || path.starts_with("//"))) {
    anchor = {};
  }
  if (!anchor.guid.empty()) return from_first(document, document.assets(anchor.guid), path, use);
  if (!anchor.template_name.empty()) {
    return from_first(document, templates_named(document, anchor.template_name), path, use);
  }

  for (const auto& [before, after] : {std::pair<std::string_view, std::string_view>{"@", ""},
                                      {"//Values[Standard/GUID='", "']"},
                                      {"//Asset/Values[Standard/GUID='", "']"}}) {
    std::string_view rest = path;
    const std::optional<std::string> guid = take_guid(rest, before, after);
    if (guid && !rest.starts_with('[')) return from_first(document, values_of(document.assets(*guid)), rest, use);
  }
  std::string_view rest = path;
  if (const auto guid = take_guid(rest, "//Assets[Asset/Values/Standard/GUID='", "']"); guid && rest.empty()) {
    const XmlNodes assets = document.assets(*guid);
    return assets.empty() ? assets : XmlNodes{assets.front().parent()};
  }
  rest = path;  // This form means what it says, and is only quicker so.
  if (const auto guid = take_guid(rest, "//Asset[Values/Standard/GUID='", "']");
      guid && (rest.empty() || (rest.starts_with('/') && rest.find('|') == std::string_view::npos))) {
    return from_each(document.assets(*guid), rest);
  }
  path = without_last_slash(path);
  return matches_of(path.empty() ? "/*" : std::string(path), document.root());
}

}  // namespace annoseed::extract
