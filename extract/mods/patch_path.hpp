// A ModOp's Path, Condition or Content: an XPath with the loader's shorthands. See docs/mods.md.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "extract/mods/game_document.hpp"

namespace annoseed::extract {

/// What a ModOp's GUID or Template names. Both may be empty.
struct Anchor {
  std::string guid;
  std::string template_name;
};

enum class PathUse : std::uint8_t { Path, Content, Condition };

struct InvalidXPath {
  std::string xpath;
};

/// In the document's order. Throws an InvalidXPath.
XmlNodes look_up(const GameDocument& document, std::string_view path, Anchor anchor, PathUse use);

}  // namespace annoseed::extract
