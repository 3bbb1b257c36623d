// RapidXML, held to limits of depth and memory.
#pragma once

#include <cstddef>
#include <memory>
#include <rapidxml/rapidxml.hpp>
#include <string>
#include <string_view>

namespace annoseed::extract {

constexpr std::size_t deepest_xml_nesting = 200;

using XmlNode = rapidxml::xml_node<char>;

class XmlTree {
 public:
  XmlTree();

  /// Returns the document, which has only elements and lasts until the next call. A FileError names the line at fault,
  /// where `xml` begins on `first_line`.
  const XmlNode& parse(std::string_view xml, std::size_t first_line = 1);

  /// These are views of the text that was parsed, so they outlast the document. The value is trimmed.
  std::string_view name_of(const XmlNode& node) const { return original(node.name(), node.name_size()); }
  std::string_view value_of(const XmlNode* node) const;

 private:
  std::string_view original(const char* start, std::size_t size) const;

  std::string_view xml_;
  std::string copy_;
  std::unique_ptr<rapidxml::xml_document<char>> document_;
};

}  // namespace annoseed::extract
