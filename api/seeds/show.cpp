#include "api/seeds/show.hpp"

#include <algorithm>
#include <map>

#include "api/request/conditions.hpp"
#include "api/request/fields.hpp"
#include "api/request/map_style.hpp"
#include "api/request/output_path.hpp"
#include "api/request/resources.hpp"
#include "api/request/scoring.hpp"
#include "api/request/settings.hpp"
#include "api/seeds/worth.hpp"
#include "data/placement.hpp"
#include "finder/conditions/resource_words.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"
#include "finder/statistics.hpp"
#include "io/error.hpp"
#include "render/paint/image_file.hpp"

namespace annoseed::api {
namespace {

Fields fields_after_seeds() {
  return settings_fields() + deal_fields() + scoring_fields() +
         Fields{players_field("help.show_players"_msg()),
                path_field("output", "FILE", "help.map_output"_msg()).with_letter('o')} +
         map_style_fields();
}

ShowRequest read_request_for(const std::vector<std::int64_t>& seeds, const Values& values, const Context& context) {
  const data::Settings settings = read_settings(values);
  ShowRequest request{.seeds = {seeds.begin(), seeds.end()},
                      .picture = read_output_path(values, "output", Target::File),
                      .style = read_map_style(values, "output", context)};
  if (request.picture) require_png_name(*request.picture);
  request.pack = open_pack(values, context);
  request.setup = finder::set_up(request.pack->game(), settings, data::EnumSet<data::World>::full());
  require_drawn_world(request.style, request.setup);
  request.scoring = read_scoring(values, request.pack->game(), context);
  if (values.has("players")) request.players = read_players(values, request.setup);
  if (values.has("extra-draws"))
    request.extra_draws = finder::parse_extra_draws_by_world(io::join(values.list("extra-draws"), ","));
  request.observed = read_resource_clauses(values, request.pack->game());
  for (const finder::ResourceClause& clause : request.observed) {
    if (request.setup.worlds[clause.world].is_present()) continue;
    throw io::RequestError(
        io::at(clause.source(), finder::why_absent(clause.world, settings)).about(clause.source().name));
  }
  note_unmeasured(request.scoring, request.setup, context);
  return request;
}

/// Of the deals that fit what the player sees, this takes the likeliest.
data::ExtraDraws fitting_deal(const ShowRequest& request, const data::Layout& layout, const Context& context) {
  data::ExtraDraws extra_draws = request.extra_draws;
  finder::LazyWorlds worlds(request.setup, layout.seed);
  for (const data::World world : data::all<data::World>()) {
    const auto clause = std::ranges::find(request.observed, world, &finder::ResourceClause::world);
    if (clause == request.observed.end()) continue;
    std::vector<int> fitting = finder::fitting_extra_draws(request.observed, worlds, world);
    if (fitting.empty()) {
      context.warn("show.no_deal_fits"_msg(title(world), layout.seed).about(clause->source().name));
      continue;
    }
    extra_draws[world] = fitting.front();
    if (fitting.front() == worlds.predicted_extra_draws(world)) continue;
    constexpr int most_likely = 2;
    std::erase_if(fitting,
                  [&](int count) { return count != extra_draws[world] && (count < 0 || count > most_likely); });
    if (fitting.size() > 1)
      context.note("show.several_deals_fit"_msg(title(world), fitting).about(clause->source().name));
  }
  return extra_draws;
}

ShowAnswer show_one(const ShowRequest& request, data::Seed seed, const Context& context) {
  data::Layout layout = finder::generate(request.setup, seed);
  finder::place_and_deal(request.setup, layout, fitting_deal(request, layout, context));
  if (request.players) finder::share_out(request.scoring, request.players, layout.worlds[data::home_world]);
  const data::Score score = request.scoring.total(layout);
  std::vector<io::Message> notes = finder::deal_caveats(request.setup, layout);
  for (const data::WorldLayout& world : layout.worlds) {
    for (const data::PlacedIsland& placed : world.islands) {
      if (!placed.is_reachable()) notes.push_back("show.outside"_msg(placed.island->name));
    }
  }
  for (const data::World world : data::all<data::World>()) {
    if (is_played(world, layout.settings) && layout.worlds[world].map_template == nullptr)
      notes.push_back(finder::why_absent(world, layout.settings));
  }
  return {.pack = request.pack,
          .scored = {layout, score},
          .recipe = score_recipe(request.scoring, request.setup),
          .notes = notes};
}

void write_picture(const ShowRequest& request, const std::vector<ShowAnswer>& answers) {
  const render::ArtLibrary library(*request.pack);
  render::Image sheet = draw_map(library, answers[0].scored, request.style);
  for (std::size_t i = 1; i < answers.size(); ++i) {
    const render::Image below = draw_map(library, answers[i].scored, request.style);
    sheet.cells.insert(sheet.cells.end(), below.cells.begin(), below.cells.end());
    sheet.height += below.height;
  }
  io::write_file(*request.picture, encode_png(sheet));
}

}  // namespace

Fields show_fields() {
  return Fields{number_field("SEED", "", 0, data::last_seed, "help.seed"_msg()).required()} + fields_after_seeds();
}

Fields compare_fields() {
  return Fields{number_field("SEED", "", 0, data::last_seed, "help.compared_seeds"_msg(most_compared)).repeated()} +
         fields_after_seeds();
}

ShowRequest read_show_request(const Values& values, const Context& context) {
  const std::vector<std::string> given = values.repetitions("SEED");
  if (given.size() > 1) throw io::RequestError("show.several_seeds"_msg(given).about("SEED"));
  return read_request_for({values.number("SEED").value()}, values, context);
}

ShowRequest read_compare_request(const Values& values, const Context& context) {
  const std::vector<std::int64_t> seeds = values.numbers("SEED");
  if (seeds.size() < 2 || seeds.size() > most_compared)
    throw io::RequestError("compare.count"_msg(most_compared, seeds.size()).about("SEED"));
  // Whoever gives a setting twice means one for each seed, but all seeds share their settings.
  for (const FieldSpec& field : settings_fields()) values.require_one(field.name);
  constexpr std::size_t most_summed_width = 40'000;  // pixels; about 1 GB
  ShowRequest request = read_request_for(seeds, values, context);
  if (seeds.size() * request.style.width > most_summed_width) {
    throw io::RequestError("compare.too_wide"_msg(seeds.size(), most_summed_width / seeds.size()).about("size"));
  }
  return request;
}

CompareAnswer compare(const ShowRequest& request, const Context& context) {
  CompareAnswer answer;
  std::vector<data::ScoredLayout> layouts;
  const std::optional<finder::OrdinarySeeds> ordinary =
      request.wants_percentile ? std::optional(finder::OrdinarySeeds(request.scoring, request.setup)) : std::nullopt;
  for (const data::Seed seed : request.seeds) {
    ShowAnswer& shown = answer.seeds.emplace_back(show_one(request, seed, context));
    if (ordinary) shown.percentile = ordinary->percentile(shown.scored.score);
    layouts.push_back(shown.scored);
  }
  if (request.picture) write_picture(request, answer.seeds);
  warn_of_caveats(layouts, context);
  return answer;
}

ShowAnswer show(const ShowRequest& request, const Context& context) { return compare(request, context).seeds.at(0); }

std::vector<ComparedIsland> CompareAnswer::islands(data::World world) const {
  std::map<std::pair<std::string, data::Standing>, ComparedIsland> families;
  for (std::size_t i = 0; i < seeds.size(); ++i) {
    for (const data::PlacedIsland& placed : seeds[i].scored.layout.worlds[world].islands) {
      if (!placed.is_land()) continue;
      std::vector<const data::PlacedIsland*>& by_seed = families[{placed.island->family(), placed.standing}].by_seed;
      by_seed.resize(seeds.size());
      by_seed[i] = &placed;
    }
  }
  std::vector<ComparedIsland> rows;
  for (auto& [family, row] : families) {
    const data::PlacedIsland* first = row.by_seed[0];
    row.differs = std::ranges::any_of(row.by_seed, [&](const data::PlacedIsland* placed) {
      return first == nullptr || placed == nullptr || likeness_of(*placed) != likeness_of(*first);
    });
    rows.push_back(row);
  }
  std::ranges::stable_sort(rows, std::greater(), [](const ComparedIsland& row) {
    return (*std::ranges::find_if(row.by_seed, std::identity()))->island->land_tiles;
  });
  return rows;
}

}  // namespace annoseed::api
