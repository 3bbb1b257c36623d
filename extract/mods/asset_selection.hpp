// Of the 200 MB of assets.xml, the few assets that can decide what mods do to maps.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "extract/mods/game_document.hpp"
#include "extract/mods/patch.hpp"

namespace annoseed::extract {

/// The names of the properties that annoseed reads, and of the fields that it reads of other assets.
Words generator_words();

/// Whether `text` has one of `watched` as a word. The further GUIDs do not count.
bool mentions(std::string_view text, const Words& watched);

/// The same for all of an operation but its GUIDs and its condition.
bool mentions(const Operation& operation, const Words& watched);

/// `xml` with only the assets that annoseed reads, their kin, and those that `patches` name by GUID. Where an operation
/// on a watched asset depends on a search of the whole file, it stays whole. Adds the GUIDs of what annoseed reads to
/// `watched`.
std::string select_assets(std::string_view xml, const std::vector<Patch>& patches, Words& watched);

}  // namespace annoseed::extract
