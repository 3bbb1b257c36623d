// What assets.xml says about fertilities, mines and decorations. See docs/contributing/game-formats.md.
#pragma once

#include <optional>

#include "data/game.hpp"
#include "extract/assets/asset_list.hpp"

namespace annoseed::extract {

constexpr std::string_view oil_slot_guid = "100849";

/// A field that is missing is 0. Throws a FileError for one that is no number.
int number_at(const AssetField& parent, std::string_view path);

/// Of the seeded worlds, without names, and without sets that no amount allows. `map_generator` is that property of
/// the asset in use. Nothing where there are no sets.
std::optional<data::ResourceRules> read_resource_rules(const AssetList& list, const AssetField& map_generator);

/// Gives `game` the names of `known`, and over them the install's own for what its sets and fixed islands hold. A fixed
/// island whose template does not say what it counts as gets that from the same one in `known`.
void name_resources(const rda::Tree& install, const data::Game& known, data::Game& game);

}  // namespace annoseed::extract
