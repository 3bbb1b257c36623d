// What .a7tinfo and .a7minfo files add to the rules for fertilities and mines. See docs/contributing/game-formats.md.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/game.hpp"
#include "data/plan.hpp"
#include "filedb/document.hpp"

namespace annoseed::extract {

/// Its type, label, own fertilities and preset deposits, from its Element.
void read_fixed_details(const filedb::Node& element, data::FixedIsland& island);

/// Empty where the .a7minfo has no grid that fits its square.
data::Grid<bool> read_active_cells(const filedb::Node& a7minfo, int square);

/// All figures are unknown where the file has no lists of slots.
data::Sites read_sites(io::ByteView a7minfo);

/// In the file's order. Nothing where the file has no such list.
std::optional<std::vector<data::PlanSlot>> read_slots(io::ByteView a7minfo);

/// Gives each site's place in the island's list, by the bytes of its id.
using SiteIds = std::map<std::string, int>;
SiteIds read_site_ids(io::ByteView a7minfo);

/// Of the template's fixed island at `position`. One whose id the island does not have is left out.
std::vector<data::Preset> read_presets(io::ByteView a7tinfo, data::Point position, const SiteIds& ids);

}  // namespace annoseed::extract
