// What each Type of ModOp does to the nodes that its Path matches.
#pragma once

#include "extract/mods/game_document.hpp"
#include "extract/mods/patch.hpp"

namespace annoseed::extract {

/// The children of `content`, which is no part of the document, are what goes in. `targets` are in the document's
/// order.
void apply_op(GameDocument& document, OpType type, const XmlNodes& targets, pugi::xml_node content);

}  // namespace annoseed::extract
