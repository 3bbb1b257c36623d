// Reads scoring_fields(), and says what they mean.
#pragma once

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "finder/query/island_words.hpp"
#include "finder/query/query.hpp"

namespace annoseed::api {

finder::Scoring read_scoring(const Values& values, const data::Game& game, const Context& context);

/// "Old World + Cape + 0.2 × New World, in buildable tiles"
io::Message score_recipe(const finder::Scoring& scoring, const finder::Setup& setup);

/// Names the islands whose figure is unknown and counts as 0. Refuses `field` where no island of a world has it.
void note_unmeasured(finder::Measure measure, const std::vector<data::World>& worlds, const finder::Setup& setup,
                     const std::string& field, const Context& context);
/// Does that for each measure that has a weight.
void note_unmeasured(const finder::Scoring& scoring, const finder::Setup& setup, const Context& context);

/// finder::select_islands, with its complaints about `field`.
std::vector<finder::Selection> read_selections(const data::Game& game, const std::string& field, std::string_view text);

}  // namespace annoseed::api
