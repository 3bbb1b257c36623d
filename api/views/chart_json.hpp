// Maps as the page draws them. api/calls/answers.yaml describes the keys.
#pragma once

#include "api/json/json.hpp"
#include "finder/conditions/kind.hpp"
#include "render/map/chart.hpp"

namespace annoseed::api {

Json art_json(const render::IslandArt& art);

/// Its "figures" are in the chart's order.
Json chart_json(const render::Chart& chart, const io::Voice& voice);

/// With what only a generated world has: slots, and the words that conditions take.
Json world_json(const render::ArtLibrary& library, const data::Layout& layout, data::World world,
                const io::Voice& voice);

/// Every setting by its field's name.
Json settings_json(const data::Settings& settings);

/// Gives a game the "land" and "rivers" of those of its "charts" that a search covers by default.
void add_totals(Json& maps);

/// All that the page shows of one seed.
Json maps_json(const render::ArtLibrary& library, const data::ScoredLayout& scored, const io::Voice& voice);

/// Marks on the `maps` of this layout what meets each of the wishes.
void add_evidence(const finder::Conditions& wishes, const data::Layout& layout, const io::Voice& voice, Json& maps);

}  // namespace annoseed::api
