// One of the game's XML files while mods patch it. It finds assets by their GUIDs, and notices changes to what annoseed
// reads.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <pugixml.hpp>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace annoseed::extract {

using XmlNodes = std::vector<pugi::xpath_node>;
using Words = std::set<std::string, std::less<>>;

/// The parts of a file that annoseed reads.
struct Watch {
  /// In a list of assets, those with one of these as GUID, base, template or property. Elsewhere, elements of these
  /// names.
  Words words;
  bool is_of_assets = false;
};

/// Says whether this is one of further_generator_guids. What derives from such an asset is not read, and patches speak
/// of the worlds all the time without touching their maps.
bool is_further_guid(std::string_view guid);

class GameDocument {
 public:
  GameDocument(std::string_view xml, Watch watch);

  pugi::xml_node root() const { return tree_.root(); }
  const Watch& watch() const { return watch_; }

  /// In the document's order.
  XmlNodes assets(const std::string& guid) const;

  /// A copy of `content` goes after `previous`, or first in `parent` where that is null. Returns the copy.
  pugi::xml_node insert(pugi::xml_node content, pugi::xml_node parent, pugi::xml_node previous);
  void remove(pugi::xml_node node);

  /// `change` may do anything below `node`.
  void edit(pugi::xml_node node, const std::function<void()>& change);

  /// The watched assets of a list of assets, and all of any other file.
  std::string xml() const;

  /// The same, if the document is new or something watched was touched since the last call.
  std::optional<std::string> take_changes();

 private:
  enum class Event : std::uint8_t { Leaves, Arrives };

  void notice(pugi::xml_node node, Event event);
  bool is_watched(pugi::xml_node asset) const;

  pugi::xml_document tree_;
  Watch watch_;
  std::unordered_map<std::string, std::set<pugi::xml_node>> assets_;  // by GUID
  bool is_touched_ = true;
};

/// In the document's order, and each node once.
XmlNodes in_order(const XmlNodes& nodes);

}  // namespace annoseed::extract
