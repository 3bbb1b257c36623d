// The verb `island`.
#pragma once

#include <utility>

#include "api/context.hpp"
#include "api/json/json.hpp"
#include "api/saves/save.hpp"
#include "data/plan.hpp"
#include "render/island/plan_sheet.hpp"

namespace annoseed::api {

struct IslandRequest {
  SharedPack pack;
  std::string name;
  std::optional<Values> show;      // the request for the seed whose island is meant
  std::optional<SaveAnswer> save;  // or the game whose island is meant
  std::optional<io::Path> output;  // a .png or an .ad
};

/// An island as one game has it.
struct IslandInGame {
  data::Seed seed = 0;
  std::string world;
  int rotation = 0;
  std::vector<data::DepositRange> deposits;
  std::optional<std::vector<data::Guid>> contents;  // for each of the plan's slots, where that is known; 0 for none
};

struct IslandAnswer {
  SharedPack pack;
  std::string name;
  std::string stem;
  data::Region region = data::Region::Old;
  data::Plan plan;  // not turned
  int tiles = 0;    // as scores count them, for an island of a pool
  int largest_area = 0;
  int areas = 0;  // pieces of 100 tiles or more
  int harbour_tiles = 0;
  data::Rect largest_rectangle;
  std::optional<IslandInGame> game;
  std::vector<io::Message> notes;
};

Fields island_fields();
IslandRequest read_island_request(const Values& values, const Context& context = {});

/// Writes the picture or the layout, if there is one to write.
IslandAnswer island(const IslandRequest& request, const Context& context = {});

io::Message island_title(const IslandAnswer& answer);

/// Gives each figure's title and value.
std::vector<std::pair<io::Message, io::Message>> island_figures(const IslandAnswer& answer);

/// Gives a mark for each slot, in the plan's order and not turned.
std::vector<render::SlotMark> slot_marks(const IslandAnswer& answer, const io::Voice& voice);

/// It is turned as in the game, if there is one.
render::PlanSheet plan_sheet(const IslandAnswer& answer, const io::Voice& voice);

Json to_json(const IslandAnswer& answer, const io::Voice& voice);

}  // namespace annoseed::api
