#include "api/plans/island.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "api/plans/designer_layout.hpp"
#include "api/request/fields.hpp"
#include "api/request/output_path.hpp"
#include "api/request/settings.hpp"
#include "api/seeds/show.hpp"
#include "data/landmarks.hpp"
#include "data/resource_names.hpp"
#include "data/shape_key.hpp"
#include "finder/generator/decks.hpp"
#include "finder/generator/slot_contents.hpp"
#include "io/error.hpp"
#include "render/paint/image_file.hpp"

namespace annoseed::api {
namespace {

/// What a name stands for.
struct NamedIsland {
  std::string name;
  std::string stem;
  const data::Island* island = nullptr;  // null for one that no pool has
  std::string world;                     // empty where any will do

  bool may_lie_in(const std::string& word) const { return world.empty() || world == word; }
};

/// Takes "L6", "new:L6", "arctic:M1", a landmark's name or a file's.
NamedIsland island_named(const data::Game& game, std::string_view text) {
  const std::size_t colon = text.find(':');
  const bool has_prefix = colon != std::string_view::npos;
  const std::string prefix = has_prefix ? io::to_lower(text.substr(0, colon)) : word(data::home_world);
  const std::string_view name = text.substr(has_prefix ? colon + 1 : 0);
  const std::optional<data::World> world = data::from_word<data::World>(prefix);
  const std::optional<data::Region> region = world ? region_of(*world) : data::from_word<data::Region>(prefix);
  const std::string asked_world = has_prefix ? prefix : "";
  for (const data::Island& island : game.islands) {
    const std::string stem = shape_key(game, island.path);
    if (island.region == region && io::equal_ignoring_case(island.name, name))
      return {island.name, stem, &island, prefix};
    if (region && io::equal_ignoring_case(stem, name)) return {island.name, stem, &island, asked_world};
  }
  for (const data::MapTemplate& map : game.templates) {
    for (const data::FixedIsland& fixed : identified_fixed_islands(game, map)) {
      const std::string stem = shape_key(game, fixed.path);
      const std::optional<data::Landmark> landmark = landmark_of(game, fixed);
      const bool is_this =
          (!stem.empty() && io::equal_ignoring_case(stem, name)) || (landmark && landmark->is_called(name));
      if (region && is_this) return {landmark ? landmark->name : stem, stem, nullptr, asked_world};
    }
  }
  throw io::RequestError("island.unknown"_msg(text).about("NAME"));
}

std::map<data::Guid, int> tally_of(const std::vector<data::Guid>& contents) {
  std::map<data::Guid, int> counts;
  for (const data::Guid deposit : contents) {
    if (deposit != 0) ++counts[deposit];
  }
  return counts;
}

std::vector<data::DepositRange> deposits_of(const std::map<data::Guid, int>& counts) {
  std::vector<data::DepositRange> deposits;
  deposits.reserve(counts.size());
  for (const auto& [guid, count] : counts) deposits.push_back({guid, count, count});
  return deposits;
}

std::optional<IslandInGame> island_in_seed(const NamedIsland& named, const IslandAnswer& answer, const Values& values,
                                           Context context) {
  context.pack = answer.pack;
  ShowRequest request = read_show_request(values, context);
  request.wants_percentile = false;
  const data::Game& game = answer.pack->game();
  const data::Layout layout = show(request, context).scored.layout;
  for (const data::World world : layout.present_worlds()) {
    if (!named.may_lie_in(word(world))) continue;
    const data::WorldLayout& part = layout.worlds[world];
    for (std::size_t i = 0; i < part.islands.size(); ++i) {
      const data::PlacedIsland& placed = part.islands[i];
      if (placed.island != named.island || !placed.is_reachable()) continue;
      return IslandInGame{
          layout.seed, word(world), square_of(game, placed).rotation,
          part.deal ? part.deal->islands[i].deposits : std::vector<data::DepositRange>(),
          finder::slot_contents(request.setup, layout.seed, part, finder::recipient_of(part, i), answer.plan)};
    }
    const std::vector<data::FixedIsland> fixed = identified_fixed_islands(game, *part.map_template);
    for (std::size_t i = 0; i < fixed.size(); ++i) {
      if (shape_key(game, fixed[i].path) != named.stem) continue;
      const auto contents = finder::slot_contents(request.setup, layout.seed, part, i, answer.plan);
      return IslandInGame{layout.seed, word(world), fixed[i].rotation,
                          contents ? deposits_of(tally_of(*contents)) : std::vector<data::DepositRange>(), contents};
    }
  }
  return std::nullopt;
}

/// A savegame gives the numbers of deposits. Their slots are predicted, and kept if they make up the same numbers.
std::optional<IslandInGame> island_in_save(const NamedIsland& named, const IslandAnswer& answer,
                                           const SaveAnswer& save) {
  for (const WorldAnswer& world : save.worlds) {
    const auto saved = std::ranges::find(world.saved.islands, named.stem, [&](const extract::SavedIsland& island) {
      return shape_key(answer.pack->game(), island.path);
    });
    if (!named.may_lie_in(world.word) || saved == world.saved.islands.end()) continue;
    IslandInGame real{save.save.seed, world.word, saved->rotation, deposits_of(saved->deposits)};
    if (!save.worth || !world.check || !world.check->extra_draws || world.check->cause == Cause::OlderGame) return real;
    Values values = save.show;
    values.erase("pack");
    const auto predicted = island_in_seed({named.name, named.stem, named.island, world.word}, answer, values, {});
    if (predicted && predicted->contents && tally_of(*predicted->contents) == saved->deposits)
      real.contents = predicted->contents;
    return real;
  }
  return std::nullopt;
}

void measure_plan(IslandAnswer& answer) {
  constexpr int least_area = 100;  // tiles
  const data::Grid<data::Ground>& ground = answer.plan.ground;
  const data::Pieces land = pieces_of(ground, data::Ground::Buildable);
  answer.tiles = std::accumulate(land.sizes.begin(), land.sizes.end(), 0);
  answer.largest_area = land.largest_size();
  answer.areas = static_cast<int>(std::ranges::count_if(land.sizes, [](int size) { return size >= least_area; }));
  answer.harbour_tiles = static_cast<int>(std::ranges::count(ground.cells, data::Ground::Harbour));
  answer.largest_rectangle = largest_rectangle(ground);
}

bool is_designer_layout(const io::Path& path) { return io::equal_ignoring_case(path.extension().string(), ".ad"); }

}  // namespace

Fields island_fields() {
  return Fields{text_field("NAME", "", "help.island_name"_msg()).required(),
                number_field("seed", "SEED", 0, data::last_seed, "help.island_seed"_msg()),
                path_field("savegame", "FILE", "help.island_savegame"_msg()),
                path_field("output", "FILE", "help.island_output"_msg()).with_letter('o')} +
         settings_fields() + deal_fields();
}

IslandRequest read_island_request(const Values& values, const Context& context) {
  IslandRequest request{.name = values.required_text("NAME"),
                        .output = read_output_path(values, "output", Target::File)};
  if (request.output && !is_designer_layout(*request.output) && request.output->has_extension() &&
      !io::equal_ignoring_case(request.output->extension().string(), ".png")) {
    throw io::RequestError("island.output_kind"_msg(request.output->string()).about("output"));
  }
  if (values.has("seed") && values.has("savegame"))
    throw io::RequestError("island.seed_or_save"_msg().about("savegame"));
  if (const auto seed = values.number("seed"))
    request.show.emplace("show", show_fields()).set("SEED", std::to_string(*seed));
  for (const FieldSpec& field : settings_fields() + deal_fields()) {
    if (field.name == "pack") continue;
    for (const std::string& value : values.repetitions(field.name)) {
      if (!request.show) throw io::RequestError("request.needs_seed"_msg().about(field.name));
      request.show->add(field.name, value);
    }
  }
  request.pack = open_pack(values, context);
  if (const auto file = values.text("savegame")) {
    SaveRequest of_save;
    of_save.pack = request.pack;
    request.save = describe_save(read_save_or_report(io::Path(*file)), of_save, context);
  }
  return request;
}

IslandAnswer island(const IslandRequest& request, const Context& context) {
  const data::Game& game = request.pack->game();
  const NamedIsland named = island_named(game, request.name);
  std::optional<data::Plan> plan = best_plan(*request.pack, named.stem);
  if (!plan) throw io::RequestError("island.no_plan"_msg(named.name).about("NAME"));
  IslandAnswer answer{request.pack, named.name, named.stem,
                      named.island != nullptr ? named.island->region : render::home_region(game, named.stem),
                      std::move(*plan)};
  measure_plan(answer);
  if (named.island != nullptr && !named.island->is_character()) answer.tiles = named.island->land_tiles;

  if (request.save) {
    answer.game = island_in_save(named, answer, *request.save);
  } else if (request.show) {
    answer.game = island_in_seed(named, answer, *request.show, context);
  }
  if (!answer.game && (request.save || request.show)) {
    throw io::RequestError("island.not_in_game"_msg(request.name).about("NAME"));
  }

  const data::SlotSource source = answer.plan.slot_source;
  if (source < data::SlotSource::Unordered) answer.notes.push_back("island.slots_from"_msg(source));
  if (answer.game && !answer.game->contents && !answer.plan.slots.empty() && answer.region != data::Region::Enbesa) {
    answer.notes.push_back("island.contents_unknown"_msg());
  }
  if (request.show && !answer.game->deposits.empty()) answer.notes.push_back("island.predicted"_msg());

  if (request.output) {
    if (is_designer_layout(*request.output)) {
      io::write_file(*request.output, io::as_bytes(designer_layout(plan_sheet(answer, context.voice))));
    } else {
      const render::PictureVoice voice = context.voice;
      io::write_file(*request.output, encode_png(draw_plan(render::IslandArt(*request.pack, answer.stem),
                                                           plan_sheet(answer, voice), voice)));
    }
  }
  return answer;
}

}  // namespace annoseed::api
